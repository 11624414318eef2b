"""generator.py SEED SIZE [quick-candles | slow-candles]: print one input. SIZE is 1 to 100."""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
count = min(18, 2 + size // 4)
minutes = max(random.randint(5, 20) + 3 * size, round(60_000 * (size / 100) ** 6))
print(count, minutes)
for _ in range(count):
    if "quick-candles" in sys.argv:
        carve, cast = random.randint(1, 1 + minutes // 100), 1 + (random.random() < 0.1)
    elif "slow-candles" in sys.argv:
        carve, cast = random.randint(1, 1 + minutes // 2000), random.randint(minutes // 8, minutes)
    else:
        carve, cast = random.randint(1, 1 + minutes // 30), random.randint(1, 1 + minutes // 3)
    cast = max(1, cast)
    # Prices nearly follow the casting times, so that no design is plainly the best.
    if size < 15:
        price = 3 * cast + random.randint(0, 4)
    elif "quick-candles" in sys.argv:
        price = random.randint(99 * 10**7, 10**9)
    else:
        price = cast * random.randint(16_000, 16_600)
    print(carve, cast, price)
