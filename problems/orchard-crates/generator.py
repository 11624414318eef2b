"""generator.py SEED SIZE [few-kinds | tiny-crates]: print one input. SIZE runs from 1 to 100."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
trees = max(size + 2, round(200_000 * (size / 100) ** 9))
if size < 100:
    last_kind = random.randint(1, trees // 3 + 2)
    most_apples, capacity = random.randint(1, 3 * size + 3), random.randint(1, 3 * size + 3)
    crates = random.randint(1, trees // 2 + 1)
elif "few-kinds" in sys.argv:
    last_kind, most_apples, capacity, crates = 50, 10**9, 10**9, 45_000
elif "tiny-crates" in sys.argv:
    last_kind, most_apples, capacity, crates = 1000, 40_000, 2, 10**9
else:
    last_kind, most_apples, capacity, crates = 200_000, 10**9, 7 * 10**8, 100_000
print(json.dumps([random.randint(1, last_kind) for _ in range(trees)]))
print(json.dumps([random.randint(1, most_apples) for _ in range(trees)]))
print(capacity)
print(crates)
