"""generator.py SEED SIZE [narrow]: print one rack, in which rows often fill up."""

import json
import random
import string
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
height = min(30, 3 + size // 2)
width = 30 if size == 100 else random.randint(2, min(30, 3 + size // 5))
width = 4 if "narrow" in sys.argv else width
letters = string.ascii_lowercase[: 2 + size // 4]
weights = (random.randint(5, 20), random.choice((0, 1)) if size > 20 else 2, 30)
rack = []
for _ in range(height):
    row = ""
    while len(row) < width:
        [sign] = random.choices((".", "#", random.choice(letters)), weights)
        row += sign * (random.choice((1, 1, 2, 3)) if sign in letters else 1)
    rack.append(row[:width])
print(json.dumps(rack))
