"""Reads the rules in one sentence of a call-style problem's constraints, in Korean or English."""

import re
from collections.abc import Callable

from judge.inputs.infer.calls_layout import Argument

_ATOM = r"(?:«[^»]+»|\d+(?:\.\d+)?)"
_TERM = rf"-?{_ATOM}(?:(?: ?[-+*/^] ?|(?=«)){_ATOM})*"
_CHAIN = rf"{_TERM}(?: ?(?:[<>!=]=|[<>=]) ?{_TERM})+"
_UNIT = r" ?(?:개|명|대|자|글자|장|번|원|kg|cm|m|초|분|일)? ?"
_ENDS = {
    "이상": ">=", "이하": "<=", "미만": "<", "초과": ">", "보다 크거나 같": ">=",
    "보다 작거나 같": "<=", "보다 [크큰큽]": ">", "보다 [작적]": "<",
}  # fmt: skip
_END = rf"({_TERM}){_UNIT}({'|'.join(_ENDS)})|최대 ({_TERM}){_UNIT}"
_QUOTED = r"\"([^\"]*)\"|'([^']*)'"
_LETTERS = {
    r"(?:알파벳 |영어 |영문 ?)?대/?소문자": "a-zA-Z",
    r"(?:알파벳 |영어 |영문 ?)?소문자(?: 알파벳)?|lower-?case(?: English)?(?: letters?)?": "a-z",
    r"(?:알파벳 |영어 |영문 ?)?대문자(?: 알파벳)?|upper-?case(?: English)?(?: letters?)?": "A-Z",
    r"알파벳|영문자|English letters?": "a-zA-Z",
    r"0부터 9까지의 (?:정수|숫자)|숫자|digits?": "0-9",
    r"공백|spaces?": " ",
}
_DISTINCT = (
    r"중복(?:된|되는)? ?(?:원소|숫자|수|값|문자)?[이가은는을를]? ?(?:없|되지 않|갖지 않|가지지 않|존재하지 않)"
    r"|(?:서로|모두) 다[른릅르]|같은 숫자가 2개 이상 담겨있지 않|유일합|unique|distinct"
)
_SORTED = r"오름차순(?:으로)? ?정렬|sorted in (?:non-decreasing|ascending) order"
# The words that may be left of a sentence that was read in full.
_FILLER = re.compile(
    r"(?:«[^»]*»|[\s,.:()]|[은는이가을를의와과인로만고며다에]|으로|입니다|습니다|합니다|니다|자연수|정수|"
    r"배열|문자열|문자|길이|크기|원소|값|범위|모두|각각|각|모든|오직|또는|혹은|둘|중|하나|이루어[져진집]|구성|"
    r"되어|됩|있|으며|서로|자릿수|형태|형식|[12]차원|\b(?:[Aa]ll|[Tt]he|of|in|is|are|an?|and|or|only|"
    r"either|consists?|contains?|values|integers?|elements|numbers|strings|characters)\b)"
)
_CONDITIONAL = re.compile(r"\d|경우|때|[이라다으]면|제외|아닌|않|없|[합차곱][은는이의]|[A-Za-z]{2}")


def plain(text: str) -> str:
    """Spell numbers and signs in one way."""
    signs = {"≤": "<=", "≦": "<=", "≥": ">=", "≧": ">=", "≠": "!=", "×": "*", "−": "-", "`": ""}
    text = text.translate(str.maketrans(signs | dict(zip("“”‘’«»", "\"\"''\"\"", strict=True))))
    text = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", text.replace("**", ""))
    text = re.sub(r"(?<=[\d)]) x (?=\d)", " * ", text)
    zeros = {"천": 3, "만": 4, "십만": 5, "백만": 6, "천만": 7, "억": 8}
    units = rf"(?<=\d)({'|'.join(zeros)})(?= ?(이[상하]|미만|개|명|보다|<|$))"
    return re.sub(units, lambda unit: "0" * zeros[unit[1]], text)


class Sentence:
    """A sentence whose mentions are marked, and the rules that it states.

    A rule about a subject that the sentence does not name has `@` in its place.
    """

    def __init__(self, marked: str, arguments: list[Argument]) -> None:
        self.rules: list[str] = []
        self._arguments, self._is_sure = arguments, True
        self._rest = re.sub(r"» ?= [가-힣 ]+(?=<)|» ?\([가-힣 ]+\)", "»", marked)
        self._take(rf"(?<![\w^)!]){_CHAIN}(?![A-Za-z\d^!(]| ?[-+*/])", self._chain)
        self._read_ends()
        if subject := self._subject(len(self._rest)):
            self._read_properties(subject)
        label, mark, rest = self._rest.partition("«")
        rest = mark + rest if mark and not _CONDITIONAL.search(label) else self._rest
        rest = re.sub(r"\[«[^»]*»\]", "", rest)
        self.is_read = self._is_sure and not _FILLER.sub("", rest).strip("=")

    def _take(self, pattern: str, rule: Callable[[re.Match[str]], str]) -> None:
        def taken(match: re.Match[str]) -> str:
            self.rules.append(re.sub("[«»]", "", rule(match)))
            return "".join(re.findall("«[^»]*»", match[0])[:1])

        self._rest = re.sub(pattern, taken, self._rest)

    def _chain(self, match: re.Match[str]) -> str:
        text = re.sub(r" ?([<>!=]=|[<>=]) ?", r" \1 ", match[0]).replace(" = ", " == ")
        text = re.sub(r"(«[^»]*») == \1", r"\1", re.sub(r"(?<=[\d»])«", " * «", text))
        if "<" in text and re.search(r"(^| )\d+( |$)", text):
            text = re.sub("«([^»]*)»", lambda each: self._as_number(each[1]), text)
        return text if " " in text else ""

    def _as_number(self, subject: str) -> str:
        """A text that is compared with a number most likely stands for its length."""
        if (owner := self._owner(subject)) and owner.base == "string":
            self._is_sure = False
            return owner.part("[i]" * owner.depth + "길이")
        return subject

    def _owner(self, subject: str) -> Argument | None:
        return next((a for a in self._arguments if subject.split(",")[0] in a.values), None)

    def _subject(self, before: int) -> str:
        text = self._rest[:before]
        topics = re.findall(r"«([^»]*)» ?(?:[은는:]|에는)", text)
        return str((topics or re.findall("«([^»]*)»", text)[:1] or [""])[-1])

    def _read_ends(self) -> None:
        ends: dict[str, dict[str, str]] = {}
        exact = rf"|(?:(?<=»[는은] )|(?<=길이 )|(?<=길이[가는] ))({_TERM}) ?(?=입니다|인 |이다|이며|로 )"
        matches = list(re.finditer(_END + exact, self._rest))
        for match in matches:
            subject, before = self._subject(match.start()), self._rest[: match.start()]
            owner = self._owner(subject)
            if owner and re.search("길이|크기", before.rpartition(f"«{subject}»")[2]):
                is_inner = re.search(r"원소|\[i\]", self._tail_hint(owner))
                subject = ", ".join(
                    each.part("[i]" * bool(is_inner) + "길이")
                    for each in map(self._owner, subject.split(", "))
                    if each
                )
            op = next((op for end, op in _ENDS.items() if re.match(end, match[2] or "")), "<=")
            limit = match[1] or match[3] or match[4]
            ends.setdefault(self._as_number(subject) or "@", {})["==" if match[4] else op] = limit
        for subject, found in ends.items():
            if re.search("자연수|양의 정수", self._rest) and not found.keys() & {">", ">=", "=="}:
                found[">="] = "1"
            lows = [f"{v} {op.replace('>', '<')} " for op, v in found.items() if op[0] == ">"]
            highs = [f" {op} {v}" for op, v in found.items() if op[0] != ">"]
            self.rules.append(re.sub("[«»]", "", "".join([*lows[:1], subject, *highs[:1]])))
        self._is_sure &= len(matches) <= sum(map(len, ends.values()))
        self._rest = re.sub(_END + exact, "", self._rest)
        if not self.rules and re.search("»[는은] (모두 )?자연수", self._rest):
            self.rules.append(f"1 <= {self._subject(len(self._rest))}")

    def _tail_hint(self, owner: Argument) -> str:
        is_inner = owner.depth + (owner.base == "string") > 1 and "배열" not in self._rest
        return "원소" if is_inner else ""

    def _read_properties(self, subject: str) -> None:
        if not (owner := self._owner(subject)):
            return
        if owner.depth < 2 and not (owner.base == "string" and owner.depth == 0):
            names = subject.split(", ")
            if owner.depth and len(names) == 1:
                self._take(_SORTED, lambda _: f"sorted({subject})")
            if owner.depth == (len(names) == 1):
                self._take(_DISTINCT, lambda _: f"distinct({subject})")
        elif owner.has_columns:
            self._take(_DISTINCT, lambda _: f"distinct({subject})")
            self._is_sure &= not any(rule.startswith("distinct") for rule in self.rules)
        if not re.search(r"이루어|구성|중 ?하나|또는|혹은|consist|contain|either| or ", self._rest):
            return
        if owner.base != "string":
            numbers = r"-?\d+(?:(?:, ?|[과와] | 또는 | 혹은 |,? or |,? and )-?\d+)+"
            self._take(numbers, lambda m: f"{subject} in {[*map(int, re.findall(r'-?[0-9]+', m[0]))]}")
            return
        words = [a or b for a, b in re.findall(_QUOTED, self._rest)]
        rest, letters = re.sub(_QUOTED, "", self._rest), ""
        for pattern, alphabet in _LETTERS.items():
            rest, count = re.subn(pattern, "", rest)
            # In "the capitals 'A' and 'E'", the kind only introduces the letters.
            letters += alphabet * bool(count and not re.search(f"(?:{pattern}) [\"']", self._rest))
        if all(len(word) == 1 for word in words) and (letters or words):
            others = "".join(sorted(set(words), key=lambda each: (each == "-", each)))
            self.rules.append(f"{subject} in {quoted(letters + others)}")
        elif words and not letters and not re.search("이루어|구성|consist", rest):
            self.rules.append(f"{subject} in [{', '.join(map(quoted, words))}]")
        else:
            return
        self._rest = rest


def quoted(text: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", text) + '"'
