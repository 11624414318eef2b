"""generator.py SEED SIZE [bright | smoky]: print one input. SIZE runs from 1 to 100."""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
count = max(2 + size // 2, round(200_000 * (size / 100) ** 12))
most = 9 if size < 15 else 10_000
brightness_range, smoke_range = (1, most), (0, most)
if "bright" in sys.argv:
    brightness_range, smoke_range = (most - 1, most), (0, 1)
if "smoky" in sys.argv:
    brightness_range, smoke_range = (1, most // 2), (most // 4, most)
print(count)
print(*(random.randint(*brightness_range) for _ in range(count)))
print(*(random.randint(*smoke_range) for _ in range(count)))
