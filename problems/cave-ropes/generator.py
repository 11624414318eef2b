"""generator.py SEED SIZE [line | bushy | star]: print one input. SIZE runs from 1 to 100."""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
shape = sys.argv[3] if len(sys.argv) > 3 else random.choice(["line", "bushy", "bushy", "winding"])
chambers = max(size + 1, round(100_000 * (size / 100) ** 6))
highest = 6 if size < 15 else 10_000

numbers = [1, *random.sample(range(2, chambers + 1), chambers - 1)]
passages = []
for child in range(1, chambers):
    reach = {"line": 1, "winding": 3}.get(shape, child)
    parent = 0 if shape == "star" else random.randint(max(0, child - reach), child - 1)
    passages.append(random.sample([numbers[parent], numbers[child]], 2))
random.shuffle(passages)
print(chambers)
print(*(random.randint(0, highest) for _ in range(chambers)))
for passage in passages:
    print(*passage)
