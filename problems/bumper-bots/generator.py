"""generator.py SEED SIZE [crowded]: print one input. SIZE runs from 1 to 100."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
side = min(15, 3 + size // 5)
height, width = (side, side) if size == 100 else (random.randint(1, side), random.randint(2, side))
weights = (4 if "crowded" in sys.argv else random.randint(4, 30), 1, 3, 3, 3, 3)
print(json.dumps(["".join(random.choices(".#^>v<", weights, k=width)) for _ in range(height)]))
print(100 if size == 100 else random.randint(1, 1 + size // 2))
