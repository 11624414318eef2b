"""The history for the study commands. If it cannot be used, they give one notice and go on."""

import contextlib
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from judge.model.errors import BadFile
from judge.model.reports import Standing
from judge.practice.context import Context
from judge.practice.history import Event, History


class Learner:
    """What the user has done in a workspace. Without a usable history, that is nothing."""

    def __init__(self, context: Context) -> None:
        self._workspace, self._notify = context.workspace, context.notify
        self._history = History(self._workspace.state_folder)
        self.has_history = not self._workspace.is_bundled

    @cached_property
    def standings(self) -> dict[str, Standing]:
        if self.has_history:
            with self._reporting("your history cannot be shown"):
                return self._history.standings()
        return {}

    def standing(self, problem_id: str) -> Standing:
        return self.standings.get(problem_id, Standing())

    @cached_property
    def language(self) -> str:
        """The language that `next --lang` was last given, else Python."""
        if self.has_history:
            with self._reporting("your history cannot be shown"):
                return self._history.language() or "python"
        return "python"

    def record(self, problem_id: str, event: Event, detail: str | Path = "") -> None:
        if self.has_history:
            with self._reporting("this was not recorded"):
                self._workspace.open_state_folder()
                self._history.record_event(problem_id, event, detail)

    @contextlib.contextmanager
    def _reporting(self, consequence: str) -> Iterator[None]:
        try:
            yield
        except BadFile as error:
            self.has_history = False  # A lock would be waited for, and reported, each time.
            self._notify(f"{consequence}: {error}")
