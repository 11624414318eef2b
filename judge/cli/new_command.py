"""Make a small working problem to edit: a spec that describes its input, a sample, a reference."""

import argparse

from judge.cli.output import emit
from judge.importers.template import template_draft
from judge.practice.context import Context
from judge.report.parts.spelling import command
from judge.report.parts.terminal import one_line
from judge.workspace.drafts import install
from judge.workspace.files.names import check_new_name, shown


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("id", metavar="ID", help="the name of its folder")
    meaning = "read stdin (default), or call solution(...)"
    add("--style", choices=("stdin", "call"), default="stdin", help=meaning)
    add("--title", help="default: the id")


def execute(arguments: argparse.Namespace, context: Context) -> int:
    workspace, problem_id = context.workspace, check_new_name(arguments.id, "problem id")
    title = one_line(arguments.title or problem_id)
    draft = template_draft(problem_id, title, arguments.style == "call")
    install(workspace, draft)
    folders = (
        (workspace.folder("problems", problem_id), ["problem.yaml", *draft.problem_files]),
        (workspace.folder("solutions", problem_id), draft.solution_files),
    )
    lines = [
        f"Made {problem_id}, with an example in it. Put your own problem into:",
        *(f"  {shown(folder / name)}" for folder, names in folders for name in names),
        f"Next: {command('start', problem_id)}",
    ]
    emit("".join(one_line(line) + "\n" for line in lines))
    return 0
