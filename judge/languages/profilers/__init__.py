"""The sampling profilers, each of which is built into a variant of the solution.

One stops the program once it has had the CPU seconds that the environment names, and writes lines
of `judge-profile COUNT PLACE DETAILS` to stderr. PLACE is the user's line, and DETAILS say what
that line was doing. In C and C++, PLACE is 0 and DETAILS are the addresses on the stack.
"""

import os
from pathlib import Path

from msgspec.structs import replace

from judge.languages.registry import Language
from judge.languages.variants import is_c_or_cpp
from judge.model.problem import Source

SECONDS_VARIABLE = "JUDGE_PROFILE_SECONDS"
# Optimised Java can be sampled only at a few points, which are seldom on the line that is slow.
_JAVA_FLAGS = ("-XX:TieredStopAtLevel=1", "-XX:MaxJavaStackTraceDepth=64")


def profiled(source: Source, language: Language) -> tuple[Source, Language] | None:
    """Return the source and the language with a profiler added, if there is one for it."""
    tool, *words = language.run
    if is_c_or_cpp(language) and language.extensions:
        name = "judge_profile.c"
        variant = replace(language, build=(*language.build, "-gdwarf-4", "-g1", "-no-pie"))
        return _with(source, name, "judge_profile" + language.extensions[0]), variant
    if language.driver == "python" and words[-1:] == ["{folder}/{main}"]:
        name = "judge_profile.py"
        words[-1:-1] = "{folder}/" + name, "{source}"
    elif language.driver == "java" and words[-1:] == ["{entry}"]:
        name = "JudgeProfile.java"
        words[-1:-1] = *_JAVA_FLAGS, "judgeprofile.JudgeProfile", "{source}"
    elif language.driver == "javascript":
        name = "judge_profile.js"
        words[:0] = "--no-turbo-inlining", "--require", "{folder}/" + name
    else:
        return None
    return _with(source, name, name), replace(language, run=(tool, *words), warm=False)


def _with(source: Source, own_name: str, name: str) -> Source:
    added = Path(__file__).with_name(own_name).read_bytes()
    path = os.path.join(os.path.dirname(source.main), name)
    return replace(source, files=source.files | {path: added})
