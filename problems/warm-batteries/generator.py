"""generator.py SEED SIZE [alike | many-refusals]: print one input. SIZE runs from 1 to 100."""

import json
import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
shape = sys.argv[3] if len(sys.argv) > 3 else ""
batteries = max(random.randint(1, 2 + size // 3), 250_000 * size**7 // 100**7)
count = max(random.randint(2, 4 + size), 60_000 * size**5 // 100**5)
fullest = 4 + size if size < 40 else 10**9

if shape == "alike":
    charges = [fullest] * batteries
    jobs = [random.randint(1, 3) for _ in range(count)]
else:
    charges = [random.randint(1, fullest) for _ in range(batteries)]
    hardest = fullest if shape == "many-refusals" else fullest // 2
    jobs = [random.randint(1, hardest) for _ in range(count)]
print(json.dumps(charges))
print(json.dumps(jobs))
