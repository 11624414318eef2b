"""Parses the `input:` of problem.yaml, and checks that its layout and rules fit together."""

import functools
import re
from collections.abc import Iterator
from decimal import Decimal

from msgspec import Struct
from msgspec.structs import replace

from judge.inputs.binary_trees import DEEPEST
from judge.inputs.notation.evaluation import as_tuple, evaluate
from judge.inputs.notation.expressions import (
    COMPARISONS,
    LONGEST_LINE,
    Expr,
    parse_conditions,
    split_comment,
)
from judge.inputs.notation.layout import Block, LineError, Variable, parse_layout
from judge.inputs.notation.patterns import Pattern
from judge.inputs.notation.ranges import Ranges
from judge.model.errors import BadFile
from judge.model.problem import Function, InputSpec

ANSWER = "answer"
_MOST_LINES = 200
_MOST_CONDITIONS = 1000
GRAPH_RULES = ("tree", "connected", "simple", "acyclic")
_ROUTE_RULES = ("path", "linked")
_PROPERTIES = (
    "distinct",
    "sorted",
    "symmetric",
    "reachable",
    "within",
    *GRAPH_RULES,
    *_ROUTE_RULES,
)
_CONDITIONS = (*COMPARISONS, "in", "and", "or", "not", "prime", "single_spaced", *_PROPERTIES)
_KINDS = {"string": "text", "char": "text", "float": "float", "bool": "bool"}


class Rule(Struct, eq=False):
    """One simple condition of a line of `rules`."""

    condition: Expr
    text: str  # of the whole line
    line: int
    is_guess: bool
    block: Block  # it is checked in each turn of this block
    shape: tuple[str, ...]  # it is checked for each element of lists of these sizes
    is_promised: bool = False  # The guess keeps a promise of the statement: `# guessed from: …`.


class Description(Struct, eq=False):
    """What a problem's inputs look like."""

    path: str
    root: Block
    variables: dict[str, Variable]
    rules: list[Rule]
    answer_rules: list[Rule]  # conditions on the reference's output
    ranges: Ranges
    is_call: bool
    is_layout_guess: bool
    doubts: list[str]  # the lines that are guessed or unread


@functools.lru_cache(32)
def parse_description(spec: InputSpec, function: Function | None = None) -> Description:
    """Parse a description. Raises BadFile, with its line, if it is wrong, huge or impossible."""
    try:
        return _parse(spec, function)
    except LineError as error:
        raise BadFile(spec.path, f"input: {error.args[0]}", error.args[1]) from None


def with_rules(description: Description, kept: list[Rule], added: list[str]) -> Description | None:
    """Return the description with other rules, or None if no input could meet those."""
    root, variables = description.root, description.variables
    try:
        rules = [
            Rule(c, text, 0, True, _block_of(c, root, variables), _type_of(c, variables)[1])
            for text in added
            for c in parse_conditions(text, [*variables])
        ] + kept
        ranges = Ranges(root, variables, [(rule.condition, rule.line) for rule in rules])
    except (LineError, ValueError):
        return None
    return replace(description, rules=rules, ranges=ranges)


def _parse(spec: InputSpec, function: Function | None) -> Description:
    layout = list(_lines(spec.layout, spec.layout_line))
    if not layout:
        raise LineError("the layout is empty", spec.layout_line)
    root = parse_layout([(number, text) for number, text, _ in layout], function is not None)
    variables = {each.name: each for block in root.walk() for each in block.variables}
    if function and root.class_name:
        _check_class(root, function)
    elif function and function.parameters:
        _declare_kinds(root, function)
    doubts = [f"{text.strip()}  # guessed" for _, text, mark in layout if mark]
    is_layout_guess = bool(doubts)
    rules = []
    depths = [each for each in variables.values() if each.mode == "depths"]
    implied = [(each.line, f"0 <= {each.name} <= {DEEPEST}", "") for each in depths]
    for number, text, mark in (*_lines(spec.rules, spec.rules_line), *implied):
        text = text.strip()
        doubts += [f"{text}  # guessed"] if mark else [text] if text[0] == "?" else []
        try:
            if re.match(r"[-−]\s", text):
                raise ValueError("the dash may be a bullet or a minus; remove it, or the space")
            for condition in parse_conditions(text, [*variables]) if text[0] != "?" else ():
                block = _block_of(condition, root, variables)
                _deduce_kinds(condition, variables)
                rules.append(Rule(condition, text, number, bool(mark), block, (), "from:" in mark))
        except ValueError as error:
            raise LineError(f"in `{text[:60]}`, {error}", number) from None
        if len(rules) > _MOST_CONDITIONS:
            raise LineError(f"the rules pass the limit of {_MOST_CONDITIONS:,} conditions", number)
    _check_types(root, rules, variables)
    on_answer = [rule for rule in rules if not rule.condition.names <= variables.keys()]
    rules = [rule for rule in rules if rule not in on_answer]
    ranges = Ranges(root, variables, [(rule.condition, rule.line) for rule in rules])
    is_call = function is not None
    return Description(
        spec.path, root, variables, rules, on_answer, ranges, is_call, is_layout_guess, doubts
    )


def _lines(text: str, first: int) -> Iterator[tuple[int, str, str]]:
    """Yield the number and code of each line that has any, and a comment that marks a guess."""
    for number, line in enumerate(text.expandtabs(4).split("\n"), first):
        if number - first > _MOST_LINES or len(line) > LONGEST_LINE:
            limits = f"{_MOST_LINES} lines of {LONGEST_LINE:,} characters"
            raise LineError(f"the block is larger than the limit of {limits}", number)
        code, comment = (line, "") if line.lstrip().startswith("?") else split_comment(line)
        if code.strip():
            yield number, code, comment if "guess" in comment.lower() else ""


def _check_class(root: Block, function: Function) -> None:
    if function.style != "design":
        raise LineError("only a problem with `style: design` has calls", root.parts[-1].line)
    if function.name not in ("", root.class_name):
        raise LineError(f"the class is {function.name}, not {root.class_name}", root.parts[-1].line)


def _declare_kinds(root: Block, function: Function) -> None:
    if len(root.arguments) != len(function.parameters):
        names = ", ".join(parameter.name for parameter in function.parameters)
        raise LineError(f"the layout needs one line each for {names}", root.parts[-1].line)
    for part, parameter in zip(root.arguments, function.parameters, strict=True):
        base = parameter.type.base
        if base == "TreeNode" and part.mode != "tree":
            continue  # It is given by a node's value, or as a list with no null.
        for variable in part.variables:
            is_joined = variable.mode == "joined"
            depth = len(variable.shape) + part.is_list - is_joined
            if depth != parameter.type.depth + base.endswith("Node"):
                raise LineError(f"this line does not fit the type {parameter.type}", part.line)
            if not is_joined:  # The letters of a string may be digits, taken as numbers.
                variable.kind = _KINDS.get(base, "int")


def _block_of(condition: Expr, root: Block, variables: dict[str, Variable]) -> Block:
    """Return the outermost block that has all of a condition's values."""
    if unknown := condition.names - variables.keys() - {ANSWER}:
        raise ValueError(f"{min(unknown)} is not in the layout")

    def needs(expr: Expr) -> set[str]:
        inner = map(needs, expr.args if expr.op != "total" else ())
        return {expr.value} & variables.keys() if expr.op == "name" else set().union(*inner)

    pending = [(root, needs(condition))]
    for block, missing in pending:
        if not (missing := missing - {each.name for each in block.variables}):
            if block is not root and any(each.op == "total" for each in condition.walk()):
                raise ValueError("total() is over the whole input, but the rest is about one test")
            return block
        pending += [(part, missing) for part in block.parts if isinstance(part, Block)]
    raise ValueError("the values lie in different blocks")


def _deduce_kinds(condition: Expr, variables: dict[str, Variable]) -> None:
    """Make a variable text or a float where a rule treats it as one."""
    for expr in condition.walk():
        kinds = {"len": ["text"], "decimals": ["float"]}.get(expr.op, [])
        if expr.op in (*COMPARISONS, "in", "count"):
            kinds = [_kind_of_constant(each.value) for each in expr.args if each.op == "constant"]
        for subject in expr.args if kinds and kinds[0] != "int" else ():
            while subject.op in ("index", "border", "diagonal", "abs"):
                subject = subject.args[0]
            if subject.op == "name" and subject.value in variables:
                variables[subject.value].kind = kinds[0]


def _kind_of_constant(value: object) -> str:
    kinds = {str: "text", Pattern: "text", Decimal: "float", bool: "bool"}
    return max((kinds.get(type(each), "") for each in as_tuple(value)), default="") or "int"


def _check_types(root: Block, rules: list[Rule], variables: dict[str, Variable]) -> None:
    parts = [part for block in root.walk() for part in block.parts]
    sizes = [(part.count, part.line) for part in parts]
    for size, line in sizes + [(each.length, each.line) for each in variables.values()]:
        try:
            kinds = {variables[name].kind for name in size.names} if size else set()
            if size and (kinds - {"int"} or _type_of(size, variables)[0] != "number"):
                raise ValueError("a size must be a whole number")
        except ValueError as error:
            raise LineError(str(error), line) from None
    for rule in rules:
        try:
            kind, rule.shape = _type_of(rule.condition, variables)
            if kind != "condition":
                raise ValueError("a condition is needed, such as 1 <= N")
        except ValueError as error:
            raise LineError(f"in `{rule.text[:60]}`, {error}", rule.line) from None


def _type_of(expr: Expr, variables: dict[str, Variable]) -> tuple[str, tuple[str, ...]]:
    """Return "number", "text", "condition" or "any", and the shape. Raises ValueError."""
    op = expr.op
    if op == "constant":
        return "text" if _kind_of_constant(expr.value) == "text" else "number", ()
    if op == "name":
        if not (variable := variables.get(expr.value)):
            return "any", ()
        return "text" if variable.kind == "text" else "number", variable.shape
    kinds, shapes = zip(*(_type_of(each, variables) for each in expr.args), strict=True)
    for place, each in enumerate(expr.args):
        takes_list = (op, place) in (("in", 1), ("count", 1), ("reachable", 3))
        if isinstance(each.value, (tuple, Pattern)) and not takes_list:
            raise ValueError("a list or a pattern can only follow `in`")
    shape = max(shapes, key=len)
    if op == "index":
        if kinds[1] != "number" or shapes[1] or not (shapes[0] or kinds[0] in ("text", "any")):
            raise ValueError("only a list or a text can be indexed, and only by one number")
        return kinds[0], shapes[0][1:]
    if op != "within" and any(each != shape[: len(each)] for each in shapes):
        raise ValueError("lists of different sizes cannot be compared element by element")
    is_reduction = op in ("sum", "total", "count") or (op in ("min", "max") and len(kinds) == 1)
    if op in ("and", "or", "not"):
        wanted = {"condition"}
    elif op in ("len", "single_spaced"):
        wanted = {"text"}
    elif op in (*COMPARISONS, "in", "count", "reachable", "within"):
        wanted = {next((kind for kind in kinds if kind != "any"), "")}
    elif op in ("distinct", "sorted", "symmetric", "border", "diagonal", "position"):
        wanted = {"number", "text"}
    else:
        wanted = {"number"}
    if set(kinds) - wanted - {"any"}:
        raise ValueError(f"`{op}` cannot take {' and '.join(kinds)}")
    _check_depths(op, [len(each) for each in shapes])
    if not expr.names:
        evaluate(expr, {})  # It may be huge, or divide by zero.
    if op in ("border", "diagonal"):
        return kinds[0], (expr.text,)
    kind = "condition" if op in _CONDITIONS else "number"
    return kind, () if is_reduction or op in _PROPERTIES else shape


def _check_depths(op: str, depths: list[int]) -> None:
    """Check a function's arguments. A depth is 0 for one value, 1 for a list and 2 for a grid."""
    if op in ("border", "diagonal", "symmetric") and depths != [2]:
        raise ValueError(f"{op} needs a grid")
    if op == "position" and depths != [1]:
        raise ValueError("position needs a list")
    if op in GRAPH_RULES and (depths[-2:] != [1, 1] or any(depths[:-2])):
        raise ValueError(f"{op} needs two columns")
    if op in _ROUTE_RULES and depths != [1, 1, 0, 0]:
        raise ValueError(f"{op} needs two columns, a start and a goal")
    if op == "reachable" and depths != [2, 0, 0, 0]:
        raise ValueError("reachable needs a grid, a start, a goal and the wall's value")
