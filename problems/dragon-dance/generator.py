"""generator.py SEED SIZE [open | sealed | narrow]: print one input. SIZE runs from 1 to 100."""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
side = max(3 + size // 4, round(500 * (size / 100) ** 6))
rows, columns = (side if size == 100 else random.randint(2, side) for _ in range(2))
if "narrow" in sys.argv:
    columns = min(columns, 30)
most = 9 if size < 15 else 1000
stall_share = 0 if "open" in sys.argv else 0.02 if "narrow" in sys.argv else 0.12
market = [
    [-1 if random.random() < stall_share else random.randint(0, most) for _ in range(columns)]
    for _ in range(rows)
]
if "sealed" in sys.argv:
    # Every route crosses this diagonal, and most of the crowds lie beyond it.
    wall = 1 + min(rows, columns) // 5
    for r in range(wall + 1):
        market[r][wall - r] = -1
market[0][0] = market[-1][-1] = 0
print(market)
