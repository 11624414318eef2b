"""Run a program in each language and past each limit, say what is missing, and list libraries."""

import argparse

from judge.cli.output import add_output_options, emit, format_of, palette
from judge.practice.context import Context
from judge.practice.doctor import check_languages, check_limits, check_sandbox
from judge.report.checks import checks_json, checks_table


def configure(parser: argparse.ArgumentParser) -> None:
    add_output_options(parser)


def execute(arguments: argparse.Namespace, context: Context) -> int:
    with context.runtime() as runtime:
        checks = [*check_languages(runtime), *check_limits(runtime), check_sandbox(runtime)]
    checks += context.libraries.checks() if context.libraries else []
    if format_of(arguments) == "json":
        emit(checks_json(checks), arguments.output)
    else:
        emit(checks_table(checks, palette(arguments.output)), arguments.output)
    return int(any(not check.works and not check.is_optional for check in checks))
