"""Decides whether -o may replace a file. It may replace an earlier report and nothing else."""

import argparse
import os
import re
from pathlib import Path

from judge.model.errors import BadFile
from judge.practice.context import Context

_HEAD_BYTES = 1 << 16
_TITLE = r"((.* ·\n){1,3}|(?=.* · )).*\n\n"
# How each thing that a command writes begins.
_REPORT_STARTS = (
    r'\{"format": \d+, "(results|problems?|checks|found|lines|summary|kind)": ',
    r'\{[^{}]*"title": "problem\.yaml",\s*"description": "A practice-judge problem',
    r'<\?xml [^>]*>\n<testsuites name="judge"',
    r"<!doctype html>\n(.*\n){,6}<meta [^>]*default-src 'none'; style-src 'unsafe-inline'; script",
    r'\ufeff"person","solved"',
    r"\*\*[\d,]+ (of [\d,]+ solutions? |(person|people), [\d,]+ problem).*\*\*\n",
    r"problem +(title +style|(title +|result +)?(cases|difficulty|due)).*\n---",
    r"(check +result +detail|(person|track) +solved).*\n---",
    _TITLE + r"((case|solution) +\w+ .*\n---|(PASS|FAIL|SKIP|No failure in|It hardly) )",
    _TITLE + "(The inputs come from this draft|  input\\b)",
    r".* · (easy|medium|hard) · about \d+ minutes?\n\n|Nothing is left: you have solved ",
    r"No review is due\.",
    _TITLE + r"problem +(points|submissions) .*\n---",
    r"kind +problems +time|group +passed +worth|(PASS|FAIL)  [\d.]+ of \d+ points",
    r"Hint for .*\n\n(PASS|FAIL|SKIP) ",
    r"\S.{,80}  1\. \S.*\n\S( \S)*  |start\n\S( \S)*\n",  # the frames of a replay
)


def check_output_file(arguments: argparse.Namespace, context: Context) -> None:
    """Raise BadFile if the file of -o exists and must be kept."""
    name = getattr(arguments, "output", None)
    if not name or name == "-" or not os.path.isfile(name):
        return
    path = Path(name).resolve()
    if _is_code_or_case(path, arguments, context) or not _is_report(path, arguments, context):
        raise BadFile(name, "is not a report, and was left as it is; give -o another name")


def _is_code_or_case(path: Path, arguments: argparse.Namespace, context: Context) -> bool:
    """Whether the file is code, a case or the command's input, and so is kept even if empty."""
    given = [value for name, value in vars(arguments).items() if name != "output"]
    words = [word for each in given for word in (each if isinstance(each, list) else [each])]
    read = [Path(word).resolve() for word in words if isinstance(word, str) and word]
    folders = [(context.workspace.root / kind).resolve() for kind in ("problems", "testcases")]
    is_case = path.suffix.lower() in (".in", ".out", ".ans") and any(map(path.is_relative_to, read))
    # A schema may well be kept beside the problems.
    is_in_problem = path.suffix != ".json" and any(map(path.is_relative_to, folders))
    is_code = path.suffix.lower() in context.registry.extensions
    return path in read or is_case or is_in_problem or is_code


def _is_report(path: Path, arguments: argparse.Namespace, context: Context) -> bool:
    """Whether the file starts as a report does, or is empty, as mktemp leaves it."""
    with open(path, "rb") as file:
        head = file.read(_HEAD_BYTES).decode(errors="replace")
    if getattr(arguments, "ids", False) and set(head.splitlines()) <= {*context.workspace.ids()}:
        return True
    return not head or any(re.match(start, head) for start in _REPORT_STARTS)
