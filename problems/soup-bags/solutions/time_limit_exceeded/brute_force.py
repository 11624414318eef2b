"""Try every packing: the first tub that is left goes alone, or with any other that it may."""

import sys

sys.setrecursionlimit(10**6)


def solution(soups: list[int], salads: list[int], limit: int) -> int:
    weights = soups + salads
    known = {(1 << len(weights)) - 1: 0}

    def fewest_bags(packed: int) -> int:
        """Bit i of `packed` is set if tub i is in a bag already."""
        if packed not in known:
            first = next(tub for tub in range(len(weights)) if not packed >> tub & 1)
            options = [fewest_bags(packed | 1 << first)]
            for other in range(first + 1, len(weights)):
                are_soups = first < len(soups) and other < len(soups)
                fits = weights[first] + weights[other] <= limit
                if fits and not are_soups and not packed >> other & 1:
                    options.append(fewest_bags(packed | 1 << first | 1 << other))
            known[packed] = 1 + min(options)
        return known[packed]

    return fewest_bags(0)
