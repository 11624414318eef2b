"""Walk both lists of notices side by side, and count a whole period at each step."""

import sys


def read_notices(count: int, last_day: int) -> tuple[list[int], list[int]]:
    """Return the days and the prices. An extra day at the end closes the last period."""
    days, prices = [], []
    for _ in range(count):
        day, price = map(int, sys.stdin.readline().split())
        days.append(day)
        prices.append(price)
    return [*days, last_day + 1], prices


def main() -> None:
    count_a, count_b, last_day = map(int, sys.stdin.readline().split())
    days_a, prices_a = read_notices(count_a, last_day)
    days_b, prices_b = read_notices(count_b, last_day)
    visits = {"A": 0, "B": 0}
    stall, today = "A", 1
    a = b = 0  # the notices that hold today
    while today <= last_day:
        if prices_a[a] < prices_b[b]:
            stall = "A"
        elif prices_b[b] < prices_a[a]:
            stall = "B"
        next_day = min(days_a[a + 1], days_b[b + 1])
        visits[stall] += next_day - today
        today = next_day
        if days_a[a + 1] == today:
            a += 1
        if days_b[b + 1] == today:
            b += 1
    print(visits["A"], visits["B"])


if __name__ == "__main__":
    main()
