"""Adjusts a freshly drawn list or grid to the rules about it as a whole."""

import contextlib
import math
import random
from collections import Counter
from typing import Any

from judge.inputs.check.stdin_text import Scope
from judge.inputs.notation.description import Rule
from judge.inputs.notation.evaluation import as_tuple, cells_at, evaluate
from judge.inputs.notation.expressions import Expr
from judge.inputs.notation.graph_checks import Cell
from judge.inputs.notation.ranges import Ranges


def counted_values(name: str, rules: list[Rule]) -> dict[str, tuple[Any, ...]]:
    """Return what the rules count in a list, by subject: `count(g, "R")` counts ("R",)."""
    found: dict[str, tuple[Any, ...]] = {}
    for rule in rules:
        summed = {e.args[0].text: e.text for e in rule.condition.walk() if e.op == "sum"}
        for each in rule.condition.walk():
            if each.op != "count" or each.args[0].text != name:
                continue
            target = each.args[1]
            if target.op == "constant" and each.text in summed:
                found[summed[each.text]] = as_tuple(target.value)
            elif target.op == "constant":
                found |= {f"count({name}, {one!r})": (one,) for one in as_tuple(target.value)}
    return found


def apply_list_rules(
    rng: random.Random,
    name: str,
    value: list[Any],
    rules: list[Rule],
    ranges: Ranges,
    known: Scope,
) -> None:
    """Change the list or grid called `name` in place: fixed cells, counts, paths, and so on."""
    grid = value if value and isinstance(value[0], list) else [value]
    conditions = [rule.condition for rule in rules if rule.condition.names - {name} <= known.keys()]
    fixed: set[Cell] = set()
    for condition in conditions:
        if condition.op == "==" and name not in condition.args[1].names:
            with contextlib.suppress(ValueError, IndexError, ZeroDivisionError, KeyError):
                for row, column in _cells(condition.args[0], name, grid, known):
                    grid[row][column] = evaluate(condition.args[1], known)
                    fixed.add((row, column))
    for subject, targets in counted_values(name, rules).items():
        _place_count(rng, grid, targets, ranges.of(subject, known), fixed)
    for condition in conditions:
        if condition.op == "reachable":
            with contextlib.suppress(ValueError, IndexError):  # The whole input is then refused.
                _open_paths(rng, grid, condition, known | {name: grid}, fixed)
    is_square = all(len(row) == len(grid) for row in grid)
    if is_square and any(each.text == f"symmetric({name})" for each in conditions):
        for row, cells in enumerate(grid):
            cells[:row] = [grid[column][row] for column in range(row)]
    if f"sum({name})" in ranges.bounds and grid == [value]:
        _fit_sum(value, ranges.of(name, known), ranges.of(f"sum({name})", known))
    if f"total({name})" in ranges.bounds and grid == [value]:
        _fit_sum(value, ranges.of(name, known), (-math.inf, ranges.of(f"total({name})", known)[1]))


def _cells(side: Expr, name: str, grid: list[list[Any]], known: Scope) -> list[Cell]:
    """Return the cells that an expression such as `g[0][-1]` or `border(g)` stands for."""
    height = len(grid)
    if side.text == f"diagonal({name})":
        return [(index, index) for index in range(height)]
    if side.text == f"border({name})":
        edges = [(r, c) for r, row in enumerate(grid) for c in (0, len(row) - 1)]
        return edges + [(r, c) for r in (0, height - 1) for c in range(len(grid[r]))]
    indexes: list[int] = []
    while side.op == "index":
        side, index = side.args
        indexes.insert(0, evaluate(index, known))
    if side.text != name or not indexes:
        return []
    row = indexes[0] % height
    if len(indexes) == 1 and height > 1:
        return [(row, column) for column in range(len(grid[row]))]
    return [(row, indexes[-1] % len(grid[row]))]


def _place_count(
    rng: random.Random,
    grid: list[list[Any]],
    targets: tuple[Any, ...],
    wanted: tuple[Any, Any],
    fixed: set[Cell],
) -> None:
    present, cells = sum(row.count(each) for row in grid for each in targets), sum(map(len, grid))
    least, most = max(wanted[0], 0), wanted[1]
    if most < cells:
        least = rng.randint(least, max(least, min(most, (cells - len(fixed)) // 2)))
    for _ in range(20 * max(0, least - present) + 50 if cells else 0):
        row = rng.randrange(len(grid))
        cell = row, rng.randrange(len(grid[row]) or 1)
        if grid[row] and cell not in fixed and present <= least:
            if grid[row][cell[1]] in targets:
                fixed.add(cell)
            elif present < least:
                grid[row][cell[1]] = rng.choice(targets) if targets[1:] else targets[0]
                present += 1
                fixed.add(cell)
        if present >= least:
            return


def _open_paths(
    rng: random.Random, grid: list[list[Any]], reachable: Expr, known: Scope, fixed: set[Cell]
) -> None:
    """Remove the walls along a staircase from the start to each goal, unless there is a way."""
    if evaluate(reachable, known):
        return
    _, start, goal, wall = reachable.args
    walls = as_tuple(evaluate(wall, known))
    taken = (*walls, start.value, goal.value)
    floor = Counter(cell for row in grid for cell in row if cell not in taken).most_common(1)[0][0]
    for last_row, last_column in cells_at(goal, grid, known):
        row, column = cells_at(start, grid, known)[0]
        down = [(1 if last_row > row else -1, 0)] * abs(last_row - row)
        across = [(0, 1 if last_column > column else -1)] * abs(last_column - column)
        for step in [(0, 0), *rng.sample(down + across, len(down + across))]:
            row, column = row + step[0], column + step[1]
            if grid[row][column] in walls and (row, column) not in fixed:
                grid[row][column] = floor


def _fit_sum(values: list[Any], each: tuple[Any, Any], wanted: tuple[Any, Any]) -> None:
    """Scale whole numbers towards their bound until their sum is in range."""
    if not values or not isinstance(values[0], int):
        return
    total = sum(values)
    end, goal = (each[0], wanted[1]) if total > wanted[1] else (each[1], max(total, wanted[0]))
    if goal == total or total == end * len(values):
        return
    share = goal - end * len(values), total - end * len(values)
    values[:] = [end + (value - end) * share[0] // share[1] for value in values]
    missing = goal - sum(values)
    for index, value in enumerate(values):
        values[index] = min(max(value + missing, each[0]), each[1])
        missing -= values[index] - value
