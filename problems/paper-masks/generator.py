"""generator.py SEED SIZE [nested | two-faces | low-limit]: print one input. SIZE is 1 to 100."""

import json
import random
import string
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
count = max(random.randint(4, 6) + size // 3, round(100 * (size / 100) ** 2))
kinds = 2 if "two-faces" in sys.argv else random.randint(3, 4) + size // 20
letters = random.sample(list(string.ascii_lowercase), 26 if "nested" in sys.argv else kinds)
limit = 10 if size == 100 else random.randint(1, 4)
if "low-limit" in sys.argv:
    limit = 3
faces = [random.choice(letters) for _ in range(count)]
if "nested" in sys.argv:
    # A play that is cheap with a tall pile: it mostly climbs for 25 scenes, and then comes down.
    worn: list[str] = []
    for scene in range(count):
        if len(worn) < 2 or random.random() < (0.85 if scene % 50 < 25 else 0.15):
            worn.append(faces[scene])
        else:
            worn.pop()
        faces[scene] = worn[-1]
print(json.dumps("".join(faces)))
print(limit)
