"""Spells a suggested command or option as the user would type it, in Make's form under Make."""

import os
import re
import shlex

# The Make variable that stands for each of a command's positional arguments, and for its options.
_POSITIONS = {
    "add": ("PROBLEM", "NAME"), "explain": ("PROBLEM", "NAME"), "start": ("PROBLEM",),
    "run": ("FILE",), "stress": ("FILE",), "hint": ("FILE",), "show": ("PROBLEM",), "next": (),
    "describe": ("PROBLEM",), "import": ("FILE",), "list": (), "exam": (),
}  # fmt: skip
_TARGETS = {"run": "judge", "add": "add-case"}
_TAKE_INPUT = ("add", "explain", "run")
_NEWER_TARGETS = ("next", "describe", "exam")
_IMPORT = re.compile(r"judge import (-(?!-)|https://)")
_EXAM = re.compile(r"judge exam (finish|status|start KIND|submit FILE)")
before_command: list[str] = []  # the global options to repeat in a suggestion, such as `-C DIR`


def is_under_make() -> bool:
    return "MAKE_FILE" in os.environ


def command(name: str, *positional: str, **given: str | bool | None) -> str:
    """Return a command, such as `judge run a.py -p sum` for `command("run", "a.py", p="sum")`.

    An option that is True takes no value, and one that is None or False is left out.
    """
    # Such a name would be taken for an option.
    words = [f"./{word}" if word.startswith("-") else word for word in positional]
    given = {key: value for key, value in given.items() if value}
    # `judge init` keeps an older workspace's Makefile, which lacks the newer targets.
    lacks_target = name in _NEWER_TARGETS and f"MAKE_HAS_{name.upper()}" not in os.environ
    if not is_under_make() or lacks_target:
        return shlex.join(["judge", *before_command, name, *words, *_flags(given)])
    positions = _POSITIONS[name]
    if name == "exam" and words[:1] == ["submit"]:  # A FILE implies that.
        positions, words = ("FILE",), words[1:]
    variables = dict(zip(positions, words, strict=False))
    for key, variable in {"p": "PROBLEM", "input": "INPUT" if name in _TAKE_INPUT else ""}.items():
        if variable and key in given:
            variables[variable] = str(given.pop(key))
    if rest := [*words[len(positions) :], *_flags(given)]:
        variables["ARGS"] = shlex.join(rest)
    settings = (f"{variable}={shlex.quote(value)}" for variable, value in variables.items())
    return " ".join(["make", _TARGETS.get(name, name), *settings])


def options(text: str) -> str:
    """Return options to add to the command that was just run."""
    return f"ARGS={shlex.quote(text)}" if is_under_make() else text


def respelled(message: str) -> str:
    """Return a lower layer's message, with its `judge import` or `judge exam` as typed here."""
    message = _EXAM.sub(lambda match: command("exam", *match[1].split()), message)
    if not is_under_make():
        return message
    return _IMPORT.sub(lambda match: f"make import FILE={match[1]}", message)


def _flags(given: dict[str, str | bool | None]) -> list[str]:
    words = []
    for key, value in given.items():
        words.append(f"-{key}" if len(key) == 1 else "--" + key.replace("_", "-"))
        words += [value] if isinstance(value, str) else []
    return words
