"""The course: the problems that have a `track`, their order, and which one comes next."""

import random
from collections.abc import Iterable, Mapping

from judge.model.errors import JudgeError
from judge.model.problem import DIFFICULTIES, Problem
from judge.model.reports import Assignment, Standing
from judge.workspace.files.names import folded, natural_key

# These come in this order, and any other track after them.
_TRACKS = ("basics", "simulation", "search", "sequences", "structures", "graphs", "dp")


def tracks_of(problems: Iterable[Problem], only: str | None = None) -> dict[str, list[Problem]]:
    """Return each track's problems in order, or those of the track `only`."""
    tracks: dict[str, list[Problem]] = {}
    for problem in sorted(problems, key=_place):
        if problem.lesson.track:
            tracks.setdefault(problem.lesson.track, []).append(problem)
    if only is None:
        return tracks
    if (name := folded(only)) not in tracks:
        choices = f"choose from {', '.join(tracks)}" if tracks else "no problem here has one"
        raise JudgeError(f"there is no track {only!r}; {choices}")
    return {name: tracks[name]}


def assign(
    tracks: Mapping[str, list[Problem]], standings: Mapping[str, Standing], at_random: bool = False
) -> Assignment | None:
    """Choose the last problem begun, else the easiest that is next in its track, else None."""

    def standing(problem: Problem) -> Standing:
        return standings.get(problem.id, Standing())

    queues = [[p for p in track if not standing(p).is_finished] for track in tracks.values()]
    if not (left := [problem for queue in queues for problem in queue]):
        return None
    if begun := [problem for problem in left if standing(problem).started]:
        chosen = max(begun, key=lambda problem: standing(problem).started)
        is_hidden = at_random or standing(chosen).is_drawn
    elif is_hidden := at_random:
        chosen = random.choice(left)
    else:
        chosen = min((queue[0] for queue in queues if queue), key=_difficulty)
    track = tracks[chosen.lesson.track or ""]
    return Assignment(
        chosen,
        "unfinished" if begun or standing(chosen).attempts else "new",
        None if is_hidden else (track.index(chosen) + 1, len(track)),
    )


def _place(problem: Problem) -> tuple[object, ...]:
    track, order = problem.lesson.track or "", problem.lesson.order
    rank = _TRACKS.index(track) if track in _TRACKS else len(_TRACKS)
    return rank, natural_key(track), order is None, order, natural_key(problem.id)


def _difficulty(problem: Problem) -> int:
    return DIFFICULTIES.index(problem.lesson.difficulty or "medium")
