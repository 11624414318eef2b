"""Reads the rules in one sentence of a call-style problem's constraints, in Korean or English."""

import re
from collections.abc import Callable

from judge.inputs.infer.calls.arguments import Argument
from judge.inputs.infer.phrases import implied_low, normalize, ranges, with_powers

_ATOM = r"(?:«[^»]+»|\d+(?:\.\d+)?)"
_TERM = rf"-?{_ATOM}(?:(?: ?[-+*/^] ?|(?=«)){_ATOM})*"
_CHAIN = rf"{_TERM}(?: ?(?:[<>!=]=|[<>=]) ?{_TERM})+"
_EXACT = rf"(?:(?<=»[는은] )|(?<=길이 )|(?<=길이[가는] ))({_TERM}) ?(?=입니다|인 |이다|이며|로 )"
_EQUAL = r"«([^»]*)»[는은] «([^»]*)»(?:[와과] 같|보다 (\d+) ?(?:만큼 )?([작큽]))"
_QUOTED = r"\"([^\"]*)\"|'([^']*)'"
_LETTERS = {
    r"(?:알파벳 |영어 |영문 ?)?대/?소문자": "a-zA-Z",
    r"(?:알파벳 |영어 |영문? ?)?소문자(?: 알파벳)?|lower-?case(?: English)?(?: letters?)?": "a-z",
    r"(?:알파벳 |영어 |영문 ?)?대문자(?: 알파벳)?|upper-?case(?: English)?(?: letters?)?": "A-Z",
    r"알파벳|영문자|English letters?": "a-zA-Z",
    r"숫자|digits?": "0-9",
    r"공백|spaces?": " ",
}
_DISTINCT = (
    r"중복(?:된|되는)? ?(?:원소|숫자|수|값|문자)?[이가은는을를]? ?"
    r"(?:없|되지 않|갖지 않|가지지 않|존재하지 않)"
    r"|(?:서로|모두) 다[른릅르]|같은 숫자가 2개 이상 담겨있지 않|유일합|한 ?번씩 등장|"
    r"unique|distinct"
)
_SORTED = r"오름차순(?:으로)? ?정렬|sorted in (?:non-decreasing|ascending) order"
# The words that may be left of a sentence that was read in full.
_FILLER = re.compile(
    r"«[^»]*»|으로|입니다|습니다|합니다|니다|자연수|정수|배열|문자열|문자|길이|크기|원소|범위|모두|각각|모든|"
    r"오직|또는|혹은|하나|이루어[져진집]|이뤄[져진]|구성|되어|으며|서로|자릿수|형태|형식|가지고|[12]차원|"
    r"[\s,.:()=은는이가을를의와과인로만고며다에값각둘중됩있]|\b(?:[Aa]ll|[Tt]he|of|in|is|are|an?|and|or|"
    r"only|either|consists?|contains?|values|integers?|elements|numbers|strings|characters)\b"
)
_CONDITIONAL = re.compile(r"\d|경우|때|[이라다으]면|제외|아닌|않|없|[합차곱][은는이의]|[A-Za-z]{2}")


def plain(text: str) -> str:
    """Spell numbers and signs in one way."""
    text = re.sub(r"(?<=\d)(대|마리|곳|권|층|살|가지|쌍)(?= ?이[상하])", "개", text)
    text = re.sub(r"최대 [가-힣 ]{1,10}[은는] (?=\d)", "개수는 최대 ", text)
    text = text.replace("0부터 9까지의 정수 문자", "숫자")
    return normalize(text.translate(str.maketrans("“”‘’«»", '""\'\'""')))


class Sentence:
    """A sentence whose mentions are marked, and the rules that it states.

    A rule about a subject that the sentence does not name has `@` in its place.
    """

    def __init__(self, marked: str, arguments: list[Argument]) -> None:
        self.rules: list[str] = []
        # A browser copies 10^5 as 105, so a power that is restored is only a guess.
        self._rest = with_powers(marked)
        self._arguments, self._is_sure = arguments, self._rest == marked
        self._rest = re.sub(r"» ?= [가-힣 ]+(?=<)|» ?\((?:[가-힣 ]+|=? ?«\w+»)\)", "»", self._rest)
        self._take(_EQUAL, lambda m: f"{m[1]} == {m[2]}" + _offset(m[3], m[4]))
        self._take(rf"(?<![\w^)!]){_CHAIN}(?![A-Za-z\d^!(]| ?[-+*/])", self._chain)
        self._read_ends()
        self._read_properties(self._subject(len(self._rest)) or self._likely_subject())
        label, mark, rest = self._rest.partition("«")
        rest = mark + rest if mark and not _CONDITIONAL.search(label) else self._rest
        rest = re.sub(r"\[«[^»]*»\]", "", rest)
        self.is_read = self._is_sure and not _FILLER.sub("", rest)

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

    def _likely_subject(self) -> str:
        """Return the texts, or else the only list, for a sentence that names no argument."""
        texts = [each for each in self._arguments if each.base == "string"]
        likely = texts if re.search("문자|알파벳|letters", self._rest) else self._arguments
        likely = [each for each in likely if each.depth or each in texts]
        self._is_sure &= len(likely) == 1 and bool(
            re.match(r"문자열|[Aa]ll |모든 원소", self._rest)
        )
        return ", ".join(name for each in likely for name in each.values)

    def _read_ends(self) -> None:
        """Read the bounds that are put in words."""
        mentions = re.findall("«[^»]*»", self._rest)
        text = re.sub("«[^»]*»", lambda each: f"Q_{mentions.index(each[0])}", self._rest)

        def restored(text: str) -> str:
            return re.sub(r"Q_(\d+)", lambda each: "".join(mentions[int(each[1]) :][:1]), text)

        for found in ranges(text):
            subject = self._bounded(len(restored(text[: found.start])))
            ends = f"{found.low} <= " * bool(found.low), f" <= {found.high}" * bool(found.high)
            self.rules.append(re.sub("[«»]", "", restored(subject.join(ends))))
        for found in reversed(ranges(text)):
            text = text[: found.start] + text[found.end :]
        self._rest = restored(text)
        self._take(_EXACT, lambda match: f"{self._bounded(match.start())} == {match[1]}")
        if not self.rules and re.search("»[는은] (모두 )?(자연수|양의 정수)", self._rest):
            self.rules.append(f"{implied_low(self._rest)} <= {self._subject(len(self._rest))}")

    def _bounded(self, place: int) -> str:
        """Return what a bound at this place is about: the subject, or its length."""
        subject = self._subject(place)
        owners = filter(None, map(self._owner, subject.split(", ")))
        if re.search("길이|크기|length", self._rest[:place].rpartition(f"«{subject}»")[2]):
            is_inner = "배열" not in self._rest
            sizes = (
                each.part("[i]" * (is_inner and each.depth + (each.base == "string") > 1) + "길이")
                for each in owners
            )
            subject = ", ".join(dict.fromkeys(sizes)) or subject
        return self._as_number(subject) or "@"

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
        if not re.search(
            r"이루어|이뤄|구성|중 ?하나|또는|혹은|consist|contain|either| or ", self._rest
        ):
            return
        if owner.base != "string":
            numbers = r"-?\d+(?:(?:, ?|[과와] | 또는 | 혹은 |,? or |,? and )-?\d+)+"
            self._take(
                numbers, lambda m: f"{subject} in [{', '.join(re.findall('-?[0-9]+', m[0]))}]"
            )
            return
        words = [a or b for a, b in re.findall(_QUOTED, self._rest)]
        rest, letters = re.sub(_QUOTED, "", self._rest), ""
        if re.search(r"없|않|제외|\b(not?|without|except)\b", rest):
            self._is_sure, rest = False, re.sub(r".*없는|(?<=구성).*|(?<=이루어).*", "", rest)
        if "«" not in rest and "," in subject and words:  # It may be about only one of them.
            return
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


def _offset(amount: str | None, word: str | None) -> str:
    return f" {'-' if word == '작' else '+'} {amount}" if amount else ""


def quoted(text: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", text) + '"'
