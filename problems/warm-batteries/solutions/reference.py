"""The shelf is a heap, and the warm battery waits outside it for one job."""

from heapq import heapify, heappop, heappush


def solution(charges: list[int], jobs: list[int]) -> list[int]:
    # The smallest pair is on top: the most charge, and then the lowest number.
    shelf = [(-charge, number) for number, charge in enumerate(charges, 1)]
    heapify(shelf)
    warm = None
    chosen = []
    for need in jobs:
        if shelf and -shelf[0][0] >= need:
            minus_charge, number = heappop(shelf)
            used = (minus_charge + need, number)
            chosen.append(number)
        else:
            used = None
            chosen.append(-1)
        if warm is not None:
            heappush(shelf, warm)
        warm = used
    return chosen
