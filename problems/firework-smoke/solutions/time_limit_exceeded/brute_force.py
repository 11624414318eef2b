"""Score every choice of rockets."""

from itertools import product

count = int(input())
brightness = list(map(int, input().split()))
smoke = list(map(int, input().split()))
best = 0
for fired in product([False, True], repeat=count):
    total = 0
    for i in range(count):
        if fired[i]:
            total += brightness[i]
            if i > 0 and fired[i - 1]:
                total -= smoke[i - 1]
    best = max(best, total)
print(best)
