"""Check that every case is valid, every answer right, and every solution judged as expected."""

import argparse

from judge.cli.options import add_jobs, checked
from judge.cli.output import add_output_options, emit, format_of, palette
from judge.practice.context import Context
from judge.practice.verify.job import verify_all
from judge.report.checks import verifications_json, verifications_table
from judge.workspace import spec


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("problems", metavar="PROBLEM", nargs="*", help="default: all")
    add("--mutate", action="store_true", help="list edits to the reference that no case catches")
    add("--seconds", type=checked(spec.seconds), default=2.0, help="to stress each (default: 2)")
    add_jobs(parser)
    add_output_options(parser)


def execute(arguments: argparse.Namespace, context: Context) -> int:
    seconds = arguments.seconds if arguments.mutate else None
    found = verify_all(context, arguments.problems, arguments.jobs, seconds)
    if format_of(arguments) == "json":
        emit(verifications_json(found), arguments.output)
    else:
        emit(verifications_table(found, palette(arguments.output)), arguments.output)
    return int(any(each.faults for each in found))
