"""generator.py SEED SIZE [wide | tall | crosswind]: print one input. SIZE runs from 1 to 100."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
shape = sys.argv[3] if len(sys.argv) > 3 else ""
count = max(1 + size // 3, round(100_000 * (size / 100) ** 9))
side = max(3 + size // 4, round(316 * (size / 100) ** 5))
height, width = random.randint(side // 2, side), random.randint(side // 2, side)
if size == 100:
    height, width = {"": (250, 400), "tall": (50_000, 2)}.get(shape, (1, 100_000))
most_water, most_rain = (10**9, 100_000) if size == 100 else (9, 9)


def span(length: int) -> list[int]:
    """Return a first and a last index. Along a narrow farm, it begins near the start."""
    if length >= 50_000:
        least_last = length * 9 // 10 if shape == "crosswind" else 500
        return [random.randint(0, 499), random.randint(least_last, length - 1)]
    return sorted([random.randint(0, length - 1), random.randint(0, length - 1)])


clouds = []
for _ in range(count):
    (top, bottom), (left, right) = span(height), span(width)
    hours = random.randint(90_000, 100_000) if shape else random.randint(1, side)
    clouds.append([top, left, bottom, right, hours, random.randint(1, most_rain)])
letters = list({"wide": "E" * 19 + "S", "tall": "S" * 19 + "E", "crosswind": "S", "": "ES"}[shape])
print(json.dumps([[random.randint(0, most_water) for _ in range(width)] for _ in range(height)]))
print(json.dumps(clouds))
print(json.dumps("".join(random.choice(letters) for _ in range(count))))
