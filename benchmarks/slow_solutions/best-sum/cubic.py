n = int(input())
a = list(map(int, input().split()))
best = a[0]
for i in range(n):
    for j in range(i, n):  # slow
        total = 0  # slow
        for k in range(i, j + 1):  # slow
            total += a[k]  # slow
        best = max(best, total)  # slow
print(best)
