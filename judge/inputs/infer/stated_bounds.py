"""Turns the bounds that a statement gives into rules, and keeps what it cannot read as doubts."""

import re

from msgspec.structs import replace

from judge.inputs.infer import stated_properties as guarantees
from judge.inputs.infer.draft import Draft
from judge.inputs.infer.phrases import (
    NAME,
    TERM,
    Chain,
    Range,
    chains,
    implied_low,
    is_constant,
    ranges,
    with_powers,
)
from judge.inputs.infer.stdin.clauses import Page
from judge.inputs.infer.stdin.naming import TESTS, Named
from judge.inputs.infer.subjects import LENGTH, Subjects

_CONDITIONAL = r"경우|[이라다으]면|일 때|\bif\b|\bwhen\b|또는(?! 0)|\bor\b(?! equal)"
# A saved page may have dropped its exponents, which leaves 10 for 10^6.
_BARE_TEN = r"(?<![\d.])10(?![\d.^])(?! <)|-10(?![\d.^])"
_SUM = r"합은|합이|총합|\bsum\b|\btotal\b"


def _is_hedged(sentence: str, chain: Chain) -> bool:
    """Whether a formula may hold only in some cases, or be about a sum."""
    is_aside = re.search(r"[A-Za-z\d] ?\($", sentence[: chain.start])
    words = sentence[: chain.end + 6] if is_aside else sentence
    return bool(re.search(rf"{_CONDITIONAL}|{_SUM}|\\sum", words))


class Reader:
    """Reads a page's sentences into a draft."""

    def __init__(self, draft: Draft, page: Page, named: Named) -> None:
        self._draft, self._page = draft, page
        self._subjects = Subjects(draft, page, named)
        self._has_powers = page.says(r"\^")
        self._left = {sentence: sentence for sentence in page.input + page.limits}  # still unread

    def read(self) -> None:
        draft, page = self._draft, self._page
        for sentence in self._left:
            self._read_chains(sentence)
        story = [each for each in page.story[:150] if not re.match(guarantees.EXAMPLE, each)]
        for sentence in self._left:
            self._read_ranges(sentence, True)
        for sentence in story:
            self._read_story_chains(sentence)
        for sentence in self._left:  # A bound with no name is about what still lacks one.
            self._read_ranges(sentence, False)
        for sentence in story:
            self._read_story_prose(sentence)
        for word in draft.variables:
            names = rf"(?:{NAME}(?:\([^()]*\))?(?:, |[와과] | and ))*"
            kinds = re.findall(
                rf"(.{{0,24}}?(?:수|integers?)) {names}{word}(?![A-Za-z\d])", " ".join(page.input)
            )
            if word not in draft.lows and (low := implied_low(kinds[0][-22:] if kinds else "")):
                draft.add(f"{low} <= {word}", False)
        for sentence, left in self._left.items():
            self._guess_sum(sentence)
            left = guarantees.read(draft, left)
            if guarantees.is_doubtful(left, left != sentence, sentence in page.limits):
                draft.doubt(sentence)

    def _add(self, rule: str, is_guess: bool) -> bool:
        mended = rule if self._has_powers else with_powers(rule)
        is_damaged = self._page.has_lost_names or (
            not self._has_powers and bool(re.search(_BARE_TEN, rule))
        )
        return self._draft.add(mended, is_guess or mended != rule or is_damaged)

    def _strike(self, sentence: str, start: int, end: int) -> None:
        left = self._left[sentence]
        self._left[sentence] = left[:start] + " " * (end - start) + left[end:]

    def _term(self, term: str) -> str:
        """Return a term as rules spell it, or an empty string if it has an unknown name."""

        def spelled(match: re.Match[str]) -> str:
            if match[0] in ("min", "max"):
                return match[0]
            words = [self._subjects.variable(match[0])]
            if not words[0] and re.fullmatch("[A-Za-z]{2}", match[0]):
                words = [self._subjects.variable(letter) for letter in match[0]]
            return " * ".join(self._draft.subject(word) if word else "?" for word in words)

        term = re.sub(r"(?<=[\w)])(?<!min)(?<!max)\(", "*(", term)
        term = re.sub(r"\|(len\(\w+\))\|", r"\1", re.sub(NAME, spelled, term))
        return "" if "?" in term else re.sub(r"\|([^|]+)\|", r"abs(\1)", term)

    def _chain(self, chain: Chain, is_guess: bool) -> bool:
        """Add a chain's rules, and return whether all of it was read."""
        terms = [term for side in chain.sides for term in side]
        if any(term in ("i", "j") and term not in self._draft.variables for term in terms):
            return True
        sides = [[self._term(term) for term in side] for side in chain.sides]
        if chain.operators == ["!="] and sides[0] == sides[1] != [""]:
            return self._add(f"distinct({sides[0][0]})", is_guess)
        if len(sides) == 3 and sides[1][1:] and not all(map(str.isidentifier, sides[1])):
            # Only plain names can share the middle of a rule.
            singles = ([chain.sides[0], [term], chain.sides[2]] for term in chain.sides[1])
            results = [self._chain(replace(chain, sides=each), is_guess) for each in singles]
            return all(results)
        texts = [", ".join(filter(None, side)) for side in sides]
        links = list(zip(texts, chain.operators, texts[1:], strict=False))
        whole = texts[0] + "".join(f" {operator} {right}" for _, operator, right in links)
        is_sound = all(texts) and len(set(texts)) == len(texts)
        if is_sound and re.search("[A-Za-z]", whole) and self._add(whole, is_guess):
            return all(map(all, sides))
        for left, operator, right in links:
            if left and right and left != right and re.search("[A-Za-z]", left + right):
                self._add(f"{left} {operator} {right}", True)
        return False

    def _read_chains(self, sentence: str) -> None:
        results = [
            (each, self._chain(each, _is_hedged(sentence, each))) for each in chains(sentence)
        ]
        for chain, _ in results:
            if all(is_read for other, is_read in results if other.start == chain.start):
                self._strike(sentence, chain.start, chain.end)

    def _guess_sum(self, sentence: str) -> None:
        for match in re.finditer(rf"합[이은] (?:항상 )?({TERM}) ?(?:인|이다|이고|이 되)", sentence):
            lists = (word for word, each in self._draft.variables.items() if each.shape)
            any(self._add(f"sum({word}) == {self._term(match[1])}", True) for word in lists)

    def _read_story_chains(self, sentence: str) -> None:
        """Read the bounds that the Input section left out."""
        draft, subjects = self._draft, self._subjects
        for chain in chains(sentence):
            words = {self._term(term) for side in chain.sides for term in side}
            names = set(re.findall(NAME, " ".join(words)))
            if words & {draft.subject(word) for word in subjects.unbounded()}:
                # Only `N(1 <= N <= 100)`, or the like, surely bounds the input.
                is_aside = re.search(r"[A-Za-z][가-힣]? ?\($", sentence[: chain.start])
                is_plain = is_aside and len(chain.sides) > 2
                if not self._chain(chain, not is_plain):
                    draft.doubt(sentence)
            elif names & draft.variables.keys() and not self._is_known(chain):
                draft.doubt(sentence)

    def _read_story_prose(self, sentence: str) -> None:
        """Guess at the bounds that are still missing, and note any promise."""
        draft, subjects = self._draft, self._subjects
        for each in ranges(sentence):
            if named := subjects.named(sentence, each):
                self._bound([word for word in named if word in subjects.unbounded()], each, True)
                is_numbering = each.low in ("0", "1") and not (each.high and is_constant(each.high))
                if not is_numbering:
                    draft.doubt(sentence)
            elif each.low and each.high.isdecimal() and re.search("정수|자연수|범위", sentence):
                self._bound(subjects.unnamed(sentence, each)[0], each, True)
        if guarantees.is_promise(draft, sentence):
            draft.doubt(sentence)

    def _is_known(self, chain: Chain) -> bool:
        """Whether a formula only repeats a rule, or is about something that is not in the input."""
        sides = [", ".join(map(self._term, side)) for side in chain.sides]
        links = zip(sides, chain.operators, sides[1:], strict=False)
        rules = "\n".join(self._draft.rules)
        if chain.operators in ([">"], [">="]) and is_constant("".join(chain.sides[1])):
            return True  # It is a case of a definition, as in `F(n) = … (n >= 2)`.
        return all(f"{a} {operator} {b}" in rules for a, operator, b in links if a and b)

    def _bound(self, words: list[str], found: Range, is_guess: bool, form: str = "{}") -> bool:
        low, high = self._term(found.low), self._term(found.high)
        subjects = ", ".join(form.format(self._draft.subject(word)) for word in words)
        low = "" if form != "{}" and high else low
        rule = " <= ".join(filter(None, (low, subjects, high)))
        if not (words and (low or high)):
            return False
        if words[1:] and low and high and "(" in subjects:
            results = [self._bound([word], found, is_guess, form) for word in words]
            return all(results)
        if self._add(rule, is_guess):
            return bool(high) == bool(found.high) and (bool(low) == bool(found.low) or form != "{}")
        for word in words if len(words) > 1 else ():
            self._bound([word], found, True, form)
        return False

    def _read_ranges(self, sentence: str, is_named: bool) -> None:
        words: list[str] = []
        for found in ranges(sentence):
            if re.match(r" ?(?:번째|줄)", sentence[found.end :]) or "_" in found.low:
                continue
            is_continued = len(found.subject) < 12 and not re.search("[은는] ", found.subject[2:])
            words = self._subjects.named(sentence, found) or (words if is_continued else [])
            if bool(words) != is_named:
                continue
            subjects, is_guess = (
                (words, False) if words else self._subjects.unnamed(sentence, found)
            )
            is_guess |= bool(re.search(_CONDITIONAL, sentence)) or len(found.subject) > 70
            is_text = any(self._draft.kinds[word] == "text" for word in subjects)
            is_guess |= is_text and not re.search(LENGTH, sentence)
            form = "{}"
            if re.search(_SUM, found.subject, re.I):
                is_total = len(words) == 1 and not self._draft.variables[words[0]].shape
                form = "total({})" if is_total else "sum({})"
                is_guess |= not is_total and not (len(words) == 1 and re.search(TESTS, sentence))
            elif found.high and not self._draft.highs.isdisjoint(subjects):
                is_guess = True  # A second upper bound may be about something else.
            if self._bound(subjects, found, is_guess, form):
                self._strike(sentence, found.start, found.end)
