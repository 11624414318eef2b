"""The build plan that a call driver makes, and the pieces that the drivers share."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.languages.registry import Language, Notice
from judge.model.errors import BadFile, CompileError
from judge.model.problem import Function, Source
from judge.workspace.files.names import nearest
from judge.workspace.outline import names_before_parentheses, parse, tokens

ZEROS = {"bool": "false", "string": '""'}  # what a starter returns, where that is not 0
# How GCC refuses a lambda that captures a variable-length array, which LeetCode's clang allows.
CAPTURED_ARRAY = r"unimplemented: capture of variably-modified|deleted function .*::~<lambda>"
_NOT_FUNCTIONS = ("main", "if", "for", "while", "switch", "catch")
_INPUT_WORDS = frozenset(
    ("input", "open", "stdin", "cin", "scanf", "getchar", "readFileSync", "readline", "Scanner",
     "BufferedReader", "InputStreamReader")
)  # fmt: skip
_OUTPUT_WORDS = frozenset(("print", "write", "writeSync", "stdout", "console"))


class Plan(Struct, frozen=True):
    """What to build and how to enter it. Names are relative to `folder`, except in `files`."""

    files: dict[str, bytes]
    folder: str  # of the source, within `files`
    source_name: str  # of the user's file
    main: str  # the file that runs
    sources: tuple[str, ...]  # the files to compile
    entry: str = ""  # the class that runs
    arguments: tuple[str, ...] = ()
    prebuilt: Source | None = None  # built once, and added to the result
    calls_function: bool = False
    remark: str = ""
    notices: tuple[Notice, ...] = ()
    modules: tuple[str, ...] = ()
    needs_cold_start: bool = False
    wants_header: bool = False  # the precompiled one
    neighbours: str = ""  # the folder of the source's neighbours, if it has any
    language: Language | None = None  # to build with, where the site's flags differ

    def with_files(self, added: dict[str, bytes]) -> "Plan":
        """Return the plan with these files added to the source's folder."""
        placed = {os.path.join(self.folder, name): data for name, data in added.items()}
        return replace(self, files=self.files | placed)


def plain_plan(source: Source, language: Language, function: Function | None) -> Plan:
    """Plan the build for a language that has no call driver."""
    plan = whole_program(source, language)
    if function is None:
        return plan
    called = names_before_parentheses(tokens(parse("cpp", source.text)))
    if function.style != "function" and "main" not in called:
        cause = f"{language.name} has no driver for LeetCode's classes"
        raise BadFile(source.path, f"{cause}; use Python, C++, Java or JavaScript")
    if function.name in called and "main" not in called:
        cause = f"{language.name} has no driver that calls `{function.name}`"
        advice = "use Python, C++, Java or JavaScript, or read the arguments from stdin in main"
        raise BadFile(source.path, f"{cause}; {advice}")
    if function.name in called:
        remark = f"{language.name} has no driver that calls `{function.name}`, so main ran instead"
        return replace(plan, remark=remark)
    return as_script(plan, function, called, has_entry=True)


def whole_program(source: Source, language: Language, name: str = "") -> Plan:
    """Plan a build in which the user's file gets a plain name, as on the sites."""
    folder = os.path.dirname(source.main)
    name = name or language.source or "Main" + os.path.splitext(source.main)[1]
    others = {path: data for path, data in source.files.items() if path != source.main}
    while os.path.join(folder, name) in others:
        name = "_" + name
    included = b"\n".join(re.findall(rb"#\s*include.*", b"\n".join(source.files.values())))
    also_compiled = [
        os.path.join(".", os.path.relpath(path, folder or "."))
        for path in others
        if path.lower().endswith(language.extensions)
        and os.fsencode(os.path.basename(path)) not in included
    ]
    files = others | {os.path.join(folder, name): source.files[source.main]}
    return Plan(files, folder, name, name, (name, *also_compiled))


def as_script(plan: Plan, function: Function | None, names: Iterable[str], has_entry: bool) -> Plan:
    """Plan to run a file that lacks the problem's function as a script, with a remark.

    `names` are the functions that it does define. Raises CompileError unless `has_entry`.
    """
    if function is None:
        return plan
    if function.style != "function":
        wanted = "class" if function.style == "design" else "method"
        remark = f"no {wanted} " + (f"`{function.name}`" if function.name else "to call")
        remark += " was found"
        if not has_entry:
            raise CompileError(f"{remark}; `judge start` writes the site's stub")
        return replace(plan, remark=f"{remark}, so the file ran as a script")
    close = nearest(function.name, set(names).difference(_NOT_FUNCTIONS))
    remark = f"no function `{function.name}` was found"
    remark += f" (the nearest is `{close}`)" if close else ""
    if not has_entry:
        raise CompileError(f"{remark}, and the file is no script that prints a result")
    return replace(plan, remark=f"{remark}, so the file ran as a script")


def support(driver: str, name: str) -> dict[str, bytes]:
    """Return, by its name, a file that lies beside the driver's module and goes into builds."""
    return {name: Path(driver).with_name(name).read_bytes()}


def reads_stdin(words: Iterable[str]) -> bool:
    return not _INPUT_WORDS.isdisjoint(words)


def prints(words: Iterable[str]) -> bool:
    return not _OUTPUT_WORDS.isdisjoint(words)


def holds_a_function(name: str, words: list[str]) -> bool:
    """Whether the variable `name` is a function, unlike `solution = 3` in a script that prints."""
    return name in names_before_parentheses(words) or not (reads_stdin(words) and prints(words))
