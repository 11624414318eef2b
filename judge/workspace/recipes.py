"""Reads and writes NAME.recipe, which stands for a case that is too large to keep as files."""

import re
from pathlib import Path

from judge.model.problem import Blob, Recipe
from judge.workspace.cases import case_files
from judge.workspace.files import yaml_tree
from judge.workspace.files.names import composed, entries, is_clutter, shown
from judge.workspace.files.yaml_tree import Node

RECIPE_SUFFIX = ".recipe"
LARGEST_KEPT_BYTES = 20 * 1024  # A course keeps a case as a recipe if either file is larger.


def read_recipes(folder: Path) -> list[Recipe]:
    """List the recipes in a folder of cases, in natural order."""
    paths = entries(
        folder, lambda name: not name.lower().endswith(RECIPE_SUFFIX) or is_clutter(name)
    )
    files = case_files(folder) if paths else ()
    beside = {(name.casefold(), role): path for name, role, path in files}
    return [_read(path, beside) for path in paths]


def recipe_text(recipe: Recipe) -> bytes:
    import yaml

    fields = {
        "format": 1,
        "generator": recipe.generator,
        "arguments": " ".join(recipe.arguments),
        "input": recipe.input_digest,
        "answer": recipe.answer_digest,
    }
    stated = {key: value for key, value in fields.items() if value}
    return yaml.safe_dump(stated, sort_keys=False, allow_unicode=True).encode()


def _read(path: Path, beside: dict[tuple[str, str], str]) -> Recipe:
    """Read one recipe. `beside` has the folder's case files, by name and role."""
    name, root = composed(path.stem), yaml_tree.load(shown(path))
    fields = root.fields(["format", "generator", "arguments", "input", "answer"], ["arguments"])
    yaml_tree.check_format(fields)
    if twin := beside.get((name.casefold(), "input")):
        raise root.error(f"this and {twin} are both the input of one case; keep one")
    hint = beside.get((name.casefold(), "hint"))
    return Recipe(
        name=name,
        path=shown(path),
        generator=fields["generator"].text() if "generator" in fields else "",
        arguments=_arguments(fields["arguments"]),
        input_digest=_digest(fields.get("input")),
        answer_digest=_digest(fields.get("answer")),
        hint=Blob(hint) if hint else None,
    )


def _arguments(node: Node) -> tuple[str, ...]:
    words = " ".join(node.texts()).split()
    if not (words and re.fullmatch("[0-9]{1,18}", words[0])) or "\0" in "".join(words):
        raise node.wrong("a seed and what else the generator reads, such as `1 100`")
    return tuple(words)


def _digest(node: Node | None) -> str:
    if node and not re.fullmatch("[0-9a-f]{64}", node.text().lower()):
        raise node.wrong("a SHA-256 digest of 64 hex digits")
    return node.text().lower() if node else ""
