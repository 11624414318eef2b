"""generator.py SEED SIZE: print one input. SIZE runs from 1 to 100."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
side = min(30, 3 + size // 3)
height, width = (side, side) if size == 100 else (random.randint(1, side), random.randint(2, side))
turns = []
for _ in range(size if size > 15 else 1 + size // 4):
    block = max(random.randint(1, min(height, width)) for _ in range(2))
    most = 5 if size < 30 else 10**9
    corner = [random.randint(0, height - block), random.randint(0, width - block)]
    turns.append([*corner, block, random.randint(-most, most)])
print(json.dumps(["".join(random.choices(".^>v<", k=width)) for _ in range(height)]))
print(json.dumps(turns))
