"""Split a run of scenes at the next one that shows the very mask of its first."""

from functools import cache

IMPOSSIBLE = 10**9


def solution(faces: str, limit: int) -> int:
    @cache
    def fewest(start: int, end: int, room: int) -> int:
        """Return the fewest masks for faces[start:end], with at most `room` worn at once."""
        if start == end:
            return 0
        if room == 0:
            return IMPOSSIBLE
        # The first mask is either torn off after its scene, or kept for the scene `again`.
        best = 1 + fewest(start + 1, end, room)
        for again in range(start + 1, end):
            if faces[again] == faces[start]:
                # The scenes between are played on top of it. The rest pay for it, as their first.
                between = fewest(start + 1, again, room - 1)
                best = min(best, between + fewest(again, end, room))
        return best

    return fewest(0, len(faces), limit)
