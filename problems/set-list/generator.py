"""generator.py SEED SIZE [roomy]: print one input. SIZE runs from 1 to 100."""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
count = 8 if size >= 90 else random.randint(min(6, 2 + size // 10), min(7, 3 + size // 5))
most = max(9, size)
lengths = [random.randint(1, most) for _ in range(count)]
print(lengths)
print([random.randint(1, most) for _ in range(count)])
gaps = [[random.randint(0, most) for _ in range(count)] for _ in range(count)]
print([[0 if i == j else gap for j, gap in enumerate(row)] for i, row in enumerate(gaps)])
print(1500 if "roomy" in sys.argv else random.randint(min(lengths), sum(lengths) + most))
