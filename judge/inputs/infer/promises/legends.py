"""Reads a grid's legend, such as "0 is a free cell", and how often each of its symbols occurs."""

import re
from collections.abc import Iterator
from typing import Any

from judge.inputs.infer.draft import DescriptionDraft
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
    rf"(?:{_MEANS}|(?=,|\.?$))",
    rf"(?:^|(?<=, )|(?<=고 )|(?<=며 )){_NOUN}[은는] {_SYMBOLS}"
    r"(?: ?으?로(?: (?:나타|표[시현]|주어)[가-힣]*)?| ?이[다고며]| ?입니다|(?=,))",
    rf"{_SYMBOLS} ?(?:represent(?:s|ing)|means|denotes|indicates|marks|stands for|is|are|for|:) "
    rf"{_WORDS}(?=,| and |;|\.?$)",
    rf"(?:^|(?<=, )|(?<=and )){_WORDS} (?:is|are) (?:marked|represented|denoted|shown)"
    rf" (?:by|with|as) {_SYMBOLS}",
)
# With one of these, the words after a symbol promise something and do not just name it.
_NO_MEANING = (
    r"항상|반드시|하나|[한두] ?[개마명곳번]|적어도|최[대소]|개수|보장|주어|[있없한된않하되이][다고며]$"
    r"|\b(?:always|exactly|only|one|most|least|never|not|guaranteed|given)\b"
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
    r"항상|언제나|정확히|보장[가-힣]*|존재[가-힣]*|(?:경우|입력)만[가-힣 ]*|최[대소] ?(?=개수)|자연수"
    r"|(?:[Ii]t is )?guaranteed(?: that)?|always"
)
_BORDER = r"가장자리|테두리|첫 (?:번째 )?행.*마지막 (?:행|열)|\bborder|boundary|outermost"


def read_legend(draft: DescriptionDraft, stated: list[Sentence], story: list[Sentence]) -> None:
    """Read the first legend that suits a grid or a list of texts, and what is said of its symbols."""
    variables = draft.variables
    names = [n for n, v in variables.items() if len(v.shape) + (v.kind == "text" != v.mode) >= 2]
    for name in (each for each in names if each not in draft.sizes):
        found = [(s, *entry) for s in stated + story for entry in _entries(draft, name, s)]
        symbols = list(dict.fromkeys(symbol for _, _, group, _ in found for symbol in group))
        is_text = variables[name].kind == "text"
        seen = set("".join(draft.values[name]) if is_text else draft.values[name])
        if not seen.intersection(symbols):
            continue
        for sentence, span, group, meaning in found:
            sentence.mark_as_read(*span)
            draft.legend.setdefault(group, meaning)
        if symbols[1:] and name not in draft.highs:
            listed = {symbol for each, _, group, _ in found if each in stated for symbol in group}
            has_others = any(re.search(_OTHER_VALUES, each.text) for each in stated)
            is_guess = has_others or not listed.issuperset(symbols)
            options = alphabet(symbols) if is_text else literal(sorted(symbols))
            draft.add(f"{name} in {options}", is_guess)
        for sentence in stated + story:
            _read_border(draft, name, sentence)
            _read_counts(draft, name, sentence)
        return


def _entries(
    draft: DescriptionDraft, name: str, sentence: Sentence
) -> Iterator[tuple[tuple[int, int], tuple[Any, ...], str]]:
    """Yield the place, the symbols and the meaning of each entry of a legend."""
    is_text = draft.variables[name].kind == "text"
    letters = set("".join(draft.values[name])) if is_text else set()
    for match in (each for form in _ENTRIES for each in re.finditer(form, sentence.unread)):
        written = re.findall(_SYMBOL, match["symbols"])
        symbols: list[Any] = [each[1] if each[0] in "'\"" else each for each in written]
        are_numbers = all(re.fullmatch(r"-?\d+", each) for each in symbols)
        # A bare capital may be the name of a value, and a digit may be another list's symbol.
        is_name = any(each.isalpha() and each not in letters for each in written)
        is_name |= is_text and are_numbers and not any(map(str.isdigit, letters))
        if re.search(_NO_MEANING, match["meaning"]) or is_name or not (is_text or are_numbers):
            continue
        if are_numbers and len(symbols) == 2 and re.search("~|부터| to ", match["symbols"]):
            symbols = [str(each) for each in range(int(symbols[0]), int(symbols[1]) + 1)]
        if symbols and not (is_text and max(map(len, symbols)) > 1):
            yield match.span(), tuple(symbols if is_text else map(int, symbols)), match["meaning"]


def _groups_named(legend: dict[tuple[Any, ...], str], words: str) -> list[tuple[Any, ...]]:
    """Return the symbols that some words speak of, as themselves or by their meaning."""
    nouns = {g: re.sub(_AROUND_THE_NOUN, "", m, flags=re.I).strip() for g, m in legend.items()}
    spelled = r"""['"]{0}['"]|(?<![\w-]){0} ?(?:의 개?수|[은는이가] )"""
    written = [g for g in legend if re.search(spelled.format(re.escape(str(g[0]))), words)]
    meant = [group for group, noun in nouns.items() if noun and _has_word(words, noun)]
    # "Marbles" are the red marble and the blue one together.
    kinds = (group for group, noun in nouns.items() if noun and _has_word(words, noun.split()[-1]))
    return written or meant or [*filter(None, [sum(kinds, ())])]


def _has_word(words: str, noun: str) -> bool:
    word = re.escape(noun.removesuffix("s"))
    return bool(re.search(rf"(?<!\w){word}(?:e?s|[은는이가의와과도]|(?!\w))", words, re.I))


def _read_border(draft: DescriptionDraft, name: str, sentence: Sentence) -> None:
    if not (re.search(_BORDER, sentence.unread) and re.search("모[두든]|all|every", sentence.unread)):
        return
    groups = _groups_named(draft.legend, sentence.unread)
    if any(sentence.guess(f"border({name}) == {literal(group[0])}") for group in groups):
        sentence.mark_as_read(0, len(sentence.unread))


def _read_counts(draft: DescriptionDraft, name: str, sentence: Sentence) -> None:
    words = sentence.unread
    if re.search(r"[각한] (?:행|열|줄)|[이으]면|\b(?:each|every) (?:row|column)|\bif\b", words):
        return
    for numeral, digits in _NUMERALS.items():
        words = re.sub(numeral, digits, words)
    groups: list[tuple[Any, ...]] = []
    position = 0
    for start, end, low, high in _amounts(words):
        before, after = words[position:start], " ".join(words[end:].split()[:2])
        named = _groups_named(draft.legend, after) if words.isascii() else []
        is_continued = not re.search("[가-힣][은는] ", before[3:])
        named = named or _groups_named(draft.legend, re.split(r"[며고], ", before)[-1])
        groups, position = named or (groups if is_continued else []), end
        ends = sentence.formula(low), sentence.formula(high)
        if not (groups and re.search(_IS_COUNT, words)) or [*map(bool, ends)] != [
            *map(bool, (low, high))
        ]:
            continue
        if all([sentence.guess(_count_rule(name, group, *ends)) for group in groups]):
            sentence.mark_as_read(start, end)
            for word in re.finditer(rf"{_PROMISING}|{_SYMBOL}(?= ?[의은는이가])", sentence.unread):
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
