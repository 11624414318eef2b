"""Works out `function:` from the columns of an examples table."""

from collections.abc import Sequence
from typing import Any

from judge.importers.texts.page.value_types import type_of


def function_spec(
    names: Sequence[str], columns: Sequence[list[Any]], notes: list[str]
) -> dict[str, Any]:
    """Return the `function` key of problem.yaml. The result is the last name and column."""
    types = [type_of(column) for column in columns[:-1]]
    pairs = list(zip(names, types, strict=False))
    returns = type_of(columns[-1])
    spec: dict[str, Any] = {"name": "solution", "inferred": True}
    if all(types):
        spec["parameters"] = [{"name": name, "type": kind} for name, kind in pairs]
        declared = ", ".join(f"{kind} {name}" for name, kind in pairs)
        result = f" → {returns}" if returns else ""
        notes.append(f"the examples suggest solution({declared}){result}")
    else:
        unknown = ", ".join(name for name, kind in pairs if not kind)
        notes.append(
            f"the examples show no single type for {unknown}, so the arguments of "
            f"solution({', '.join(names[:-1])}) are passed unchecked"
        )
    return spec | ({"returns": returns} if returns else {})
