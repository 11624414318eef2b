"""generator.py SEED SIZE [same-days | a-ends-early]: print one input. SIZE runs from 1 to 100."""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
most = max(2 + size // 2, round(100_000 * (size / 100) ** 8))
last_day = 10**12 if size == 100 else random.randint(most, 2 * most)
highest = 10_000 if size == 100 and "same-days" not in sys.argv else 3


def notice_days(until: int) -> list[int]:
    count = most if size == 100 else random.randint(most // 2, most)
    days = {1}
    while len(days) < count:
        days.add(random.randint(1, until))
    return sorted(days)


days_a = notice_days(max(most, last_day // 1000) if "a-ends-early" in sys.argv else last_day)
days_b = days_a if "same-days" in sys.argv else notice_days(last_day)
print(len(days_a), len(days_b), last_day)
for day in days_a + days_b:
    print(day, random.randint(1, highest))
