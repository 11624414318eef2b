"""Each tick aims, then decides who is blocked, and only then moves."""

from collections import defaultdict

Cell = tuple[int, int]
AHEAD = {"^": (-1, 0), ">": (0, 1), "v": (1, 0), "<": (0, -1)}
TURNED = {"^": ">", ">": "v", "v": "<", "<": "^"}


def blocked_robots(floor: set[Cell], aims: dict[Cell, Cell]) -> set[Cell]:
    """`aims` has the cell that each robot aims at, by the cell where it stands."""
    aiming_at = defaultdict(list)
    for robot, target in aims.items():
        aiming_at[target].append(robot)
    pending = [
        robot
        for robot, target in aims.items()
        if target not in floor or len(aiming_at[target]) > 1 or aims.get(target) == robot
    ]
    blocked = set()
    while pending:
        robot = pending.pop()
        if robot not in blocked:
            blocked.add(robot)
            pending += aiming_at[robot]
    return blocked


def after_a_tick(arena: list[str]) -> list[str]:
    floor = {(r, c) for r, row in enumerate(arena) for c, sign in enumerate(row) if sign != "#"}
    robots = {(r, c): arena[r][c] for r, c in floor if arena[r][c] in AHEAD}
    aims = {(r, c): (r + AHEAD[sign][0], c + AHEAD[sign][1]) for (r, c), sign in robots.items()}
    blocked = blocked_robots(floor, aims)
    cells = [["#" if sign == "#" else "." for sign in row] for row in arena]
    for robot, sign in robots.items():
        row, column = robot if robot in blocked else aims[robot]
        cells[row][column] = TURNED[sign] if robot in blocked else sign
    return ["".join(row) for row in cells]


def solution(arena: list[str], ticks: int) -> list[str]:
    for _ in range(ticks):
        arena = after_a_tick(arena)
    return arena
