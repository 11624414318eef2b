"""Make a problem from a page, package or folder, or add a library. Nothing is run or overwritten.

SOURCE is recognised by its content:
  a Programmers examples table or page, pasted or saved, or a BaekjoonHub README
  a Baekjoon, LeetCode, AtCoder or Codeforces page: pasted, saved or in Markdown
  Competitive Companion JSON, or a cph .prob file
  a Kattis/ICPC package, a testcase.ac problem or plain cases, as a folder or a zip
  any other statement, such as SWEA's: with --cases, or in the folder of its cases

A library is a folder or a git URL. Its problems are imported when first named:
  testcase.ac, doocs/leetcode, walkccc/LeetCode, or what BaekjoonHub or LeetHub wrote
"""

import argparse
import contextlib
import os
from pathlib import Path

from judge.cli.options import given_bytes, whole_number
from judge.cli.output import emit, notify
from judge.execution.sandbox import find_bubblewrap
from judge.importers.adding import add_posted_problem, add_problem
from judge.importers.drafting import TEXT_BYTES
from judge.importers.folders.archives import is_archive
from judge.importers.formats import (
    UnknownFormat,
    draft_from_folder,
    draft_from_statement,
    draft_from_text,
    draft_from_text_and_cases,
)
from judge.importers.library.checkout import Checkout, checkout_around
from judge.importers.library.cloning import cloned, is_url
from judge.importers.library.registry import register
from judge.importers.merging import add_page, problem_awaiting_page, require_no_statement
from judge.model.errors import BadFile, JudgeError, NoSandbox
from judge.practice.context import Context
from judge.practice.libraries import DOOCS
from judge.report.parts.spelling import command, is_under_make
from judge.report.parts.terminal import counted, one_line
from judge.report.parts.wrapping import notes_view, prose, wrapped
from judge.workspace.drafts import Draft
from judge.workspace.files.names import check_new_name, shown
from judge.workspace.files.text import decode
from judge.workspace.layout import Workspace

# Competitive Companion posts to this port by default. cph, which may be running, uses another.
_COMPANION_PORT = 10043


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="SOURCE", nargs="?", help="a file, folder or git URL, or - to paste")
    add("--id", help="the new problem's id (default: its number or title)")
    add("--cases", metavar="DIR", help="the cases of a text, such as sample_input.txt")
    add("--listen", action="store_true", help="take problems from Competitive Companion")
    add("--port", type=whole_number(0, 65535), help=f"default: {_COMPANION_PORT}; 0 for any")


def execute(arguments: argparse.Namespace, context: Context) -> int:
    _check_options(arguments)
    workspace, source = context.workspace, arguments.source
    workspace.require_writable()  # before the user pastes anything
    if arguments.listen:
        _listen(workspace, _COMPANION_PORT if arguments.port is None else arguments.port)
    elif is_url(source) and not os.path.exists(source):
        _refuse_id(arguments.id)
        with cloned(source, notify) as checkout:
            gone = register(context, checkout)
        _announce_library(context, checkout, gone)
    elif source != "-" and (os.path.isdir(source) or is_archive(Path(source))):
        _import_folder(context, Path(source), arguments.id)
    else:
        _import_text(workspace, source, arguments.cases, arguments.id)
    return 0


def _import_text(
    workspace: Workspace, source: str, cases: str | None, chosen_id: str | None
) -> None:
    text = decode(given_bytes(source, TEXT_BYTES, "a page or table"))
    name = "stdin" if source == "-" else source
    if cases is not None:
        with draft_from_text_and_cases(text, name, Path(cases)) as draft:
            return _announce(workspace, *add_problem(workspace, draft, chosen_id))
    try:
        draft = draft_from_text(text, name)
        problem_id = problem_awaiting_page(workspace, draft, chosen_id)
    except UnknownFormat:
        if not (chosen_id and chosen_id in workspace.ids()):
            raise
        require_no_statement(workspace, chosen_id)
        draft, problem_id = draft_from_statement(text, name), chosen_id
    if problem_id:
        return _announce(workspace, *add_page(workspace, draft, problem_id), verb="Added to")
    return _announce(workspace, *add_problem(workspace, draft, chosen_id))


def _check_options(arguments: argparse.Namespace) -> None:
    if arguments.listen and (arguments.source is not None or arguments.id is not None):
        raise JudgeError("--listen takes many problems, so it goes with neither SOURCE nor --id")
    if not arguments.listen and arguments.port is not None:
        raise JudgeError("--port goes only with --listen")
    if not arguments.listen and not arguments.source:
        raise JudgeError("name a file or folder, or - to paste text; see `judge import --help`")
    if arguments.cases is not None:
        source = arguments.source
        if arguments.listen or is_url(source) or os.path.isdir(source) or is_archive(Path(source)):
            raise JudgeError("--cases goes only with a text: a statement's file, or - to paste")
        if not os.path.exists(arguments.cases):  # before the user pastes anything
            raise BadFile(arguments.cases, "there is no such folder")
    if arguments.id is not None:
        check_new_name(arguments.id, "problem id")


def _import_folder(context: Context, path: Path, chosen_id: str | None) -> None:
    """Register a library, or import a problem. A tree of just one is that problem, if it can be."""
    checkout = checkout_around(path) if path.is_dir() else None
    with contextlib.ExitStack() as stack:
        draft = None
        if not (checkout and checkout.entries[1:]):
            with contextlib.suppress(BadFile) if checkout else contextlib.nullcontext():
                draft = stack.enter_context(draft_from_folder(path, context.registry))
        if draft:
            _announce(context.workspace, *add_problem(context.workspace, draft, chosen_id))
        elif checkout:
            _refuse_id(chosen_id)
            _announce_library(context, checkout, register(context, checkout))


def _refuse_id(chosen_id: str | None) -> None:
    if chosen_id is not None:
        raise JudgeError("a checkout holds many problems, so it does not go with --id")


def _announce_library(context: Context, checkout: Checkout, gone: list[Path]) -> None:
    place = shown(checkout.root)
    notes = [f"the library at {shown(each)} is gone, and was taken off the list" for each in gone]
    try:
        find_bubblewrap()
    except NoSandbox as error:
        notes.append(f"there is no sandbox, so its programs run with your own rights: {error}")
    first = checkout.entries[0]
    file = "mine.py" if first.site == "leetcode" else f"{first.number}.py"
    has_doocs = context.libraries and context.libraries.has(DOOCS)
    if first.site == "leetcode" and not (first.statement or has_doocs):
        notes.append(f"it has no statements, which come from a pasted page or from {DOOCS}")
    added = one_line(f"Added the library {place}, with {checkout.contents}.")
    lines = (
        wrapped(added, hang=2, keep=[place]),
        "Each is imported when you first name it, or judge a solution to it.",
        notes_view(notes),
        f"Next: {command('stress', file)}",
    )
    emit("".join(f"{line}\n" for line in lines if line))


def _listen(workspace: Workspace, port: int) -> None:
    from judge.importers.texts.sites.companion.listener import Listener

    def receive(draft: Draft) -> None:
        _announce(workspace, *add_posted_problem(workspace, draft))

    with Listener(port, receive, notify) as listener:
        emit(
            f"Listening on 127.0.0.1:{listener.port}.\n"
            "Click Competitive Companion's button on a problem; Ctrl-C stops.\n"
        )
        listener.serve_until_interrupted()


def _announce(workspace: Workspace, draft: Draft, cases: int, verb: str = "Made") -> None:
    file = "mine.py" if is_under_make() else "FILE"  # Make's variable has that name already.
    folder = shown(workspace.folder("problems", draft.id))
    count = f": {counted(cases, 'case')}" if cases or verb == "Made" else ""
    made = one_line(f"{verb} {folder} from {draft.origin}{count}.")
    lines = [wrapped(made, hang=2, keep=[folder]), notes_view(draft.notes)]
    lines += _description_lines(draft.spec.get("input", {}))
    steps = [f"Next: {command('run', file, p=draft.id)}"]
    if "input" in draft.spec:
        steps.append(f"Then look for an input that it fails: {command('stress', file, p=draft.id)}")
    elif _lacks_inputs(workspace, draft):
        lines.append("No description of its inputs could be drafted, and `stress` needs one.")
        steps.append(
            f"To ask a chat assistant for it: {command('describe', draft.id, prompt=True)}"
        )
    if draft.solution_files:
        steps.append(f"Or judge the solutions that came with it: {command('run', p=draft.id)}")
    lines.append(prose(*steps))
    emit("".join(f"{line}\n" for line in lines if line))


def _lacks_inputs(workspace: Workspace, draft: Draft) -> bool:
    """Whether a problem has a statement to describe its inputs from, and no way to make any."""
    if "statement.md" not in draft.problem_files:
        return False
    problem = workspace.problem(draft.id)
    return not (problem.input or problem.generators or problem.interactor)


def _description_lines(blocks: dict[str, str]) -> list[str]:
    """Show the drafted description as problem.yaml has it."""
    lines = ["Drafted this `input:` in problem.yaml:"] if blocks else []
    for key, text in blocks.items():
        lines += [f"  {key}: |", *(f"    {one_line(line)}" for line in text.splitlines())]
    if any("# guessed" in line or line.lstrip().startswith("?") for line in lines):
        lines.append(
            "A `# guessed` line is unsure, and a `?` line was not understood.\n"
            "A counterexample that such a line bears on is only called possible."
        )
    return lines
