"""generator.py SEED SIZE: print SIZE shifts, with many times at the edges of the night."""

import json
import random
import sys


def random_time() -> str:
    hour = random.choice((0, 5, 6, 21, 22, 23, random.randint(0, 23), random.randint(0, 23)))
    return f"{hour:02}:{random.choice((0, 1, 59, random.randint(0, 59))):02}"


def random_shift() -> str:
    start = random_time()
    return f"{start}-{start if random.random() < 0.1 else random_time()}"


random.seed(int(sys.argv[1]))
print(json.dumps([random_shift() for _ in range(int(sys.argv[2]))]))
