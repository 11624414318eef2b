"""Reads a call's arguments into named values by their layout, and writes such values back."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from judge.inputs.binary_trees import from_levels, to_levels
from judge.inputs.check.stdin_text import KIND_NAMES, Scope, column_of, form_of, size_of
from judge.inputs.notation.layout import TRIANGLES, Block, Rows, Variable
from judge.inputs.values import check_calls, dump_value, is_level_order
from judge.model.errors import InvalidInput

_TYPES: dict[str, set[type]] = {"int": {int}, "float": {int, float}, "text": {str}, "bool": {bool}}


def read_arguments(root: Block, arguments: list[Any]) -> Scope:
    """Raises InvalidInput, which names the argument's line."""
    if root.class_name:
        arguments = _joined_calls(arguments, len(root.arguments) - 1)
    if len(arguments) != len(root.arguments):
        raise InvalidInput(f"it holds {len(arguments)} values, not {len(root.arguments)}")
    scope: Scope = {}
    lengths = []
    for part, (line, argument) in zip(root.parts, _by_part(root, arguments), strict=True):
        assert isinstance(part, Rows)
        rows = _list(argument, line) if part.count else [argument]
        lengths += [(part.count, [len(rows)], line)] if part.count else []
        items = [_list(row, line) if part.is_list else [row] for row in rows]
        forms = (
            [form_of(part, row, line) for row in items]
            if part.forms != [part.variables]
            else [0] * len(items)
        )
        if any(len(row) != len(part.forms[form]) for row, form in zip(items, forms, strict=True)):
            raise InvalidInput(f"line {line}: each row needs {len(part.forms[0])} values")
        scope[part.key] = forms if part.count else 0
        for each in part.variables:
            places = [form.index(each) if each in form else None for form in part.forms]
            cells = [
                row[at]
                for row, form in zip(items, forms, strict=True)
                if (at := places[form]) is not None
            ]
            if each.length:
                cells = [_cells(each, _letters(each, cell, line), line) for cell in cells]
                lengths.append((each.length, list(map(len, cells)), line))
            found = iter(cells if each.length else _cells(each, cells, line))
            column = [None if places[form] is None else next(found) for form in forms]
            scope |= {each.name: column if part.count else column[0], f"@{each.name}": line}

    implied = {each.name: each for each in root.sizes}
    for size, seen, line in sorted(lengths, key=lambda each: each[0].op != "name"):
        if size.text in implied and (implied[size.text].shape or seen):
            scope.setdefault(size.text, seen if implied[size.text].shape else seen[0])
            scope.setdefault(f"@{size.text}", line)
        if seen and size.names <= scope.keys() and scope.get(size.text) != seen:
            is_triangle, wanted = size.op in TRIANGLES, size_of(size, scope, line)
            for row, length in enumerate(seen):
                wanted = size_of(size, scope, line, row) if is_triangle else wanted
                if length != wanted:
                    raise InvalidInput(f"line {line}: a list has {length:,} items, not {wanted:,}")
    scope = dict.fromkeys(implied) | scope  # The width of a grid with no rows is unknown.
    return scope | {
        each.name: column_of(each, scope[each.name], scope) for each in root.variables if each.rows
    }


def write_arguments(root: Block, scope: Scope) -> list[str]:
    """Return a line of JSON for each argument."""
    arguments = []
    for part in root.parts:
        assert isinstance(part, Rows)
        columns = {
            each.name: _as_json(each, scope[each.name] if part.count else [scope[each.name]])
            for each in part.variables
        }
        if part.mode == "depths":
            continue
        if part.mode == "tree":
            [name] = columns
            rows = [to_levels(scope[name], scope[f"{name}_depth"])]
        elif not part.is_list:
            [rows] = columns.values()
        else:
            is_text = all(each.kind == "text" for each in part.variables)
            rows = [
                [
                    columns[item.name][row] if isinstance(item, Variable)
                    else int(item) if item.isdecimal() and not is_text else item
                    for item in part.forms[form]
                ]
                for row, form in enumerate(scope[part.key])
            ]  # fmt: skip
        arguments.append(rows if part.count else rows[0])
    if root.class_name:
        *first, calls = arguments
        names = [root.class_name, *(call[0] for call in calls)]
        arguments = [names, [first, *(call[1:] for call in calls)]]
    return list(map(dump_value, arguments))


def _joined_calls(values: list[Any], count: int) -> list[Any]:
    """Return a design's input as the constructor's `count` arguments, and rows like ["put", 5]."""
    check_calls(values)
    (_, *names), (first, *others) = values
    if len(first) != count:
        raise InvalidInput(f"line 2: the constructor has {len(first)} arguments, not {count}")
    return [*first, [[name, *given] for name, given in zip(names, others, strict=True)]]


def _by_part(root: Block, arguments: list[Any]) -> Iterator[tuple[int, Any]]:
    """Yield each part's line and value. A tree gives two parts theirs."""
    for line, (part, argument) in enumerate(zip(root.arguments, arguments, strict=True), 1):
        line = 2 if root.class_name else line
        if part.mode != "tree":
            yield line, argument
        elif is_level_order(argument):
            yield from ((line, each) for each in from_levels(argument))
        else:
            raise InvalidInput(f"line {line}: it is no binary tree in level order")


def _list(value: Any, line: int) -> list[Any]:
    if not isinstance(value, list):
        raise InvalidInput(f"line {line}: {dump_value(value)[:30]} is not a list")
    return value


def _letters(variable: Variable, value: Any, line: int) -> list[Any]:
    if variable.mode != "joined":
        return _list(value, line)
    if not isinstance(value, str):
        raise InvalidInput(f"line {line}: {variable.name} is not a string")
    return [int(c) if variable.kind == "int" and c in "0123456789" else c for c in value]


def _cells(variable: Variable, cells: list[Any], line: int) -> list[Any]:
    allowed = _TYPES[variable.kind]
    if not set(map(type, cells)) <= allowed:
        wrong = dump_value(next(cell for cell in cells if type(cell) not in allowed))[:30]
        cause = f"{variable.name} holds {wrong}, which is not {KIND_NAMES[variable.kind]}"
        raise InvalidInput(f"line {line}: {cause}")
    return (
        [Decimal(repr(cell)).normalize() for cell in cells] if variable.kind == "float" else cells
    )


def _as_json(variable: Variable, rows: list[Any]) -> list[Any]:
    if variable.mode == "joined":
        return ["".join(map(str, row or ())) for row in rows]
    if variable.kind != "float":
        return rows
    return [[*map(float, row or ())] if variable.length else float(row or 0) for row in rows]
