"""From each block of homes, walk outwards a step at a time until a shop is in reach."""


def solution(town: list[str]) -> list[int]:
    signs = {(r, c): s for r, row in enumerate(town) for c, s in enumerate(row) if s != "#"}
    sold = dict.fromkeys("ABC", 0)
    for home in [cell for cell in signs if signs[cell] == "."]:
        before, reach = set(), {home}
        while reach != before and all(signs[cell] == "." for cell in reach):
            steps = ((0, 0), (0, 1), (0, -1), (1, 0), (-1, 0))
            before, reach = reach, {(r + y, c + x) for r, c in reach for y, x in steps}
            reach = {cell for cell in reach if cell in signs}
        chains = {signs[cell] for cell in reach} - {"."}
        for chain in chains:
            sold[chain] += 6 // len(chains)
    return list(sold.values())
