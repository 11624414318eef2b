"""generator.py SEED SIZE [lake | puddles]: print one park. SIZE runs from 1 to 100."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
side = min(100, 3 + size)
height, width = (side, side) if size == 100 else (random.randint(1, side), random.randint(2, side))
wetness = 0.97 if "lake" in sys.argv else random.uniform(0.3, 0.6)
park = [["~" if random.random() < wetness else "." for _ in range(width)] for _ in range(height)]
if "puddles" in sys.argv:
    park = [["~."[(row + column) % 2] for column in range(width)] for row in range(height)]
park[random.randrange(height)][random.randrange(width)] = "~"
print(json.dumps(["".join(row) for row in park]))
