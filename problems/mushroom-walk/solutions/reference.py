"""A BFS for each trip, a layer at a time, so that all the nearest mushrooms can be compared."""

Cell = tuple[int, int]
Wood = dict[Cell, str]


def nearest_mushrooms(wood: Wood, start: Cell, barred: str) -> tuple[list[Cell], int]:
    """All the mushrooms at the least distance, if there are any, and that distance."""
    seen, layer, steps = {start}, [start], 0
    while layer and not any(wood[cell].isdigit() for cell in layer):
        following = []
        for row, column in layer:
            for cell in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if cell in wood and cell not in seen and wood[cell] not in barred:
                    seen.add(cell)
                    following.append(cell)
        layer, steps = following, steps + 1
    return [cell for cell in layer if wood[cell].isdigit()], steps


def main() -> None:
    height, _, limit = map(int, input().split())
    wood = {(r, c): sign for r in range(height) for c, sign in enumerate(input())}
    [here] = [cell for cell, sign in wood.items() if sign == "S"]
    gathered = walked = load = 0
    while True:
        tied, steps = nearest_mushrooms(wood, here, "#" if load <= limit else "#=")
        if not tied:
            break
        here = max(tied, key=lambda cell: (int(wood[cell]), cell[1], -cell[0]))
        load += int(wood[here])
        wood[here] = "."
        gathered += 1
        walked += steps
    print(gathered, walked)


if __name__ == "__main__":
    main()
