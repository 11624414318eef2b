"""Draws two columns at once: a graph's edges, or distinct points."""

import random
from collections.abc import Iterator

from judge.inputs.check.stdin_text import Scope
from judge.inputs.generate import random_graphs, random_values
from judge.inputs.generate.sizes import Stuck
from judge.inputs.generate.variable_values import range_of
from judge.inputs.notation.description import GRAPH_RULES, Description, Rule
from judge.inputs.notation.evaluation import evaluate
from judge.inputs.notation.layout import Variable

Columns = tuple[list[int], list[int]]
_NEEDS = {"tree": "connected", "!=": "loopless"}
_TREE_SHAPES = {"ascending": "path", "descending": "deep", "equal": "star"}
_SLOW_TO_CHECK = 10_000


class Pair:
    """Two columns, and the rules that are about both."""

    def __init__(self, description: Description, columns: list[Variable], rules: list[Rule]):
        self._description, self._columns = description, columns
        self.names = [each.name for each in columns]
        self._rules = [r for r in rules if {*_last_two(r)} == {*self.names}]
        self.ensured: set[Rule] = set()  # those that hold by construction, and are slow to check

    def draw(self, rng: random.Random, count: int, shape: str, known: Scope) -> Columns | None:
        """Return `count` rows, or None if the columns must be drawn one at a time."""
        if not count:
            return [], []
        (a, b), (c, d) = (range_of(self._description, each, known) for each in self._columns)
        needs = set(self._needs())
        if needs == {"distinct"} and count <= (b - a + 1) * (d - c + 1):
            return _points(rng, (a, b), (c, d), count, shape)
        if needs & {"<=", ">=", "=="}:
            return None
        spanned = {
            rule: evaluate(rule.condition.args[0], known)
            for rule in self._rules
            if rule.condition.op in ("tree", "connected")
            and rule.condition.args[0].names <= known.keys()
        }
        low = min(a, c)
        size = min([max(b, d) - low + 1, *spanned.values()])
        tree_shape = _TREE_SHAPES.get(shape) or rng.choice(random_graphs.TREE_SHAPES)
        edges = random_graphs.build(rng, range(low, low + size), count, needs, tree_shape)
        if not edges:
            raise Stuck(self._rules[-1].line)
        for rule in self._rules if count > _SLOW_TO_CHECK else ():
            op = rule.condition.op
            spans_all = spanned.get(rule) == size and (op == "connected" or count == size - 1)
            if spans_all or op in ("simple", "acyclic"):
                self.ensured.add(rule)
        return edges

    def _needs(self) -> Iterator[str]:
        """Yield the rules in the words of `random_graphs.build`."""
        for condition in (rule.condition for rule in self._rules):
            op = condition.op
            if op in ("<", ">") and condition.args[0].text != self.names[0]:
                op = "<" if op == ">" else ">"
            yield _NEEDS.get(op, op)


def pair_of(
    description: Description, first: Variable, rules: list[Rule], known: Scope
) -> Pair | None:
    """Return the pair that a column belongs to, if both of its columns are still to be drawn."""
    names = next((_last_two(rule) for rule in rules if _is_pairing(description, rule)), [])
    columns = [
        each
        for name in names
        if name not in known and (each := description.variables.get(name))
        if each.kind == "int" and each.shape == first.shape[:1]
    ]
    return Pair(description, columns, rules) if len(columns) == 2 else None


def _is_pairing(description: Description, rule: Rule) -> bool:
    op, columns = rule.condition.op, rule.condition.args
    if op != "distinct" or len(columns) != 2:
        return op in GRAPH_RULES
    # If either column is distinct alone then so are the points, and random ones would repeat it.
    singles = {f"distinct({each.text})" for each in columns}
    return singles.isdisjoint(each.condition.text for each in description.rules)


def _last_two(rule: Rule) -> list[str]:
    return [each.text for each in rule.condition.args[-2:]]


def _points(
    rng: random.Random, xs: tuple[int, int], ys: tuple[int, int], count: int, shape: str
) -> Columns:
    if shape == "narrow":
        side = count + rng.randint(0, 3)
        xs, ys = random_values.window(*xs, side), random_values.window(*ys, side)
    width, height = xs[1] - xs[0] + 1, ys[1] - ys[0] + 1
    spots = random_values.distinct_numbers(rng, 0, width * height - 1, count, "random", 0)
    return [xs[0] + spot // height for spot in spots], [ys[0] + spot % height for spot in spots]
