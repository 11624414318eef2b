"""Drafts the description of a call-style problem from its constraints and its samples."""

import contextlib
import math
import re
from collections.abc import Sequence

from judge.inputs.check.validation import check
from judge.inputs.generate.generator import TRIAL_SECONDS, generate
from judge.inputs.infer.calls.arguments import Argument, Mentions
from judge.inputs.infer.calls.leetcode import (
    beyond_layout,
    has_special_shape,
    reworded,
    structure_rules,
)
from judge.inputs.infer.calls_guesses import habits, text_rule, ties
from judge.inputs.infer.calls_sentences import Sentence, plain
from judge.inputs.infer.calls_statement import is_harmless, is_promise, split_statement
from judge.inputs.notation.description import Description, parse_description
from judge.inputs.values import check_arguments, is_level_order, parse_values
from judge.model.errors import JudgeError
from judge.model.problem import Function, InputSpec

_GUESSED = "  # guessed"
_LONGEST_STATEMENT = 30_000
_MOST_SENTENCES = 50
_MOST_SAMPLE_BYTES = 50_000
_MOST_PARAMETERS = 10
_MOST_RELATIONS = 8
_RULES_LINE = 100  # past the layout's lines, so that a bound's line tells whether a rule gave it
_FORM = re.compile("형식|형태|구분되|format|form of")


def infer_call(statement: str, samples: Sequence[bytes], function: Function) -> InputSpec | None:
    """Return a description that passes the samples and can generate, or None."""
    parameters = function.parameters
    if not 0 < len(parameters) <= _MOST_PARAMETERS or any(p.type.depth > 2 for p in parameters):
        return None
    if not samples or sum(map(len, samples)) > _MOST_SAMPLE_BYTES:
        return None
    try:
        calls = [parse_values(sample.decode()) for sample in samples]
        for call in calls:
            check_arguments(call, function)
    except (ValueError, JudgeError):
        return None
    trees = [at for at, each in enumerate(parameters) if each.type.base == "TreeNode"]
    is_plain = all(is_level_order(call[at]) for call in calls for at in trees)
    if trees and (not is_plain or has_special_shape(statement)):
        return None
    constraints, story = split_statement(statement[:_LONGEST_STATEMENT])
    constraints = [reworded(each, parameters) for each in constraints]
    text, taken = plain("\n".join(constraints + story)), {each.name for each in parameters}
    columns = zip(parameters, zip(*calls, strict=True), strict=True)
    arguments = [Argument(parameter, list(seen), text, taken) for parameter, seen in columns]
    draft = _Draft(arguments, samples, function)
    if not draft.passes([]):
        return None
    promises = [each for each in story if is_promise(beyond_layout(each, parameters))]
    draft.unread += [*promises[:5], *constraints[_MOST_SENTENCES:][:1]]
    draft.unread += ["the statement is too long to read"] * (len(statement) > _LONGEST_STATEMENT)
    with contextlib.suppress(JudgeError):  # The rules may be too many, or allow too large a list.
        draft.read(constraints[:_MOST_SENTENCES])
        for rule in structure_rules(story + constraints, arguments):
            draft.add(rule)
        return draft.finished()
    return None


class _Draft:
    """The rules found so far. Each of them holds in every sample."""

    def __init__(self, arguments: list[Argument], samples: Sequence[bytes], function: Function):
        self._arguments, self._samples, self._function = arguments, samples, function
        self._rules: list[str] = []
        self.unread: list[str] = []

    def _spec(self, rules: list[str]) -> InputSpec:
        layout = "".join(f"{each.line}\n" for each in self._arguments)
        return InputSpec(layout, "".join(f"{rule}\n" for rule in rules), rules_line=_RULES_LINE)

    def _parsed(self, rules: list[str]) -> Description:
        # The letters of a grid are taken for digits until a rule says otherwise.
        kinds = [f'{each.name} != ""' for each in self._arguments if each.is_joined]
        return parse_description(self._spec(kinds + rules), self._function)

    def passes(self, rules: list[str]) -> bool:
        with contextlib.suppress(JudgeError):
            description = self._parsed(rules)
            for sample in self._samples:
                check(description, sample, with_guesses=True)
            return True
        return False

    def add(self, rule: str, mark: str = _GUESSED) -> bool:
        if {rule, rule + mark} & {*self._rules}:
            return True
        if not re.search(r"[^\W\d]", rule):  # The layout says it already.
            return self.passes([rule])
        holds = rule.isprintable() and self.passes([rule])
        self._rules += [rule + mark] * holds
        return holds

    def _open_ends(self, subject: str) -> tuple[bool, bool]:
        """Return whether a subject still lacks a least and a greatest value."""
        ranges = self._parsed(self._rules).ranges
        high = ranges.of(subject, {})[1]
        stated = [b for b in ranges.bounds.get(subject, ()) if b.line >= _RULES_LINE]
        ops = {"==" if bound.op == "==" else bound.op[0] for bound in stated}
        is_fixed = "==" in ops and high < math.inf
        return not (is_fixed or ">" in ops), not (high < math.inf or "<" in ops)

    def read(self, constraints: list[str]) -> None:
        mentions, nameless = Mentions(self._arguments), []
        texts = [each for each in self._arguments if each.base == "string"]
        # An alphabet says too little about a text that has a form, such as "12:30 IN".
        formed = [
            name
            for each in (texts if _FORM.search(" ".join(constraints)) else ())
            for name, seen in each.values.items()
            if re.search("[ :]", "".join(seen))
        ]
        for text in constraints:
            mentions.learn(plain(text))
        for text in constraints:
            sentence = Sentence(mentions.marked(plain(text)), self._arguments)
            nameless += [(rule, text) for rule in sentence.rules if "@" in rule.split()]
            mark = "" if sentence.is_read else _GUESSED
            held = [
                not {*formed} & {*rule.partition(' in "')[0].split(", ")} and self.add(rule, mark)
                for rule in sentence.rules
                if rule
            ]
            if not ((sentence.is_read and all(held)) or (not held and is_harmless(text))):
                self.unread.append(text)
        for rule, text in nameless:
            self._attribute(rule, text)

    def _attribute(self, rule: str, text: str) -> None:
        """Give a bound on something that the story names to the first part that lacks one."""
        sizes = [size for each in self._arguments for size in each.lengths()]
        numeric = [each for each in self._arguments if each.base not in ("string", "bool")]
        values = [", ".join(each.values) for each in numeric]
        is_count = re.search(r"길이|개수|의 수|대수|\d ?[개명]|최대", text)
        is_shared = not is_count and re.search("두 수|모든|각각", text)
        for subject in sizes + values if is_count else values:
            is_open = self._open_ends(subject.split(",")[0])[1]
            if is_open and self.add(rule.replace("@", subject)) and not is_shared:
                return

    def _close(self) -> None:
        """Keep to the samples wherever no bound or alphabet was read."""
        for each in self._arguments:
            ruled = [rule.condition for rule in self._parsed(self._rules).rules]
            chosen = {c.args[0].text: c.args[1].value for c in ruled if c.op == "in"}
            seen = each.lengths() | (each.values if each.base not in ("string", "bool") else {})
            for name, texts in each.values.items() if each.base == "string" else ():
                rule = "" if name in chosen else text_rule(name, texts, each.is_joined)
                if rule and not self.add(rule):
                    self.unread.append(f"the letters of {name} are unknown")
                if isinstance(chosen.get(name), tuple) or re.match(r"\w+ in [\[p]", rule):
                    seen.pop(f"len({name})", None)
            for subject, values in seen.items():
                no_least, no_greatest = self._open_ends(subject)
                if not (values and (no_least or no_greatest)) or subject in chosen:
                    continue
                if (
                    no_greatest
                    and subject in each.values
                    and len({*values}) * 3 <= min(len(values), 12)
                ):
                    self.add(f"{subject} in {sorted(set(values))}")
                else:
                    low, high = f"{min(values)} <= " * no_least, f" <= {max(values)}" * no_greatest
                    self.add(low + subject + high)

    def _generates(self, rules: list[str]) -> bool:
        with contextlib.suppress(JudgeError):
            description = parse_description(self._spec(rules), self._function)
            return all(generate(description, n, n, seconds=TRIAL_SECONDS) for n in (1, 4, 12))
        return False

    def _shortens(self, rules: list[str]) -> bool:
        """Whether these rules keep a list from the length that it can reach now."""
        now, then = self._parsed(self._rules).ranges, self._parsed(rules).ranges
        return any(then.of(size, {})[1] < now.of(size, {})[1] for size in now.sizes)

    def finished(self) -> InputSpec | None:
        stated = self._parsed(self._rules).rules
        ranges = self._parsed(self._rules).ranges
        fixed = {size for size in ranges.sizes if len(set(ranges.of(size, {}))) == 1}
        related = [rule.condition.names for rule in stated if len(rule.condition.names) > 1]

        def guess(relations: Sequence[str]) -> list[str]:
            return [
                rule + _GUESSED
                for rule in relations
                if not {rule, rule + _GUESSED} & {*self._rules}
                and self.passes([rule])
                and (names := self._parsed([rule]).rules[-1].condition.names) not in related
                and not names <= fixed
            ]

        tied = guess(list(ties(self._arguments)))[:_MOST_RELATIONS]
        self._rules += tied
        self._close()
        if not self._generates(self._rules):
            self._rules = [rule for rule in self._rules if rule not in tied]
            self.unread += [f"the samples have {rule.removesuffix(_GUESSED)}" for rule in tied]
            self._close()
            if not self._generates(self._rules):
                return None
        if self.unread or any(rule.endswith(_GUESSED) for rule in self._rules):
            is_hinted = re.search("중복|서로 다|같은|unique|distinct", " ".join(self.unread))
            for rule in guess(list(habits(self._arguments)))[:_MOST_RELATIONS]:
                rules = [*self._rules, rule]
                if self._generates(rules) and (is_hinted or not self._shortens(rules)):
                    self._rules = rules
        spec = self._spec(self._rules + [f"? {text}" for text in dict.fromkeys(self.unread)])
        return InputSpec(spec.layout, spec.rules)
