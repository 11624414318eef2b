"""Try every day for the last refill, and work out backwards what tank each stretch needs."""

from functools import cache


def solution(rain: list[int], use: list[int], market: str, refills: int) -> int:
    @cache
    def tank_for(first: int, end: int) -> int:
        """Return the tank that lasts from a full dawn on day `first` until the dawn of `end`."""
        tank = needed = 0  # `needed` is what the tank must hold at this moment
        for day in reversed(range(first, end)):
            needed += use[day]
            tank = max(tank, needed)
            needed = max(0, needed - rain[day])
        return tank

    # best[end] is the smallest tank for the days before `end`. Each round allows one more refill.
    best = [tank_for(0, end) for end in range(len(use) + 1)]
    for _ in range(min(refills, market.count("M"))):
        before = best[:]
        for end in range(len(use) + 1):
            for day in range(end):
                if market[day] == "M":
                    best[end] = min(best[end], max(before[day], tank_for(day, end)))
    return best[-1]
