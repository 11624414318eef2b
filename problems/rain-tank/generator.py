"""generator.py SEED SIZE [drought | many-refills | most-use]: print one input.

SIZE runs from 1 to 100.
"""

import json
import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
days = max(size + 2, round(30_000 * (size / 100) ** 8))
if size < 100:
    most_use, most_rain = random.randint(2, size + 5), random.randint(0, 2 * size + 8)
    market_share, refills = random.choice([0.2, 0.5, 0.8]), random.randint(0, days // 5 + 1)
elif "drought" in sys.argv:
    most_use, most_rain, market_share, refills = 10**9, 1000, 0.9, 2
elif "most-use" in sys.argv:
    most_use, most_rain, market_share, refills = 10**9, 0, 0.5, 0
elif "many-refills" in sys.argv:
    most_use, most_rain, market_share, refills = 10**9, 10**8, 0.8, 3000
else:
    most_use, most_rain, market_share, refills = 10**9, 10**9, 0.3, 200
rain = [random.randint(0, most_rain) if random.random() < 0.7 else 0 for _ in range(days)]
print(json.dumps(rain))
least_use = most_use if "most-use" in sys.argv else 1
print(json.dumps([random.randint(least_use, most_use) for _ in range(days)]))
print(json.dumps("".join("M" if random.random() < market_share else "." for _ in range(days))))
print(refills)
