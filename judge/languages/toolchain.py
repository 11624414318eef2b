"""Finds a language's programs on this machine, and proves that they start."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.execution.command import Sandbox
from judge.execution.environment import ask_tool, user_base
from judge.languages.registry import Language, Words, fill
from judge.model.errors import MissingLanguage, StarvedRuntime
from judge.workspace.files.cache import Cache, key_of
from judge.workspace.files.changes import stamp_of

_STARVED = r"(?im)^.*(could not (reserve|allocate|create)|cannot allocate|insufficient memory).*"
# What a version manager's shim looks at when it picks the real program.
_SHIM_SETTINGS = re.compile(r"(PYENV|ASDF|MISE|NODENV|VOLTA|JENV)_.*|RUSTUP_(TOOLCHAIN|HOME)")
_SHIM_FILES = (
    ".python-version", ".tool-versions", ".node-version", "mise.toml", "rust-toolchain.toml",
)  # fmt: skip
_SHIM_DEFAULTS = ("~/.rustup/settings.toml", "~/.tool-versions", "~/.config/mise/config.toml")


class Toolchain(Struct, frozen=True):
    """The programs that build and run one language on this machine."""

    paths: dict[str, str]  # by placeholder
    label: str  # such as "Python 3.11"
    identity: str  # changes when a program is replaced


def find_toolchain(language: Language, cache: Cache) -> Toolchain:
    """Return the first choice of the language's tools that starts. Raises MissingLanguage."""
    choices = {
        name: [path for tool in tools if (path := which(tool))]
        for name, tools in language.tools.items()
    }
    missing = [language.tools[name][0] for name, paths in choices.items() if not paths]
    missing += [word for word in language.programs if "{" not in word and not which(word)]
    if missing:
        raise _missing(language, f"{missing[0]} was not found")

    for attempt in range(max(map(len, choices.values()), default=1)):
        paths = {name: found[min(attempt, len(found) - 1)] for name, found in choices.items()}
        key = key_of("toolchain", language.name, language.locate, language.version, paths,
                     _identity(paths), _shim_context(language, paths))  # fmt: skip
        known = cache.get(key, Toolchain)
        if known and known.identity == _identity(known.paths):
            return known
        if probed := _probe(language, paths):
            cache.put(key, probed)
            return probed
    raise _missing(language, f"{next(iter(paths.values()), language.run[0])} does not start")


def with_toolchain(sandbox: Sandbox, language: Language, toolchain: Toolchain) -> Sandbox:
    """Return the sandbox with the language's programs and packages made visible."""
    tools = (*toolchain.paths.values(), *filter(None, map(which, language.programs)))
    folders = []
    if language.driver == "python":  # what `pip install --user` has added
        folders = sorted(map(str, Path(user_base(tools[0])).glob("lib/py*/site-packages")))
    return replace(sandbox, tools=tools, folders=tuple(folders))


def which(tool: str) -> str | None:
    """Return the absolute path of a tool that languages.yaml names, if it is installed."""
    found = shutil.which(os.path.expanduser(fill(tool, {"judge_python": sys.executable})))
    return found and os.path.abspath(found)


def _missing(language: Language, cause: str) -> MissingLanguage:
    advice = f"; install it: {language.install}" if language.install else ""
    return MissingLanguage(f"{language.name} cannot run here, as {cause}{advice}")


def _probe(language: Language, paths: dict[str, str]) -> Toolchain | None:
    """Run the tools to learn their real paths and version. Return None if they do not start."""
    if language.locate and paths:
        # A shim can take longer than a whole run, and needs the user's environment.
        real = _output_of(language.locate, paths)
        if real is None:
            return None
        paths = paths | {next(iter(paths)): which(real.strip().partition("\n")[0]) or ""}
        if not all(paths.values()):
            return None
    version = _output_of(language.version, paths) if language.version else ""
    if version is None:
        return None
    number = re.search(r"\d+\.\d+", version)
    label = f"{language.name} {number[0]}" if number else language.name
    return Toolchain(paths, label, _identity(paths))


def _output_of(command: Words, paths: dict[str, str]) -> str | None:
    try:
        done = ask_tool([fill(word, paths) for word in command])
    except subprocess.CalledProcessError as error:
        if cause := re.search(_STARVED, os.fsdecode(error.stdout + error.stderr)):
            raise StarvedRuntime(f"{error.cmd[0]} cannot start here: {cause[0]}") from None
        return None
    except (OSError, subprocess.SubprocessError):
        return None
    return os.fsdecode(done.stdout or done.stderr)


def _identity(paths: dict[str, str]) -> str:
    return key_of([(os.path.realpath(path), stamp_of(path)) for path in paths.values()])


def _shim_context(language: Language, paths: dict[str, str]) -> list[object]:
    """Return the settings and files by which a version manager picks the real program."""
    if not language.locate:
        return []
    files = [os.path.expanduser(path) for path in _SHIM_DEFAULTS]
    files += [os.path.join(os.path.dirname(path), "..", "version") for path in paths.values()]
    folders = (Path.cwd(), *Path.cwd().parents)
    files += [str(folder / name) for folder in folders for name in _SHIM_FILES]
    settings = sorted(item for item in os.environ.items() if _SHIM_SETTINGS.fullmatch(item[0]))
    return [settings, [(file, stamp) for file in files if (stamp := stamp_of(file))]]
