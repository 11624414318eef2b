"""Small automatic changes to Python source, each the kind of slip that people make."""

import ast
from collections.abc import Iterator

from msgspec import Struct

_SWAPS: dict[type[ast.AST], tuple[type[ast.AST], ...]] = {
    ast.Lt: (ast.LtE, ast.Gt), ast.LtE: (ast.Lt,), ast.Gt: (ast.GtE, ast.Lt), ast.GtE: (ast.Gt,),
    ast.Eq: (ast.NotEq,), ast.NotEq: (ast.Eq,), ast.In: (ast.NotIn,), ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,), ast.IsNot: (ast.Is,), ast.Add: (ast.Sub,), ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add,), ast.FloorDiv: (ast.Mult,), ast.Mod: (ast.FloorDiv,),
    ast.BitOr: (ast.BitAnd,), ast.BitAnd: (ast.BitOr,), ast.LShift: (ast.RShift,),
    ast.And: (ast.Or,), ast.Or: (ast.And,), ast.Continue: (ast.Break,), ast.Break: (ast.Continue,),
}  # fmt: skip
_NAME_SWAPS = {"min": "max", "max": "min", "any": "all", "all": "any", "popleft": "pop"}


class Mutant(Struct, frozen=True):
    line: int
    before: str
    after: str
    text: str


def mutants_of(text: str) -> list[Mutant]:
    data = text.encode()  # The parser's columns count bytes.
    starts = [0]
    for line in data.split(b"\n"):
        starts.append(starts[-1] + len(line) + 1)
    mutants = {}
    for node in _running_code(ast.parse(text)):
        start = starts[node.lineno - 1] + node.col_offset
        end = starts[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)
        for replacement in _replacements(node):
            after = ast.unparse(replacement)
            spliced = f"({after})" if isinstance(node, ast.expr) else after
            changed = (data[:start] + spliced.encode() + data[end:]).decode()
            mutants[changed] = Mutant(node.lineno, ast.unparse(node), after, changed)
    return sorted(mutants.values(), key=lambda mutant: mutant.line)


def _running_code(parent: ast.AST) -> Iterator[ast.expr | ast.stmt]:
    """Every node but annotations, formatted strings and the `__main__` guard's test."""
    for field, value in ast.iter_fields(parent):
        for node in value if isinstance(value, list) else [value]:
            if not isinstance(node, ast.AST) or field in ("annotation", "returns", "pattern"):
                continue
            if isinstance(node, ast.JoinedStr) or (
                field == "test" and "__name__" in ast.unparse(node)
            ):
                continue
            if isinstance(node, (ast.expr, ast.stmt)):
                yield node
            yield from _running_code(node)


def _replacements(node: ast.AST) -> Iterator[ast.AST]:
    def having(**fields: object) -> ast.AST:
        return type(node)(**dict(ast.iter_fields(node)) | fields)

    if isinstance(node, ast.Constant) and type(node.value) is bool:
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and type(node.value) is int:
        yield from (ast.Constant(node.value + step) for step in (1, -1))
    elif isinstance(node, ast.Compare):
        for index, operator in enumerate(node.ops):
            for other in _SWAPS.get(type(operator), ()):
                yield having(ops=[*node.ops[:index], other(), *node.ops[index + 1 :]])
    elif isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign)):
        yield from (having(op=other()) for other in _SWAPS.get(type(node.op), ()))
    elif isinstance(node, ast.UnaryOp):
        yield node.operand
    elif isinstance(node, ast.Name) and node.id in _NAME_SWAPS and isinstance(node.ctx, ast.Load):
        yield having(id=_NAME_SWAPS[node.id])
    elif isinstance(node, ast.Attribute) and node.attr in _NAME_SWAPS:
        yield having(attr=_NAME_SWAPS[node.attr])
    elif isinstance(node, (ast.Continue, ast.Break)):
        yield _SWAPS[type(node)][0]()

    if isinstance(node, ast.BoolOp):
        for index in range(len(node.values)):
            rest = [*node.values[:index], *node.values[index + 1 :]]
            yield rest[0] if len(rest) == 1 else having(values=rest)
    is_call = isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
    if is_call or isinstance(node, (ast.AugAssign, ast.Continue, ast.Break)):
        yield ast.Pass()
