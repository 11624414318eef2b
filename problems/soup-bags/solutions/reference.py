"""Pack the heaviest tub first, with a soup if it can take one, or else with a salad."""

from collections import deque


def solution(soups: list[int], salads: list[int], limit: int) -> int:
    soups_left, salads_left = deque(sorted(soups)), deque(sorted(salads))
    bags = 0
    while salads_left:
        if soups_left and soups_left[-1] > salads_left[-1]:
            room = limit - soups_left.pop()
            choices = [salads_left]
        else:
            room = limit - salads_left.pop()
            choices = [soups_left, salads_left]  # A soup is the harder one to place later.
        for tubs in choices:
            if tubs and tubs[0] <= room:
                tubs.popleft()
                break
        bags += 1
    return bags + len(soups_left)
