"""generator.py SEED SIZE [rush]: print one input, with few floors so that ties are common."""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
calls = max(2 + size // 2, size * size // 10)
floors = 50 if size == 100 else random.randint(3, min(50, 5 + size // 3))
lifts = 10 if size == 100 else random.randint(2, min(10, 2 + size // 6))
print(lifts, calls, random.choice((0, 1, 2, random.randint(0, size), 100)))
now = 0
for _ in range(calls):
    now += random.randint(0, 3 if "rush" in sys.argv else random.choice((2, floors, 2 * floors)))
    print(now, *random.sample(range(1, floors + 1), 2))
