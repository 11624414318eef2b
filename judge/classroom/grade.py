"""Carries out `judge grade`: find the files, open a backend and grade them on it."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from judge.classroom.backend import Backend, LocalBackend
from judge.classroom.grader import Grader, Settings
from judge.classroom.roster import Roster
from judge.judging.result_cache import ProblemData
from judge.model.errors import JudgeError, NoSandbox
from judge.model.scoreboard import Scoreboard
from judge.practice.context import Context
from judge.workspace.files.cache import Cache, default_folder
from judge.workspace.matching import PathMatcher


def grade_class(
    context: Context, folder: Path, names: Sequence[str], settings: Settings
) -> Scoreboard:
    """Grade a folder per person on the named problems, or on all that were handed in."""
    workspace = context.workspace
    roster = Roster(folder, PathMatcher(workspace.readable_specs()), context.registry.extensions)
    handed_in = {entry.problem for entry in roster.entries}
    ids = [*map(workspace.resolve, names)] or [i for i in workspace.ids() if i in handed_in]
    problems = {each: _problem_data(context, each, settings.jobs) for each in ids}
    files = [entry.name for entry in roster.entries if entry.problem in problems]
    state = default_folder() if workspace.is_bundled else workspace.open_state_folder()
    cache = Cache(state / "grades")
    if settings.cluster:
        programs = [each.main for data in problems.values() for each in data.programs]
        opening = _open_cluster(context, settings.cluster, settings.is_confined, files + programs)
    else:
        linked = {entry.folder for entry in roster.entries if entry.folder.is_symlink()}
        opening = _open_local(
            context, settings.jobs, [folder, *linked] if settings.is_confined else None
        )
    with opening as backend, context.progress(len(files), "file") as progress:
        board = Grader(backend, settings, cache, progress.advance).grade(roster, problems)
    if cache.trouble:
        context.notify(f"{cache.trouble}, so this run cannot be resumed")
    return board


def _problem_data(context: Context, problem_id: str, jobs: int | None) -> ProblemData:
    """Return a problem with all its cases. Recipes are made here, even for a cluster."""
    context.refuse_in_exam(problem_id, "`grade`")
    with context.runtime(jobs) as runtime:
        return ProblemData(
            context.workspace.problem(problem_id), context.cases(runtime, problem_id)
        )


@contextlib.contextmanager
def _open_local(
    context: Context, jobs: int | None, private: list[Path] | None
) -> Iterator[Backend]:
    """Open this machine as the backend, with the `private` folders hidden from solutions."""
    try:
        with (
            context.runtime(jobs, private) as runtime,
            contextlib.closing(LocalBackend(runtime)) as backend,
        ):
            yield backend
    except NoSandbox as error:
        raise JudgeError(
            f"{error}, so other people's code cannot be confined; "
            "to run it with your own rights, add --no-sandbox"
        ) from None


def _open_cluster(
    context: Context, address: str, is_confined: bool, files: list[str]
) -> contextlib.AbstractContextManager[Backend]:
    """Connect to a Dask scheduler, whose workers will need the languages of these files."""
    try:
        from judge.classroom.cluster import Cluster
    except ImportError:
        raise JudgeError(
            "--cluster needs Dask; install it from the checkout with: pip install '.[cluster]'"
        ) from None
    languages = {each.id for each in map(context.registry.for_file, files) if each}
    cluster = Cluster(address, context.registry, languages, is_confined, context.notify)
    return contextlib.closing(cluster)
