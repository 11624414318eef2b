"""Guesses the structure that all samples share and the wording suits: order, graphs and grids."""

import re
from collections import Counter
from itertools import pairwise, permutations

from judge.inputs.infer.doubt_wordings import DISTINCT, ORDERED
from judge.inputs.infer.doubts import suggests
from judge.inputs.infer.draft import DescriptionDraft
from judge.inputs.infer.promises.cells import fix_cell, grid_of
from judge.inputs.infer.promises.routes import WALL
from judge.inputs.infer.subjects import GRAPH
from judge.inputs.notation.expressions import literal
from judge.inputs.notation.layout import Rows

_IN_ORDER = r"사이클|순서|먼저|앞에|선행|선수|cycl|before"
_SEARCH_TREE = r"\b(?:roots?\d?|given)\b[^.]{0,30}(?:binary search tree|BST)"
_BROKEN_SEARCH_TREE = r"valid binary search|is a valid|swapped"
_AT_LEAST = r"적어도|이상|항상|반드시|at least|always"
_NO_WAY = (
    r"없으면|없[는을] (?:경우|때)|불가능|연결 요소|no (?:such )?(?:path|route)|disconnected"
    r"|component"
)
_MOST_CELL_VALUES = 10


def guess_structures(draft: DescriptionDraft) -> None:
    """Guess only where there is room for doubt: an unread sentence, or a value with no bound."""
    for name, variable in draft.variables.items():
        if len(variable.shape) == 2 and (name in draft.left_open or draft.doubts):
            _guess_grid(draft, name)
        if len(variable.shape) == 2 and (name in draft.left_open or draft.doubts or draft.legend):
            _guess_counts(draft, name)
    _guess_shared_texts(draft)
    for block in draft.root.walk():
        for part in block.parts:
            for form in part.forms if isinstance(part, Rows) and part.mode != "depths" else ():
                names = [each.name for each in form if not isinstance(each, str)]
                is_doubtful = draft.has_unread_hints or bool(draft.left_open & {*names})
                if len(names) > 1:
                    _guess_columns(draft, names, is_doubtful)
                elif names and draft.variables[names[0]].mode == "tree":
                    _guess_search_tree(draft, names[0])
                elif names and is_doubtful:
                    _guess_list(draft, names[0])


def _guess_shared_texts(draft: DescriptionDraft) -> None:
    """Notice names that the samples take from another list, which is never so by chance."""
    texts = [n for n in draft.of_kind("text") if draft.variables[n].mode != "joined"]
    for name, source in permutations(texts, 2):
        values, rule = set(draft.values[name]), f"within({name}, {source})"
        are_names = len(values) > 2 and min(map(len, values)) > 1
        is_open = not any(each.startswith("within(") for each in draft.rules)
        if are_names and is_open and draft.variables[source].shape and draft.add(rule):
            draft.doubt(
                f"in the samples, each value of {name} is one of {source}; is more promised?"
            )


def _guess_search_tree(draft: DescriptionDraft, name: str) -> None:
    if draft.statement.says(_SEARCH_TREE) and not draft.statement.says(_BROKEN_SEARCH_TREE):
        draft.add(f"sorted({name})")
        draft.add(f"distinct({name})")


def _guess_grid(draft: DescriptionDraft, name: str) -> None:
    if draft.variables[name].kind == "float" or draft.variables[name].mode == "ragged":
        return
    tally = Counter(draft.values[name])
    first = literal(next(iter(tally), 0))
    is_walled = len(tally) > 1 and draft.add(f"border({name}) == {first}")
    if draft.add(f"diagonal({name}) == {first}") and len(set(draft.variables[name].shape)) == 1:
        draft.add(f"symmetric({name})")
    elif not is_walled and len(tally) <= 3 and draft.statement.says("시작|출발|도착|start"):
        for corner in ("[0][0]", "[-1][-1]"):
            draft.add(f"{name}{corner} == {first}")
    for cell in (each.cell_of(name) for each in draft.coordinates if name == grid_of(draft)):
        fix_cell(draft, name, cell, None)


def _guess_counts(draft: DescriptionDraft, name: str) -> None:
    """Guess that a rare symbol, such as a start, occurs as often as in every sample."""
    variable, tally = draft.variables[name], Counter(draft.values[name])
    if variable.kind == "float" or variable.mode == "ragged":
        return
    for value in tally if 1 < len(tally) <= _MOST_CELL_VALUES else ():
        count = f"count({name}, {literal(value)})"
        is_wall = re.search(WALL, draft.legend.get((value,), ""))
        if is_wall or any(count in rule for rule in draft.sources):
            continue
        is_rare = tally[value] * (12 if str(value).isdecimal() else 7) < tally.total()
        is_mark = len(tally) > 2 and is_rare
        is_lone = len(tally) > 2 and not str(value).isdecimal() and len(draft.layout.samples) > 1
        is_lone |= len(tally) > 2 and (value,) in draft.legend
        amounts = (1, 2) if is_mark else (1,) if is_lone else ()
        is_fixed = any(draft.add(f"{count} == {amount}") for amount in amounts)
        if not is_fixed and len(tally) <= 4 and re.search(_AT_LEAST, "\n".join(draft.doubts)):
            draft.add(f"{count} >= 1")


def _guess_list(draft: DescriptionDraft, name: str) -> None:
    if len(draft.variables[name].shape) != 1 or draft.variables[name].mode == "joined":
        return
    is_index = any(
        rule.startswith(f"1 <= {name} <= ") and rule[-1].isalpha() for rule in draft.rules
    )
    if suggests(draft, DISTINCT) or is_index:
        draft.add_unless_it_limits_a_size(f"distinct({name})")
    if suggests(draft, ORDERED) and not draft.add(f"sorted({name})"):
        draft.add(f"sorted(-{name})")


def _guess_columns(draft: DescriptionDraft, names: list[str], is_doubtful: bool) -> None:
    numbers = [n for n in names if n in draft.of_kind("int") and len(draft.variables[n].shape) < 2]
    if len(numbers) < 2 or (draft.statement.lists_every_constraint and not is_doubtful):
        return
    u, v = numbers[:2]
    rows = draft.variables[u].rows
    is_stated = any(v in rule.split() and not guessed for rule, guessed in draft.rules.items())
    counts = (n for n in draft.index_limits(u) if draft.holds(f"0 <= {u}, {v} <= {n}"))
    is_graph = draft.statement.says(GRAPH) or (
        len(numbers) == 2 and draft.statement.says("번호") and not is_stated
    )
    count = next(counts, "") if rows and is_graph else ""
    if count and rows:
        _guess_graph(draft, count, u, v)
        if draft.statement.says(_IN_ORDER) and f"{u} < {v}" not in draft.rules:
            draft.add(f"acyclic({u}, {v})")
    elif is_doubtful:
        pairs = [(0, 2), (1, 3)] if len(numbers) == 4 else pairwise(range(len(numbers)))
        for a, b in ((numbers[i], numbers[j]) for i, j in pairs):
            is_alike = any(
                f"{a}, {b}" in rule or f"<= {b} <=" in rule and rule[-1].isalpha()
                for rule in draft.rules
            )
            is_ordered = any(f"{a} {op} {b}" in rule for rule in draft.rules for op in ("<", "<="))
            is_span = (
                rows
                and len(numbers) == 2
                and (not is_stated or draft.statement.says("시작|구간|start"))
            )
            if not (is_ordered or {a, b} & set(draft.sizes)) and (is_alike or is_span):
                any(draft.add(f"{a} {operator} {b}") for operator in ("<", "<=", "!="))
        if rows and suggests(draft, DISTINCT):
            singles = [draft.add_unless_it_limits_a_size(f"distinct({name})") for name in (u, v)]
            if not any(singles):
                draft.add(f"distinct({u}, {v})")


def _guess_graph(draft: DescriptionDraft, count: str, u: str, v: str) -> None:
    edges = draft.row_count(u)
    is_one_less = edges == f"{count} - 1" or f"{edges} == {count} - 1" in draft.rules
    if is_one_less and draft.add(f"tree({count}, {u}, {v})"):
        draft.add(f"{u} < {v}")
        return
    if not (draft.doubts and draft.add(f"{u} < {v}")):
        draft.add(f"{u} != {v}")
    if edges == count or edges.isdecimal():
        return
    if any(re.match(rf"(?:tree|connected)\(\w+, (?!{u},)", each) for each in draft.rules):
        return  # These pairs are queries about the graph before them.
    pairs = f"{count} * ({count} - 1)"
    add = draft.add if suggests(draft, DISTINCT) else draft.add_unless_it_limits_a_size
    for rule, most in ((f"simple({u}, {v})", f"{pairs} / 2"), (f"distinct({u}, {v})", pairs)):
        if draft.holds(rule) and add(f"{edges} <= {most}"):
            draft.add(rule)
            break
    may_be_apart = draft.statement.says(_NO_WAY) and not draft.doubts
    if not may_be_apart and draft.holds(rule := f"connected({count}, {u}, {v})"):
        draft.add(f"{count} - 1 <= {edges}")
        draft.add(rule)
