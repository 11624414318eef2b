"""The history for the study commands. If it cannot be used, they give one notice and go on."""

import contextlib
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from judge.model.errors import BadFile
from judge.model.reports import RepeatedMistake, Standing
from judge.practice import clock
from judge.practice.context import Context
from judge.practice.history import Attempt, Event, History
from judge.practice.study.reviews import due_dates

Value = TypeVar("Value")


class Learner:
    """What the user has done in a workspace. Without a usable history, that is nothing."""

    def __init__(self, context: Context) -> None:
        self._workspace, self._notify = context.workspace, context.notify
        self._history = History(self._workspace.state_folder)
        self._in_exam = context.exam_problems
        self.has_history = not self._workspace.is_bundled

    @cached_property
    def standings(self) -> dict[str, Standing]:
        return self._read(self._history.standings, {})

    def standing(self, problem_id: str) -> Standing:
        return self.standings.get(problem_id, Standing())

    @cached_property
    def review_dates(self) -> dict[str, date]:
        """The day of each solved problem's next review."""
        return due_dates(self._read(self._history.timelines, {}))

    @cached_property
    def due(self) -> list[str]:
        """The problems to review today, the longest overdue first."""
        dates, today = self.review_dates, clock.today()
        due = (name for name in dates if dates[name] <= today and name not in self._in_exam)
        return sorted(due, key=dates.__getitem__)

    def next_review(self, problem_ids: Iterable[str]) -> date | None:
        """Return the day of the earliest review of these problems, an exam's aside."""
        dates = (self.review_dates.get(each) for each in problem_ids if each not in self._in_exam)
        return min(filter(None, dates), default=None)

    def repeated_mistakes(self, problem_ids: Collection[str]) -> list[RepeatedMistake]:
        """Return the known mistakes made twice or more in these problems, the commonest first."""
        made: dict[str, list[str]] = {}
        rows: list[tuple[str, str]] = self._read(self._history.mistakes, [])
        for mistake, problem_id in rows:
            if problem_id in problem_ids and problem_id not in self._in_exam:
                made.setdefault(mistake, []).append(problem_id)
        return [
            RepeatedMistake(mistake, len(problems), tuple(dict.fromkeys(problems)))
            for mistake, problems in sorted(made.items(), key=lambda pair: -len(pair[1]))
            if len(problems) > 1
        ]

    @cached_property
    def language(self) -> str:
        """The language that `next --lang` was last given, else Python."""
        return self._read(self._history.language, None) or "python"

    def record(self, problem_id: str, event: Event, detail: str | Path = "") -> None:
        if self.has_history:
            with self._reporting("this was not recorded"):
                self._workspace.open_state_folder()
                self._history.record_event(problem_id, event, detail)

    def record_attempts(self, attempts: Sequence[Attempt]) -> None:
        if self.has_history:
            with self._reporting("this attempt was not recorded"):
                self._workspace.open_state_folder()
                self._history.record(attempts)

    def _read(self, read: Callable[[], Value], otherwise: Value) -> Value:
        if self.has_history:
            with self._reporting("your history cannot be shown"):
                return read()
        return otherwise

    @contextlib.contextmanager
    def _reporting(self, consequence: str) -> Iterator[None]:
        try:
            yield
        except BadFile as error:
            self.has_history = False  # A lock would be waited for, and reported, each time.
            self._notify(f"{consequence}: {error}")
