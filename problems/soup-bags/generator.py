"""generator.py SEED SIZE [light-soups | heavy | exact-pairs]: print one input.

SIZE runs from 1 to 100.
"""

import json
import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
most = max(2 + size // 2, round(200_000 * (size / 100) ** 9))
limit = 10**9 if size == 100 else random.randint(2, 4 * most)


def weights(lightest: int, heaviest: int) -> list[int]:
    count = most if size == 100 else random.randint(most // 2, most)
    return [random.randint(lightest, heaviest) for _ in range(count)]


if "light-soups" in sys.argv:
    soups, salads = weights(limit // 5 + 1, limit // 2), weights(1, limit * 3 // 4)
elif "heavy" in sys.argv:
    soups, salads = weights(limit * 9 // 20 + 1, limit), weights(limit * 9 // 20 + 1, limit)
elif "exact-pairs" in sys.argv:
    salads = weights(1, limit // 2)
    soups = [limit - salad for salad in salads]
    random.shuffle(soups)
else:
    soups, salads = weights(1, random.randint(limit // 2, limit)), weights(1, limit)
print(json.dumps(soups))
print(json.dumps(salads))
print(limit)
