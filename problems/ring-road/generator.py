"""generator.py SEED SIZE [long-rests | short-ring]: print one input. SIZE runs from 1 to 100."""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
trips = max(1 + size // 3, round(100_000 * (size / 100) ** 6))
sections = 3 if "short-ring" in sys.argv else 2 * trips + (size < 100 and random.randint(0, 2))
highest, farthest = (20, 3 * sections) if size < 15 else (10**9, 10**6)
print(sections, trips)
print(*(random.randint(0, highest) for _ in range(sections)))
for _ in range(trips):
    length = random.randint(1, farthest)
    if "long-rests" in sys.argv:
        length = max(1, sections * random.randint(1, 5) - random.randint(1, 100))
    print(random.randint(1, sections), length)
