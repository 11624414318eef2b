"""The course: the problems that have a `track`, their order, and which one comes next."""

import random
from collections.abc import Iterable, Sequence

from judge.model.errors import JudgeError
from judge.model.problem import DIFFICULTIES, Problem
from judge.model.reports import Assignment, Standing
from judge.practice.study.learner import Learner
from judge.workspace.files.names import folded, natural_key

# These come in this order, and any other track after them.
TRACKS = ("basics", "simulation", "search", "sequences", "structures", "graphs", "dp")


def tracks_of(problems: Iterable[Problem]) -> dict[str, list[Problem]]:
    """Return each track's problems in order."""
    tracks: dict[str, list[Problem]] = {}
    for problem in sorted(problems, key=_place):
        if problem.lesson.track:
            tracks.setdefault(problem.lesson.track, []).append(problem)
    return tracks


def assign(
    problems: Sequence[Problem], learner: Learner, at_random: bool = False
) -> Assignment | None:
    """Choose the problem in hand, else a review, else the easiest that is next in its track."""
    tracks, by_id = tracks_of(problems), {problem.id: problem for problem in problems}

    def standing(problem: Problem) -> Standing:
        return learner.standing(problem.id)

    queues = [[p for p in track if not standing(p).is_finished] for track in tracks.values()]
    left = [problem for queue in queues for problem in queue]
    # Outside the course, only a problem that is being solved again is ever in hand.
    begun = [p for p in problems if standing(p).is_begun and (p in left or standing(p).is_reopened)]
    if begun:
        chosen, reason = max(begun, key=lambda problem: standing(problem).started), "unfinished"
    elif due := [name for name in learner.due if name in by_id]:
        chosen, reason = by_id[due[0]], "review"
    elif left:
        easiest = min((queue[0] for queue in queues if queue), key=difficulty_of)
        chosen = random.choice(left) if at_random else easiest
        reason = "unfinished" if standing(chosen).attempts else "new"
    else:
        return None
    track = tracks.get(chosen.lesson.track or "")
    if not track or at_random or (begun and standing(chosen).is_drawn):
        return Assignment(chosen, reason, None)
    return Assignment(chosen, reason, (track.index(chosen) + 1, len(track)))


def in_scope(problems: Sequence[Problem], track: str | None) -> Sequence[Problem]:
    """Return one track's problems in order, or with no track all of them."""
    if track is None:
        return problems
    tracks = tracks_of(problems)
    if (name := folded(track)) not in tracks:
        choices = f"choose from {', '.join(tracks)}" if tracks else "no problem here has one"
        raise JudgeError(f"there is no track {track!r}; {choices}")
    return tracks[name]


def _place(problem: Problem) -> tuple[object, ...]:
    track, order = problem.lesson.track or "", problem.lesson.order
    rank = TRACKS.index(track) if track in TRACKS else len(TRACKS)
    return rank, natural_key(track), order is None, order, natural_key(problem.id)


def difficulty_of(problem: Problem) -> int:
    """Return 0 for easy, 1 for medium or unknown, and 2 for hard."""
    return DIFFICULTIES.index(problem.lesson.difficulty or "medium")
