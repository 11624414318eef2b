"""generator.py SEED SIZE [brief | long]: print one input. SIZE runs from 1 to 100."""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
count = max(1 + size // 2, round(200_000 * (size / 100) ** 9))
season = 10**9 if size == 100 else random.randint(2 * count, 12 * count)
longest = 100 if "brief" in sys.argv else season // count
print(count, season)
for _ in range(count):
    if "long" in sys.argv:
        start = random.randint(season // 10, season // 5)
        end = random.randint(season * 2 // 5, season // 2)
    else:
        start = random.randint(0, season - 1)
        end = min(season, start + random.randint(1, longest))
    print(start, end)
