"""Slide a window along the row, and keep its number of crates up to date."""

from collections import defaultdict


def solution(kinds: list[int], apples: list[int], capacity: int, crates: int) -> int:
    totals: dict[int, int] = defaultdict(int)  # the window's apples of each kind

    def crates_for(count: int) -> int:
        return (count + capacity - 1) // capacity

    def add(kind: int, count: int) -> int:
        """Change a kind's total, and return the change in the number of crates."""
        before = totals[kind]
        totals[kind] = before + count
        return crates_for(before + count) - crates_for(before)

    left = needed = picked = best = 0
    for right in range(len(kinds)):
        needed += add(kinds[right], apples[right])
        picked += apples[right]
        while needed > crates:
            needed += add(kinds[left], -apples[left])
            picked -= apples[left]
            left += 1
        best = max(best, picked)
    return best
