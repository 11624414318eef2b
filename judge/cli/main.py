"""The entry point: picks a command, and turns each error into one line and an exit status."""

import argparse
import contextlib
import gc
import io
import os
import re
import signal
import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any, NoReturn

from judge import __version__
from judge.model.errors import BadFile, JudgeError
from judge.report.parts import spelling
from judge.report.parts.terminal import WIDTH, visible

if TYPE_CHECKING:
    from judge.practice.context import Context
    from judge.practice.libraries import Libraries

# Each is a module here, with `configure(parser)` and `execute(arguments, context) -> int`.
COMMANDS = {
    "next": "show the problem to solve now, and write its starter",
    "run": "judge solutions",
    "exam": "take a timed mock exam",
    "add": "add a case to testcases/",
    "stress": "find a failing input and shrink it",
    "hint": "point to the line that is probably wrong",
    "describe": "show or improve the description of a problem's inputs",
    "generate": "write edge, random and largest cases",
    "explain": "replay a case, step by step",
    "verify": "check the problems themselves",
    "list": "list the problems, with your progress",
    "show": "show a statement, a hint or an editorial",
    "start": "write a starter solution",
    "new": "make a problem from a template",
    "import": "make a problem from a page or folder, or add a library",
    "init": "make a workspace with the course",
    "grade": "judge a folder per person into a scoreboard",
    "doctor": "try each language and limit on this machine",
    "completion": "print a completion script for a shell",
    "schema": "print the JSON Schema of problem.yaml",
}
_OBJECTS_PER_COLLECTION = 100_000  # Imports make many objects, and no garbage.
_USER_ERROR, _INTERRUPTED, _PIPE_CLOSED = 2, 130, 141


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, formatter_class=_Formatter, **settings)

    def error(self, message: str) -> NoReturn:
        raise JudgeError(f"{message}; see `{self.prog} --help`")


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, max_help_position=28, width=WIDTH)

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        from judge.report.parts.wrapping import wrapped

        return wrapped(super()._fill_text(text, width, indent), width)


def top_parser() -> argparse.ArgumentParser:
    listing = "\n".join(f"  {name:<12}{job}" for name, job in COMMANDS.items())
    parser = _Parser(
        prog="judge",
        description="An offline judge for coding-test practice.",
        epilog=f"commands:\n{listing}\n\n`judge COMMAND --help` lists a command's options.",
    )
    parser.add_argument("--version", action="version", version=f"judge {__version__}")
    parser.add_argument("-C", dest="folder", metavar="DIR", help="work in the workspace DIR")
    parser.add_argument("command", metavar="COMMAND", nargs="?", help="one of those below")
    parser.add_argument("rest", metavar="…", nargs=argparse.REMAINDER, help="its arguments")
    return parser


def command_parser(name: str) -> argparse.ArgumentParser:
    module = import_module(f"judge.cli.{name}_command")
    parser = _Parser(prog=f"judge {name}", description=module.__doc__)
    module.configure(parser)
    parser.set_defaults(execute=module.execute)
    return parser


def main() -> NoReturn:
    if sys.getfilesystemencoding() == "ascii":
        # In such a locale no Korean name could be opened, and only a new start changes that.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    _prepare_streams()
    signal.signal(signal.SIGINT, _interrupt)
    signal.signal(signal.SIGTERM, _interrupt)
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    try:
        status = _dispatch()
    except SystemExit:  # --help and --version
        status = 0
    except KeyboardInterrupt:
        status = _complain("interrupted", _INTERRUPTED)
    except BrokenPipeError:
        status = _PIPE_CLOSED
    except JudgeError as error:
        names_option = spelling.is_under_make() and re.search(r" --[a-z]", str(error))
        advice = '\nWith Make, options go in ARGS="…".' if names_option else ""
        status = _complain(spelling.respelled(str(error)) + advice, _USER_ERROR)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        status = _complain(place + (error.strerror or str(error)).lower(), _USER_ERROR)
    except UnicodeEncodeError as error:
        cause = f"cannot be written in {error.encoding}; use UTF-8 for it and for the locale"
        status = _complain(f"{error.object[:100]!r} {cause}", _USER_ERROR)
    with contextlib.suppress(OSError):
        sys.stdout.flush()
    # Nothing is left to end, and threads that were interrupted must not be waited for.
    os._exit(status)


def _prepare_streams() -> None:
    """Make the output UTF-8, and point any closed standard stream at /dev/null."""
    # The number of a closed stream would go to the next file opened, and to every child.
    while (null := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(null, True)
    os.close(null)
    sys.stdout = sys.stdout or io.TextIOWrapper(io.FileIO(1, "w"))
    sys.stderr = sys.stderr or io.TextIOWrapper(io.FileIO(2, "w"))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _dispatch() -> int:
    parser = top_parser()
    chosen = parser.parse_args()
    if chosen.command is None:
        parser.print_help(sys.stderr)
        return _USER_ERROR
    if chosen.command not in COMMANDS:
        from judge.workspace.files.names import nearest

        close = nearest(chosen.command, COMMANDS)
        parser.error(f"there is no command {chosen.command!r} (the nearest is {close!r})")
    arguments = command_parser(chosen.command).parse_intermixed_args(chosen.rest)
    from judge.cli.output_file import check_output_file

    spelling.before_command[:] = ["-C", chosen.folder] if chosen.folder else []
    context = _context(chosen.folder)
    context.workspace.tidy()
    if chosen.command != "start":  # `start` never overwrites a file.
        check_output_file(arguments, context)
    return int(arguments.execute(arguments, context))


def _context(folder: str | None) -> "Context":
    """Open the workspace. `folder` is what -C names, and becomes the current one."""
    from pathlib import Path

    from judge.cli.output import Progress, notify
    from judge.practice.context import Context
    from judge.workspace.layout import LIBRARY_FILE, find_root

    if folder is not None:
        if not os.path.isdir(folder):
            raise BadFile(folder, "there is no such folder")
        os.chdir(folder)
    root = find_root(Path.cwd()) if folder is None else Path.cwd()
    has_library = root and (root / LIBRARY_FILE).exists()
    return Context(root, notify, Progress, _open_libraries if has_library else None)


def _open_libraries(context: "Context") -> "Libraries":
    from judge.importers.library.supply import Supply

    return Supply(context)


def _interrupt(number: int, _: object) -> None:
    # A second Ctrl-C must not cut the clean-up short.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise KeyboardInterrupt


def _complain(message: str, status: int) -> int:
    with contextlib.suppress(OSError):
        print(f"judge: {visible(message)}", file=sys.stderr, flush=True)
    return status
