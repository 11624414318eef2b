"""Write edge, random and largest cases, with the reference's answers. No case is overwritten."""

import argparse

from judge.cli.options import add_jobs, whole_number
from judge.cli.output import emit
from judge.practice.answers import write_answers
from judge.practice.context import Context
from judge.practice.generate import generate_cases
from judge.report.descriptions import generated_view
from judge.report.parts.terminal import counted


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", help="its id or alias")
    meaning = "another seed gives more cases (default: 1)"
    parser.add_argument("--seed", type=whole_number(0, 2**20), default=1, help=meaning)
    parser.add_argument(
        "--reference", metavar="FILE", help="a sure solution, instead of the problem's"
    )
    meaning = "only write the answers and the recipes' digests that are missing"
    parser.add_argument("--answers", action="store_true", help=meaning)
    add_jobs(parser)


def execute(arguments: argparse.Namespace, context: Context) -> int:
    context.refuse_in_exam(context.resolve(arguments.problem), "`generate`")
    if arguments.answers:
        count = write_answers(context, arguments.problem, arguments.jobs, arguments.reference)
        emit(f"Completed {counted(count, 'case')}.\n" if count else "No answer is missing.\n")
        return 0
    how = arguments.seed, arguments.jobs, arguments.reference
    emit(generated_view(generate_cases(context, arguments.problem, *how)))
    return 0
