"""Turns the bounds that a statement gives into rules, and keeps what it cannot read as doubts."""

import re

from judge.inputs.infer import guarantees
from judge.inputs.infer.draft import Draft
from judge.inputs.infer.naming import TESTS, Named
from judge.inputs.infer.page import Page
from judge.inputs.infer.phrases import NAME, Chain, Range, chains, implied_low, ranges, with_powers

_CONDITIONAL = r"경우|[이라다으]면|일 때|\bif\b|\bwhen\b|또는(?! 0)|\bor\b(?! equal)"
_NOT_SUBJECT = (
    r" ?(?:[-+] ?\d ?)?(?:개|번|줄|자리|명|의 (?!길이|값|범위|절|합|원소|각)"
    r"|lines|integers|numbers|-th)"
)
_SUM = r"합은|합이|총합|\bsum\b|\btotal\b"


class Reader:
    """Reads a page's sentences into a draft."""

    def __init__(self, draft: Draft, page: Page, named: Named) -> None:
        self._draft, self._page, self._named = draft, page, named
        self._has_powers = page.says(r"\^")
        self._left = {sentence: sentence for sentence in page.input + page.limits}  # still unread

    def read(self) -> None:
        draft, page = self._draft, self._page
        for sentence in self._left:
            self._read_chains(sentence)
        for is_named in (True, False):  # A bound with no name is about what still lacks one.
            for sentence in self._left:
                self._read_ranges(sentence, is_named)
        for sentence in page.story[:150]:
            self._read_story(sentence)
        for word in draft.variables:
            names = rf"(?:{NAME}(?:\([^()]*\))?(?:, |[와과] | and ))*"
            kinds = re.findall(
                rf"(.{{0,24}}?(?:수|integers?)) {names}{word}(?![A-Za-z\d])", " ".join(page.input)
            )
            if word not in draft.lows and (low := implied_low(kinds[0][-22:] if kinds else "")):
                draft.add(f"{low} <= {word}", False)
        for sentence, left in self._left.items():
            left = guarantees.read(draft, left)
            if guarantees.is_doubtful(left, left != sentence, sentence in page.limits):
                draft.doubt(sentence)

    def _add(self, rule: str, is_guess: bool) -> bool:
        mended = rule if self._has_powers else with_powers(rule)
        return self._draft.add(mended, is_guess or mended != rule or self._page.has_lost_names)

    def _strike(self, sentence: str, start: int, end: int) -> None:
        left = self._left[sentence]
        self._left[sentence] = left[:start] + " " * (end - start) + left[end:]

    def _variable(self, name: str) -> str:
        base, _, index = name.partition("_")
        known = self._draft.variables
        word = base if base in known else base.swapcase()
        if word != base and any(word in c.names and base in c.names for c in self._page.clauses):
            return ""
        is_element = word in known and known[word].shape and not re.search(r"\d|^[A-Z]", index)
        return word if word in known and (not index or is_element) else ""

    def _term(self, term: str) -> str:
        """Return a term as rules spell it, or an empty string if it has an unknown name."""

        def spelled(match: re.Match[str]) -> str:
            if match[0] in ("min", "max"):
                return match[0]
            words = [self._variable(match[0])]
            if not words[0] and re.fullmatch("[A-Za-z]{2}", match[0]):
                words = [self._variable(letter) for letter in match[0]]
            return " * ".join(self._draft.subject(word) if word else "?" for word in words)

        term = re.sub(r"(?<=[\w)])(?<!min)(?<!max)\(", "*(", term)
        term = re.sub(r"\|(len\(\w+\))\|", r"\1", re.sub(NAME, spelled, term))
        return "" if "?" in term else term

    def _chain(self, chain: Chain, is_guess: bool) -> bool:
        """Add a chain's rules, and return whether all of it was read."""
        terms = [term for side in chain.sides for term in side]
        if any(term in ("i", "j") and term not in self._draft.variables for term in terms):
            return True
        sides = [[self._term(term) for term in side] for side in chain.sides]
        if chain.operators == ["!="] and sides[0] == sides[1] != [""]:
            return self._add(f"distinct({sides[0][0]})", is_guess)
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
        is_guess = bool(re.search(f"{_CONDITIONAL}|{_SUM}|\\\\sum", sentence))
        results = [(each, self._chain(each, is_guess)) for each in chains(sentence)]
        for chain, _ in results:
            if all(is_read for other, is_read in results if other.start == chain.start):
                self._strike(sentence, chain.start, chain.end)

    def _read_story(self, sentence: str) -> None:
        """Guess at the bounds that the Input section left out, and note any promise."""
        draft = self._draft
        for chain in chains(sentence):
            words = {self._term(term) for side in chain.sides for term in side}
            if words & {draft.subject(word) for word in draft.variables}:
                if words & draft.variables.keys() - draft.highs:
                    self._chain(chain, True)
                draft.doubt(sentence)
        for each in ranges(sentence):
            if named := self._named_subjects(sentence, each):
                if open_words := [w for w in named if draft.subject(w) not in draft.highs]:
                    self._bound(open_words, each, True)
                draft.doubt(sentence)
        if re.search(guarantees.PROMISE, sentence, re.I):
            draft.doubt(sentence)

    def _named_subjects(self, sentence: str, found: Range) -> list[str]:
        after = re.match(
            rf"[가-힣 ]{{0,14}}수 ((?:{NAME}(?:, |[와과] )?)+)(?!개)", sentence[found.end :]
        )
        text = after[1] if after else re.split(r"주어[지진][가-힣]*", found.subject)[-1]
        matches = (
            m for m in re.finditer(NAME, text) if not re.match(_NOT_SUBJECT, text[m.end() :])
        )
        near = (m for m in matches if m[0] != "a" or not re.match(r" [a-z]{3}", text[m.end() :]))
        return list(dict.fromkeys(filter(None, (self._variable(m[0]) for m in near))))

    def _unnamed_subjects(self, sentence: str, found: Range) -> tuple[list[str], bool]:
        """Return what a bound with no name is likely about, and whether that is a guess."""
        draft, text = self._draft, " ".join(self._page.input)
        words = [w for w in draft.variables if draft.subject(w) not in draft.highs]
        words = [w for w in words if draft.variables[w].mode != "joined"]
        if re.search(TESTS, found.subject) and (first := next(iter(draft.variables))) in words:
            return [first], False
        for noun in re.findall(r"([가-힣]{2,}?)[은는이가] ", found.subject)[-1:]:
            named = re.findall(rf"{noun}[이가]? ({NAME})", text)
            if same := [w for w in map(self._variable, named) if w in words]:
                return list(dict.fromkeys(same)), True
        clauses = self._named.clauses
        for noun in re.findall(r"([가-힣]+의 개?수)[는가] ", found.subject)[-1:]:
            counts = [w for w in words if w in clauses and not draft.variables[w].shape]
            if same := [w for w in counts if noun in clauses[w].text]:
                return same[:1], len(words) > 1 or sentence not in clauses[same[0]].text
        own = [
            w
            for w in words
            if w in clauses and sentence[found.start : found.end] in clauses[w].text
        ]
        unnamed = [w for w in words if w not in self._page.names and draft.variables[w].shape]
        own = [w for w in own if w in unnamed] or unnamed or own
        own = own or [w for w in words if draft.variables[w].shape] or words
        if re.search(
            "길이|글자|length|characters", found.subject + sentence[found.start : found.end]
        ):
            own = [w for w in own if draft.kinds[w] == "text"] or own
        is_edge = len(own) == 3 and self._page.says(guarantees.GRAPH)
        is_plain = len(words) == 1 and not re.search(
            r"답|결과|개수|차이|곱|answer|number of", found.subject
        )
        is_plain = is_plain and words[0] in clauses and sentence in clauses[words[0]].text
        return own[2:] if is_edge else own, not is_plain

    def _bound(self, words: list[str], found: Range, is_guess: bool, form: str = "{}") -> bool:
        low, high = self._term(found.low), self._term(found.high)
        subjects = ", ".join(form.format(self._draft.subject(word)) for word in words)
        low = "" if form != "{}" and high else low
        rule = " <= ".join(filter(None, (low, subjects, high)))
        if not (words and (low or high)):
            return False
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
            words = self._named_subjects(sentence, found) or (words if is_continued else [])
            if bool(words) != is_named:
                continue
            subjects, is_guess = (
                (words, False) if words else self._unnamed_subjects(sentence, found)
            )
            is_guess |= bool(re.search(_CONDITIONAL, sentence)) or len(found.subject) > 70
            form = "{}"
            if re.search(_SUM, found.subject, re.I):
                is_total = len(words) == 1 and not self._draft.variables[words[0]].shape
                form, is_guess = ("total({})", is_guess) if is_total else ("sum({})", True)
            elif found.high and not self._draft.highs.isdisjoint(subjects):
                is_guess = True  # A second upper bound may be about something else.
            if self._bound(subjects, found, is_guess, form):
                self._strike(sentence, found.start, found.end)
