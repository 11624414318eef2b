"""generator.py SEED SIZE [chain | shortcuts | sound]: print one input. SIZE runs from 1 to 100."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
shape = sys.argv[3] if len(sys.argv) > 3 else ""
jobs = max(size + 1, round(120_000 * (size / 100) ** 7))
count = random.randint(1, 2 * jobs) if size < 15 else jobs * 5 // 4
longest_wait = random.choice([0, 4, 30]) if size < 15 else 1000
shift = random.randint(1, 23) if size < 15 else random.randint(8, 16)

# The pairs are places in an order of the jobs, and only a pair that leads back can make a circle.
pairs = []
if shape == "chain":  # Side steps give it a vast number of routes.
    pairs = [(place, place + 1) for place in range(jobs - 1)]
    pairs += [(place, place + 2) for place in random.sample(range(jobs - 2), count - len(pairs))]
elif shape == "shortcuts":  # The first job reaches each of a chain directly, and too early.
    jobs = count // 2 + 1
    pairs = [(place, place + 1) for place in range(jobs - 1)]
    pairs += [(0, place) for place in range(1, jobs)]
else:
    pairs = [tuple(sorted(random.sample(range(jobs), 2))) for _ in range(count)]
    if shape != "sound" and (size >= 15 or random.random() < 0.4):
        for _ in range(1 + count // 50):
            first, second = random.choice(pairs)
            pairs[random.randint(0, count - 1)] = (second, first)

numbers = random.sample(range(1, jobs + 1), jobs)
rules = [[numbers[a], numbers[b], random.randint(0, longest_wait)] for a, b in pairs]
random.shuffle(rules)
print(shift)
print(json.dumps([random.randint(1, shift) for _ in range(jobs)]))
print(json.dumps(rules))
