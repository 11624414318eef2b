"""Planks are read from the picture once, and are then dropped from the lowest up."""

import re
from typing import NamedTuple


class Plank(NamedTuple):
    row: int
    left: int
    right: int  # one past its last column
    text: str


def planks_in(rack: list[str]) -> list[Plank]:
    return [
        Plank(row, *run.span(), run[0])
        for row, cells in enumerate(rack)
        for run in re.finditer(r"([a-z])\1*", cells)
    ]


def settle(rack: list[str], planks: list[Plank]) -> tuple[list[str], list[Plank]]:
    """Drop the planks among the rack's pegs. Returns the picture, and where they came to rest."""
    rows = [re.sub("[a-z]", ".", cells) for cells in rack]
    resting = []
    for row, left, right, text in sorted(planks, reverse=True):
        while row + 1 < len(rows) and rows[row + 1][left:right] == "." * len(text):
            row += 1
        rows[row] = rows[row][:left] + text + rows[row][right:]
        resting.append(Plank(row, left, right, text))
    return rows, resting


def not_shipped(rack: list[str], planks: list[Plank]) -> list[Plank]:
    return [plank for plank in planks if "." in rack[plank.row]]


def solution(rack: list[str]) -> list[str]:
    planks = planks_in(rack)
    while True:
        rack, resting = settle(rack, planks)
        planks = not_shipped(rack, resting)
        if planks == resting:
            return rack
