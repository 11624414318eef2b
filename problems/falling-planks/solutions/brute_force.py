"""Each cell knows its plank, and any plank that can fall does so by one row."""

Cell = tuple[int, int]


def solution(rack: list[str]) -> list[str]:
    rows, columns = range(len(rack)), range(len(rack[0]))
    pegs = {(r, c) for r in rows for c in columns if rack[r][c] == "#"}
    owner: dict[Cell, Cell] = {}  # A plank is named by the cell where its left end began.
    for r in rows:
        for c in columns:
            if rack[r][c].isalpha():
                owner[r, c] = owner[r, c - 1] if c and rack[r][c - 1] == rack[r][c] else (r, c)

    def is_empty(r: int, c: int) -> bool:
        return r in rows and (r, c) not in pegs and (r, c) not in owner

    while True:
        held = {plank for (r, c), plank in owner.items() if not is_empty(r + 1, c)}
        kept = {(r, c): p for (r, c), p in owner.items() if any(is_empty(r, x) for x in columns)}
        if held != set(owner.values()):
            owner = {(r + (plank not in held), c): plank for (r, c), plank in owner.items()}
        elif kept != owner:
            owner = kept
        else:
            break
    signs = dict.fromkeys(pegs, "#") | {cell: rack[r][c] for cell, (r, c) in owner.items()}
    return ["".join(signs.get((r, c), ".") for c in columns) for r in rows]
