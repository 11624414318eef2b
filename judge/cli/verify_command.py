"""Check that every case is valid, every answer right, and every solution judged as expected."""

import argparse

from msgspec.structs import replace

from judge.cli.context import Context
from judge.cli.options import add_jobs, checked
from judge.cli.output import Progress, add_output_options, emit, format_of, palette
from judge.judging.problem_judge import ProblemJudge
from judge.model.errors import JudgeError
from judge.model.findings import Verification
from judge.practice.mutation import score
from judge.practice.submissions import discover, is_unedited
from judge.practice.verify import verify
from judge.report.checks import verifications_json, verifications_table
from judge.workspace import spec


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("problems", metavar="PROBLEM", nargs="*", help="default: all")
    add(
        "--mutate",
        action="store_true",
        help="also list changes to the reference that no case catches",
    )
    add(
        "--seconds", type=checked(spec.seconds), default=2.0, help="of stress for each (default: 2)"
    )
    add_jobs(parser)
    add_output_options(parser)


def execute(arguments: argparse.Namespace, context: Context) -> int:
    ids = list(map(context.workspace.resolve, arguments.problems)) or context.workspace.ids()
    if not ids:
        raise JudgeError("there are no problems to verify")
    with context.runtime(arguments.jobs) as runtime, Progress(None, "run") as progress:
        found = [
            _verified(arguments, context, context.problem_judge(runtime, each), progress)
            for each in ids
        ]
    if format_of(arguments) == "json":
        emit(verifications_json(found), arguments.output)
    else:
        emit(verifications_table(found, palette(arguments.output)), arguments.output)
    return int(any(each.faults for each in found))


def _verified(
    arguments: argparse.Namespace, context: Context, problem_judge: ProblemJudge, progress: Progress
) -> Verification:
    workspace, problem_id = context.workspace, problem_judge.problem.id
    submissions = [
        each
        for each in discover(workspace, context.registry, problem_id, with_failing=True)
        if not is_unedited(context.registry, each.source, problem_judge.problem.function)
    ]
    found = verify(
        problem_judge, submissions, workspace.folder("problems", problem_id), progress.advance
    )
    if not arguments.mutate:
        return found
    try:
        mutation = score(problem_judge, arguments.seconds, progress.advance)
    except JudgeError as error:
        if arguments.problems and not found.faults:
            raise
        return replace(found, notices=(*found.notices, f"it was not mutated: {error}"))
    gaps = tuple(
        f"no case catches a wrong change to line {each.line} of the reference"
        for each in mutation.survivors
        if each.proposal
    )
    return replace(found, mutation=mutation, faults=(*found.faults, *dict.fromkeys(gaps)))
