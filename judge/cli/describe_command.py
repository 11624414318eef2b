"""Show the description of a problem's inputs, with every guess and doubt.

For promises that rules cannot read, paste what --prompt prints into a chat
assistant, and give its reply to --from. The judge itself calls no service.
"""

import argparse

from judge.cli.options import given_bytes
from judge.cli.output import emit, notify
from judge.model import bounds
from judge.model.errors import JudgeError
from judge.model.problem import Blob, Problem
from judge.practice.context import Context
from judge.practice.describe.current import current_description
from judge.practice.describe.prompt import refuse_interactive, write_prompt
from judge.report.describe import accepted_view, complaint_view, description_view, prompt_view
from judge.report.parts.spelling import command
from judge.workspace.files.text import clean_bytes, with_plain_spaces


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", help="its id or alias")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--prompt", action="store_true", help="print the request for a chat assistant")
    add("--from", dest="reply", metavar="FILE", help="check its reply and keep it; - is stdin")
    meaning = "let the reply replace your own description, validator or generator"
    parser.add_argument("--replace", action="store_true", help=meaning)


def execute(arguments: argparse.Namespace, context: Context) -> int:
    if arguments.replace and arguments.reply is None:
        raise JudgeError("a reply is needed for --replace; give it with --from FILE")
    problem = context.problem(arguments.problem)
    context.refuse_in_exam(problem.id, "`describe`")
    if arguments.reply is not None:
        return _take_reply(arguments, context, problem)
    if arguments.prompt:
        emit(prompt_view(write_prompt(context, problem)))
        taking = command("describe", problem.id, **{"from": "reply.md"})
        notify(f"paste that into a chat assistant, save its whole reply, and run:\n  {taking}")
    else:
        emit(description_view(current_description(context.workspace, problem)))
    return 0


def _take_reply(arguments: argparse.Namespace, context: Context, problem: Problem) -> int:
    from judge.practice.describe.job import take_reply

    context.workspace.require_writable()
    refuse_interactive(problem)
    copied = Blob(data=given_bytes(arguments.reply, bounds.REPLY_BYTES, "a reply"))
    text = clean_bytes(with_plain_spaces(copied)).decode()
    outcome = take_reply(context, problem, text, arguments.replace)
    if not outcome.faults:
        emit(accepted_view(outcome))
        return 0
    emit(complaint_view(outcome.faults))
    notify("nothing was changed; paste that complaint back to the assistant")
    return 1
