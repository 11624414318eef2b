"""Decides which verdict folder a package's submission belongs in."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from judge.importers.folders.file_tree import settings_of
from judge.workspace.files.yaml_tree import Node

_ANY = frozenset(("AC", "WA", "TLE", "RTE"))
_FAILURES = _ANY - {"AC"}
# What each folder permits on every case and requires on one. The last four are DOMjudge's.
_DEFAULTS = {
    "accepted": ({"AC"}, _ANY),
    "wrong_answer": (_ANY, {"WA"}),
    "time_limit_exceeded": (_ANY, {"TLE"}),
    "run_time_error": (_ANY, {"RTE"}),
    "rejected": (_ANY, _FAILURES),
    "partially_accepted": (_ANY, _FAILURES),
    "brute_force": (_ANY, {"TLE", "RTE"}),
    "no_output": (_ANY, {"WA"}),
    "output_limit": (_ANY, {"RTE"}),
    "memory_limit": (_ANY, {"RTE"}),
    "memory_limit_exceeded": (_ANY, {"RTE"}),
}
_FOLDERS = {"WA": "wrong_answer", "TLE": "time_limit_exceeded", "RTE": "run_time_error"}
_DOMJUDGE_TAG = re.compile(rb"@EXPECTED_RESULTS@: *([A-Za-z_, -]+)")
_MOST_EXPANSIONS = 1000


def rules_for(name: str, listing: Node) -> Iterator[tuple[str, dict[str, Node]]]:
    """Yield the entries of submissions.yaml whose glob matches a submission or its folder."""
    parts = name.split("/")
    for glob, node in listing.mapping().items():
        choices = (choice.strip("/").split("/") for choice in _expanded(glob, node))
        if any(len(c) <= len(parts) and all(map(fnmatchcase, parts, c)) for c in choices):
            yield glob, settings_of(node)


def verdict_folder(name: str, listing: Node, code: bytes) -> str | None:
    """Return a submission's verdict folder, or None if it may both pass and fail."""
    folder = name.partition("/")[0]
    permitted, required = map(set, _DEFAULTS.get(folder.lower(), (_ANY, _ANY)))
    matched = sorted(rules_for(name, listing), key=lambda match: match[0] != folder)
    demands = []
    for glob, rule in matched:
        if glob == folder:  # This one replaces the folder's defaults, and the others add to them.
            permitted = _verdicts(rule, "permitted", permitted)
            required = _verdicts(rule, "required", required)
        permitted &= _verdicts(rule, "permitted")
        groups = [
            settings_of(n) for k, n in rule.items() if k.startswith(("sample", "secret", "*"))
        ]
        demands += [_verdicts(r, "required") & _verdicts(r, "permitted") for r in (rule, *groups)]

    tag = _DOMJUDGE_TAG.search(code)
    if tag and b"," in tag[1] and not matched:  # Any one of several results will do.
        return None if re.search(rb"(?i)correct|accepted|compile", tag[1]) else "rejected"
    if permitted == {"AC"}:
        return "accepted"
    possible = (demand & permitted for demand in (required, *demands))
    failures = min((each for each in possible if "AC" not in each), key=len, default=None)
    if not failures:
        return None
    return _FOLDERS[failures.pop()] if len(failures) == 1 else "rejected"


def _verdicts(rule: dict[str, Node], key: str, default: set[str] | None = None) -> set[str]:
    if key not in rule:
        return default or set(_ANY)
    return {item.choice(("ac", "wa", "tle", "rte")).upper() for item in rule[key].items()}


def _expanded(glob: str, node: Node) -> list[str]:
    """Expand the braces of a glob: `a.{py,cpp}` gives `a.py` and `a.cpp`."""
    pending, done = [glob], []
    for each in pending:
        if braces := re.search(r"\{([^{}]*)\}", each):
            choices = braces[1].split(",")
            if len(pending) + len(choices) > _MOST_EXPANSIONS:
                raise node.error(f"this glob passes the limit of {_MOST_EXPANSIONS:,} forms")
            before, after = each[: braces.start()], each[braces.end() :]
            pending += [before + choice.strip() + after for choice in choices]
        else:
            done.append(each)
    return done
