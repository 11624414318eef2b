"""generator.py SEED SIZE [unpaired | late-pairs]: print one input. SIZE runs from 1 to 100."""

import json
import random
import string
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
count = max(size + 1, round(150_000 * (size / 100) ** 5))
shape = sys.argv[3] if len(sys.argv) > 3 else ""


def random_patterns(number: int, length: int) -> list[str]:
    return ["".join(random.choices(string.ascii_lowercase, k=length)) for _ in range(number)]


if shape == "unpaired":
    patterns, hands = random_patterns(count, 8), "".join(random.choices("LR", k=count))
elif shape == "late-pairs":
    lefts = random_patterns(count // 2, 8)
    patterns, hands = lefts + lefts[::-1], "L" * len(lefts) + "R" * len(lefts)
else:
    kinds = random_patterns(random.randint(1, count // 3 + 1), 1 + size // 20)
    patterns, hands = random.choices(kinds, k=count), "".join(random.choices("LR", k=count))
print(json.dumps(patterns))
print(json.dumps(hands))
