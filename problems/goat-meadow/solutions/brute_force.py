"""Goats are kept by number, and a cell is free if no goat's place is that cell."""

Cell = tuple[int, int]
ORDER = {"U": "URDL", "R": "RDLU", "D": "DLUR", "L": "LURD"}
OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}


def around(cell: Cell) -> dict[str, Cell]:
    r, c = cell
    return {"U": (r - 1, c), "D": (r + 1, c), "L": (r, c - 1), "R": (r, c + 1)}


def solve() -> tuple[int, int, int]:
    side, born, days, birth_energy = map(int, input().split())
    grass = {(r, c): int(h) for r in range(1, side + 1) for c, h in enumerate(input().split(), 1)}
    place, facing, energy = {}, {}, {}
    for goat in range(1, born + 1):
        row, column, facing[goat], amount = input().split()
        place[goat], energy[goat] = (int(row), int(column)), int(amount)

    def free_cells(goat: int) -> dict[str, Cell]:
        cells, taken = around(place[goat]), set(place.values())
        inside = [way for way in ORDER[facing[goat]] if cells[way] in grass]
        return {way: cells[way] for way in inside if cells[way] not in taken}

    def grown(cell: Cell) -> int:
        if grass[cell] > 0:
            return min(grass[cell] + 1, 9)
        tall = [other for other in around(cell).values() if other in grass and grass[other] >= 3]
        return 1 if len(tall) >= 2 else 0

    for _ in range(days):
        for goat in sorted(place):
            free = free_cells(goat)
            highest = max((grass[cell] for cell in free.values()), default=0)
            if highest > grass[place[goat]]:
                facing[goat] = next(way for way in free if grass[free[way]] == highest)
                place[goat] = free[facing[goat]]
                energy[goat] -= 1
        for goat, cell in place.items():
            energy[goat] += min(grass[cell], 4)
            grass[cell] = max(grass[cell] - 4, 0)
        for goat in sorted(place):
            energy[goat] -= 2
            if energy[goat] <= 0:
                grass[place.pop(goat)] = 5
        for goat in sorted(place):
            if energy[goat] >= birth_energy and (cells := list(free_cells(goat).values())):
                born += 1
                place[born], facing[born] = cells[0], OPPOSITE[facing[goat]]
                energy[born], energy[goat] = energy[goat] // 2, (energy[goat] + 1) // 2
        grass.update({cell: grown(cell) for cell in set(grass) - set(place.values())})
    return len(place), sum(energy[goat] for goat in place), sum(grass.values())


for test in range(1, int(input()) + 1):
    print(f"#{test}", *solve())
