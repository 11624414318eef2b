"""Builds the environment variables of a launcher and of its runs."""

import functools
import os
import shutil
import site
import subprocess
import sys
from pathlib import Path

from platformdirs import user_data_path

from judge.execution.command import Command

_PASSED_ON = (
    "PATH", "LD_LIBRARY_PATH", "JAVA_HOME", "CONDA_PREFIX", "JUDGE_PORTABLE", "SDKROOT",
    "DEVELOPER_DIR",
)  # fmt: skip
_SEARCH_PATHS = ("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "PYTHONPATH", "NODE_PATH")
_PROBE_SECONDS = 60


def launcher_environment(interpreter: str, work_folder: str) -> dict[str, str]:
    """Return the environment that a launcher starts in, and so all of its runs."""
    return {name: os.environ[name] for name in _PASSED_ON if name in os.environ} | {
        "HOME": work_folder,
        "TMPDIR": work_folder,
        "USER": "judge",
        "LANG": "C.UTF-8",
        "PYTHONUTF8": "1",
        "PYTHONHASHSEED": "0",
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTHONUSERBASE": user_base(interpreter),
    }


def run_environment(
    command: Command, paths: dict[str, list[str]], is_build: bool
) -> dict[str, str]:
    """Return what one run adds to its launcher's environment. `paths` are the `search_paths`.

    Neither a launcher nor a build gets PYTHONPATH, where a user's `select.py` would break it.
    """
    added = {name: os.pathsep.join(folders) for name, folders in paths.items()}
    if is_build:
        added.pop("PYTHONPATH", None)
    program = command.argv[0]
    if not command.script_at and os.path.basename(program).startswith(("python", "pypy")):
        added["PYTHONUSERBASE"] = user_base(program)
    return added | command.environment


def search_paths() -> dict[str, list[str]]:
    """Return each variable's header or module folders, absolute as runs start elsewhere."""
    paths = {
        name: [os.path.abspath(entry) for entry in value.split(os.pathsep) if not _is_hook(entry)]
        for name in _SEARCH_PATHS
        if (value := os.environ.get(name))
    }
    if installed := list(filter(os.path.isdir, _npm_folders())):
        paths.setdefault("NODE_PATH", []).extend(installed)
    return paths


def data_folder() -> Path:
    """Return the judge's own folder for what the user installs, such as npm packages."""
    return user_data_path("practice-judge")


@functools.cache
def _npm_folders() -> list[str]:
    """Return where npm installs: when run here, with our `--prefix`, by `make test`, with `-g`."""
    node = shutil.which("node")
    prefixes = [Path.cwd(), data_folder(), Path(sys.prefix)]
    prefixes += [Path(node).absolute().parent.parent / "lib"] if node else []
    return [str(prefix / "node_modules") for prefix in prefixes]


def _is_hook(folder: str) -> bool:
    """Say whether a folder injects an editor or profiler, whose time a solution would pay for."""
    return os.path.exists(os.path.join(folder, "sitecustomize.py"))


@functools.cache
def user_base(interpreter: str = sys.executable) -> str:
    """Return where `pip install --user` installs for a Python, which a run's HOME would hide.

    On macOS that depends on the interpreter's version and on how it was built.
    """
    if os.path.realpath(interpreter) == os.path.realpath(sys.executable):
        return site.getuserbase()
    question = "import os, site; os.write(1, os.fsencode(site.getuserbase()))"
    try:
        return os.fsdecode(ask_tool([interpreter, "-I", "-c", question]).stdout)
    except (OSError, subprocess.SubprocessError):  # The run itself will show what is wrong.
        return site.getuserbase()


def ask_tool(argv: list[str]) -> subprocess.CompletedProcess[bytes]:
    """Run a trusted tool in the user's environment, outside any launcher. Raises if it fails."""
    return subprocess.run(
        argv, stdin=subprocess.DEVNULL, capture_output=True, timeout=_PROBE_SECONDS, check=True
    )
