"""BFS over states, each a cell together with the length of the next move."""

from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
HOP, LEAP = 1, 2


def fewest_moves(marsh: list[str]) -> int:
    height, width = len(marsh), len(marsh[0])
    start = (*divmod("".join(marsh).index("S"), width), HOP)
    seen, queue = {start}, deque([(start, 0)])
    while queue:
        (row, column, length), moves = queue.popleft()
        if marsh[row][column] == "G":
            return moves
        for down, right in STEPS:
            r, c = row + down * length, column + right * length
            if not (0 <= r < height and 0 <= c < width) or marsh[r][c] in "~#":
                continue
            if marsh[row + down][column + right] == "#":
                continue
            state = r, c, LEAP if length == HOP else HOP
            if state not in seen:
                seen.add(state)
                queue.append((state, moves + 1))
    return -1


def main() -> None:
    height, _ = map(int, input().split())
    print(fewest_moves([input() for _ in range(height)]))


if __name__ == "__main__":
    main()
