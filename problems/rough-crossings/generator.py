"""generator.py SEED SIZE [shortcuts | harbour | slow]: print one input. SIZE is 1 to 100."""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
shape = sys.argv[3] if len(sys.argv) > 3 else ""
islands = max(size + 1, round(25_000 * (size / 100) ** 6))
limit = 5 if shape or size >= 50 else random.randint(1, 5)
longest = 9 if size < 15 else 10**9
last = islands - 1

# Places run from 0, the start, to `last`, the goal.
if shape == "shortcuts":  # A quick chain, and a slow route from the start to each of its islands.
    rests = [random.randint(1, 3) for _ in range(islands)]
    routes = [(place, place + 1, random.randint(1, 9), 1) for place in range(last)]
    routes += [(0, place, 1000 * place, 1) for place in range(1, islands)]
elif shape == "harbour":  # Each island, in the order of arrival, improves the time to one harbour.
    rests = [0] * islands
    between = range(1, last - 1)
    routes = [(0, place, place, 1) for place in between]
    routes += [(place, last - 1, 10**6 - 2 * place, 1) for place in between]
    routes.append((last - 1, last, 10**9, 1))
elif shape == "slow":  # One chain of slow, rough crossings, with a slow rest after each.
    rests = [longest - random.randint(0, 1) for _ in range(islands)]
    routes = [(place, place + 1, longest - random.randint(0, 1), limit) for place in range(last)]
else:  # Routes join near places, so that the journey is long.
    inns = random.choice([0, 0.3, 0.7]) if size < 15 else 0.3
    rests = [random.randint(1, longest) if random.random() < inns else 0 for _ in range(islands)]
    pairs = [(place, place + 1) for place in range(last) if size >= 15 or random.random() < 0.95]
    count = random.randint(islands, 2 * islands) if size < 15 else 2 * islands
    while len(pairs) < count:
        place = random.randint(0, last - 1)
        pairs.append((place, min(last, place + random.randint(1, 2 + islands // 100))))
    seas = [0, 1, 1, *range(limit + 1)]
    routes = [(a, b, random.randint(1, longest), random.choice(seas)) for a, b in pairs]

numbers = [1, *random.sample(range(2, islands), islands - 2), islands]
random.shuffle(routes)
print(islands, len(routes), limit)
print(*(rest for _, rest in sorted(zip(numbers, rests))))
for a, b, time, roughness in routes:
    print(*random.sample([numbers[a], numbers[b]], 2), time, roughness)
