"""One function settles a stretch between pegs, and each tilt only chooses how to read the tray."""

from itertools import groupby

PEG, EMPTY = -1, 0
Tray = list[list[int]]


def settled(stretch: list[int]) -> list[int]:
    """A stretch with no peg after a tilt towards its beginning."""
    waiting = [level for level in stretch if level != EMPTY]
    done = []
    while waiting:
        if waiting[:3] == [waiting[0]] * 3:
            done.append(waiting[0] + 1)
            del waiting[:3]
        else:
            done.append(waiting.pop(0))
    return done + [EMPTY] * (len(stretch) - len(done))


def slid(line: list[int]) -> list[int]:
    result = []
    for are_pegs, group in groupby(line, key=lambda cell: cell == PEG):
        cells = list(group)
        result += cells if are_pegs else settled(cells)
    return result


def transposed(tray: Tray) -> Tray:
    return [list(column) for column in zip(*tray)]


def tilted(tray: Tray, tilt: str) -> Tray:
    if tilt in "UD":
        return transposed(tilted(transposed(tray), "L" if tilt == "U" else "R"))
    return [slid(row) if tilt == "L" else slid(row[::-1])[::-1] for row in tray]


def read_input() -> tuple[Tray, str]:
    height, _ = map(int, input().split())
    return [list(map(int, input().split())) for _ in range(height)], input()


def main() -> None:
    tray, tilts = read_input()
    for tilt in tilts:
        tray = tilted(tray, tilt)
    for row in tray:
        print(*row)


if __name__ == "__main__":
    main()
