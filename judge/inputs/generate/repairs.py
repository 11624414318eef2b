"""Replaces the drawn values that break a rule which drawing alone does not ensure."""

import functools
from collections.abc import Sequence
from itertools import chain, repeat
from typing import Any

from judge.inputs.check.stdin_text import Scope
from judge.inputs.deadline import OutOfTime
from judge.inputs.generate.sizes import Stuck
from judge.inputs.generate.variable_values import AGAIN, Draw, range_of
from judge.inputs.notation.description import Description, Rule
from judge.inputs.notation.evaluation import evaluate, flat
from judge.inputs.notation.expressions import Expr
from judge.inputs.notation.layout import Variable

_REDRAWS, _REDRAWS_OF_A_LONG_LIST = 300, 60
_ON_A_WHOLE_LIST = ("sum", "border", "diagonal", "min", "max", "position")


class Redrawer:
    """Repairs one variable's `values` in place. `lengths` says how many of them each row has."""

    def __init__(
        self, description: Description, variable: Variable, values: list[Any], lengths: list[int],
        known: Scope,
    ) -> None:  # fmt: skip
        self._description, self._variable, self._known = description, variable, known
        self._values, self._lengths = values, lengths
        # The lists that the rules compare with this one, spread out to match it element by element.
        self._peers: Scope = {}

    def repair(self, rules: list[Rule], draw: Draw) -> None:
        """Redraw the values that break a rule. Raises Stuck, with its line, if some still do."""
        variable, values = self._variable, self._values
        ready = [r for r in rules if r.condition.names - {variable.name} <= self._known.keys()]
        tests = [rule for rule in ready if _is_test(self._description, rule, variable)]
        unique = [rule for rule in ready if rule.condition.op == "distinct" and variable.shape]
        if not tests and all(
            len(rule.condition.args) == 1 and len(set(values)) == len(values) for rule in unique
        ):
            return
        for rule in tests if variable.kind == "text" and len(variable.shape) == 1 else ():
            self._put_in_order(rule.condition)
        self._peers = self._peers_in(tests + unique) if variable.shape else {}
        suspects: Sequence[int] = range(len(values))
        for _ in range(_REDRAWS_OF_A_LONG_LIST if len(values) > 1000 else _REDRAWS):
            scope = self._scope_at(suspects)
            scope[variable.name] = [values[i] for i in suspects] if variable.shape else values[0]
            failures = [(rule.line, _failures(rule, scope, suspects)) for rule in tests]
            failures += [(rule.line, self._repeats(rule.condition)) for rule in unique]
            if not (suspects := sorted({index for _, wrong in failures for index in wrong})):
                return
            fresh = self._within_row_bounds(draw(len(suspects), AGAIN), suspects)
            for index, value in zip(suspects, fresh, strict=True):
                values[index] = value
        raise Stuck([line for line, wrong in failures if wrong][-1])

    def _peers_in(self, rules: list[Rule]) -> Scope:
        peers: Scope = {}
        for name in {each for r in rules for each in r.condition.names} - {self._variable.name}:
            shape = self._description.variables[name].shape
            if shape == self._variable.shape:
                peers[name] = flat(self._known[name])
            elif shape:
                peers[name] = list(chain(*map(repeat, self._known[name], self._lengths)))
        return peers

    def _scope_at(self, places: Sequence[int]) -> Scope:
        peers = {name: [column[i] for i in places] for name, column in self._peers.items()}
        return self._known | peers

    def _put_in_order(self, condition: Expr) -> None:
        """Swap the texts of `start < end`, since no redrawing could find a time after 23:59."""
        scope = self._known | {self._variable.name: self._values}
        sides: list[Any] = [scope.get(each.text) for each in condition.args]
        if condition.op in ("<", "<=") and all(isinstance(side, list) for side in sides):
            sides[0][:], sides[1][:] = [*map(min, *sides)], [*map(max, *sides)]

    def _repeats(self, distinct: Expr) -> set[int]:
        """Return the places of all but one of each repeated row."""
        variable, places = self._variable, range(len(self._values))
        lists = self._peers | {variable.name: self._values}
        columns = [lists[name] for name in distinct.names if name in lists]
        sizes = variable.length.names if variable.length else ()
        if any(isinstance(self._known.get(name), list) for name in sizes):
            # Rows with lengths of their own need only be distinct within themselves.
            columns.append(chain(*map(repeat, range(len(self._lengths)), self._lengths)))
        kept = dict(zip(zip(*columns, strict=True), places, strict=True))
        return set(places) - set(kept.values()) if len(kept) < len(places) else set()

    def _within_row_bounds(self, numbers: list[Any], places: Sequence[int]) -> list[Any]:
        """Move each number into the range that its own row leaves, as in `l <= r <= l + 10`."""
        bounds = self._description.ranges.bounds.get(self._variable.name, [])
        bounds = [bound for bound in bounds if bound.limit.names & self._peers.keys()]
        if self._variable.kind != "int" or not bounds:
            return numbers
        low, high = range_of(self._description, self._variable, self._known)
        lows, highs, scope = [low] * len(places), [high] * len(places), self._scope_at(places)
        for op, limit, _ in bounds:
            try:
                ends = [int(end) for end in evaluate(limit, scope)]
            except (ValueError, KeyError, TypeError):  # It is undefined, or not yet known.
                continue
            if op[0] in "<=":
                highs = list(map(min, highs, (end - (op == "<") for end in ends)))
            if op[0] in ">=":
                lows = list(map(max, lows, (end + (op == ">") for end in ends)))
        return [
            low + number % (high - low + 1) if low <= high else number
            for number, low, high in zip(numbers, lows, highs, strict=True)
        ]


def _failures(rule: Rule, scope: Scope, places: Sequence[int]) -> set[int]:
    try:
        result = evaluate(rule.condition, scope)
    except OutOfTime as error:
        error.rule = rule.text
        raise
    except ValueError:
        return set(places)
    if isinstance(result, list) and len(places) > 1:
        return {place for place, holds in zip(places, result, strict=True) if holds is False}
    return set(places) if False in flat(result) else set()


@functools.lru_cache(1000)
def _is_test(description: Description, rule: Rule, variable: Variable) -> bool:
    """Whether a rule must be tried on each drawn value, since drawing does not ensure it."""
    condition = rule.condition
    if any(each.op == "total" for each in condition.walk()):
        return False
    is_bound = variable.kind == "int" and _is_bound(condition)
    if not variable.shape:
        return not is_bound or len(condition.names) > 1
    if rule.shape != variable.shape or any(map(_needs_whole_list, condition.walk())):
        return False
    lists = [name for name in condition.names if description.variables[name].shape]
    is_alphabet = condition.op == "in" and condition.args[0].op == "name"
    return not (is_bound and len(lists) == 1) and not (is_alphabet and variable.mode == "joined")


def _needs_whole_list(expr: Expr) -> bool:
    return expr.op in ("index", "count") or (expr.op in _ON_A_WHOLE_LIST and len(expr.args) == 1)


def _is_bound(condition: Expr) -> bool:
    """Whether a condition only bounds a name, which its range ensures."""
    bare = {side.text for side in condition.args if side.op == "name"}
    within = {name for side in condition.args if side.op != "name" for name in side.names}
    return condition.op in ("<", "<=", ">", ">=") and bool(bare) and bare.isdisjoint(within)
