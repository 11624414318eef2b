"""generator.py SEED SIZE [path | star]: print one input. SIZE runs from 1 to 100."""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
shape = sys.argv[3] if len(sys.argv) > 3 else ""
count = max(3 + size // 2, round(200_000 * (size / 100) ** 12))
most = 9 if size < 15 else 10**9
# The parent of square i + 1, before the squares are renamed.
parents = [{"path": i, "star": 0}.get(shape, random.randint(0, i)) for i in range(count - 1)]
degrees = [0] + [1] * (count - 1)
for parent in parents:
    degrees[parent] += 1
takings = [random.randint(1, most) for _ in range(count)]
tolerances = [random.randint(0, degree) for degree in degrees]
if shape == "star":
    # The centre is worth playing, but only if it silences the very poorest of its neighbours.
    takings[0] = most
    tolerances = [max(0, count - 100)] + [random.randint(1, count - 1) for _ in parents]

names = list(range(1, count + 1))
random.shuffle(names)
streets = [random.sample([names[i + 1], names[parent]], 2) for i, parent in enumerate(parents)]
random.shuffle(streets)
by_name = sorted(range(count), key=names.__getitem__)
print(count)
print(*(takings[i] for i in by_name))
print(*(tolerances[i] for i in by_name))
print("\n".join(f"{u} {v}" for u, v in streets))
