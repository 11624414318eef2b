"""Backtracking by rows, which turns back as soon as a plan cannot be finished."""

from collections.abc import Iterator
from itertools import combinations

Pads = tuple[int, ...]  # the columns of one row's pads


def row_choices(cells: str, count: int) -> list[Pads]:
    """The ways to put pads in one row, leftmost first."""
    free = [column for column, sign in enumerate(cells) if sign == "."]
    return [pads for pads in combinations(free, count) if not any(c + 1 in pads for c in pads)]


def plans(roof: list[str], row_counts: list[int], needed: list[int]) -> Iterator[list[Pads]]:
    """Every plan, in order. `needed` is how many more pads each column must get."""
    choices = [row_choices(cells, count) for cells, count in zip(roof, row_counts)]

    def clashes(row: int, column: int, above: Pads) -> bool:
        for side in (column - 1, column + 1):
            if side in above and roof[row][side] != "#" and roof[row - 1][column] != "#":
                return True
        return column in above

    def extend(plan: list[Pads], above: Pads) -> Iterator[list[Pads]]:
        row = len(plan)
        if row == len(roof):
            yield plan
        elif max(needed) <= (len(roof) - row + 1) // 2:  # Pads cannot be stacked.
            usable = {c for c, more in enumerate(needed) if more and not clashes(row, c, above)}
            for pads in filter(usable.issuperset, choices[row]):
                for column in pads:
                    needed[column] -= 1
                yield from extend([*plan, pads], pads)
                for column in pads:
                    needed[column] += 1

    return extend([], ())


def main() -> None:
    side = int(input())
    row_counts, column_counts = (list(map(int, input().split())) for _ in range(2))
    roof = [input() for _ in range(side)]
    found = list(plans(roof, row_counts, column_counts))
    print(len(found))
    if found:
        for cells, pads in zip(roof, found[0]):
            print("".join("o" if column in pads else sign for column, sign in enumerate(cells)))


if __name__ == "__main__":
    main()
