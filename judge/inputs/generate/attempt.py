"""Walks a layout and fills in its variables, for one attempt at an input."""

import random
from itertools import islice
from typing import Any

from judge.inputs.check.stdin_text import Scope, column_of, write_text
from judge.inputs.generate import random_values
from judge.inputs.generate.column_pairs import pair_of
from judge.inputs.generate.list_rules import apply_list_rules
from judge.inputs.generate.repairs import Redrawer
from judge.inputs.generate.sizes import LARGEST, MOST_VALUES, Sizes, Stuck
from judge.inputs.generate.variable_values import ValueSource
from judge.inputs.notation.description import Description, Rule
from judge.inputs.notation.evaluation import Ragged, evaluate, flat
from judge.inputs.notation.expressions import Expr
from judge.inputs.notation.layout import Block, Rows, Variable


class Attempt:
    """One attempt at an input."""

    def __init__(self, description: Description, rng: random.Random, size: int, shape: str):
        self._description, self._ranges = description, description.ranges
        self._rng, self._size, self._shape = rng, size, shape
        width = rng.choice((1, 2, 3, 5, 9, 4 + size, 4 + size * size // 4))
        self.sizes = Sizes(description, rng, size, shape)
        self._source = ValueSource(description, rng, width, self.sizes)
        self._rules: dict[str, list[Rule]] = {name: [] for name in description.variables}
        for rule in description.rules:
            for name in rule.condition.names:
                self._rules[name].append(rule)
        self.ensured: set[Rule] = set()  # those that hold by construction, and are slow to check

    def fill_block(self, block: Block, outer: Scope) -> Scope:
        known = dict(outer)
        parts, variables = block.parts, block.variables
        if self._description.is_call:  # A size may come after its list.
            singles = [
                each for each in variables if not each.shape and not self._is_drawn_last(each)
            ]
            for variable in sorted(singles, key=lambda each: each in block.sizes):
                self._fill(variable, known)
        for part in parts:
            if isinstance(part, Block):
                known[part.key] = self._fill_turns(part, known)
            else:
                self._fill_rows(
                    part, known, [each for each in block.sizes if each.line == part.line]
                )
        for variable in variables:
            self._fill(variable, known)
        return {key: value for key, value in known.items() if key not in outer}

    def _is_drawn_last(self, variable: Variable) -> bool:
        """Whether a number is best drawn last, being one of a list or bounded by its sum."""
        bounds = self._ranges.bounds.get(variable.name, ())
        measures = (each for bound in bounds for each in bound.limit.walk())
        is_measured = any(m.op in ("sum", "min", "max") and len(m.args) == 1 for m in measures)
        is_taken = any(rule.condition.op == "within" for rule in self._rules[variable.name])
        is_free = not variable.shape and variable.name not in self._ranges.sizes
        return is_free and (is_measured or is_taken)

    def _fill_turns(self, block: Block, known: Scope) -> list[Scope]:
        if block.count:
            count = self._count(block.count, known, block.line)
        else:
            count = self.sizes.pick_tests(1, 20)
        self.sizes.spend(count, block.line)
        outer, self.sizes.tests = self.sizes.tests, self.sizes.tests * max(count, 1)
        scopes = [self.fill_block(block, known) for _ in range(count)]
        self.sizes.tests = outer
        if block.sentinel is not None:
            firsts = (next(write_text(block, scope), "") for scope in scopes)
            scopes = [s for s, first in zip(scopes, firsts, strict=True) if first != block.sentinel]
        if not (scopes or block.count):
            raise Stuck(block.line)
        return scopes

    def _fill_rows(self, part: Rows, known: Scope, sizes: list[Variable]) -> None:
        count = self._count(part.count, known, part.line) if part.count else 1
        self.sizes.spend(count // 8, part.line)
        variables = part.variables
        if self._size == LARGEST and not any(each.shape for each in variables):
            variables = sorted(variables, key=lambda _: self._rng.random())  # for N * M <= 10^6
        for variable in sizes + variables:
            if not self._is_drawn_last(variable):
                self._fill(variable, known)
        kinds = range(len(part.forms))
        forms = [0] * count
        if len(kinds) > 1:
            forms = random_values.choices(self._rng, kinds, count, "magnitudes")
        known[part.key] = forms if part.count else forms[0]
        for variable in variables if kinds[1:] and part.count else ():
            has = [variable in form for form in part.forms]
            pairs = zip(known[variable.name], forms, strict=True)
            known[variable.name] = column_of(
                variable, [v if has[f] else None for v, f in pairs], known
            )
        self._sort(part, known)

    def _sort(self, part: Rows, known: Scope) -> None:
        names = [each.name for each in part.variables]
        for condition in (rule.condition for name in names for rule in self._rules[name]):
            if condition.op != "sorted" or not condition.names <= set(names):
                continue
            is_descending = condition.args[0].op == "-"
            value = known[name := min(condition.names)]
            if len(self._description.variables[name].shape) == 2:
                cells = iter(sorted(flat(value), reverse=is_descending))
                for row in filter(None, value):
                    is_own = isinstance(value, Ragged)
                    row[:] = (
                        sorted(row, reverse=is_descending) if is_own else islice(cells, len(row))
                    )
            elif isinstance(value, list) and None not in value:
                keys = list(zip(*(evaluate(each, known) for each in condition.args), strict=True))
                order = sorted(range(len(keys)), key=keys.__getitem__)
                for key in [*names, part.key] if part.count else condition.names:
                    known[key][:] = [known[key][index] for index in order]

    def _fill(self, variable: Variable, known: Scope) -> None:
        name = variable.name
        if name in known or self._fill_pair(variable, known):
            return
        rows = self._count(variable.rows, known, variable.line) if variable.rows else 1
        lengths = self._count(variable.length, known, variable.line) if variable.length else 1
        lengths = lengths if isinstance(lengths, list) else [lengths] * rows
        if len(lengths) != rows:  # A triangle's lengths do not fit its number of rows.
            raise Stuck(variable.line)
        shape = self._shape
        may_be_size = (
            self._size == LARGEST and not variable.shape and shape not in ("least", "contrast")
        )
        if may_be_size and self._rng.random() < 0.6:  # A lone number may set the work to do.
            shape = "greatest"
        shape = random_values.shape_for(self._rng, shape, bool(variable.shape))
        values = self._draw_values(variable, lengths, known, shape)
        if variable.rows and variable.length:
            cells = iter(values)
            values = column_of(variable, [list(islice(cells, n)) for n in lengths], known)
        if variable.shape:
            apply_list_rules(self._rng, name, values, self._rules[name], self._ranges, known)
        known[name] = values if variable.shape else values[0]

    def _draw_values(
        self, variable: Variable, lengths: list[int], known: Scope, shape: str
    ) -> list[Any]:
        """Return all of a variable's elements in one list. `lengths` says how many each row has."""
        if not (count := sum(lengths)):
            return []
        self.sizes.spend(count, variable.line)
        rules = self._rules[variable.name]
        draw = self._source.draw_for(variable, count, known, rules)
        values = draw(count, shape)
        Redrawer(self._description, variable, values, lengths, known).repair(rules, draw)
        return values

    def _fill_pair(self, first: Variable, known: Scope) -> bool:
        """Fill two columns at once if they are a graph's edges or distinct points."""
        pair = first.rows and pair_of(self._description, first, self._rules[first.name], known)
        if not (first.rows and pair):
            return False
        count = self._count(first.rows, known, first.line)
        self.sizes.spend(2 * count, first.line)
        if columns := pair.draw(self._rng, count, self._shape, known):
            known |= dict(zip(pair.names, columns, strict=True))
            self.ensured |= pair.ensured
        return bool(columns)

    def _count(self, size: Expr, known: Scope, line: int) -> Any:
        for name in sorted(size.names - known.keys()):
            self._fill(self._description.variables[name], known)
        try:
            count = evaluate(size, known)
        except ValueError:
            raise Stuck(line) from None
        if not all(isinstance(n, int) and 0 <= n <= MOST_VALUES for n in flat(count)):
            self.sizes.spent += MOST_VALUES
            raise Stuck(line)
        return count
