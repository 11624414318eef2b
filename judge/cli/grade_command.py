"""Judge a folder per person into a scoreboard. Run it again to resume.

A file's path names its problem, by id or alias, and each person's best file for a problem counts.
"""

import argparse
from collections.abc import Iterable
from pathlib import Path

from judge.classroom.grader import Grader, Rules
from judge.classroom.job import ProblemData
from judge.classroom.roster import Roster
from judge.cli.context import Context
from judge.cli.grade_backend import opened_backend
from judge.cli.options import add_running_options
from judge.cli.output import Progress, add_output_options, emit_all, format_of, notify, palette
from judge.judging.options import Options
from judge.languages.cache import Cache, default_folder
from judge.model.errors import JudgeError
from judge.model.result import Verdict
from judge.model.scoreboard import Scoreboard
from judge.report import scoreboard
from judge.workspace.matching import PathMatcher


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="DIR", type=Path, help="holds a folder for each person")
    add("-p", "--problem", action="append", help="only this problem; may be repeated")
    add("--cluster", metavar="ADDRESS", help="judge on the workers of this Dask scheduler")
    confining = parser.add_mutually_exclusive_group().add_argument
    confining(
        "--sandbox", action="store_true", default=True, help="confine solutions (the default)"
    )
    confining(
        "--no-sandbox", dest="sandbox", action="store_false", help="run them with your rights"
    )
    add("--fresh", action="store_true", help="judge even the files that have not changed")
    add_running_options(parser)
    add_output_options(parser, "markdown", "html", "csv")


def execute(arguments: argparse.Namespace, context: Context) -> int:
    workspace = context.workspace
    if arguments.cluster and arguments.jobs:
        raise JudgeError("-j does not go with --cluster; give `dask worker` --nthreads instead")
    roster = Roster(
        arguments.folder, PathMatcher(workspace.readable_specs()), context.registry.extensions
    )
    papers = _papers(arguments, context, roster)
    options = Options(arguments.time_limit, arguments.memory_limit, arguments.cold)
    rules = Rules(context.registry, options, arguments.sandbox, not arguments.fresh)
    kept = Cache(
        (default_folder() if workspace.is_bundled else workspace.open_state_folder()) / "grades"
    )
    files = sum(entry.problem in papers for entry in roster.entries)
    with (
        opened_backend(arguments, context, roster, papers) as backend,
        Progress(files, "file") as progress,
    ):
        board = Grader(backend, rules, kept, progress.advance).grade(roster, papers)
    if kept.trouble:
        notify(f"{kept.trouble}, so this run cannot be resumed")
    emit_all(_rendered(arguments, board), arguments.output)
    if all(mark.brief.verdict is Verdict.SKIP for mark in board.marks):
        raise JudgeError(f"nothing in {arguments.folder} could be judged")
    return 2 if any(mark.fault for mark in board.marks) else 0


def _papers(
    arguments: argparse.Namespace, context: Context, roster: Roster
) -> dict[str, ProblemData]:
    workspace = context.workspace
    handed_in = {entry.problem for entry in roster.entries}
    chosen = [workspace.resolve(name) for name in arguments.problem or ()]
    ids = chosen or [problem for problem in workspace.ids() if problem in handed_in]
    return {each: ProblemData(workspace.problem(each), workspace.cases(each)) for each in ids}


def _rendered(arguments: argparse.Namespace, board: Scoreboard) -> Iterable[str]:
    chosen = format_of(arguments)
    if chosen == "json":
        return scoreboard.scoreboard_json(board)
    if chosen == "markdown":
        return [scoreboard.scoreboard_markdown(board)]
    if chosen == "html":
        return [scoreboard.scoreboard_page(board)]
    if chosen == "csv":
        for line in (*scoreboard.leftover_lines(board), *scoreboard.notes(board)):
            notify(line)  # A sheet has no place for these.
        return [scoreboard.scoreboard_csv(board)]
    return [scoreboard.scoreboard_table(board, palette(arguments.output))]
