"""Works out which values a bound is about, by their names or by where the statement gives it."""

import re

from judge.inputs.infer.draft import Draft
from judge.inputs.infer.phrases import NAME, Range
from judge.inputs.infer.stated_properties import GRAPH
from judge.inputs.infer.stdin.clauses import Page
from judge.inputs.infer.stdin.naming import TESTS, Named

_NOT_SUBJECT = (
    r" ?(?:[-+] ?\d ?)?(?:개|번|줄|자리|명|의 (?!길이|값|범위|절|합|원소|각)"
    r"|lines|integers|numbers|-th)"
)
LENGTH = r"길이|글자|자리|length|characters|letters"
_DERIVED = r"답|결과|차이|곱|answer"
_COUNT = r"개수|갯수|의 수[는가]|number of"


class Subjects:
    """Finds a page's values in a draft."""

    def __init__(self, draft: Draft, page: Page, named: Named) -> None:
        self._draft, self._page = draft, page
        self._clauses = {word: clause.text for word, clause in named.clauses.items()}

    def variable(self, name: str) -> str:
        """Return the value that a name such as `A_i` stands for, or an empty string."""
        base, _, index = name.partition("_")
        known = self._draft.variables
        word = base if base in known else base.swapcase()
        if word != base and any(word in c.names and base in c.names for c in self._page.clauses):
            return ""
        is_element = word in known and known[word].shape and not re.search(r"\d|^[A-Z]", index)
        return word if word in known and (not index or is_element) else ""

    def unbounded(self) -> list[str]:
        draft = self._draft
        words = [w for w in draft.variables if draft.subject(w) not in draft.highs]
        return [w for w in words if draft.variables[w].mode != "joined"]

    def named(self, sentence: str, found: Range) -> list[str]:
        after = re.match(
            rf"[가-힣 ]{{0,14}}(?:수|문자열|단어) ((?:{NAME}(?:, |[와과] )?)+)(?!개)",
            sentence[found.end :],
        )
        before = re.sub(r"^\([^()]*\)", "", found.subject)  # an aside on the sentence before
        text = after[1] if after else re.split(r"주어[지진][가-힣]*", before)[-1]
        matches = (
            m for m in re.finditer(NAME, text) if not re.match(_NOT_SUBJECT, text[m.end() :])
        )
        near = (m for m in matches if m[0] != "a" or not re.match(r" [a-z]{3}", text[m.end() :]))
        return list(dict.fromkeys(filter(None, (self.variable(m[0]) for m in near))))

    def unnamed(self, sentence: str, found: Range) -> tuple[list[str], bool]:
        """Return what a bound with no name is likely about, and whether that is a guess."""
        draft, words = self._draft, self.unbounded()
        first = next(iter(draft.variables))
        if re.search(TESTS, found.subject) and re.search(_COUNT, found.subject) and first in words:
            return [first], False
        noun = "".join(
            re.findall(r"([가-힣]+?)(?:[은는이가]|의 (?:길이|절.값)[은는]) ", found.subject)[-1:]
        )
        called = re.findall(rf"{noun}[이가]? ({NAME})", " ".join(self._page.input))
        if noun[1:] and (same := [w for w in map(self.variable, called) if w in words]):
            return list(dict.fromkeys(same)), True
        likely = self._of_kind(self._nearby(words, sentence, found, noun), sentence, found)
        own = [word for word in words if sentence in self._clauses.get(word, "")]
        lines = {draft.variables[word].line for word in own}
        is_plain = likely == own == words[: len(own)] and len(lines) == 1
        if is_plain and own[1:]:  # One bound serves several columns only if they are alike.
            is_plain = not re.search(rf"번호|[와과] .*주어|index|{GRAPH}", self._clauses[words[0]])
        is_size = set(likely) <= set(draft.sizes)
        is_other = re.search(_DERIVED if is_size else f"{_DERIVED}|{_COUNT}", found.subject)
        return likely, not is_plain or bool(is_other)

    def _nearby(self, words: list[str], sentence: str, found: Range, noun: str) -> list[str]:
        """Return the values of the line that is being told of, or else the lists."""
        variables, clauses = self._draft.variables, self._clauses
        own = [w for w in words if sentence in clauses.get(w, "")]
        own = own or [w for w in words if sentence[found.start : found.end] in clauses.get(w, "")]
        lists = [w for w in words if variables[w].shape or self._draft.kinds[w] == "text"]
        nameless = [w for w in lists if w not in self._page.names]
        for counted in re.findall(r"([가-힣]+의 개?수)[는가] ", found.subject)[-1:]:
            if same := [w for w in words if w not in lists and counted in clauses.get(w, "")]:
                return same[:1]
        sizes = [w for w in words if w in self._draft.sizes]
        if sizes and re.search(_COUNT, found.subject):
            return [w for w in sizes if w in own] or sizes
        is_giving = re.search("주어|입력|given", sentence[found.end :])
        if own and (is_giving or sentence not in self._page.clauses[-1].text):
            return [w for w in own if w in nameless] or own
        # After the last line has been told of, a bound may be about any line with the same noun.
        alike = [w for w in nameless if w in own or (noun and noun in clauses.get(w, noun))]
        return alike or nameless or own or lists or words

    def _of_kind(self, words: list[str], sentence: str, found: Range) -> list[str]:
        """Keep the texts for a length, an edge's ends for an index, and else the other values."""
        draft = self._draft
        texts = [word for word in words if draft.kinds[word] == "text"]
        if texts and re.search(LENGTH, found.subject + sentence[found.start : found.end]):
            return texts
        words = [word for word in words if word not in texts] or words
        ends = [word for word in words if self._is_end(word)]
        topic = re.split(", ", found.subject.rstrip(", "))[-1]
        is_index = re.search("번호|index|numbered", topic) or found.high in draft.variables
        return (ends if is_index else [word for word in words if word not in ends]) or words

    def _is_end(self, word: str) -> bool:
        """Whether a value looks like one of the two vertices that begin an edge's line."""
        draft = self._draft
        line = [w for w, each in draft.variables.items() if each.line == draft.variables[word].line]
        is_numbered = self._page.says(GRAPH) or "번호" in self._clauses.get(word, "")
        return (
            len(line) > 1
            and word in line[:2]
            and word not in draft.sizes
            and is_numbered
            and any(draft.holds(f"0 <= {line[0]}, {line[1]} <= {n}") for n in draft.counts(word))
        )
