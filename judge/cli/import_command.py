"""Make a problem from a page, table, package or folder. Nothing is run, fetched or overwritten.

SOURCE is recognised by its content:
  a Programmers examples table or page, pasted or saved, or a BaekjoonHub README
  a Baekjoon page, pasted or saved
  Competitive Companion JSON, or a cph .prob file
  a Kattis/ICPC package, a testcase.ac problem or plain cases, as a folder or a zip
"""

import argparse
import contextlib
import itertools
import os
import shlex
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from judge.cli.context import Context
from judge.cli.options import given_bytes, whole_number
from judge.cli.output import emit, notify
from judge.importers.texts import TEXT_BYTES, draft_from_text
from judge.languages.registry import LanguageRegistry
from judge.model.errors import BadFile, JudgeError
from judge.report.terminal import counted, one_line
from judge.workspace.drafts import Draft, install
from judge.workspace.layout import Workspace
from judge.workspace.names import check_new_name, folded, shown
from judge.workspace.text import decode

# Competitive Companion posts here unasked, and cph, which may be running too, takes another port.
_COMPANION_PORT = 10043


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("source", metavar="SOURCE", nargs="?", help="a file or folder, or - to paste text")
    add("--id", help="the new problem's id (default: its number or title)")
    add("--listen", action="store_true", help="take problems from Competitive Companion")
    add("--port", type=whole_number(0, 65535), help=f"default: {_COMPANION_PORT}; 0 for any")


def execute(arguments: argparse.Namespace, context: Context) -> int:
    _check_options(arguments)
    workspace = context.workspace
    workspace.require_writable()  # before any pasting
    if arguments.listen:
        _listen(workspace, _COMPANION_PORT if arguments.port is None else arguments.port)
        return 0
    with _drafted(arguments.source, context.registry) as draft:
        _add(workspace, draft, arguments.id)
    return 0


def _check_options(arguments: argparse.Namespace) -> None:
    if arguments.listen and (arguments.source is not None or arguments.id is not None):
        raise JudgeError("--listen takes many problems, so it goes with neither SOURCE nor --id")
    if not arguments.listen and arguments.port is not None:
        raise JudgeError("--port goes only with --listen")
    if not arguments.listen and not arguments.source:
        raise JudgeError("name a file or folder, or - to paste text; see `judge import --help`")
    if arguments.source and arguments.source.startswith(("http://", "https://")):
        raise JudgeError("nothing is downloaded; copy the page's text, then use: judge import -")
    if arguments.id is not None:
        check_new_name(arguments.id, "problem id")


@contextlib.contextmanager
def _drafted(source: str, registry: LanguageRegistry) -> Iterator[Draft]:
    if source != "-":
        from judge.importers.folders import draft_from_folder, is_archive

        # A pipe can be read only once, so it is not probed for being an archive.
        if os.path.isdir(source) or (os.path.isfile(source) and is_archive(Path(source))):
            with draft_from_folder(Path(source), registry) as draft:
                yield draft
            return
    text = decode(given_bytes(source, TEXT_BYTES, "a page or table"))
    yield draft_from_text(text, "stdin" if source == "-" else source)


def _listen(workspace: Workspace, port: int) -> None:
    from judge.importers.texts.listener import Listener

    with Listener(port, lambda draft: _receive(workspace, draft), notify) as listener:
        emit(
            f"Listening on 127.0.0.1:{listener.port}. "
            "Click Competitive Companion's button on a problem; Ctrl-C stops.\n"
        )
        with contextlib.suppress(KeyboardInterrupt):
            listener.serve_forever()


def _receive(workspace: Workspace, draft: Draft) -> None:
    """There is no --id here to part two contests' problems of one name, so their addresses do."""
    workspace = workspace.elsewhere(workspace.root)  # with no specs remembered from earlier posts
    names = draft.spec.get("source", ""), draft.spec.get("title")
    for other in workspace.readable_specs():
        if (other.source, other.title) == names:
            folder = shown(workspace.folder("problems", other.id))
            raise BadFile(folder, "holds this problem already, and was left as it is")
    is_taken = draft.id and os.path.lexists(workspace.folder("problems", draft.id))
    _add(workspace, draft, _free_id(workspace, draft.id, 2) if is_taken else None)


def _add(workspace: Workspace, draft: Draft, chosen_id: str | None) -> None:
    wanted = chosen_id or draft.id or _free_id(workspace, "pasted", 1)
    problem_id = check_new_name(wanted, "problem id")
    draft = replace(draft, id=problem_id, spec={"title": problem_id} | draft.spec)
    notes = [*draft.notes, *_namesake_notes(workspace, draft)]
    cases = install(workspace, draft)
    folder = shown(workspace.folder("problems", problem_id))
    lines = [f"Made {folder} from {draft.origin}: {counted(cases, 'case')}."]
    lines += [f"Note: {note}." for note in notes]
    lines.append(f"Next: judge run FILE -p {shlex.quote(problem_id)}")
    if draft.solution_files:
        lines.append(
            f"Or judge the solutions that came with it: judge run -p {shlex.quote(problem_id)}"
        )
    emit("".join(one_line(line) + "\n" for line in lines))


def _namesake_notes(workspace: Workspace, draft: Draft) -> Iterator[str]:
    aliases = {folded(str(alias)) for alias in draft.spec.get("aliases", ())}
    for other in workspace.readable_specs() if aliases else ():
        if not aliases.isdisjoint(map(folded, (other.id, *other.aliases))):
            yield f"the problem {other.id} has the same number or title, so -p may be needed"


def _free_id(workspace: Workspace, stem: str, first: int) -> str:
    names = (f"{stem}-{number}" for number in itertools.count(first))
    return next(name for name in names if not os.path.lexists(workspace.folder("problems", name)))
