"""generator.py SEED SIZE [open | fenced | winding]: print one marsh. SIZE runs from 1 to 100."""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
shape = sys.argv[3] if len(sys.argv) > 3 else ""
side = max(3 + size // 2, 3 * size * size // 100)
height, width = (side, side) if size == 100 else (random.randint(1, side), random.randint(3, side))
weights = (1, 0, 0) if shape else (random.randint(5, 12), 2, 1)
marsh = [random.choices(".~#", weights, k=width) for _ in range(height)]
if shape == "fenced" and height > 1:
    marsh[-2][-1] = marsh[-1][-2] = "#"
if shape == "winding":
    for number, row in enumerate(range(2, height - 1, 3)):
        marsh[row] = list(("#" * (width - 2) + "..")[:: 1 if number % 2 == 0 else -1])
ends = (0, height * width - 1) if shape else random.sample(range(height * width), 2)
for sign, cell in zip("SG", ends):
    marsh[cell // width][cell % width] = sign
print(height, width)
for cells in marsh:
    print("".join(cells))
