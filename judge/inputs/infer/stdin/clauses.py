"""Splits a statement into the sentences that tell about its input, and finds the names in them."""

import itertools
import keyword
import re

from msgspec import Struct

from judge.inputs.infer.phrases import NAME, TERM, chains, normalize, sentences

_LONGEST_PAGE = 30_000
_MOST_SENTENCES = 60
_HEADINGS = {
    "input": r"입력(?: ?형식| ?설명)?|input(?: format| specification| description)?",
    "limits": r"제한(?: ?사항| ?조건)?|제약(?: ?사항| ?조건)?|constraints?|limits",
    "story": r"문제(?: ?설명)?|problem(?: statement)?|description|출력(?: ?형식| ?설명)?"
    r"|output(?: format| specification)?",
    "other": r"(?:예제|입출력 ?예|서브태스크|부분 ?문제|sample|example|subtask)[\w ()]{0,16}"
    r"|힌트|노트|출처|배점|비슷한 문제|알고리즘 분류|notes?|scoring|[\w ]+\(\d+점\)",
}
_OPENING = re.compile(
    r"(?:첫|[둘셋넷]째|(?:두|세|네|다섯|여섯) ?번?째|마지막|다음|이후|이어|그 ?뒤)[^.,(]{0,14}?줄"
    r"|[A-Za-z](?: ?[-+] ?1)?\)? ?개의? ?(?:각 )?줄|[A-Za-z] ?\+ ?\d\)? ?번?째 ?줄(?!까지)"
    r"|(?i:(?:first|second|third|fourth|last|next|following|only|single) (?:\S+ ){0,3}?lines?\b)"
    r"|\b[A-Za-z](?: ?- ?1)? lines|각 테스트 ?(?:케이스|데이터)?[은는] 한 줄"
    r"|[Ee]ach test ?case (?:is|consists of|contains) (?![\w-]+ lines|desc)"
)
GIVES = r"주어|입력|들어|이루어|contain|given|follow|consist"
_WORDY_CHAIN = rf"({TERM}) <= ((?:[A-Za-z] ?)?[가-힣][가-힣 ]{{0,20}}) <= ({TERM})"
_MEASURED = (
    r"(?<![\w])[A-Za-z] ?의 (?:크기|길이|원소의)|(?:size|length) of (?:[a-z]{3,} )*[A-Za-z]\b"
)
_RESERVED = {"min", "max", "true", "false", *keyword.kwlist}
_ARTICLE = r"[aAI] (?!and\b|is\b|of\b|to\b|lines\b|integers\b)[a-z]{2}"


class Clause(Struct):
    """The words about one line of the input, or about one run of lines."""

    text: str
    names: list[str]  # those that it is the first to use


class Page(Struct):
    """A statement as normalized sentences. Samples, notes and subtasks are left out."""

    input: list[str]
    limits: list[str]
    story: list[str]  # with the Output section
    arrays: set[str]  # the names that have an index
    names: set[str]
    bounded: set[str]  # the names in formulas that compare
    clauses: list[Clause]
    has_lost_names: bool

    def says(self, pattern: str) -> bool:
        return bool(re.search(pattern, " ".join(self.input + self.limits + self.story), re.I))


def split_sections(statement: str) -> dict[str, str]:
    sections: dict[str, list[str]] = {key: [] for key in _HEADINGS}
    key = "story"
    for line in statement[:_LONGEST_PAGE].replace("\0", " ").splitlines():
        title = re.sub(r"</?h\d>", "", line).strip("#*=-[]:\ufeff \t").lower()
        if heading := next((k for k, form in _HEADINGS.items() if re.fullmatch(form, title)), ""):
            is_sample = heading == "input" and sections["input"] and key != "limits"
            key = "other" if is_sample or (key, title) == ("other", "output") else heading
        elif not re.match(r"\|.*\|.*\|.*\|\s*$|# |```", line) or key in ("input", "limits"):
            sections[key].append(line[:3000])
    if not sections["input"]:  # With no headings, the input begins where its first line is named.
        story = sections["story"]
        start = next((i for i, line in enumerate(story) if _OPENING.search(line)), len(story))
        sections["story"], sections["input"] = story[:start], story[start:]
    return {key: normalize("\n".join(lines)) for key, lines in sections.items() if key != "other"}


def read_page(sections: dict[str, str]) -> Page:
    numbers = itertools.count(1)
    texts = [sections[key] for key in ("input", "limits", "story")]
    # Some pages lose their formulas' letters when copied, which leaves `1 <= <= 100`.
    texts[0], lost = re.subn(r"(<=?) (?=<)", lambda m: f"{m[1]} n{next(numbers)} ", texts[0])
    texts = [re.sub(_WORDY_CHAIN, r"\2는 \1 이상 \3 이하", each) for each in texts]
    given, limits, story = (sentences(each) for each in _with_indexes("\0".join(texts)).split("\0"))
    for part in (given, limits):
        part[_MOST_SENTENCES:] = ["… and more, which is not read"] if part[_MOST_SENTENCES:] else []
    text = " ".join(given + limits)
    terms = (t for s in given + limits for c in chains(s) for side in c.sides for t in side)
    bounded = {each.split("_")[0] for term in terms for each in re.findall(NAME, term)}
    names = set(_names_in(text, bounded))
    arrays = set(re.findall(r"([A-Za-z][A-Za-z0-9]*)_", text))
    return Page(given, limits, story, arrays, names, bounded, _clauses(given, bounded), bool(lost))


def _with_indexes(text: str) -> str:
    """Spell `A[i]` and a browser's `Ai` as `A_i`, and `x_1` as `x1` unless x is a list."""
    text = re.sub(r"(?<=[A-Za-z])\[(\w)\](?:\[(\w)\])?", r"_\1\2", text)
    flat = re.findall(r"(?<![A-Za-z])([A-Za-z])(?:1,? ?(?:\1[2],? ?)?…|i(?![A-Za-z]))", text)
    for base in set(flat):
        text = re.sub(
            rf"(?<![A-Za-z])(?!in\b|an\b){base}(ij|[\dijNMn])(?![A-Za-z\d])", rf"{base}_\1", text
        )
    lists = set(re.findall(r"([A-Za-z]+)_(?:\d*[A-Za-z]|\d[ ,]*…)", text))
    return re.sub(r"([A-Za-z]+)_(\d)", lambda m: m[0] if m[1] in lists else m[1] + m[2], text)


def _names_in(text: str, bounded: set[str]) -> list[str]:
    found = []
    for match in re.finditer(NAME, text):
        base = match[0].split("_")[0]
        is_short = re.fullmatch(r"[A-Za-z]\d?", base) and not re.match(
            r"['\"]", text[match.start() - 1 :]
        )
        is_name = is_short or (base in bounded and base not in _RESERVED)
        if is_name and not re.match(rf"{_ARTICLE}|[ijk] ?(?:번|-?th)", text[match.start() :]):
            found.append(base)
    return list(dict.fromkeys(found))


def _clauses(given: list[str], bounded: set[str]) -> list[Clause]:
    texts = [""]
    for sentence in given:
        position = 0
        for opening in _OPENING.finditer(sentence):
            before = texts[-1] + sentence[position : opening.start()]
            gave = re.search(GIVES, before) or re.search(
                r"줄(?:에는?|에 걸쳐) .+(?:,|[이하지]고|그리고) (?:그 )?$", before
            )
            if gave and not re.match(r"\d|i(?: ?번|-?th)", opening[0]):
                texts[-1], position = before, opening.start()
                texts.append("")
        texts[-1] += sentence[position:] + "\n"
    # What comes before the first line is an introduction, and its names are named again.
    is_introduction = len(texts) > 1 and re.match("첫|(?i:first)", texts[1])
    if is_introduction and not _OPENING.search(texts[0]) and not chains(texts[0]):
        del texts[0]
    clauses, seen = [], set[str]()
    for text in texts:
        # "The length of A" does not give A, which comes on a later line.
        own = text if text is texts[-1] else re.sub(_MEASURED, "", text)
        prose = re.sub(r"\([^()]*[<>][^()]*\)", "", own)
        names = dict.fromkeys(_names_in(prose, bounded) + _names_in(own, bounded))
        is_index = not re.search(r"\bi(?:, |와 | and )j\b", prose)
        new = [n for n in names if n not in seen and not (is_index and n in ("i", "j"))]
        clauses.append(Clause(text, new))
        seen.update(new)
    return clauses
