"""Reads a package's own settings, and refuses the kinds of problem that cannot be judged."""

import re
from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from judge.importers.drafting import Notes
from judge.importers.folders.file_tree import FileTree, settings_of
from judge.importers.folders.programs import ProgramFiles, read_program
from judge.workspace.files.names import listed
from judge.workspace.files.yaml_tree import Node

_LEGACY_VERSIONS = ("legacy", "legacy-icpc")
_VERSIONS = (*_LEGACY_VERSIONS, "2025-09", "2025-09-draft", "2023-07", "2023-07-draft", "draft")
_KINDS = ("pass-fail", "scoring", "interactive", "default", "custom", "score")
_REFUSED_KINDS = {
    "multi-pass": "a multi-pass problem runs a solution several times on a case",
    "submit-answer": "a submit-answer problem takes answer files instead of a program",
}
_KEYS = (
    "problem_format_version", "type", "name", "uuid", "version", "author", "credits", "source",
    "source_url", "license", "rights_owner", "embargo_until", "limits", "keywords", "languages",
    "allow_file_writing", "constants", "validation", "validator_flags", "grading", "scoring",
)  # fmt: skip
_UNUSED_FOLDERS = (
    "static_validator", "graders", "attachments", "generators", "answer_validators",
    "data/invalid_input", "data/invalid_output", "data/valid_output",
)  # fmt: skip
_CONSTANT = re.compile(r"\{\{([A-Za-z_][\w.]*)\}\}")


def words(node: Node | None) -> tuple[str, ...]:
    """Return a setting's words. Legacy packages have one string where 2025-09 has a list."""
    if node is None:
        return ()
    return tuple(node.value.split()) if isinstance(node.value, str) else node.texts()


class Package:
    """A Kattis package being imported: its files, its settings and the notes so far."""

    def __init__(self, tree: FileTree, extensions: Collection[str]) -> None:
        self.tree, self._extensions, self.notes = tree, extensions, Notes()
        self.fields = settings_of(tree.yaml(tree.find("problem.yaml", "problem.yml")))
        if "title" in self.fields and not tree.below("data"):
            raise tree.error("", "is in this judge's own format; copy the folder into problems/")
        tree.require_whole("data", "output_validator", "include")
        version = self.fields.get("problem_format_version")
        self.is_legacy = version is None or version.choice(_VERSIONS) in _LEGACY_VERSIONS
        self.kinds = self._kinds()
        self.is_interactive = "interactive" in self.kinds
        self.ini = self._ini()
        self._constants = self._read_constants()
        self._note_what_is_lost()

    @property
    def title(self) -> str:
        node = self.fields.get("name")
        if node and isinstance(node.value, dict):
            names = settings_of(node)
            node = names.get("en") or next(iter(names.values()), None)
        return node.text().strip() if node else self.ini.get("name", "")

    @property
    def description(self) -> dict[str, Any]:
        """The keys of our problem.yaml that have no bearing on a verdict."""
        sources = self.fields["source"].items() if "source" in self.fields else []
        source = self.fields.get("source_url") or next(iter(sources), None)
        if source and isinstance(source.value, dict):
            source = settings_of(source).get("url") or settings_of(source).get("name")
        tags = list(words(self.fields.get("keywords")))
        return ({"source": source.text()} if source else {}) | ({"tags": tags} if tags else {})

    def with_constants(self, text: str) -> str:
        return _CONSTANT.sub(lambda match: self._constants.get(match[1], match[0]), text)

    def program(self, name: str, entry: str = "") -> ProgramFiles:
        """Read a program and fill in the package's constants. Raises Unusable."""
        program = read_program(self.tree, name, self._extensions, entry)
        files = {n: self.with_constants(d.decode()).encode() for n, d in program.files.items()}
        return replace(program, files=files)

    def _kinds(self) -> set[str]:
        kinds = set()
        for node in filter(None, map(self.fields.get, ("type", "validation"))):
            for kind in map(str.lower, words(node)):
                if kind in _REFUSED_KINDS:
                    raise node.error(f"{_REFUSED_KINDS[kind]}, which this judge cannot do")
                if kind not in _KINDS:
                    raise node.error(f"{node.key} holds the unknown word {kind[:60]!r}")
                kinds.add(kind)
        return kinds

    def _ini(self) -> dict[str, str]:
        name = self.tree.find("domjudge-problem.ini")
        lines = (line.partition("=") for line in self.tree.text(name).split("\n")) if name else ()
        return {key.strip().lower(): value.strip().strip("'\"") for key, _, value in lines}

    def _read_constants(self) -> dict[str, str]:
        constants: dict[str, str] = {}
        listing = self.fields["constants"].mapping() if "constants" in self.fields else {}
        for name, node in listing.items():
            variants = node.value if isinstance(node.value, dict) else {"value": node}
            constants |= {f"{name}.{variant}": each.text() for variant, each in variants.items()}
            if "value" in variants:
                constants[name] = variants["value"].text()
        return constants

    def _note_what_is_lost(self) -> None:
        if self.kinds & {"scoring", "score"}:
            self.notes.add("scoring is not carried over: AC means that every case was accepted")
        if unknown := [key for key in self.fields if key not in _KEYS]:
            self.notes.add(f"ignored what the format does not define: {listed(unknown)}")
        if (languages := words(self.fields.get("languages"))) not in ((), ("all",)):
            self.notes.add(f"any language is judged, though it allows only {listed(languages)}")
        for name in self.tree.unread_folders():
            self.notes.leave_out(name, "links that lead outside the source are not followed")
        for folder in _UNUSED_FOLDERS:
            if self.tree.below(folder):
                self.notes.leave_out(f"{folder}/", "the judge has no counterpart")
