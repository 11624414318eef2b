"""Recognises a failure that is caused by a missing package or an old standard library."""

import re
import shlex

from judge.execution.environment import data_folder
from judge.model.problem import Source

# The versions that LeetCode has. The Makefile installs the same for the tests.
NPM_PACKAGES = {"lodash": "4.17.21"} | {
    f"@datastructures-js/{name}": version
    for name, version in {
        "binary-search-tree": "5.4.0", "deque": "1.0.8", "graph": "5.3.1", "heap": "4.3.7",
        "linked-list": "6.1.4", "priority-queue": "6.3.5", "queue": "4.3.0", "set": "4.2.2",
        "stack": "3.1.6", "trie": "4.2.3",
    }.items()
}  # fmt: skip
_SET_METHODS = (
    "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom"
)
_JAVA_OWNERS = r"(?:\w*List|Tree\w+|Linked\w+|\w*Deque|Math)\b"
# By driver: the runtime's name, its words for an unknown name, and the release that added each.
_NEWER_NAMES = {
    "python": (
        "Python",
        r"(?:NameError: name|cannot import name|module '\w+' has no attribute) '(\w+)'",
        {
            "3.11": "cbrt exp2 Self",
            "3.12": "batched sumprod binomialvariate override",
            "3.13": "fma",
            "3.14": "heapify_max heappush_max heappop_max heapreplace_max heappushpop_max",
        },
    ),
    "javascript": (
        "Node.js",
        r"TypeError: .*\.(\w+) is not a function",
        {
            "18": "findLast findLastIndex",
            "20": "toSorted toReversed toSpliced",
            "21": "groupBy",
            "22": _SET_METHODS,
        },
    ),
    "java": (
        "Java",
        rf"symbol: +method (\w+)\(.*\n +location: (?:.* type|class|interface) {_JAVA_OWNERS}",
        {
            "18": "ceilDiv",
            "21": "getFirst getLast addFirst addLast removeFirst removeLast reversed clamp",
        },
    ),
}
# The compiler's version says little here, since clang and GCC share libraries.
_NEWER_CPP = (
    r"error: (?=.*(?:not a member of|no member named|not declared in this scope))"
    r".*?[\u2018'](to|fold_left|fold_right|zip|pairwise|adjacent|enumerate|chunk|chunk_by|slide|"
    r"stride|append_range|insert_range|format)[\u2019'](?:(?<=_range.)|(?<=format.)|.*(?:ranges|views))"
)


def missing_supply(source: Source, driver: str, toolchain: str, errors: str) -> str:
    """Return what the machine lacks, by a build's or a run's errors, or "" if they show nothing.

    `toolchain` is a label such as "Python 3.11".
    """
    module = re.search(r"Cannot find (?:module|package) '([^']+)'", errors)
    if module and module[1] in NPM_PACKAGES:
        packages = [f"{name}@{version}" for name, version in NPM_PACKAGES.items()]
        command = shlex.join(["npm", "install", "--prefix", str(data_folder()), *packages])
        return f"it uses {module[1]}, which is not installed; `{command}` installs it"
    if "No module named 'numpy'" in errors:
        return "it uses numpy, which is not installed; `python3 -m pip install numpy` installs it"
    if driver == "cpp" and (newer := re.search(_NEWER_CPP, errors)):
        return f"`{newer[1]}` is newer than this compiler's library; install GCC 15 or later"
    runtime, complaint, releases = _NEWER_NAMES.get(driver, ("", "", {}))
    named = re.findall(complaint, errors) if releases else []
    for release, names in releases.items():
        unknown = [name for name in named if name in names.split()]
        if names == _SET_METHODS and "new Set" not in source.text:
            continue  # It is the user's own `union` that is missing.
        if unknown and () < _version(toolchain) < _version(release):
            here = toolchain.split()[-1]
            return f"`{unknown[0]}` needs {runtime} {release} or later, and this is {here}"
    return ""


def _version(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", text)[:2]))
