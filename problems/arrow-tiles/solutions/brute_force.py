"""Places and arrows are complex numbers, and a clockwise quarter turn multiplies by i."""

ARROWS = {".": 0, "^": -1j, ">": 1, "v": 1j, "<": -1}  # Rows grow downwards.


def solution(wall: list[str], turns: list[list[int]]) -> list[str]:
    tiles = {complex(c, r): ARROWS[t] for r, row in enumerate(wall) for c, t in enumerate(row)}
    for top, left, size, quarters in turns:
        centre = complex(left + (size - 1) / 2, top + (size - 1) / 2)
        factor = (1, 1j, -1, -1j)[quarters % 4]
        block = [complex(left + c, top + r) for r in range(size) for c in range(size)]
        tiles.update({centre + (at - centre) * factor: tiles[at] * factor for at in block})
    signs = {arrow: sign for sign, arrow in ARROWS.items()}
    rows, columns = range(len(wall)), range(len(wall[0]))
    return ["".join(signs[tiles[complex(c, r)]] for c in columns) for r in rows]
