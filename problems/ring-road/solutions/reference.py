"""Full laps are a multiplication, and the rest is a difference of prefix sums."""

import sys
from itertools import accumulate


def main() -> None:
    sections, trips = map(int, sys.stdin.readline().split())
    tolls = list(map(int, sys.stdin.readline().split()))
    lap_cost = sum(tolls) - max(tolls)
    # Over two copies of the ring, so that a stretch may run past the last section.
    before = [0, *accumulate(tolls + tolls)]
    costs = []
    for _ in range(trips):
        first, length = map(int, sys.stdin.readline().split())
        start = first - 1
        laps, rest = divmod(length, sections)
        costs.append(laps * lap_cost + before[start + rest] - before[start])
    print("\n".join(map(str, costs)))


if __name__ == "__main__":
    main()
