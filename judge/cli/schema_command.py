"""Print the JSON Schema of problem.yaml, for an editor to check and complete it with."""

import argparse
import json

from judge.cli.output import emit
from judge.practice.context import Context
from judge.workspace.schema import json_schema


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", help="write it to FILE")


def execute(arguments: argparse.Namespace, context: Context) -> int:
    emit(json.dumps(json_schema(), indent=2, ensure_ascii=False) + "\n", arguments.output)
    return 0
