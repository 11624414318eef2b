"""generator.py SEED SIZE [few | crowded | winding]: print one town. SIZE runs from 1 to 100."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
side = max(3 + size // 2, 3 * size * size // 100)
height, width = (side, side) if size == 100 else (random.randint(1, side), random.randint(2, side))
homes = 30_000 if "few" in sys.argv else random.randint(4, 8 + size)
weights = (homes, homes * random.choice((0.1, 0.3)), 1, 1, 1)
town = [random.choices(".#ABC", weights, k=width) for _ in range(height)]
if "crowded" in sys.argv:  # Many shops, and many homes that are far from all of them.
    for row in range(height):
        town[row] = random.choices("ABC", k=width) if row < height // 2 else ["."] * width
if "winding" in sys.argv:  # One street, which winds through the whole town.
    wall = "#" * (width - 1) + "."
    town = [list(("." * width, wall, "." * width, wall[::-1])[row % 4]) for row in range(height)]
    town[0][0] = "A"
print(json.dumps(["".join(row) for row in town]))
