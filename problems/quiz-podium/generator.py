"""generator.py SEED SIZE [varied]: print one input, with many ties unless it is varied."""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
count = max(size + 1, size * size // 10)
kinds = count if "varied" in sys.argv else random.randint(1, 2 + size // 10)
names = ["".join(random.choices("abc", k=random.randint(1, 1 + size // 11))) for _ in range(count)]
names += random.sample("defgh", 3)
scores = [random.choice((0, 9, 100, random.randint(0, 100))) for _ in range(kinds)]
times = [random.choice((9, 10, random.randint(1, 3600))) for _ in range(kinds)]
print(count, count if "varied" in sys.argv else random.randint(1, count // 2 + 1))
for _ in range(count):
    print(random.choice(names), random.choice(scores), random.choice(times))
