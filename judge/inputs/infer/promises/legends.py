"""Reads a grid's legend, such as "0 is a free cell", and how often each of its symbols occurs."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from judge.inputs.infer.draft import DescriptionDraft, Legend
from judge.inputs.infer.phrases import ranges
from judge.inputs.infer.sentence import Sentence
from judge.inputs.notation.expressions import alphabet, literal

_SYMBOL = r"""(?:'[!-~]'|"[!-~]"|(?<![\w.^(-])(?:-?\d{1,2}|[A-Z.#*@$])(?![A-Za-z\d_]))"""
_SYMBOLS = rf"(?P<symbols>{_SYMBOL}(?:(?:, ?| ?~ ?|부터 | to |[와과] | or ){_SYMBOL}){{0,9}})"
_NOUN = r"(?P<meaning>[가-힣A-Z][가-힣A-Za-z() ]{0,40}?)"
_MEANS = r"(?:[을를] (?:의미|나타|뜻)[가-힣]*| ?(?:이다|이고|이며|입니다|인 [것곳][가-힣]*))"
_WORDS = r"(?P<meaning>[A-Za-z][A-Za-z' -]{1,50}?)"
_ENTRIES = (
    rf"{_SYMBOLS}(?:까지)? ?(?:[은는]|이?면|인 경우에?는?|:) ?{_NOUN}"
    rf"(?:{_MEANS}|(?<=쪽)을 [가-힣 ]+|(?=,|\.?$))",
    rf"(?:^|(?<=, )|(?<=고 )|(?<=며 )){_NOUN}[은는] {_SYMBOLS}"
    r"(?: ?으?로(?: (?:나타|표[시현]|주어)[가-힣]*)?| ?이[다고며]| ?입니다|(?=,))",
    rf"{_SYMBOLS} ?(?:represent(?:s|ing)|means|denotes|indicates|marks|stands for|is|are|for|:) "
    rf"{_WORDS}(?=,| and |;|\.?$)",
    rf"(?:^|(?<=, )|(?<=and )){_WORDS} (?:is|are) (?:marked|represented|denoted|shown)"
    rf" (?:by|with|as) {_SYMBOLS}",
)
_RESPECTIVELY = (
    rf"{_SYMBOLS}[가-힣 ]{{0,20}}(?P<tail>각각 (?P<meaning>[가-힣, ]{{1,120}}?){_MEANS})"
)
_DIRECTION = (
    r"[동서남북왼른위래]쪽|^[동서남북상하좌우]$|\b(?:north|south|east|west|left|right|up|down)\b"
)
_MOST_SYMBOLS = 12
# With one of these, the words after a symbol promise something and do not just name it.
_NO_MEANING = (
    r"항상|반드시|하나|[한두] ?[개마명곳번]|적어도|최[대소]|개수|유일|보장|주어"
    r"|[있없한된않하되이][다고며]$"
    r"|\b(?:always|exactly|only|one|most|least|never|not|guaranteed|given|unique|single)\b"
)
_OTHER_VALUES = r"나머지|이외|그 외|otherwise|any other"
_AROUND_THE_NOUN = (
    r"\(.*?\)|(?:[이가] 있는|의)? ?(?:위치|자리|곳|번호|종류|크기)$|[이가] 있는 칸$"
    r"|\b(?:an?|the|your|cell (?:with|containing))\b|'s (?:position|location)"
)
# Each is as long as its digits, so that places in the sentence do not move.
_NUMERALS = {
    r"하나": "1개", r"한(?= ?[개마명번곳칸대])": "1", r"두(?= ?[개마명번곳칸대])(?<!모두)": "2",
    r"\bone\b": "  1", r"\btwo\b": "  2", r"\bonce\b": "   1", r"a single": "only   1",
}  # fmt: skip
_UNIT = r" ?(?:개|마리|명|번(?=만|씩)|곳|칸|대)"
_AT_LEAST = rf"(?:적어도|최소) (\d+){_UNIT}?(?: 이상)?|at least +(\d+)"
_EXACTLY = (
    rf"(\d+){_UNIT}(?:만|씩|뿐)?[이가]? ?(?=있|주어|존재|이다|이며|이고|입니다|등장)"
    r"|(?:exactly|only|there (?:is|are)) +(\d+)"
)
_IS_COUNT = rf"개수|갯수|의 수|number of|\d{_UNIT}|[Tt]here (?:is|are)|contains|has"
_PROMISING = (
    r"항상|언제나|정확히|보장[가-힣]*|존재[가-힣]*|(?:경우|입력)만[가-힣 ]*|최[대소] ?(?=개수)"
    r"|자연수"
    r"|(?:[Ii]t is )?guaranteed(?: that)?|always"
)
_BORDER = r"가장자리|테두리|첫 (?:번째 )?행.*마지막 (?:행|열)|\bborder|boundary|outermost"


class _Entry(NamedTuple):
    """What one symbol, or a group of them, stands for."""

    sentence: Sentence
    span: tuple[int, int]
    symbols: tuple[Any, ...]
    meaning: str


def read_legend(draft: DescriptionDraft, sentences: list[Sentence]) -> None:
    """Read the legend of the first grid or list of texts, and what is said of its symbols."""
    depths = {
        n: len(v.shape) + (v.kind == "text" and not v.mode) for n, v in draft.variables.items()
    }
    if not (name := next((n for n in depths if depths[n] >= 2 and n not in draft.sizes), "")):
        return
    is_text = name in draft.of_kind("text")
    seen = sorted(set("".join(draft.values[name]) if is_text else draft.values[name]))
    entries = [each for sentence in sentences for each in _entries(draft, name, sentence)]
    # A heading or a command often has a legend of its own, with the same numbers.
    others = [each for each in entries if _is_for_another(draft, name, each)]
    _read_other_legends(draft, name, others)
    entries = [
        each for each in entries if each not in others and not _is_stray(each, entries, seen)
    ]
    if any(symbol in seen for each in entries for symbol in each.symbols):
        for each in entries:
            each.sentence.mark_as_read(*each.span)
            draft.legend.setdefault(each.symbols, each.meaning)
        _add_alphabet(draft, name, entries)
    if len(draft.variables[name].shape) == 2 and len(seen) <= _MOST_SYMBOLS:
        legend = {(each,): "" for each in seen} | draft.legend
        for sentence in sentences:
            _read_border(name, legend, sentence)
            _read_counts(name, legend, sentence)


def _is_stray(entry: _Entry, entries: list[_Entry], seen: list[Any]) -> bool:
    """Whether an entry is only a remark in the story, such as "the answer is 27"."""
    is_alone = sum(each.sentence is entry.sentence for each in entries) == 1
    return entry.sentence.is_story and is_alone and not {*entry.symbols} & {*seen}


def _is_for_another(draft: DescriptionDraft, name: str, entry: _Entry) -> bool:
    topic = entry.sentence.variables(entry.sentence.unread[: entry.span[1]])[-1:]
    is_direction = re.search(_DIRECTION, entry.meaning) and isinstance(entry.symbols[0], int)
    return bool(is_direction or {*topic} - {name, *draft.sizes})


def _read_other_legends(draft: DescriptionDraft, grid: str, entries: list[_Entry]) -> None:
    """Read "d is 0 for north, 1 for east" as the choices of d."""
    for sentence in dict.fromkeys(each.sentence for each in entries):
        own = [each for each in entries if each.sentence is sentence]
        symbols = sorted({symbol for each in own for symbol in each.symbols})
        names = [n for n in sentence.variables(sentence.unread) if n not in (grid, *draft.sizes)]
        if (
            len(names) == 1
            and symbols[1:]
            and draft.add(f"{names[0]} in {literal(symbols)}", False)
        ):
            for each in own:
                sentence.mark_as_read(*each.span)


def _add_alphabet(draft: DescriptionDraft, name: str, entries: list[_Entry]) -> None:
    symbols = {symbol for each in entries for symbol in each.symbols}
    stated = {
        (s, each.sentence) for each in entries if not each.sentence.is_story for s in each.symbols
    }
    sections = draft.statement.input + draft.statement.constraints
    has_others = any(re.search(_OTHER_VALUES, each) for each in sections)
    # A symbol that two sentences explain may belong to two legends.
    is_guess = has_others or sorted(symbol for symbol, _ in stated) != sorted(symbols)
    options = alphabet(symbols) if name in draft.of_kind("text") else literal(sorted(symbols))
    if len(symbols) > 1 and name not in draft.highs:
        draft.add(f"{name} in {options}", is_guess)


def _entries(draft: DescriptionDraft, name: str, sentence: Sentence) -> Iterator[_Entry]:
    is_text = name in draft.of_kind("text")
    letters = set("".join(draft.values[name])) if is_text else set()
    for span, listed, meaning in _explained(sentence.unread):
        written = re.findall(_SYMBOL, listed)
        symbols: list[Any] = [each[1] if each[0] in "'\"" else each for each in written]
        are_numbers = all(re.fullmatch(r"-?\d+", each) for each in symbols)
        # A bare capital may be the name of a value, and a digit may be another list's symbol.
        is_foreign = any(each.isalpha() and each not in letters for each in written)
        is_foreign |= is_text and are_numbers and not any(map(str.isdigit, letters))
        if re.search(_NO_MEANING, meaning) or is_foreign or not (is_text or are_numbers):
            continue
        if are_numbers and len(symbols) == 2 and re.search("~|부터| to ", listed):
            symbols = [str(each) for each in range(int(symbols[0]), int(symbols[1]) + 1)]
        if symbols and not (is_text and max(map(len, symbols)) > 1):
            yield _Entry(sentence, span, tuple(symbols if is_text else map(int, symbols)), meaning)


def _explained(words: str) -> Iterator[tuple[tuple[int, int], str, str]]:
    """Yield the place, the symbols and the meaning of whatever looks like an entry of a legend."""
    if match := re.search(_RESPECTIVELY, words):
        symbols, meanings = re.findall(_SYMBOL, match["symbols"]), match["meaning"].split(", ")
        if len(symbols) == len(meanings):
            yield from ((match.span("tail"), *each) for each in zip(symbols, meanings, strict=True))
            return
    for match in (each for form in _ENTRIES for each in re.finditer(form, words)):
        yield match.span(), match["symbols"], match["meaning"]


def _groups_named(legend: Legend, words: str) -> list[tuple[Any, ...]]:
    """Return the symbols that some words speak of, as themselves or by their meaning."""
    nouns = {g: re.sub(_AROUND_THE_NOUN, "", m, flags=re.I).strip() for g, m in legend.items()}
    spelled = r"""['"]{0}['"]|(?<![\w-]){0} ?(?:의 개?수|[은는이가] )"""
    singles = (group for group in legend if len(group) == 1)
    written = [g for g in singles if re.search(spelled.format(re.escape(str(g[0]))), words)]
    meant = [group for group, noun in nouns.items() if noun and _has_word(words, noun)]
    # "Marbles" are the red marble and the blue one together.
    kinds = (group for group, noun in nouns.items() if noun and _has_word(words, noun.split()[-1]))
    return written or meant or [*filter(None, [sum(kinds, ())])]


def _has_word(words: str, noun: str) -> bool:
    word = re.escape(noun.removesuffix("s"))
    return bool(re.search(rf"(?<!\w){word}(?:e?s|[은는이가의와과도]|(?!\w))", words, re.I))


def _read_border(name: str, legend: Legend, sentence: Sentence) -> None:
    for clause in sentence.clauses():
        words = sentence.unread[clause]
        is_border = re.search(_BORDER, words) and re.search("모[두든]|all|every", words)
        groups = _groups_named(legend, words) if is_border else []
        if any(sentence.guess(f"border({name}) == {literal(group[0])}") for group in groups):
            sentence.mark_as_read(clause.start, clause.stop)
            sentence.has_known_promise = True


def _read_counts(name: str, legend: Legend, sentence: Sentence) -> None:
    words = sentence.unread
    if re.search(r"[각한] (?:행|열|줄)|[이으]면|\b(?:each|every) (?:row|column)|\bif\b", words):
        return
    for numeral, digits in _NUMERALS.items():
        words = re.sub(numeral, digits, words)
    groups: list[tuple[Any, ...]] = []
    position = 0
    for start, end, low, high in _amounts(words):
        before, after = words[position:start], " ".join(words[end:].split()[:2])
        named = _groups_named(legend, after) if words.isascii() else []
        is_continued = not re.search("[가-힣][은는] ", before[3:])
        named = named or _groups_named(legend, re.split(r"[며고], ", before)[-1])
        groups, position = named or (groups if is_continued else []), end
        ends = sentence.formula(low), sentence.formula(high)
        is_whole = bool(ends[0]) == bool(low) and bool(ends[1]) == bool(high)
        if not (groups and is_whole and re.search(_IS_COUNT, words)):
            continue
        if sentence.guess(*(_count_rule(name, group, *ends) for group in groups)):
            sentence.mark_as_read(start, end)
            sentence.has_known_promise = True
            for word in re.finditer(
                rf"{_PROMISING}|{_SYMBOL}(?= ?[의은는이가와과])", sentence.unread
            ):
                sentence.mark_as_read(*word.span())


def _amounts(words: str) -> list[tuple[int, int, str, str]]:
    """Return where the words give an amount, and its least and greatest value or ""."""
    found = [(*m.span(), m[1] or m[2], "") for m in re.finditer(_AT_LEAST, words)]
    others = [(each.start, each.end, each.low, each.high) for each in ranges(words)]
    others += [(*m.span(), m[1] or m[2], m[1] or m[2]) for m in re.finditer(_EXACTLY, words)]
    for each in others:
        if not any(each[0] < end and start < each[1] for start, end, _, _ in found):
            found.append(each)
    return sorted(found)


def _count_rule(name: str, group: tuple[Any, ...], low: str, high: str) -> str:
    count = f"count({name}, {literal(group[0])})"
    if group[1:]:
        count = f"sum(count({name}, {literal(group)}))"
    if low == high:
        return f"{count} == {low}"
    return " <= ".join(filter(None, (low, count, high)))
