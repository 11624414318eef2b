"""generator.py SEED SIZE [deep]: print one input. SIZE runs from 1 to 100."""

import json
import random
import string
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
count = max(2 * size, size * size)
if "deep" in sys.argv:
    depth = max(1, count // 3)
    keys = "".join("(" + random.choice(string.ascii_lowercase) for _ in range(depth)) + ")" * depth
else:
    kinds = random.choices("a<()!", (random.randint(5, 12), 2, 3, 3, 1), k=count)
    keys = "".join(random.choice(string.ascii_lowercase) if key == "a" else key for key in kinds)
print(json.dumps(keys))
