"""Write out every order of the steps right and down, and walk it."""

from itertools import combinations


def solution(market: list[list[int]]) -> int:
    rows, columns = len(market), len(market[0])
    length = rows + columns - 2
    best = -1
    for downs in combinations(range(length), rows - 1):
        steps = ["down" if i in downs else "right" for i in range(length)]
        r = c = cheers = 0
        for i, step in enumerate(steps):
            if i > 0 and step != steps[i - 1]:
                cheers += market[r][c]
            if step == "down":
                r += 1
            else:
                c += 1
            if market[r][c] == -1:
                break
        else:
            best = max(best, cheers)
    return best
