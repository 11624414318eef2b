"""The user's attempts and study, in .judge/history.sqlite3. Trouble with it raises BadFile."""

import contextlib
import os
import sqlite3
from collections.abc import Iterator, Sequence
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from judge.model.errors import BadFile
from judge.model.problem import Source
from judge.model.reports import Standing
from judge.model.result import Result, Verdict
from judge.practice import clock
from judge.workspace.files.cache import key_of
from judge.workspace.files.names import shown

FORMAT = 1  # SQLite's user_version
_PATIENCE_SECONDS = 1.0
_TABLE = """CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    time INTEGER NOT NULL,  -- seconds since 1970
    problem TEXT NOT NULL,
    solution TEXT NOT NULL,
    language TEXT NOT NULL,
    digest TEXT NOT NULL,  -- of the source
    verdict TEXT NOT NULL,
    passed INTEGER NOT NULL,
    cases INTEGER NOT NULL,
    cpu_ms REAL NOT NULL,  -- of the slowest case
    memory_mb REAL NOT NULL,
    mistake TEXT
)"""
# A write adds these two to an older history. Older releases ignore them, so the format stays.
_REFUTATIONS = """CREATE TABLE IF NOT EXISTS refutations (
    problem TEXT NOT NULL,
    digest TEXT NOT NULL,  -- of a source that stress proved wrong
    verdict TEXT NOT NULL,
    input BLOB,  -- that it fails, unless that is large or fails only after another
    last_attempt INTEGER NOT NULL  -- the greatest id at that time
)"""
_EVENTS = """CREATE TABLE IF NOT EXISTS events (
    id INTEGER PRIMARY KEY,
    time INTEGER NOT NULL,
    problem TEXT NOT NULL,
    kind TEXT NOT NULL,  -- an Event
    detail TEXT NOT NULL,
    last_attempt INTEGER NOT NULL
)"""
_STUDY = """SELECT problem, max((kind = 'hint') * detail), max(kind = 'editorial'),
    max((kind IN ('start', 'draw', 'again')) * id), max(kind = 'draw'),
    max(kind = 'again' AND NOT EXISTS (
        SELECT 1 FROM attempts WHERE problem = e.problem AND verdict = 'AC' AND id > e.last_attempt
            AND (solution = e.detail OR digest NOT IN (  -- Old code in another file is no new pass.
                SELECT digest FROM attempts WHERE problem = e.problem AND id <= e.last_attempt
            ))
    ))
FROM events AS e GROUP BY problem"""
# A file's latest attempt, ignoring those before it was last made blank.
_LAST_ATTEMPT = """SELECT digest, verdict FROM attempts WHERE problem = :problem
    AND solution = :solution AND id > (
        SELECT ifnull(max(last_attempt), 0) FROM events
        WHERE problem = :problem AND kind IN ('again', 'exam') AND detail = :solution
    ) ORDER BY id DESC LIMIT 1"""
# The problems whose accepted code stress proved wrong, with no other code accepted since.
_REFUTED = """SELECT problem, verdict FROM refutations AS r WHERE EXISTS (
    SELECT 1 FROM attempts WHERE problem = r.problem AND verdict = 'AC' AND digest = r.digest
) AND NOT EXISTS (
    SELECT 1 FROM attempts WHERE problem = r.problem AND verdict = 'AC' AND id > r.last_attempt
        AND digest NOT IN (SELECT digest FROM refutations WHERE problem = r.problem)
)"""
_STANDINGS = """SELECT problem, attempts, best_ms, verdict, mistake, most FROM attempts JOIN (
    SELECT max(id) AS id, count(*) AS attempts, max((verdict = 'AC') * passed) AS most,
        min(CASE verdict WHEN 'AC' THEN cpu_ms END) AS best_ms
    FROM attempts GROUP BY problem
) USING (id)"""
# A pass by code that stress has proved wrong was a failure.
_TIMELINE = """SELECT problem, time, kind, file, digest FROM (
    SELECT problem, time, solution AS file, digest, id AS attempt, 0 AS event, CASE
        WHEN verdict = 'AC' AND (problem, digest) NOT IN (SELECT problem, digest FROM refutations)
        THEN 'pass' ELSE 'failure' END AS kind
    FROM attempts UNION ALL SELECT problem, time, detail, '', last_attempt, id, kind FROM events
) ORDER BY attempt, event"""
# Running the same code twice in a day makes its mistake only once.
_MISTAKES = """SELECT mistake, problem FROM attempts WHERE mistake NOT NULL
GROUP BY mistake, problem, digest, date(time, 'unixepoch', 'localtime') ORDER BY max(id) DESC"""


class Event(str, Enum):
    """What a learner does besides an attempt. The comments give each one's detail."""

    START = "start"  # the solution's file
    DRAW = "draw"  # the same, where `next --random` chose the problem
    AGAIN = "again"  # the same, where the old file was moved aside
    EXAM = "exam"  # the same, where an exam began with it
    FAILURE = "failure"  # A submission failed, and a later one took its place.
    LAPSE = "lapse"  # An exam ended with a submission that failed.
    HINT = "hint"  # its number
    EDITORIAL = "editorial"
    LANGUAGE = "language"  # the id that `next --lang` was given


class Moment(NamedTuple):
    """An attempt or an event, as reviews need it."""

    seconds: int
    kind: str  # "pass", "failure" or the value of an Event
    file: str
    digest: str


class Attempt(Struct, frozen=True):
    source: Source
    result: Result
    counts_again: bool  # Record it even if the file and its verdict have not changed.


class Refutation(Struct, frozen=True):
    """The certain failure that stress found in some code."""

    verdict: Verdict
    input: bytes | None


class History:
    """Reads and writes the user's attempts."""

    def __init__(self, state_folder: Path) -> None:
        self._path = state_folder / "history.sqlite3"

    def record(self, attempts: Sequence[Attempt]) -> None:
        with self._writing() as database:
            for attempt in attempts:
                self._insert(database, attempt)

    def record_event(self, problem: str, kind: Event, detail: str | Path = "") -> None:
        text = self._place(detail) if isinstance(detail, Path) else detail
        with self._writing() as database:
            database.execute(
                "INSERT INTO events SELECT NULL, ?, ?, ?, ?, ifnull(max(id), 0) FROM attempts",
                (int(clock.now()), problem, kind.value, text),
            )

    def language(self) -> str | None:
        """Return the language that `next --lang` was last given."""
        rows = self._rows("SELECT detail FROM events WHERE kind = 'language' ORDER BY id DESC")
        return rows[0][0] if rows else None

    def set_refutation(self, problem: str, source: Source, refutation: Refutation | None) -> None:
        code = problem, key_of(source.files)
        with self._writing() as database:
            database.execute("DELETE FROM refutations WHERE problem = ? AND digest = ?", code)
            if refutation:
                database.execute(
                    "INSERT INTO refutations SELECT ?, ?, ?, ?, ifnull(max(id), 0) FROM attempts",
                    (*code, refutation.verdict.value, refutation.input),
                )

    def refuting_input(self, problem: str, source: Source) -> bytes | None:
        query = "SELECT input FROM refutations WHERE problem = ? AND digest = ?"
        rows = self._rows(query, problem, key_of(source.files))
        return rows[0][0] if rows else None

    def standings(self) -> dict[str, Standing]:
        with self._reading() as database:
            refuted = {name: Verdict(verdict) for name, verdict in database.execute(_REFUTED)}
            standings = {
                name: Standing(
                    count, ms and float(ms), Verdict(last), mistake, most, refuted.get(name)
                )
                for name, count, ms, last, mistake, most in database.execute(_STANDINGS)
            }
            for name, hints, has_read, started, is_drawn, is_reopened in database.execute(_STUDY):
                standings[name] = replace(
                    standings.get(name, Standing()),
                    hints_seen=hints,
                    has_seen_editorial=bool(has_read),
                    started=started,
                    is_drawn=bool(is_drawn),
                    is_reopened=bool(is_reopened),
                )
            return standings

    def timelines(self) -> dict[str, list[Moment]]:
        """Return each problem's attempts and events, in the order in which they happened."""
        timelines: dict[str, list[Moment]] = {}
        for name, *moment in self._rows(_TIMELINE):
            timelines.setdefault(name, []).append(Moment(*moment))
        return timelines

    def mistakes(self) -> list[tuple[str, str]]:
        """Return each known mistake that was made, with its problem, the latest first."""
        return self._rows(_MISTAKES)

    def _rows(self, query: str, *values: str) -> list[Any]:
        with self._reading() as database:
            return database.execute(query, values).fetchall()

    @contextlib.contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        """Open the history without writing to it. A table that it lacks reads as empty."""
        with self._opened(self._path if os.path.lexists(self._path) else ":memory:") as database:
            database.execute("PRAGMA temp_store = MEMORY")
            tables = {"refutations": _REFUTATIONS, "events": _EVENTS}
            if self._is_new(database):
                tables["attempts"] = _TABLE
            for name, definition in tables.items():
                if not database.execute(f"PRAGMA table_info({name})").fetchall():
                    database.execute(definition.replace("TABLE", "TEMP TABLE"))
            yield database

    @contextlib.contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._opened(self._path) as database:
            database.execute("BEGIN IMMEDIATE")
            if self._is_new(database):
                database.execute(_TABLE)
                database.execute("CREATE INDEX by_solution ON attempts (problem, solution)")
                database.execute(f"PRAGMA user_version = {FORMAT}")
            database.execute(_REFUTATIONS)
            database.execute(_EVENTS)
            yield database
            database.execute("COMMIT")

    def _insert(self, database: sqlite3.Connection, attempt: Attempt) -> None:
        result, digest = attempt.result, key_of(attempt.source.files)
        solution = self._place(result.solution)
        file = {"problem": result.problem, "solution": solution}
        last = database.execute(_LAST_ATTEMPT, file).fetchone()
        if attempt.counts_again or last != (digest, result.verdict.value):
            row = (
                int(clock.now()), result.problem, solution, result.language, digest,
                result.verdict.value, result.passed, len(result.cases), result.cpu_ms,
                result.memory_mb, result.mistake and result.mistake.id,
            )  # fmt: skip
            database.execute(f"INSERT INTO attempts VALUES (NULL{', ?' * len(row)})", row)

    def _place(self, solution: str | Path) -> str:
        """Return a solution's path as the history has it: from the workspace's root."""
        place = os.path.relpath(solution, self._path.parents[1])
        return place.encode(errors="backslashreplace").decode()

    def _is_new(self, database: sqlite3.Connection) -> bool:
        [version] = database.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            cause = f"has format {version}, and this judge reads format {FORMAT}; upgrade it"
            raise BadFile(shown(self._path), cause)
        return bool(version == 0)

    @contextlib.contextmanager
    def _opened(self, file: Path | str) -> Iterator[sqlite3.Connection]:
        try:
            with contextlib.closing(
                sqlite3.connect(file, _PATIENCE_SECONDS, isolation_level=None)
            ) as database:
                yield database
        except (sqlite3.Error, OSError, ValueError) as error:
            raise BadFile(shown(self._path), _cause_of(error)) from None


def _cause_of(error: Exception) -> str:
    detail = (getattr(error, "strerror", None) or str(error)).lower()
    if "locked" in detail:
        return "is locked by another program"
    if isinstance(error, OSError) or any(w in detail for w in ("readonly", "open", "full", "i/o")):
        return f"cannot be used: {detail}"
    return f"is damaged ({detail}) and was left as it is; move it away to begin a new history"
