"""Take a timed mock exam. With no action, show the open exam, or else the kinds.

  start KIND    draw the problems, write their starters and start the clock
  status        the time left, and what you have submitted
  submit FILE   hand in a solution; each problem's last one counts
  finish        end the exam, and get the score and the report

KIND is samsung, kakao, pccp, interview, or a YAML file of your own.
"""

import argparse
import sys

from msgspec.structs import replace

from judge.cli.options import checked
from judge.cli.output import add_output_options, emit, format_of, notify, palette
from judge.model.errors import BadFile, JudgeError
from judge.model.result import Verdict
from judge.practice import clock
from judge.practice.context import Context
from judge.practice.exam.job import ExamJob
from judge.practice.targets import TargetFinder
from judge.report import exam as pages
from judge.report.formats.exam_json import exam_json, submission_fields
from judge.report.parts.wrapping import prose
from judge.workspace import spec
from judge.workspace.exam_kinds import find_kind, kind_files, read_kind

_ARGUMENTS = {"start": "a KIND, such as pccp", "submit": "a FILE"}
_OPTIONS = {
    "problems": ["start"], "minutes": ["start"], "lang": ["start", "submit"], "problem": ["submit"]
}  # fmt: skip


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("action", nargs="?", choices=("start", "status", "submit", "finish"), help="as above")
    add("argument", metavar="KIND|FILE", nargs="?", help="for start and for submit")
    add("--problems", metavar="A,B", help="for start: these problems, instead of drawn ones")
    add("--minutes", type=checked(spec.minutes), metavar="N", help="for start: another length")
    add("--lang", help="for start, the starters' language; for submit, the file's")
    add("-p", "--problem", help="for submit (default: the file's path names it)")
    add_output_options(parser)


def execute(arguments: argparse.Namespace, context: Context) -> int:
    _check_usage(arguments)
    if not (arguments.action or context.exam_problems or format_of(arguments) == "json"):
        return _list_kinds(arguments, context)
    actions = {"start": _start, "submit": _submit, "finish": _finish}
    return actions.get(arguments.action, _status)(arguments, context, ExamJob(context))


def _check_usage(arguments: argparse.Namespace) -> None:
    action = arguments.action
    if action is None and arguments.problem:
        raise JudgeError("to submit a solution, name its file: judge exam submit FILE")
    if action in _ARGUMENTS and not arguments.argument:
        raise JudgeError(f"`exam {action}` needs {_ARGUMENTS[action]}")
    if action not in _ARGUMENTS and arguments.argument:
        raise JudgeError(f"`exam {action}` takes no argument, but got {arguments.argument!r}")
    for option, actions in _OPTIONS.items():
        if getattr(arguments, option) is not None and action not in actions:
            raise JudgeError(f"--{option} goes only with `exam {'` or `exam '.join(actions)}`")


def _list_kinds(arguments: argparse.Namespace, context: Context) -> int:
    files, kinds = kind_files(context.workspace.root), []
    for path in files.values():
        try:
            kinds.append(read_kind(path))
        except BadFile as error:
            notify(str(error))
    emit(pages.kinds_view(kinds), arguments.output)
    return 0 if len(kinds) == len(files) else 2


def _start(arguments: argparse.Namespace, context: Context, job: ExamJob) -> int:
    root = context.workspace.root
    kind = find_kind(root, arguments.argument)
    names = [name.strip() for name in (arguments.problems or "").split(",") if name.strip()]
    if arguments.problems is not None and not names:
        raise JudgeError("--problems needs ids or aliases, separated by commas")
    language = context.registry.named(arguments.lang) if arguments.lang else None
    exam, moved = job.start(
        replace(kind, minutes=arguments.minutes or kind.minutes), names, language
    )
    if format_of(arguments) == "json":
        emit(exam_json(exam, clock.now(), root), arguments.output)
    else:
        emit(pages.start_page(exam, root, moved, palette(arguments.output)), arguments.output)
    return 0


def _status(arguments: argparse.Namespace, context: Context, job: ExamJob) -> int:
    exam = job.status()
    if format_of(arguments) == "json":
        emit(exam_json(exam, clock.now(), context.workspace.root), arguments.output)
    else:
        page = pages.status_page(exam, clock.now(), job.at_stake(), palette(arguments.output))
        emit(page, arguments.output)
    return 0


def _submit(arguments: argparse.Namespace, context: Context, job: ExamJob) -> int:
    job.running()
    finder = TargetFinder(context, arguments.problem, arguments.lang)
    exam = job.hand_in(finder.named_file(arguments.argument))
    receipt, is_json = pages.receipt(exam, clock.now()), format_of(arguments) == "json"
    if is_json or arguments.output not in (None, "-"):
        notify(receipt)
    else:
        emit(prose(receipt) + "\n\n")
    exam, result = job.feedback(exam)
    if is_json:
        fields = result and submission_fields(exam, result)
        text = exam_json(exam, clock.now(), context.workspace.root, submission=fields)
    else:
        text = pages.feedback_view(exam, result, palette(arguments.output))
    emit(text, arguments.output)
    if result is None or result.ok:
        return 0
    return 2 if result.has_fault or result.verdict is Verdict.SKIP else 1


def _finish(arguments: argparse.Namespace, context: Context, job: ExamJob) -> int:
    if sys.stdin and sys.stdin.isatty() and (at_stake := job.at_stake()):
        question = prose(*pages.unsubmitted_lines(at_stake), "Finish without them? [y/N]")
        print(question, end=" ", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise JudgeError("the exam is still open")
    exam, debriefs = job.finish()
    if format_of(arguments) == "json":
        emit(exam_json(exam, clock.now(), context.workspace.root, debriefs), arguments.output)
    else:
        page = pages.final_page(exam, debriefs, job.unsubmitted(exam), palette(arguments.output))
        emit(page, arguments.output)
    return 2 if any(exam.score_of(each.id) is None for each in exam.problems) else 0
