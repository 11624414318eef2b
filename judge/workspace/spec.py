"""Reads problem.yaml into a Problem."""

import re
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from judge.model.problem import (
    ASSUMED_LIMITS,
    DIFFICULTIES,
    UNKNOWN_TIME,
    Comparison,
    Function,
    Group,
    InputSpec,
    Lesson,
    Limits,
    Parameter,
    Problem,
    Tolerance,
    ValueType,
)
from judge.workspace import schema
from judge.workspace.files.names import folded
from judge.workspace.files.yaml_tree import Node, check_format
from judge.workspace.schema import COMPARE_MODES, PROTOCOLS, TYPE_PATTERN

KEYS = schema.SpecKeys.__struct_fields__
_QUANTITY = re.compile(r"((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)\s*(\w*)")
_SECONDS = dict.fromkeys(("", "s", "sec", "second", "seconds", "초"), 1.0) | {"ms": 0.001}
_MEGABYTES = {"": 1.0} | {
    prefix + unit: scale
    for prefix, scale in (("k", 1 / 1024), ("m", 1.0), ("g", 1024.0))
    for unit in ("", "b", "ib")
}


def seconds(text: str) -> float:
    """Parse a time. Like the parsers below, it raises ValueError with the form it wants."""
    wanted = f"a time from 1 ms to {schema.LONGEST_TIME} s, such as 2, 2s or 500ms"
    return _quantity(text, _SECONDS, 0.001, schema.LONGEST_TIME, wanted)


def megabytes(text: str) -> float:
    wanted = "a size from 1 KB to 1024 GB, such as 512, 512MB or 1GB"
    return _quantity(text, _MEGABYTES, 1 / 1024, schema.MOST_MEGABYTES, wanted)


def whole_megabytes(text: str) -> int:
    wanted = "a size from 1 MB to 1024 GB, such as 512, 512MB or 1GB"
    return round(_quantity(text, _MEGABYTES, 1, schema.MOST_MEGABYTES, wanted))


def minutes(text: str) -> float:
    wanted = f"a number of minutes from 0.001 to {schema.MOST_COUNT:,}, such as 90 or 0.5"
    return _quantity(text, {"": 1.0, "min": 1.0}, 0.001, schema.MOST_COUNT, wanted)


def number(text: str) -> float:
    return _quantity(text, {"": 1.0}, 0, 1e18, "a number that is not negative, such as 1e-6")


def converted(node: Node, convert: Callable[[str], Any]) -> Any:
    """Apply one of the parsers above to a node, and report a failure with the node's line."""
    try:
        return convert(node.value if isinstance(node.value, str) else "")
    except ValueError as error:
        raise node.wrong(str(error)) from None


def read_spec(root: Node, problem_id: str, allowances: tuple[str, ...]) -> Problem:
    fields = root.fields(KEYS, required=["title"])
    check_format(fields)

    def optional(key: str, read: Callable[[Node], Any], default: Any) -> Any:
        return read(fields[key]) if key in fields else default

    converters = {"time": seconds, "memory": whole_megabytes, "output": megabytes}
    limits = optional("limits", lambda node: node.fields(schema.LimitsKeys.__struct_fields__), {})
    allowance, source = limits.pop("allowance", None), optional("source", Node.text, "")
    # Release 0.2.0 imported LeetCode's pages, which state no limit, without the key.
    is_unknown = _is_unknown(limits["time"]) if "time" in limits else "://leetcode." in source
    stated = {
        key: converted(node, converters[key])
        for key, node in limits.items()
        if not (key == "time" and is_unknown)
    }
    return Problem(
        id=problem_id,
        title=fields["title"].text(),
        aliases=optional("aliases", Node.texts, ()),
        source=source,
        tags=optional("tags", Node.texts, ()),
        limits=replace(ASSUMED_LIMITS if is_unknown else Limits(), **stated),
        allowance=allowance.choice(("none", *allowances)) if allowance else "none",
        function=_function(root),
        comparison=Comparison(
            mode=optional("compare", lambda node: node.choice(COMPARE_MODES), "lines"),
            tolerance=optional("tolerance", _tolerance, None),
            ignore_case=optional("ignore_case", Node.flag, False),
            any_order=optional("any_order", Node.flag, False),
            any_inner_order=optional("any_inner_order", Node.flag, False),
        ),
        protocol=optional("protocol", lambda node: node.choice(PROTOCOLS), "testlib"),
        trims_output=optional("trim_output", Node.flag, None),
        checker_args=optional("checker_args", Node.texts, ()),
        validator_args=optional("validator_args", Node.texts, ()),
        input=optional("input", read_input, None),
        many_answers=optional("many_answers", Node.flag, False),
        lesson=Lesson(
            track=folded(optional("track", Node.text, "")) or None,
            order=optional("order", _count, None),
            difficulty=optional("difficulty", lambda node: node.choice(DIFFICULTIES), None),
            minutes=optional("minutes", _count, None),
            complexity=optional("complexity", Node.text, None),
        ),
        groups=optional("groups", _groups, ()),
    )


def _groups(node: Node) -> tuple[Group, ...]:
    groups: list[Group] = []
    for name, each in node.mapping().items():
        fields = each.fields(schema.GroupKeys.__struct_fields__, required=["points"])
        globs = fields["cases"].texts() if "cases" in fields else ()
        if not (globs or all(group.cases for group in groups)):
            raise each.error(f"{name} needs `cases`, since only one group can take the rest")
        groups.append(Group(name, _count(fields["points"]), globs))
    return tuple(groups)


def _count(node: Node) -> int:
    text = node.text()
    if not (re.fullmatch("[0-9]{1,9}", text) and 1 <= int(text) <= schema.MOST_COUNT):
        raise node.wrong(f"a whole number from 1 to {schema.MOST_COUNT:,}")
    return int(text)


def _is_unknown(node: Node) -> bool:
    return isinstance(node.value, str) and node.value.lower() == UNKNOWN_TIME


def _quantity(text: str, units: dict[str, float], least: float, most: float, wanted: str) -> float:
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text.strip().lower()[:100])
    match = _QUANTITY.fullmatch(text)
    if not match or match[2] not in units:
        raise ValueError(wanted)
    value = float(match[1]) * units[match[2]]
    if not least <= value <= most:
        raise ValueError(wanted)
    return round(value, 9) if match[2] else value


def read_input(node: Node) -> InputSpec:
    fields = node.fields(["layout", "rules"], required=["layout"])
    layout, layout_line = fields["layout"].lines()
    rules, rules_line = fields["rules"].lines() if "rules" in fields else ("", node.line)
    return InputSpec(layout, rules, node.path, layout_line, rules_line)


def _tolerance(node: Node) -> Tolerance:
    if isinstance(node.value, dict):
        fields = node.fields(schema.ToleranceKeys.__struct_fields__)
        return Tolerance(**{key: converted(bound, number) for key, bound in fields.items()})
    return Tolerance(converted(node, number), converted(node, number))


def _function(root: Node) -> Function | None:
    # Looked up in the raw mapping, because a bare `function:` still makes a problem call-style.
    node = next((node for key, node in root.mapping().items() if key.lower() == "function"), None)
    return None if node is None else _signature(node, schema.FunctionKeys.__struct_fields__)


def _signature(node: Node, keys: tuple[str, ...]) -> Function:
    fields = node.fields(keys)
    methods = fields["methods"].items() if "methods" in fields else ()
    parameters = []
    for item in fields["parameters"].items() if "parameters" in fields else ():
        parameter = item.fields(["name", "type"], required=["name", "type"])
        parameters.append(Parameter(_identifier(parameter["name"]), _type(parameter["type"])))
    style = fields["style"].choice(schema.STYLES) if "style" in fields else "function"
    drivers = schema.DeclarationKeys.__struct_fields__
    declarations = fields["declarations"].fields(drivers) if "declarations" in fields else {}
    name = "solution" if style == "function" else ""
    if "name" in fields and (name or fields["name"].text()):
        name = _identifier(fields["name"])
    return Function(
        name=name,
        parameters=tuple(parameters),
        returns=_type(fields["returns"]) if "returns" in fields else None,
        inferred="inferred" in fields and fields["inferred"].flag(),
        style=style,
        result=fields["result"].choice(schema.RESULTS) if "result" in fields else "returned",
        methods=tuple(_signature(each, schema.MethodKeys.__struct_fields__) for each in methods),
        declarations=tuple((driver, line.text()) for driver, line in declarations.items()),
    )


def _identifier(node: Node) -> str:
    if not node.text().isidentifier():
        raise node.wrong("a name made of letters, digits and _")
    return node.text()


def _type(node: Node) -> ValueType:
    name = node.text().lower().replace(" ", "")
    if not re.fullmatch(TYPE_PATTERN.lower(), name):
        raise node.wrong(
            "int, long, float, bool or string, with up to 16 [] after it; "
            "a method may also take char, ListNode or TreeNode"
        )
    base = next(base for base in schema.BASE_TYPES if base.lower() == name.rstrip("[]"))
    return ValueType(base, name.count("["))
