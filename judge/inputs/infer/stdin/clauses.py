"""Finds the names in an Input section, and the clause that introduces each line of the input."""

import itertools
import keyword
import re

from msgspec import Struct

from judge.inputs.infer.phrases import GIVES, NAME, Chain, chains, with_nouns_out_of_formulas
from judge.inputs.infer.statement import Sections, Statement, split_sentences

_OPENING = re.compile(
    r"(?:첫|[둘셋넷]째|(?:두|세|네|다섯|여섯) ?번?째|마지막|다음|이후|이어|그 ?뒤)[^.,(]{0,14}?줄"
    r"|[A-Za-z](?: ?[-+] ?1)?\)? ?개의? ?(?:각 )?줄|[A-Za-z] ?\+ ?\d\)? ?번?째 ?줄(?!까지)"
    r"|(?i:(?:first|second|third|fourth|last|next|following|only|single) (?:\S+ ){0,3}?lines?\b)"
    r"|\b[A-Za-z](?: ?- ?1)? lines"
    r"|각 테스트 ?(?:케이스|데이터)?[은는] (?:한 줄|(?=[^줄]*정수[^줄]*(?:이루어|주어)[^줄]*$))"
    r"|각 테스트 ?케이스에는 (?=[A-Za-z][이가] 주어)"
    r"|[Ee]ach test ?case (?:is|consists of|contains) (?![\w-]+ lines|desc)"
)
_MEASURED = (
    r"(?<![\w])[A-Za-z] ?의 (?:크기|길이|원소의)|(?:size|length) of (?:[a-z]{3,} )*[A-Za-z]\b"
)
_RESERVED = {"min", "max", "true", "false", *keyword.kwlist}
_ARTICLE = r"[aAI] (?!and\b|is\b|of\b|to\b|lines\b|integers\b)[a-z]{2}"


class Clause(Struct):
    """The words about one line of the input, or about one run of lines."""

    text: str
    names: list[str]  # those that it is the first to use


class InputSection(Struct):
    """A statement, with the names and clauses of its Input section."""

    statement: Statement
    arrays: set[str]  # the names that have an index
    names: set[str]
    bounded: set[str]  # the names in formulas that compare
    clauses: list[Clause]
    has_lost_names: bool

    @property
    def text(self) -> str:
        return " ".join(self.statement.input)


def with_input_section(sections: Sections) -> Sections:
    """If no heading marks the Input section, begin it where the story names the first line."""
    if sections.input:
        return sections
    story = sections.story.split("\n")
    start = next((i for i, line in enumerate(story) if _OPENING.search(line)), len(story))
    return sections._replace(story="\n".join(story[:start]), input="\n".join(story[start:]))


def read_input_section(sections: Sections) -> InputSection:
    numbers = itertools.count(1)
    # Some pages lose their formulas' letters when copied, which leaves `1 <= <= 100`.
    given, lost = re.subn(r"(<=?) (?=<)", lambda m: f"{m[1]} n{next(numbers)} ", sections.input)
    whole = "\0".join((given, sections.constraints, sections.story))
    given, constraints, story = _with_indexes(with_nouns_out_of_formulas(whole)).split("\0")
    statement = split_sentences(Sections(given, constraints, story, sections.is_cut))
    stated = statement.input + statement.constraints
    text = " ".join(stated)
    terms = (t for s in stated for c in _inequalities(s) for side in c.sides for t in side)
    bounded = {each.split("_")[0] for term in terms for each in re.findall(NAME, term)}
    names = set(_names_in(text, bounded))
    arrays = set(re.findall(r"([A-Za-z][A-Za-z0-9]*)_", text))
    clauses = _clauses(statement.input, bounded)
    return InputSection(statement, arrays, names, bounded, clauses, bool(lost))


def _inequalities(text: str) -> list[Chain]:
    return [each for each in chains(text) if set(each.operators) != {"=="}]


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
    if is_introduction and not _OPENING.search(texts[0]) and not _inequalities(texts[0]):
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
