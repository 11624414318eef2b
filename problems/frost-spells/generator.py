"""generator.py SEED SIZE [frozen]: print one input. SIZE runs from 1 to 100."""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
count = max(size + 1, size * size // 10)
weights = (1, 0, 0) if "frozen" in sys.argv else (random.randint(2, 8), 2, 2)
signs = random.choices((-1, 0, 1), weights, k=count)
print(count, count if "frozen" in sys.argv else random.randint(1, min(count, 5)))
print(*(sign * random.choice((1, random.randint(1, 30))) for sign in signs))
