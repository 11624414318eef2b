"""Walk outwards from the entrance with a stack, since the cave can be too deep for recursion."""

import sys


def measure_ropes(heights: list[int], neighbours: list[list[int]]) -> list[int]:
    ropes = [0] * len(heights)
    stack = [(0, -1)]  # a chamber, and the one before it on its route
    while stack:
        chamber, parent = stack.pop()
        for child in neighbours[chamber]:
            if child != parent:
                ropes[child] = ropes[chamber] + max(0, heights[chamber] - heights[child])
                stack.append((child, chamber))
    return ropes


def main() -> None:
    chambers = int(sys.stdin.readline())
    heights = list(map(int, sys.stdin.readline().split()))
    neighbours: list[list[int]] = [[] for _ in range(chambers)]
    for _ in range(chambers - 1):
        a, b = map(int, sys.stdin.readline().split())
        neighbours[a - 1].append(b - 1)
        neighbours[b - 1].append(a - 1)
    print("\n".join(map(str, measure_ropes(heights, neighbours))))


if __name__ == "__main__":
    main()
