"""Reads the commas of a rule, which either list values or separate conditions.

Python reads `1 <= N, M <= 9` as `(1 <= N), (M <= 9)`, so a chain arrives in pieces.
"""

import ast
from collections.abc import Sequence
from typing import NamedTuple

_RISING, _FALLING = {ast.Lt, ast.LtE}, {ast.Gt, ast.GtE}


class Chain(NamedTuple):
    """Comparisons in a row. Each side is a list: `1 <= N, M` has the sides [1] and [N, M]."""

    sides: list[list[ast.expr]]
    operators: list[ast.cmpop]


def chains_of(rule: ast.expr, layout: Sequence[str]) -> list[Chain]:
    """Split a rule into its chains. `layout` has the input's names in their order."""
    chains = [Chain([[]], [])]
    loose: list[ast.expr] = []  # the pieces since the last comparison
    for piece in rule.elts if isinstance(rule, ast.Tuple) else [rule]:
        if not isinstance(piece, ast.Compare):
            loose.append(piece)
            continue
        if chains[-1].operators and not _continues(chains[-1], loose, piece, layout):
            # In `N <= 9, M, K <= 5`, M goes with K. In `1 <= N, M, 2 <= K`, it goes with N.
            if _name_of(chains[-1].sides[-1][0]) or not _name_of(piece.left):
                chains[-1].sides[-1].extend(loose)
                loose = []
            chains.append(Chain([[]], []))
        chains[-1].sides[-1].extend([*loose, piece.left])
        chains[-1].sides.extend([each] for each in piece.comparators)
        chains[-1].operators.extend(piece.ops)
        loose = []
    chains[-1].sides[-1].extend(loose)
    return chains


def _continues(
    chain: Chain, loose: list[ast.expr], piece: ast.Compare, layout: Sequence[str]
) -> bool:
    """Whether the commas between a chain and the next comparison are those of a list."""
    listed = [*chain.sides[-1], *loose, piece.left]
    operators = {type(chain.operators[-1]), type(piece.ops[0])}
    earlier = {ast.dump(each) for side in chain.sides for each in side if _name_of(each)}
    if (
        not (operators <= _RISING or operators <= _FALLING)
        or not all(map(_name_of, listed))
        or len(set(map(_kind_of, listed))) > 1
        or not earlier.isdisjoint(map(ast.dump, (piece.left, *piece.comparators)))
    ):
        return False
    if len(chain.operators) == 1 and not _name_of(chain.sides[0][0]):
        return True  # `1 <= l` alone would leave l without its other bound.

    # `L <= x, y <= R` and `x <= N, y <= M` have one form, so the layout decides.
    def places(trees: Sequence[ast.expr]) -> list[int]:
        return [layout.index(name) for name in map(_name_of, trees) if name in layout]

    inner, before, after = places(listed), places(chain.sides[-2]), places(piece.comparators[:1])
    if not inner:
        return True
    is_interrupted = any(inner[0] < place < inner[-1] for place in before + after)
    are_two_pairs = before == [inner[0] - 1] and after == [inner[-1] + 1]  # `l <= r, x <= y`
    return inner == sorted(inner) and not (is_interrupted or are_two_pairs)


def _name_of(tree: ast.expr) -> str:
    """Return the name in `x`, `len(x)`, `abs(x)` or `x[0]`, and "" for anything else."""
    match tree:
        case ast.Name(name):
            return name
        case ast.Call(ast.Name("len" | "abs"), [inner]) | ast.Subscript(inner):
            return _name_of(inner)
    return ""


def _kind_of(tree: ast.expr) -> str:
    """Return a word that the items of one list share. A length lists with plain names."""
    match tree:
        case ast.Subscript():
            return "element"
        case ast.Call(ast.Name("abs")):
            return "magnitude"
    return "value"
