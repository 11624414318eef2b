"""Finds the host that keeps a built Python, Java or JavaScript program resident."""

import os
from collections.abc import Callable
from pathlib import Path

from judge.execution.command import FOLDER, Bundle
from judge.languages.program import Build, Host
from judge.languages.registry import Language
from judge.model.problem import Source

_CALLS = os.path.join(os.path.dirname(os.path.abspath(__file__)), "calls")
_SCRIPTS = {"python": "python/judge_resident.py", "javascript": "javascript/judge_resident.js"}
_JAVA_HOST = "JudgeResident.java"


def host_for(language: Language, build: Build, compiled: Callable[[Source], Bundle]) -> Host | None:
    """Return None for a program that needs a process of its own. `compiled` builds a source."""
    is_module = any(word.endswith(".mjs") for word in build.run)  # Node never unloads one.
    if language.run[-1] not in ("{entry}", "{folder}/{main}") or is_module:
        return None
    if language.driver in _SCRIPTS:
        if language.warm and not build.can_start_warm:  # It shadows a module that the host imports.
            return None
        # The host goes into the bundle, since a sandbox shows nothing else of the judge's.
        script = Path(_CALLS, _SCRIPTS[language.driver])
        name = f"judge-host/{script.name}"
        word, added = f"{FOLDER}/{name}", {name: script.read_bytes()}
    elif language.driver == "java":
        text = Path(_CALLS, "java", _JAVA_HOST).read_bytes()
        host = compiled(Source("the resident host", _JAVA_HOST, {_JAVA_HOST: text}, language.id))
        word = "judgecall.JudgeResident"
        added = {os.path.join(build.subfolder, name): data for name, data in host.files.items()}
    else:
        return None
    return Host(word, Bundle(f"r{build.bundle.key}", build.bundle.files | added))
