import sys

n, q = map(int, sys.stdin.readline().split())
a = list(map(int, sys.stdin.readline().split()))
for _ in range(q):
    left, right = map(int, sys.stdin.readline().split())
    print(sum(a[left - 1 : right]))  # slow
