"""Merge the showers into spells, and then find the gaps between the times that those wet."""

import sys


def merge(showers: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Return the spells, in order."""
    spells: list[tuple[int, int]] = []
    for start, end in sorted(showers):
        if spells and start <= spells[-1][1]:
            spell_start, spell_end = spells[-1]
            spells[-1] = (spell_start, max(spell_end, end))
        else:
            spells.append((start, end))
    return spells


def main() -> None:
    count, season = map(int, sys.stdin.readline().split())
    showers = []
    for _ in range(count):
        start, end = map(int, sys.stdin.readline().split())
        showers.append((start, end))
    stretches = []
    wet_until = 0
    for start, end in merge(showers):
        stretches.append(max(0, start - wet_until))
        wet_until = max(wet_until, end + (end - start))
    stretches.append(max(0, season - wet_until))
    print(sum(stretches), max(stretches))


if __name__ == "__main__":
    main()
