"""Try every order of every choice of songs."""

from itertools import permutations


def solution(lengths: list[int], cheers: list[int], gaps: list[list[int]], limit: int) -> int:
    def minutes(songs: tuple[int, ...]) -> int:
        total = lengths[songs[0]]
        for before, song in zip(songs, songs[1:]):
            total += gaps[before][song] + lengths[song]
        return total

    best = 0
    for size in range(1, len(lengths) + 1):
        for songs in permutations(range(len(lengths)), size):
            if minutes(songs) <= limit:
                best = max(best, sum(cheers[song] for song in songs) + cheers[songs[-1]])
    return best
