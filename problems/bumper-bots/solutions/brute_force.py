"""Apply the four rules to every robot, again and again, until no more are blocked."""

Cell = tuple[int, int]
SIGNS = "^>v<"
STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))


def after_a_tick(cells: dict[Cell, str]) -> dict[Cell, str]:
    aims = {}
    for (r, c), sign in cells.items():
        if sign in SIGNS:
            down, right = STEPS[SIGNS.index(sign)]
            aims[r, c] = r + down, c + right
    targets = list(aims.values())
    blocked = {robot for robot, to in aims.items() if cells.get(to, "#") == "#"}
    blocked |= {robot for robot, to in aims.items() if targets.count(to) > 1}
    blocked |= {robot for robot, to in aims.items() if to in aims and aims[to] == robot}
    while more := {robot for robot, to in aims.items() if to in blocked} - blocked:
        blocked |= more
    new = cells | dict.fromkeys(aims, ".")
    for robot, to in aims.items():
        if robot in blocked:
            new[robot] = SIGNS[(SIGNS.index(cells[robot]) + 1) % 4]
        else:
            new[to] = cells[robot]
    return new


def solution(arena: list[str], ticks: int) -> list[str]:
    cells = {(r, c): sign for r, row in enumerate(arena) for c, sign in enumerate(row)}
    for _ in range(ticks):
        cells = after_a_tick(cells)
    return ["".join(cells[r, c] for c in range(len(row))) for r, row in enumerate(arena)]
