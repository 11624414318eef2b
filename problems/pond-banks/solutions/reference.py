"""A flood fill for each pond, which collects the land that it bumps into."""

Cell = tuple[int, int]
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def solution(park: list[str]) -> list[int]:
    cells = {(r, c): sign for r, row in enumerate(park) for c, sign in enumerate(row)}
    seen: set[Cell] = set()

    def bank_size(start: Cell) -> int:
        bank, pending = set(), [start]
        seen.add(start)
        while pending:
            row, column = pending.pop()
            for down, right in STEPS:
                cell = row + down, column + right
                if cells.get(cell) == ".":
                    bank.add(cell)
                elif cell in cells and cell not in seen:
                    seen.add(cell)
                    pending.append(cell)
        return len(bank)

    sizes = []
    for cell, sign in cells.items():
        if sign == "~" and cell not in seen:
            sizes.append(bank_size(cell))
    return sorted(sizes)
