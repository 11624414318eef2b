"""Count the crates of every stretch from scratch."""


def solution(kinds: list[int], apples: list[int], capacity: int, crates: int) -> int:
    best = 0
    for first in range(len(kinds)):
        for last in range(first, len(kinds)):
            totals: dict[int, int] = {}
            for tree in range(first, last + 1):
                totals[kinds[tree]] = totals.get(kinds[tree], 0) + apples[tree]
            if sum(-(-total // capacity) for total in totals.values()) <= crates:
                best = max(best, sum(totals.values()))
    return best
