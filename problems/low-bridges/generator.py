"""generator.py SEED SIZE [short-hops | ring]: print one input. SIZE runs from 1 to 100."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
shape = sys.argv[3] if len(sys.argv) > 3 else ""
towns = max(2 + size // 2, round(200 * (size / 100) ** 2))
trip_count = max(size + 1, round(100_000 * (size / 100) ** 7))
highest, longest = (5, 9) if size < 15 else (10**6, 10**6)

numbers = random.sample(range(1, towns + 1), towns)
bridges = [random.randint(1, highest) for _ in range(towns)]
ends = [(random.choice(numbers), random.choice(numbers)) for _ in range(trip_count)]
tallest = highest
if shape == "short-hops":  # The towns lie in a row, and many short canals beat a long one.
    places = [(a, b) for a in range(towns) for b in range(towns) if a != b]
    canals = [
        [numbers[a], numbers[b], 20 * (a - b) ** 2 + random.randint(1, 19)] for a, b in places
    ]
    near, far = numbers[: towns // 4], numbers[-(towns // 4) :]
    ends = [random.sample([random.choice(near), random.choice(far)], 2) for _ in ends]
    tallest = highest // 4
elif shape == "ring":  # One circle of slow canals, with bridges that most boats fit under.
    canals = [[numbers[a - 1], numbers[a], longest - random.randint(0, 1)] for a in range(towns)]
    bridges = [random.randint(highest * 4 // 5, highest) for _ in range(towns)]
else:
    count = towns**2 if size >= 50 else random.randint(towns, 4 * towns)
    canals = [[*random.sample(numbers, 2), random.randint(1, longest)] for _ in range(count)]
random.shuffle(canals)
print(json.dumps(bridges))
print(json.dumps(canals))
print(json.dumps([[start, goal, random.randint(1, tallest)] for start, goal in ends]))
