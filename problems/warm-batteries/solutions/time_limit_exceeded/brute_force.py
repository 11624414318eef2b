"""Look at every battery for every job."""


def solution(charges: list[int], jobs: list[int]) -> list[int]:
    left = dict(enumerate(charges, 1))
    chosen: list[int] = []
    for need in jobs:
        able = [number for number in left if left[number] >= need and [number] != chosen[-1:]]
        if able:
            most = max(left[number] for number in able)
            number = min(number for number in able if left[number] == most)
            left[number] -= need
            chosen.append(number)
        else:
            chosen.append(-1)
    return chosen
