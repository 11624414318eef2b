"""Every turn is up to three clockwise quarter turns of a copy of the block."""

TURNED = {".": ".", "^": ">", ">": "v", "v": "<", "<": "^"}


def turn(tiles: list[list[str]], top: int, left: int, size: int, quarters: int) -> None:
    for _ in range(quarters % 4):
        block = [row[left : left + size] for row in tiles[top : top + size]]
        for i, row in enumerate(block):
            for j, tile in enumerate(row):
                tiles[top + j][left + size - 1 - i] = TURNED[tile]


def solution(wall: list[str], turns: list[list[int]]) -> list[str]:
    tiles = [list(row) for row in wall]
    for top, left, size, quarters in turns:
        turn(tiles, top, left, size, quarters)
    return ["".join(row) for row in tiles]
