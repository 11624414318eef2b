"""Reads the kinds of mock exam: the built-in ones, and a workspace's own in exams/."""

import os
from pathlib import Path

from judge.model.errors import JudgeError
from judge.model.exam import SCORING, SHOWS, STYLES, ExamKind, Slot
from judge.model.problem import DIFFICULTIES
from judge.workspace.files import yaml_tree
from judge.workspace.files.names import composed, entries, folded, shown
from judge.workspace.files.yaml_tree import Node
from judge.workspace.spec import converted, minutes

MOST_PROBLEMS = 100
_BUILT_IN = Path(__file__).with_name("exams")
_SUFFIXES = (".yaml", ".yml")


def kind_files(root: Path) -> dict[str, Path]:
    """Return each kind's file by name. A workspace's own replaces a built-in one."""
    files = (*entries(_BUILT_IN), *entries(root / "exams"))
    return {folded(path.stem): path for path in files if path.suffix.lower() in _SUFFIXES}


def find_kind(root: Path, name: str) -> ExamKind:
    """Return the kind with this name, or the one in the file at this path."""
    if os.sep in name or name.lower().endswith(_SUFFIXES):
        return read_kind(Path(name))
    files = kind_files(root)
    if folded(name) not in files:
        raise JudgeError(f"there is no kind of exam {name!r}; choose from {', '.join(files)}")
    return read_kind(files[folded(name)])


def read_kind(path: Path) -> ExamKind:
    required = "minutes", "shows", "score", "problems"
    fields = yaml_tree.load(shown(path)).fields(("format", "rising", *required), required)
    yaml_tree.check_format(fields)
    slots = fields["problems"].items()
    if not (isinstance(fields["problems"].value, list) and 1 <= len(slots) <= MOST_PROBLEMS):
        cause = f"problems must be a list of 1 to {MOST_PROBLEMS} items, such as `- {{track: dp}}`"
        raise fields["problems"].error(cause)
    return ExamKind(
        name=composed(path.stem),
        path=shown(path),
        minutes=converted(fields["minutes"], minutes),
        shows=fields["shows"].choice(SHOWS),
        scoring=fields["score"].choice(SCORING),
        slots=tuple(map(_slot, slots)),
        is_rising="rising" in fields and fields["rising"].flag(),
    )


def _slot(node: Node) -> Slot:
    if not isinstance(node.value, dict):
        if not (isinstance(node.value, str) and node.value.strip()):
            raise node.wrong("a problem's id, or keys such as {track: dp}")
        return Slot(id=node.value)
    fields = node.fields(("track", "style", "difficulty"))
    if empty := [each for each in node.value.values() if not each.value]:
        raise empty[0].error(f"{empty[0].key} needs a value")
    difficulties = fields["difficulty"].items() if "difficulty" in fields else ()
    return Slot(
        tracks=tuple(map(folded, fields["track"].texts())) if "track" in fields else (),
        style=fields["style"].choice(STYLES) if "style" in fields else "",
        difficulties=tuple(each.choice(DIFFICULTIES) for each in difficulties),
    )
