"""generator.py SEED SIZE: print one input. SIZE runs from 1 to 100."""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
side = min(30, 3 + size // 3)
height, width = (side, side) if size == 100 else (random.randint(1, side), random.randint(2, side))
yard = [random.choices(".*#", (4, 6, 1), k=width) for _ in range(height)]
yard[random.randrange(height)][random.randrange(width)] = "P"
print(height, width, random.randint(1, min(10, 1 + size // 3)) if size < 100 else 10)
for row in yard:
    print("".join(row))
print("".join(random.choices("FLR", (6, 1, 1), k=max(size + 2, size * size // 10))))
