"""Work up from the leaves. A busker spends its tolerance on the children that add the most."""

import sys


def top_down(neighbours: list[list[int]]) -> tuple[list[int], list[int]]:
    """Return the squares with each after its parent, and each one's parent. The root is 0."""
    order, parents = [0], [-1] * len(neighbours)
    for square in order:
        for other in neighbours[square]:
            if other != parents[square]:
                parents[other] = square
                order.append(other)
    return order, parents


def main() -> None:
    count = int(sys.stdin.readline())
    takings = list(map(int, sys.stdin.readline().split()))
    tolerances = list(map(int, sys.stdin.readline().split()))
    neighbours: list[list[int]] = [[] for _ in range(count)]
    for _ in range(count - 1):
        u, v = map(int, sys.stdin.readline().split())
        neighbours[u - 1].append(v - 1)
        neighbours[v - 1].append(u - 1)
    order, parents = top_down(neighbours)

    silent = [0] * count  # the best of a subtree whose top square is silent
    best = [0] * count  # the best of a subtree whose parent is silent
    gain = [0] * count  # what playing adds to `silent` if the parent plays; 0 if it cannot
    for square in reversed(order):
        tolerance, alone, gains = tolerances[square], takings[square], []
        for child in neighbours[square]:
            if child != parents[square]:
                silent[square] += best[child]
                alone += silent[child]
                if gain[child] > 0:
                    gains.append(gain[child])
        gains.sort(reverse=True)
        best[square] = max(silent[square], alone + sum(gains[:tolerance]))
        if tolerance > 0:
            gain[square] = alone + sum(gains[: tolerance - 1]) - silent[square]
    print(best[0])


if __name__ == "__main__":
    main()
