"""One method for each phase. The goats' order in their list stands for their numbers."""

from dataclasses import dataclass

Cell = tuple[int, int]
FACINGS = "URDL"
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


@dataclass
class Goat:
    cell: Cell
    facing: int
    energy: int


def beside(cell: Cell, way: int) -> Cell:
    return cell[0] + STEPS[way][0], cell[1] + STEPS[way][1]


class Meadow:
    def __init__(self, grass: dict[Cell, int], goats: list[Goat], birth_energy: int) -> None:
        self.grass, self.goats, self.birth_energy = grass, goats, birth_energy
        self.taken = {goat.cell for goat in goats}
        self.phases = [self.walking, self.grazing, self.night, self.births, self.growth]

    def free_cells(self, goat: Goat) -> list[tuple[Cell, int]]:
        """Each free cell with the way to it, in the goat's order."""
        ways = [(goat.facing + turns) % 4 for turns in range(4)]
        around = [(beside(goat.cell, way), way) for way in ways]
        return [
            (cell, way) for cell, way in around if cell in self.grass and cell not in self.taken
        ]

    def walking(self) -> None:
        for goat in self.goats:
            best, facing = goat.cell, goat.facing
            for cell, way in self.free_cells(goat):
                if self.grass[cell] > self.grass[best]:
                    best, facing = cell, way
            if best != goat.cell:
                self.taken.remove(goat.cell)
                self.taken.add(best)
                goat.cell, goat.facing = best, facing
                goat.energy -= 1

    def grazing(self) -> None:
        for goat in self.goats:
            eaten = min(4, self.grass[goat.cell])
            self.grass[goat.cell] -= eaten
            goat.energy += eaten

    def night(self) -> None:
        for goat in self.goats:
            goat.energy -= 2
            if goat.energy <= 0:
                self.taken.remove(goat.cell)
                self.grass[goat.cell] = 5
        self.goats = [goat for goat in self.goats if goat.cell in self.taken]

    def births(self) -> None:
        for goat in list(self.goats):
            if goat.energy >= self.birth_energy and (free := self.free_cells(goat)):
                kid = Goat(free[0][0], (goat.facing + 2) % 4, goat.energy // 2)
                goat.energy -= kid.energy
                self.goats.append(kid)
                self.taken.add(kid.cell)

    def growth(self) -> None:
        before = dict(self.grass)
        for cell, height in before.items():
            if cell in self.taken or height == 9:
                continue
            if height > 0 or sum(before.get(beside(cell, way), 0) >= 3 for way in range(4)) >= 2:
                self.grass[cell] += 1

    def report(self) -> tuple[int, int, int]:
        return len(self.goats), sum(goat.energy for goat in self.goats), sum(self.grass.values())


def read_test() -> tuple[Meadow, int]:
    side, count, days, birth_energy = map(int, input().split())
    grass = {(r, c): int(word) for r in range(side) for c, word in enumerate(input().split())}
    goats = []
    for _ in range(count):
        row, column, facing, energy = input().split()
        goats.append(Goat((int(row) - 1, int(column) - 1), FACINGS.index(facing), int(energy)))
    return Meadow(grass, goats, birth_energy), days


def main() -> None:
    for test in range(1, int(input()) + 1):
        meadow, days = read_test()
        for _ in range(days):
            for phase in meadow.phases:
                phase()
        print(f"#{test}", *meadow.report())


if __name__ == "__main__":
    main()
