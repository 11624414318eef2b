"""Makes inputs from a description: random ones, edge cases and the largest."""

import math
import random
from collections import Counter
from itertools import islice
from typing import Any

from judge.inputs import drawing, graphs
from judge.inputs.checking import broken_rule, write
from judge.inputs.description import Description, Rule
from judge.inputs.evaluation import Ragged, evaluate, flat
from judge.inputs.expressions import Expr
from judge.inputs.filling import Filler, Stuck
from judge.inputs.layout import Block, LineError, Rows, Variable
from judge.inputs.placing import place
from judge.inputs.reading import Scope, column_of, write_text
from judge.model.errors import BadFile

LARGEST = 100
MOST_VALUES = 4_000_000
_ATTEMPTS = 200
_MOST_TESTS = 10_000
_GRAPHS = {"tree": "connected", "connected": "connected", "simple": "simple", "acyclic": "acyclic"}
_TREE_SHAPES = {"ascending": "path", "descending": "deep", "equal": "star"}


def generate(description: Description, seed: int, size: int, shape: str = "mixed") -> bytes:
    """Return a valid input. `size` runs from 1, the least, to 100, with every size at its bound.

    `shape` is one of `drawing.SHAPES`. Raises BadFile, naming the rule, if none can be made.
    """
    dice, failures, spent = random.Random(seed), Counter[int](), 0
    for attempt in range(_ATTEMPTS):
        builder = _Builder(description, dice, size, shape)
        try:
            scope = builder.block(description.root, {})
            rules = [rule for rule in description.rules if rule not in builder.ensured]
            if not (broken := broken_rule(description, rules, scope)):
                return write(description, scope)
            failures[broken[0].line] += 1
        except Stuck as stuck:
            failures[stuck.args[0]] += 1
        except LineError as error:
            raise BadFile(description.path, f"input: {error.args[0]}", error.args[1]) from None
        if (spent := spent + min(builder.spent, MOST_VALUES // 20)) > MOST_VALUES:
            break
        # The shape or the size may be what the rules do not allow.
        shape = shape if shape == "narrow" or attempt < 1 else "mixed"
        if builder.spent > 20_000:
            size -= 1 + 2 * attempt
        elif attempt % 4 == 3:
            size += 1 if size < 40 else -1
        size = max(size, 1)
    [(line, _)] = failures.most_common(1)
    text = next((rule.text for rule in description.rules if rule.line == line), "")
    cause = (
        f"no input could be made that meets `{text}`; tighten the other rules, or add a generator"
    )
    too_large = f"even a small input passes the limit of {MOST_VALUES:,} values"
    raise BadFile(description.path, f"input: {cause if text else too_large}", line)


class _Builder:
    """One attempt at an input."""

    def __init__(self, description: Description, dice: random.Random, size: int, shape: str):
        self._description, self._ranges = description, description.ranges
        self._dice, self._size, self._shape = dice, size, shape
        width = dice.choice((1, 2, 3, 5, 9, 4 + size, 4 + size * size // 4))
        self._filler = Filler(description, dice, width, self._pick_size, self._spend)
        self._rules: dict[str, list[Rule]] = {word: [] for word in description.variables}
        for rule in description.rules:
            for word in rule.condition.names:
                self._rules[word].append(rule)
        counts = [block.count for block in description.root.walk() if block.count]
        self._test_counts = {word for count in counts for word in count.names}
        self._tests = 1  # how many turns the block that is being built has, in all
        self.spent = 0
        self.ensured: set[Rule] = set()  # those that hold by construction, and are slow to check

    def block(self, block: Block, outer: Scope) -> Scope:
        known = dict(outer)
        parts, variables = block.parts, block.variables
        if self._description.is_call:  # A size may come after its list.
            singles = [each for each in variables if not each.shape and not self._waits(each)]
            for variable in sorted(singles, key=lambda each: each in block.sizes):
                self._fill(variable, known)
        for part in parts:
            if isinstance(part, Block):
                known[part.key] = self._turns(part, known)
            else:
                self._rows(part, known, [each for each in block.sizes if each.line == part.line])
        for variable in variables:
            self._fill(variable, known)
        return {key: value for key, value in known.items() if key not in outer}

    def _waits(self, variable: Variable) -> bool:
        """Whether a number is best drawn last, being bounded by the sum or the like of a list."""
        bounds = self._ranges.bounds.get(variable.name, ())
        measures = (each for bound in bounds for each in bound.limit.walk())
        return (
            not variable.shape
            and variable.name not in self._ranges.sizes
            and any(m.op in ("sum", "min", "max") and len(m.args) == 1 for m in measures)
        )

    def _turns(self, block: Block, known: Scope) -> list[Scope]:
        count = (
            self._count(block.count, known, block.line) if block.count else self._pick_tests(1, 20)
        )
        self._spend(count, block.line)
        outer, self._tests = self._tests, self._tests * max(count, 1)
        scopes = [self.block(block, known) for _ in range(count)]
        self._tests = outer
        if block.sentinel is not None:
            firsts = (next(write_text(block, scope), "") for scope in scopes)
            scopes = [s for s, first in zip(scopes, firsts, strict=True) if first != block.sentinel]
        if not (scopes or block.count):
            raise Stuck(block.line)
        return scopes

    def _rows(self, part: Rows, known: Scope, sizes: list[Variable]) -> None:
        count = self._count(part.count, known, part.line) if part.count else 1
        self._spend(count // 8, part.line)
        variables = part.variables
        if self._size == LARGEST and not any(each.shape for each in variables):
            variables = sorted(variables, key=lambda _: self._dice.random())  # for N * M <= 10^6
        for variable in sizes + variables:
            if not self._waits(variable):
                self._fill(variable, known)
        kinds = range(len(part.forms))
        forms = (
            drawing.choices(self._dice, kinds, count, "magnitudes") if kinds[1:] else [0] * count
        )
        known[part.key] = forms if part.count else forms[0]
        for variable in variables if kinds[1:] and part.count else ():
            has = [variable in form for form in part.forms]
            pairs = zip(known[variable.name], forms, strict=True)
            known[variable.name] = column_of(
                variable, [v if has[f] else None for v, f in pairs], known
            )
        self._sort(part, known)

    def _sort(self, part: Rows, known: Scope) -> None:
        words = [each.name for each in part.variables]
        for condition in (rule.condition for word in words for rule in self._rules[word]):
            if condition.op != "sorted" or not condition.names <= set(words):
                continue
            is_descending = condition.args[0].op == "-"
            value = known[word := min(condition.names)]
            if len(self._description.variables[word].shape) == 2:
                cells = iter(sorted(flat(value), reverse=is_descending))
                for row in filter(None, value):
                    is_own = isinstance(value, Ragged)
                    row[:] = (
                        sorted(row, reverse=is_descending) if is_own else islice(cells, len(row))
                    )
            elif isinstance(value, list) and None not in value:
                keys = list(zip(*(evaluate(each, known) for each in condition.args), strict=True))
                order = sorted(range(len(keys)), key=keys.__getitem__)
                for key in [*words, part.key] if part.count else condition.names:
                    known[key][:] = [known[key][index] for index in order]

    def _fill(self, variable: Variable, known: Scope) -> None:
        word = variable.name
        if word in known or (variable.rows and self._fill_pair(variable, known)):
            return
        rows = self._count(variable.rows, known, variable.line) if variable.rows else 1
        lengths = self._count(variable.length, known, variable.line) if variable.length else 1
        lengths = lengths if isinstance(lengths, list) else [lengths] * rows
        shape = self._shape
        if (
            self._size == LARGEST
            and not variable.shape
            and shape != "least"
            and self._dice.random() < 0.6
        ):
            shape = "greatest"
        shape = drawing.shape_for(self._dice, shape)
        values = self._filler.values(variable, lengths, known, shape, self._rules[word])
        if variable.rows and variable.length:
            cells = iter(values)
            values = column_of(variable, [list(islice(cells, n)) for n in lengths], known)
        if variable.shape:
            place(self._dice, word, values, self._rules[word], self._ranges, known)
        known[word] = values if variable.shape else values[0]

    def _fill_pair(self, first: Variable, known: Scope) -> bool:
        """Fill two columns at once if they are a graph's edges or distinct points."""
        conditions = [rule.condition for rule in self._rules[first.name]]
        paired = (
            c for c in conditions if c.op in _GRAPHS or (c.op == "distinct" and len(c.args) == 2)
        )
        words = next(([each.text for each in c.args[-2:]] for c in paired), [])
        pair = [self._description.variables.get(word) for word in words if word not in known]
        if len(pair) < 2 or not all(
            v and v.kind == "int" and v.shape == first.shape[:1] for v in pair
        ):
            return False
        assert first.rows
        count = self._count(first.rows, known, first.line)
        self._spend(2 * count, first.line)
        rules = [
            r
            for r in self._rules[first.name]
            if {e.text for e in r.condition.args[-2:]} == set(words)
        ]
        needs = set()
        for condition in (rule.condition for rule in rules):
            op = condition.op
            if op in ("<", ">") and condition.args[0].text != words[0]:
                op = "<" if op == ">" else ">"
            needs.add({"!=": "loopless", **_GRAPHS}.get(op, op))
        (a, b), (c, d) = (self._filler.range_of(v, known) if count else (0, 0) for v in pair if v)
        if not count:
            columns: Any = [], []
        elif needs == {"distinct"} and count <= (room := (b - a + 1) * (d - c + 1)):
            if self._shape == "narrow":
                side = count + self._dice.randint(0, 3)
                (a, b), (c, d) = drawing.window(a, b, side), drawing.window(c, d, side)
                room = (b - a + 1) * (d - c + 1)
            spots = drawing.distinct_numbers(self._dice, 0, room - 1, count, "random", 0)
            columns = [a + s // (d - c + 1) for s in spots], [c + s % (d - c + 1) for s in spots]
        elif needs & {"<=", ">=", "=="}:
            return False
        else:
            low, high = min(a, c), max(b, d)
            for condition in (
                r.condition for r in rules if r.condition.op in ("tree", "connected")
            ):
                if condition.args[0].names <= known.keys():
                    high = min(high, low + evaluate(condition.args[0], known) - 1)
            shape = _TREE_SHAPES.get(self._shape) or self._dice.choice(graphs.TREE_SHAPES)
            columns = graphs.build(self._dice, range(low, high + 1), count, needs, shape)
            if columns is None:
                raise Stuck(rules[-1].line)
        known |= dict(zip(words, columns, strict=True))
        for rule in rules if count > 10_000 else ():
            op, vertices = rule.condition.op, rule.condition.args[0]
            if op in ("tree", "connected") and vertices.names <= known.keys():
                spans_all = evaluate(vertices, known) == high - low + 1
                if spans_all and (op == "connected" or count == high - low):
                    self.ensured.add(rule)
            elif op in ("simple", "acyclic"):
                self.ensured.add(rule)
        return True

    def _count(self, size: Expr, known: Scope, line: int) -> Any:
        for word in sorted(size.names - known.keys()):
            self._fill(self._description.variables[word], known)
        try:
            count = evaluate(size, known)
        except ValueError:
            raise Stuck(line) from None
        if not all(isinstance(n, int) and 0 <= n <= MOST_VALUES for n in flat(count)):
            self.spent += MOST_VALUES
            raise Stuck(line)
        return count

    def _pick_size(self, subject: str, low: int, high: int, count: int) -> list[int]:
        """Return `count` sizes. The largest are as great as their share of a total allows."""
        if subject in self._test_counts:
            return [self._pick_tests(low, high)] * count
        total = self._ranges.of(f"total({subject})", {})[1]
        # With no stated total, a site's many tests are small ones, so they share one test's size.
        share = (
            max(high // self._tests, min(high, 10))
            if total == math.inf
            else total // self._tests // count
        )
        high = max(
            low,
            min(
                high,
                share,
                self._ranges.of(f"sum({subject})", {})[1] // count
                if f"sum({subject})" in self._ranges.bounds
                else high,
            ),
        )
        if count > 1:
            high = max(low, min(high, MOST_VALUES // 2 // count))
        if self._size == LARGEST:
            return [high] * count
        span = high - low
        reach = min(
            span,
            max(self._size // 2, round(math.exp(math.log(span + 1) * self._size / LARGEST)) - 1),
        )
        return drawing.uniform(self._dice, low + reach // 2 * (self._size > 30), low + reach, count)

    def _pick_tests(self, low: int, high: int) -> int:
        if self._size < LARGEST:
            return min(high, max(low, 1) + self._dice.randint(0, min(self._size // 2, 4)))
        many = self._shape in ("narrow", "least", "equal")
        few = 1 if self._shape != "mixed" else 2
        return max(low, min(high, _MOST_TESTS if many else few))

    def _spend(self, count: int, line: int) -> None:
        self.spent += count
        if self.spent > MOST_VALUES:
            raise Stuck(line)
