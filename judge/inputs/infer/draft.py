"""A description that is being drafted. It takes only the rules that every sample meets."""

import json
import re

from judge.inputs.check.stdin_text import Scope, read_text
from judge.inputs.check.validation import broken_rule, scopes_of
from judge.inputs.infer.stdin.layout_search import INTEGER, read_words
from judge.inputs.infer.stdin.naming import Named
from judge.inputs.notation.description import parse_description
from judge.inputs.notation.evaluation import flat
from judge.inputs.notation.expressions import parse_conditions
from judge.model.errors import BadFile, InvalidInput
from judge.model.problem import InputSpec

GUESSED = "  # guessed"
_STRING = r"(?:문자열|이진수)(?: [A-Za-z])? ?[이가] 주어|contains (?:a|the|one) (?:binary )?string"
_MOST_TRIALS = 300
_MOST_RULES = 120
_MOST_DOUBTS = 12


class Draft:
    """A layout that reads the samples, the samples' words for each value, and the rules so far."""

    def __init__(self, named: Named, samples: list[str], banned: set[str]) -> None:
        layout = named.lines
        read = read_words(layout, samples)
        assert read
        self.layout, self.root, self._banned = layout, read[0], banned
        self.variables = {v.name: v for block in self.root.walk() for v in block.variables}
        self.words: dict[str, list[str]] = {word: [] for word in self.variables}
        for block, known in (turn for scope in read[1] for turn in scopes_of(self.root, scope)):
            for each in block.variables:
                self.words[each.name] += [str(v) for v in flat(known[each.name]) if v is not None]
        self.sizes = [word for word, each in self.variables.items() if each.kind == "int"]
        self.kinds = {word: self._kind(word, named) for word in self.variables}
        typing = {"text": "len({}) >= 0", "float": "decimals({}) <= 99"}
        self._typing = [typing[k].format(word) for word, k in self.kinds.items() if k in typing]
        root = parse_description(InputSpec("\n".join(layout), "\n".join(self._typing))).root
        self._scopes: list[Scope] = [read_text(root, sample) for sample in samples]
        self.rules: dict[str, bool] = {}  # whether each is a guess
        self.doubts: list[str] = []
        self.lows: set[str] = set()  # what has a lower bound, such as "N" or "len(s)"
        self.highs: set[str] = set()
        self._trials = 0

    def _kind(self, word: str, named: Named) -> str:
        words = self.words[word]
        clause = named.clauses.get(word)
        is_alone = clause and sum(each is clause for each in named.clauses.values()) == 1
        is_string = clause and is_alone and re.search(_STRING, clause.text.split("\n")[0])
        if self.variables[word].mode or (is_string and word not in self.sizes):
            return "text"
        if all(INTEGER.fullmatch(each) for each in words):
            return "int"
        is_float = all(
            re.fullmatch(r"-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]{1,12})?", w) for w in words
        )
        return "float" if is_float else "text"

    def holds(self, rule: str) -> bool:
        self._trials += 1
        if rule in self._banned or self._trials > _MOST_TRIALS:
            return False
        try:
            spec = InputSpec("\n".join(self.layout), "\n".join([rule, *self._typing]))
            description = parse_description(spec)
            rules = [each for each in description.rules if each.line == 1]
            is_typed = all(v.kind == self.kinds[n] for n, v in description.variables.items())
            return is_typed and not any(broken_rule(description, rules, s) for s in self._scopes)
        except (BadFile, InvalidInput):
            return False

    def add(self, rule: str, is_guess: bool = True) -> bool:
        """Add a rule if the samples meet it, and return whether they do."""
        if rule not in self.rules and (len(self.rules) >= _MOST_RULES or not self.holds(rule)):
            return False
        self.rules[rule] = self.rules.get(rule, True) and is_guess
        for each in parse_conditions(rule):
            if each.op in ("<", "<=", ">", ">=", "==", "in"):
                less, more = each.args[::-1] if each.op[0] == ">" else each.args
                self.highs.add(less.text)
                self.lows.add(more.text)
                if less.op == "abs":
                    self.highs |= less.names
                    self.lows |= less.names
                if each.op in ("==", "in"):
                    self.lows.add(less.text)
        return True

    def add_if_roomy(self, rule: str) -> bool:
        """Add a guess unless it would keep a size from its bound."""
        return self._reach([rule]) == self._reach([]) and self.add(rule)

    def _reach(self, extra: list[str]) -> list[int] | None:
        spec = InputSpec("\n".join(self.layout), "\n".join([*self.rules, *extra, *self._typing]))
        try:
            ranges = parse_description(spec).ranges
        except BadFile:
            return None
        return [ranges.of(word, {})[1] for word in self.sizes]

    def counts(self, word: str) -> list[str]:
        """Return the earlier numbers that a value may be an index into, the likeliest first."""
        variables = self.variables
        earlier = list(variables)[: list(variables).index(word)]
        counts = [w for w in earlier if self.kinds[w] == "int" and not variables[w].shape]
        tests = {n for block in self.root.walk() if block.count for n in block.count.names}
        counts = [w for w in counts if w not in tests]
        shape = variables[word].shape
        counts = [w for w in counts if shape or w in self.sizes or w == counts[0]]
        return sorted(counts, key=lambda w: w in shape)[:4]

    def doubt(self, sentence: str) -> None:
        line = "? " + "".join(filter(str.isprintable, sentence[:200]))
        if line not in self.doubts and len(self.doubts) < _MOST_DOUBTS:
            self.doubts.append(line)

    def subject(self, word: str) -> str:
        """Return what a bound on this value is about: a text's length, or else the value."""
        is_text = self.kinds[word] == "text" and self.variables[word].mode != "joined"
        return f"len({word})" if is_text else word

    def spec(self, is_layout_guess: bool) -> InputSpec:
        layout = [self.layout[0] + GUESSED * is_layout_guess, *self.layout[1:]]
        # In a guessed layout a name may be on the wrong value, and so may its rules.
        rules = [rule + GUESSED * (guess or is_layout_guess) for rule, guess in self.rules.items()]
        return InputSpec("\n".join([*layout, ""]), "\n".join([*rules, *self.doubts, ""]))


def quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
