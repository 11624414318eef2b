"""Opens the place where `judge grade` judges: this machine, or a cluster."""

import argparse
import contextlib
from collections.abc import Iterator

from judge.classroom.backend import Backend, ThisMachine
from judge.classroom.job import ProblemData
from judge.classroom.roster import Roster
from judge.cli.context import Context
from judge.cli.output import notify
from judge.model.errors import JudgeError, NoSandbox


@contextlib.contextmanager
def opened_backend(
    arguments: argparse.Namespace, context: Context, roster: Roster, papers: dict[str, ProblemData]
) -> Iterator[Backend]:
    if arguments.cluster:
        with _cluster(arguments, context, _languages(context, roster, papers)) as cluster:
            yield cluster
        return
    linked = {entry.folder for entry in roster.entries if entry.folder.is_symlink()}
    private = [arguments.folder, *linked] if arguments.sandbox else None
    try:
        with (
            context.runtime(arguments.jobs, private) as runtime,
            contextlib.closing(ThisMachine(runtime)) as machine,
        ):
            yield machine
    except NoSandbox as error:
        raise JudgeError(
            f"{error}, so other people's code cannot be confined; "
            "to run it with your own rights, add --no-sandbox"
        ) from None


def _cluster(
    arguments: argparse.Namespace, context: Context, languages: set[str]
) -> contextlib.AbstractContextManager[Backend]:
    try:
        from judge.classroom.cluster import Cluster
    except ImportError:
        raise JudgeError(
            "--cluster needs Dask; install it from the checkout with: pip install '.[cluster]'"
        ) from None
    cluster = Cluster(arguments.cluster, context.registry, languages, arguments.sandbox, notify)
    return contextlib.closing(cluster)


def _languages(context: Context, roster: Roster, papers: dict[str, ProblemData]) -> set[str]:
    files = [entry.name for entry in roster.entries if entry.problem in papers]
    files += [helper.main for paper in papers.values() for helper in paper.helpers]
    return {each.id for each in map(context.registry.for_file, files) if each}
