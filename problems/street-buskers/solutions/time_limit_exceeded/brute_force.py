"""Try every choice of buskers, and count what each one hears."""

from itertools import product

count = int(input())
takings = list(map(int, input().split()))
tolerances = list(map(int, input().split()))
streets = [[int(end) - 1 for end in input().split()] for _ in range(count - 1)]
best = 0
for plays in product([False, True], repeat=count):
    heard = [0] * count
    for u, v in streets:
        if plays[u] and plays[v]:
            heard[u] += 1
            heard[v] += 1
    if all(heard[i] <= tolerances[i] for i in range(count)):
        best = max(best, sum(takings[i] for i in range(count) if plays[i]))
print(best)
