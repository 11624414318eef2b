"""generator.py SEED SIZE [long-plays | many-sets | huge-turns]: print one input.

SIZE runs from 1 to 100.
"""

import math
import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
shape = sys.argv[3] if len(sys.argv) > 3 else ""
count = max(random.randint(1, 4 + 2 * size), 300_000 * size**7 // 100**7)
commands = max(random.randint(1, 3 + size), 40_000 * size**6 // 100**6)
loudest = random.randint(1, 8 + 2 * size) if size < 28 else 10**9
# With turns of this size a long play meets a stop, and yet often depends on where it began.
widest = max(3, loudest // math.isqrt(count))
share_of_sets = {"long-plays": 0.02, "many-sets": 0.6}.get(shape, 0.35)


def random_turn(number: int) -> int:
    if shape == "huge-turns":
        # Mostly up in the first half and mostly down in the second, so that sums grow large.
        sign = 1 if 2 * number <= count else -1
        return sign * random.randint(-6 * 10**8, 10**9)
    return random.randint(-widest, widest)


print(count, commands, loudest)
print(*(random_turn(number) for number in range(1, count + 1)))
for left in range(commands, 0, -1):
    if left > 1 and random.random() < share_of_sets:
        number = random.randint(1, count)
        print("set", number, random_turn(number))
        continue
    first, last = sorted([random.randint(1, count), random.randint(1, count)])
    if shape in ("long-plays", "many-sets"):
        first, last = 1 + first // 100, count - (count - last) // 100
    print("play", first, last, random.randint(0, loudest))
