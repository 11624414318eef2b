"""generator.py SEED SIZE [full]: print one input, with few weights so that ties are common."""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
side = min(20, 3 + size // 4)
height, width = (side, side) if size == 100 else (random.randint(1, side), random.randint(2, side))
signs = ".#=" + "".join(random.choices("123456789", k=2))
weights = (0, 0, 0, 1, 1) if "full" in sys.argv else (random.randint(2, 9), 1, 2, 3, 1)
wood = [random.choices(signs, weights, k=width) for _ in range(height)]
wood[random.randrange(height)][random.randrange(width)] = "S"
load = sum(int(sign) for row in wood for sign in row if sign.isdigit())
print(height, width, random.randint(0, min(1000, load)))
for row in wood:
    print("".join(row))
