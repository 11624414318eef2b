"""Reads the built-in languages.yaml, and a workspace's own entries over it."""

import os
import re
import shlex
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from judge.model.errors import BadFile, JudgeError
from judge.model.problem import Limits, Source
from judge.workspace.files import yaml_tree
from judge.workspace.files.names import nearest, shown
from judge.workspace.files.yaml_tree import Node
from judge.workspace.spec import converted, whole_megabytes

Words = tuple[str, ...]
DRIVERS = ("plain", "python", "cpp", "java", "javascript")
_LIMITS = ("time", "memory")
_BUILT_IN = os.path.join(os.path.dirname(__file__), "languages.yaml")
_PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")
_KNOWN_PLACEHOLDERS = (
    "folder", "main", "source", "sources", "entry", "memory", "stack_kb", "young_mb", "home",
    "cache",
)  # fmt: skip


class Notice(Struct, frozen=True):
    """Advice about a build, to show beside its verdict."""

    text: str
    site: str = ""  # the only `Problem.site` that it holds for, if any


class Retry(Struct, frozen=True):
    """A change to the flags, to try when a build fails with a matching message."""

    when: str
    old: str  # the flag to replace; if empty, the new ones are added
    new: Words
    notice: Notice
    is_guess: bool  # its errors are shown only if they are fewer


class Language(Struct, frozen=True):
    """One entry of languages.yaml. docs/reference.md explains the fields."""

    id: str
    name: str
    run: Words
    extensions: Words = ()
    aliases: Words = ()
    tools: dict[str, Words] = {}
    locate: Words = ()
    version: Words = ()
    source: str = ""
    build: Words = ()
    retries: tuple[Retry, ...] = ()
    environment: dict[str, str] = {}
    driver: str = "plain"
    warm: bool = False
    memory_slack: int = 0
    out_of_memory: str = ""
    install: str = ""
    example: str = ""
    starter: str = ""

    @property
    def programs(self) -> list[str]:
        """The first word of each of its commands."""
        return [words[0] for words in (self.build, self.run) if words]


def fill(word: str, values: dict[str, str]) -> str:
    """Replace the `{placeholders}` in a word, keeping those that have no value yet."""
    return _PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), word)


def example_of(language: Language, text: str | None = None) -> Source:
    """Return the language's example program, or `text`, as a source."""
    name = "example" + "".join(language.extensions[:1])
    return Source(name, name, {name: (text or language.example).encode()}, language.id)


class LanguageRegistry:
    """The known languages, and the extra time and memory that sites allow each."""

    def __init__(self, workspace_root: Path | None = None) -> None:
        paths = [_BUILT_IN]
        if workspace_root:
            own = (workspace_root / name for name in ("languages.yaml", "languages.yml"))
            paths += [shown(path) for path in own if path.is_file()]
        entries: dict[str, tuple[Node, dict[str, Node]]] = {}
        self._allowances: dict[str, dict[str, dict[str, tuple[float, float]]]] = {}
        self._preferred: list[str] = []
        for path in paths:
            fields = yaml_tree.load(path).fields(["format", "languages", "allowances"])
            yaml_tree.check_format(fields)
            listed = fields["languages"].mapping() if "languages" in fields else {}
            for key, node in listed.items():
                inherited = entries[key][1] if key in entries else {}
                entries[key] = node, inherited | node.fields(_READERS)
            claiming = [key for key, node in listed.items() if "extensions" in node.mapping()]
            self._preferred[:0] = claiming
            if "allowances" in fields:
                self._read_allowances(fields["allowances"])
        self.languages = {key: _language(key, *entry) for key, entry in entries.items()}

    @property
    def allowances(self) -> tuple[str, ...]:
        """The names of the allowances. NAME-time and NAME-memory apply only that half of NAME."""
        ends = ("", *(f"-{limit}" for limit in _LIMITS))
        return tuple(name + end for name in self._allowances for end in ends)

    @property
    def extensions(self) -> set[str]:
        return {end for language in self.languages.values() for end in language.extensions}

    def named(self, name: str) -> Language:
        names = {n: each for each in self.languages.values() for n in (each.id, *each.aliases)}
        if name.lower() not in names:
            known = ", ".join(self.languages)
            close = nearest(name, names, cutoff=0.6)
            guess = f"did you mean {close!r}? " if close else ""
            raise JudgeError(f"there is no language {name!r}; {guess}the known ones are {known}")
        return names[name.lower()]

    def for_file(self, name: str) -> Language | None:
        extension = os.path.splitext(name)[1].lower()
        candidates = (self.languages[key] for key in (*self._preferred, *self.languages))
        return next((each for each in candidates if extension in each.extensions), None)

    def for_source(self, source: Source) -> Language | None:
        return self.named(source.language) if source.language else self.for_file(source.main)

    def language_of(self, source: Source) -> Language:
        if language := self.for_source(source):
            return language
        cause = f"no language has the extension {os.path.splitext(source.main)[1].lower()!r}"
        raise BadFile(source.path, f"{cause}; add one to languages.yaml, or use `run --lang`")

    def limits_for(self, language: Language, limits: Limits, allowance: str) -> Limits:
        """Return the limits with the language's extra time and memory under an allowance."""
        is_whole = allowance in self._allowances
        table, _, half = (allowance, "", "") if is_whole else allowance.rpartition("-")
        row = self._allowances.get(table, {}).get(language.id, {})
        extra = {limit: formula for limit, formula in row.items() if half in ("", limit)}
        time_factor, time_bonus = (1, 0) if limits.is_assumed else extra.get("time", (1, 0))
        memory_factor, memory_bonus = extra.get("memory", (1, 0))
        return replace(
            limits,
            time=round(float(limits.time * time_factor + time_bonus), 6),
            memory=round(limits.memory * memory_factor + memory_bonus),
        )

    def _read_allowances(self, tables: Node) -> None:
        for name, table in tables.mapping().items():
            for language, row in table.mapping().items():
                self._allowances.setdefault(name.lower(), {})[language] = {
                    key: _formula(node) for key, node in row.fields(_LIMITS).items()
                }


def _language(key: str, node: Node, fields: dict[str, Node]) -> Language:
    if "run" not in fields:
        raise node.error(f"{key} needs a value for 'run'")
    values = {name: _READERS[name](field) for name, field in fields.items()}
    known = (*_KNOWN_PLACEHOLDERS, *values.get("tools", ()))
    for command in ("locate", "version", "build", "run"):
        for name in _PLACEHOLDER.findall(" ".join(values.get(command, ()))):
            if name not in known:
                cause = f"{{{name}}} is unknown; the nearest is {{{nearest(name, known)}}}"
                raise fields[command].error(cause)
    values.setdefault("name", key)
    return Language(id=key, **values)


def _command(node: Node) -> Words:
    try:
        return node.texts() if isinstance(node.value, list) else tuple(shlex.split(node.text()))
    except ValueError:
        raise node.wrong("a command whose quotes are closed") from None


def _pattern(node: Node) -> str:
    try:
        if node.path != _BUILT_IN:  # Those are tested, and compiling them would slow every start.
            re.compile(node.text())
    except re.error:
        raise node.wrong("a regular expression") from None
    return node.text()


def _retry(node: Node) -> Retry:
    fields = node.fields(["when", "replace", "with", "notice", "site", "guess"], required=["when"])
    old, notice, site = (
        fields[key].text() if key in fields else "" for key in ("replace", "notice", "site")
    )
    new = tuple(filter(None, fields["with"].texts())) if "with" in fields else ()
    is_guess = "guess" in fields and fields["guess"].flag()
    return Retry(_pattern(fields["when"]), old, new, Notice(notice, site), is_guess)


def _formula(node: Node) -> tuple[float, float]:
    """Parse a formula such as 3T+2 into its factor and its constant."""
    match = re.fullmatch(
        r"(\d+(?:\.\d+)?)?[TM](?:\+(\d+(?:\.\d+)?))?", node.text().replace(" ", "")
    )
    if not match:
        raise node.wrong("a formula such as 3T+2 or 2M+32")
    return float(match[1] or 1), float(match[2] or 0)


_READERS: dict[str, Callable[[Node], Any]] = {
    "name": Node.text,
    "aliases": Node.texts,
    "extensions": lambda node: tuple("." + end.lstrip(".").lower() for end in node.texts()),
    "tools": lambda node: {name: tool.texts() for name, tool in node.mapping().items()},
    "locate": _command,
    "version": _command,
    "source": Node.text,
    "build": _command,
    "run": _command,
    "retries": lambda node: tuple(map(_retry, node.items())),
    "environment": lambda node: {name: value.text() for name, value in node.mapping().items()},
    "driver": lambda node: node.choice(DRIVERS),
    "warm": Node.flag,
    "memory_slack": lambda node: converted(node, whole_megabytes),
    "out_of_memory": _pattern,
    "install": Node.text,
    "example": Node.text,
    "starter": Node.text,
}
