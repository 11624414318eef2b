"""Each second reads the old sheet and writes a new one."""

Cell = tuple[int, int]
Ink = dict[Cell, int]  # Waxed cells are left out.


def after_a_second(ink: Ink) -> Ink:
    new, flowing = dict(ink), set()
    for (row, column), drops in ink.items():
        beside = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        lower = [cell for cell in beside if cell in ink and ink[cell] < drops]
        share = drops // (len(lower) + 1)
        if share > 0:
            for cell in lower:
                new[cell] += share
                new[row, column] -= share
                flowing.update([cell, (row, column)])
    for cell in ink:
        if cell not in flowing and new[cell] > 0:
            new[cell] -= 1
    return new


def read_input() -> tuple[int, int, int, Ink]:
    height, width, seconds = map(int, input().split())
    cells = {(r, c): int(word) for r in range(height) for c, word in enumerate(input().split())}
    return height, width, seconds, {cell: drops for cell, drops in cells.items() if drops != -1}


def main() -> None:
    height, width, seconds, ink = read_input()
    for _ in range(seconds):
        ink = after_a_second(ink)
    for row in range(height):
        print(*(ink.get((row, column), -1) for column in range(width)))


if __name__ == "__main__":
    main()
