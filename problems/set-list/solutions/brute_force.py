"""Write out every set list, by adding a song to each shorter one, and score those that fit."""


def solution(lengths: list[int], cheers: list[int], gaps: list[list[int]], limit: int) -> int:
    everything = range(len(lengths))
    lists = [([song], lengths[song]) for song in everything]
    for songs, time in lists:
        for song in everything:
            if song not in songs:
                lists.append(([*songs, song], time + gaps[songs[-1]][song] + lengths[song]))
    fitting = [songs for songs, time in lists if time <= limit]
    scores = [sum(cheers[s] for s in songs[:-1]) + 2 * cheers[songs[-1]] for songs in fitting]
    return max(scores, default=0)
