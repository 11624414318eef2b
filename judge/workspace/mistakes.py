"""Reads mistakes.yaml, which gives each known mistake as a small edit to the reference."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from judge.model.problem import Source
from judge.model.result import Diagnosis
from judge.workspace.files import yaml_tree
from judge.workspace.files.names import entries, shown
from judge.workspace.files.yaml_tree import Node


class Mistake(Struct, frozen=True):
    """The reference with one mistake edited in. Variants of a mistake share their diagnosis."""

    diagnosis: Diagnosis
    source: Source
    no_answer: str | None


def mistakes_file(folder: Path) -> Path | None:
    names = ("mistakes.yaml", "mistakes.yml")
    return next((path for path in entries(folder) if path.name.lower() in names), None)


def read_mistakes(folder: Path, reference: Source | None) -> list[Mistake]:
    path = mistakes_file(folder)
    if path is None:
        return []
    root = yaml_tree.load(shown(path))
    fields = root.fields(["format", "no_answer", "mistakes"])
    yaml_tree.check_format(fields)
    no_answer = fields["no_answer"].text() if "no_answer" in fields else None
    mistakes: list[Mistake] = []
    for item in fields["mistakes"].items() if "mistakes" in fields else ():
        if reference is None:
            raise item.error("a mistake is an edit to the reference, and there is none")
        own = item.fields(["id", "advice", "edits", "variants"], ["id", "advice", "edits"])
        diagnosis = Diagnosis(own["id"].text(), own["advice"].text().strip())
        if any(other.diagnosis.id == diagnosis.id for other in mistakes):
            raise own["id"].error(f"the id {diagnosis.id!r} is repeated")
        for edits in (own["edits"], *(own["variants"].items() if "variants" in own else ())):
            mistakes.append(Mistake(diagnosis, _edited(reference, edits, diagnosis.id), no_answer))
    return mistakes


def with_text(source: Source, text: str) -> Source:
    return replace(source, files=source.files | {source.main: text.encode()})


def _edited(reference: Source, edits: Node, mistake_id: str) -> Source:
    text = reference.text
    for edit in edits.items():
        fields = edit.fields(["find", "replace"], required=["find"])
        wanted = fields["find"].text()
        if (count := text.count(wanted)) != 1:
            cause = f"its `find` occurs {count} times in {reference.path}, not once"
            raise edit.error(f"{mistake_id} no longer applies: {cause}")
        text = text.replace(wanted, fields["replace"].text() if "replace" in fields else "")
    return with_text(reference, text)
