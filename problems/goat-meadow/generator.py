"""generator.py SEED SIZE: print one input. SIZE runs from 1 to 100."""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
tests = 1 + (size - 1) // 11
print(tests)
for _ in range(tests):
    side = 10 if size == 100 else random.randint(2, min(10, 2 + size // 5))
    cells = [(row, column) for row in range(1, side + 1) for column in range(1, side + 1)]
    goats = random.sample(cells, random.randint(1, min(10, side + 1)))
    days = 40 if size == 100 else random.randint(1, min(40, 1 + size // 2))
    print(side, len(goats), days, random.choice((4, 8, random.randint(4, 30))))
    heights = random.choice((range(10), (0, 0, 2, 3), (0, 2, 5, 5, 9)))
    for _ in range(side):
        print(*random.choices(heights, k=side))
    for cell in goats:
        print(*cell, random.choice("URDL"), random.randint(1, random.choice((3, 30))))
