"""generator.py SEED SIZE: print one input. SIZE runs from 1 to 100."""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
side = min(20, 3 + size // 4)
height, width = (side, side) if size == 100 else (random.randint(1, side), random.randint(2, side))
most = 1000 if size == 100 else random.choice((3, 9, 10 * size))
print(height, width, 100 if size == 100 else random.randint(1, 1 + size // 2))
for _ in range(height):
    print(*(random.choices((-1, 0, random.randint(1, most)), (1, 2, 6))[0] for _ in range(width)))
