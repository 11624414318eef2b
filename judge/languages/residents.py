"""Finds the host that takes a built program through the many small inputs of a search."""

import os
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from judge.execution.command import FOLDER, Bundle
from judge.execution.worker import PLAIN_INTERPRETER
from judge.languages.program import Build, Host
from judge.languages.registry import Language
from judge.model.problem import Source

_HERE = Path(__file__).absolute().parent
_SCRIPTS = {"python": "python/judge_resident.py", "javascript": "javascript/judge_resident.js"}
_JAVA_HOST = "JudgeResident.java"


def host_for(language: Language, build: Build, compiled: Callable[[Source], Bundle]) -> Host | None:
    """Return None for a program that needs a launcher's run. `compiled` builds a source."""
    if len(language.run) == 1 and language.run[0].startswith("{folder}/"):
        word, bundle = _with_script(build, _HERE / "judge_spawner.py")
        return Host((*PLAIN_INTERPRETER, word), bundle, starts_warm=True, reuses_process=False)
    is_module = any(word.endswith(".mjs") for word in build.run)  # Node never unloads one.
    if language.run[-1] not in ("{entry}", "{folder}/{main}") or is_module:
        return None
    if language.driver in _SCRIPTS:
        if language.warm and not build.can_start_warm:  # It shadows a module that the host imports.
            return None
        word, bundle = _with_script(build, _HERE / "calls" / _SCRIPTS[language.driver])
        return Host((word,), bundle, starts_warm=language.warm)
    if language.driver == "java":
        text = (_HERE / "calls" / "java" / _JAVA_HOST).read_bytes()
        host = compiled(Source("the resident host", _JAVA_HOST, {_JAVA_HOST: text}, language.id))
        classes = {os.path.join(build.subfolder, name): data for name, data in host.files.items()}
        return Host(("judgecall.JudgeResident",), _with_files(build, classes))
    return None


def _with_script(build: Build, script: Path) -> tuple[str, Bundle]:
    """Return a host's path, and a bundle that holds it: a sandbox shows nothing else of ours."""
    name = f"judge-host/{script.name}"
    return f"{FOLDER}/{name}", _with_files(build, {name: script.read_bytes()})


def _with_files(build: Build, added: dict[str, bytes]) -> Bundle:
    return replace(build.bundle, key=f"r{build.bundle.key}", files=build.bundle.files | added)
