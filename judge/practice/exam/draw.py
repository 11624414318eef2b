"""Chooses an exam's problems."""

import random
from collections.abc import Iterator, Sequence

from judge.judging.scores import group_faults
from judge.model.errors import BadFile, JudgeError
from judge.model.exam import ExamKind, Slot
from judge.model.problem import DIFFICULTIES, Problem
from judge.model.reports import Standing
from judge.practice.context import Context
from judge.practice.study.course import TRACKS, difficulty_of
from judge.practice.study.learner import Learner
from judge.workspace.provided import lists_provided


def named_problems(context: Context, names: Sequence[str]) -> list[Problem]:
    problems = [context.workspace.summary(context.workspace.resolve(name)) for name in names]
    for index, problem in enumerate(problems):
        if problem in problems[:index]:
            raise JudgeError(f"{problem.id} is named twice")
        if fault := _scoring_fault(context, problem):
            raise JudgeError(f"{problem.id} cannot be scored: {fault}")
    return problems


def draw_problems(context: Context, learner: Learner, kind: ExamKind) -> list[Problem]:
    """Fill each slot with a different problem: unsolved if possible, then of its difficulty."""
    try:
        named = named_problems(context, [slot.id for slot in kind.slots if slot.id])
    except JudgeError as error:
        raise BadFile(kind.path, str(error)) from None
    course = [problem for problem in _course(context) if problem not in named]
    tracks = dict.fromkeys([*TRACKS, *(each.lesson.track or "" for each in course + named)])
    if unknown := [name for slot in kind.slots for name in slot.tracks if name not in tracks]:
        choice = ", ".join(filter(None, tracks))
        raise BadFile(kind.path, f"there is no track {unknown[0]!r}; choose from {choice}")
    random.shuffle(course)
    in_turn = iter(named)
    choices = [[next(in_turn)] if s.id else [p for p in course if _fits(p, s)] for s in kind.slots]
    # The retold problems keep their model solutions beside the learner's file.
    in_sight = {p.id for p in course if lists_provided(context.workspace.folder("solutions", p.id))}
    drawn: dict[int, Problem] = {}  # by slot

    def preference(problem: Problem, slot: Slot) -> tuple[int, ...]:
        standing, level = learner.standing(problem.id), difficulty_of(problem)
        wanted = map(DIFFICULTIES.index, slot.difficulties or DIFFICULTIES)
        return (
            problem in drawn.values(),
            standing.is_solved,
            min(abs(level - each) for each in wanted),
            standing != Standing() or problem.id in in_sight,
            sum(each.lesson.track == problem.lesson.track for each in drawn.values()),
        )

    def fill(index: int, tried: set[str]) -> bool:
        """Fill a slot, if need be with another's problem, which is then filled again."""
        for problem in sorted(choices[index], key=lambda p: preference(p, kind.slots[index])):
            if problem.id not in tried:
                tried.add(problem.id)
                holder = next((slot for slot, each in drawn.items() if each is problem), None)
                if holder is None or fill(holder, tried):
                    drawn[index] = problem
                    return True
        return False

    # The narrowest slots choose first, so that a wide one does not take their unsolved problem.
    order = sorted(range(len(choices)), key=lambda index: len(choices[index]))
    if unfilled := [index for index in order if not fill(index, set())]:
        raise JudgeError(
            f"there are too few problems: {kind.name} needs {len(choices)}, and the course here "
            f"fills {len(drawn)}. It lacks {_described(kind.slots[unfilled[0]])}. "
            "Name others with --problems A,B, or add the course with: judge init"
        )
    problems = [drawn[index] for index in sorted(drawn)]
    return sorted(problems, key=difficulty_of) if kind.is_rising else problems


def _course(context: Context) -> Iterator[Problem]:
    """Yield the problems that may be drawn. No exam that is imitated has an interactive one."""
    for spec in context.workspace.readable_specs(context.notify):
        if spec.lesson.track and not _scoring_fault(context, spec):
            problem = context.workspace.summary(spec.id)
            if not problem.interactor:
                yield problem


def _scoring_fault(context: Context, problem: Problem) -> str | None:
    names = [case.name for case in context.workspace.cases(problem.id) if not case.is_added]
    names += [recipe.name for recipe in context.workspace.recipes(problem.id)]
    return next(group_faults(problem, names), None) if names else "it has no cases"


def _fits(problem: Problem, slot: Slot) -> bool:
    is_in_track = not slot.tracks or problem.lesson.track in slot.tracks
    return is_in_track and slot.style in ("", "call" if problem.function else "stdin")


def _described(slot: Slot) -> str:
    style = {"": "", "call": "call-style ", "stdin": "stdin "}[slot.style]
    return f"a {style}problem" + (f" of {' or '.join(slot.tracks)}" if slot.tracks else "")
