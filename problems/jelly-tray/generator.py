"""generator.py SEED SIZE: print one input, with few levels so that much merges."""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
long = min(20, 5 + size // 3)
sides = [random.randint(1, min(20, 1 + size // 4)), random.randint(3, long)]
height, width = (20, 20) if size == 100 else random.sample(sides, 2)
lowest = random.choice((1, 1, 8))
print(height, width)
for _ in range(height):
    print(*random.choices((-1, 0, lowest, lowest + 1), (1, 2, 9, 4), k=width))
print("".join(random.choices("UDLR", k=100 if size == 100 else 1 + size // 4)))
