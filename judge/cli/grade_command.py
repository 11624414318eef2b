"""Judge a folder per person into a scoreboard. Run it again to resume.

A file's path names its problem, by id or alias, and each person's best file for a problem counts.
"""

import argparse
from collections.abc import Iterable
from pathlib import Path

from judge.classroom.grade import grade_class
from judge.classroom.grader import Settings
from judge.cli.options import add_running_options
from judge.cli.output import add_output_options, emit_all, format_of, notify, palette
from judge.judging.options import Options
from judge.model.errors import JudgeError
from judge.model.result import Verdict
from judge.model.scoreboard import Scoreboard
from judge.practice.context import Context
from judge.report import scoreboard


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
    add("--findings", action="store_true", help="also explain each failure, as `run` does")
    add_running_options(parser)
    add_output_options(parser, "markdown", "html", "csv")


def execute(arguments: argparse.Namespace, context: Context) -> int:
    if arguments.cluster and arguments.jobs:
        raise JudgeError("-j does not go with --cluster; give `dask worker` --nthreads instead")
    limits = arguments.time_limit, arguments.memory_limit
    options = Options(*limits, arguments.cold, seeks_findings=arguments.findings)
    choices = arguments.sandbox, not arguments.fresh, arguments.cluster, arguments.jobs
    settings = Settings(context.registry, options, *choices)
    board = grade_class(context, arguments.folder, arguments.problem or (), settings)
    emit_all(_rendered(arguments, board), arguments.output)
    if all(graded.brief.verdict is Verdict.SKIP for graded in board.submissions):
        raise JudgeError(f"nothing in {arguments.folder} could be judged")
    return 2 if any(graded.fault for graded in board.submissions) else 0


def _rendered(arguments: argparse.Namespace, board: Scoreboard) -> Iterable[str]:
    chosen = format_of(arguments)
    if chosen == "json":
        return scoreboard.scoreboard_json(board)
    if chosen == "markdown":
        return [scoreboard.scoreboard_markdown(board)]
    if chosen == "html":
        return [scoreboard.scoreboard_page(board)]
    if chosen == "csv":
        for line in (*scoreboard.skipped_lines(board), *scoreboard.notes(board)):
            notify(line)  # A sheet has no place for these.
        return [scoreboard.scoreboard_csv(board)]
    return [scoreboard.scoreboard_table(board, palette(arguments.output))]
