"""Reads what a sentence promises besides bounds: alphabets, choices, order and distinctness."""

import re

from judge.inputs.infer.draft import DescriptionDraft
from judge.inputs.infer.phrases import TERM
from judge.inputs.infer.sentence import Sentence
from judge.inputs.notation.expressions import alphabet, literal

_LIST_PROPERTIES = {
    "sorted": r"오름차순(?:으로)? ?정렬|sorted in (?:non-decreasing|ascending) order",
    "distinct": r"중복(?:된|되는)? ?(?:원소|숫자|수|값|문자)?[이가은는을를]? ?"
    r"(?:없|되지 않|갖지 않|가지지 않|존재하지 않)|(?:서로 |모두 )+다[른릅르]"
    r"|같은 숫자가 2개 이상 담겨있지 않|유일합|한 ?번씩 등장|no duplicates|unique"
    r"|(?:pairwise )?distinct",
}
_MADE_OF = (
    r"이루어|이뤄|구성|중의? ?하나|또는|혹은|consist|contain|has only|either| or |from the set"
    r"|영문자입|one of|composed"
)
_QUOTED = r"\"([^\"]*)\"|'([^']*)'"
_ITEM = r"""(?:'[!-~]'|"[!-~]"|(?<![A-Za-z\d-])(?:-?\d+|[!#-&(-+\--~])(?![A-Za-z\d]))"""
_ITEMS = rf"{_ITEM}(?:(?:, ?|,? (?:and/or|and|or|또는|혹은) | ?[와과] ){_ITEM}){{1,12}}"
_CHOICES = (
    rf"({_ITEMS})(?:의 숫자)? ?(?:만?으?로만? (?:이루|이뤄|구성)|(?:둘 )?중의? ?하나|이다|입니다)"
    rf"|(?:(?:consist|contain)\w* (?:only )?(?:of )?(?:only )?(?:the )?(?:[a-z]{{6,10}} )?"
    rf"|(?:is|are) (?:either |one of )?|(?:special )?(?:characters|symbols) )({_ITEMS})"
)
_SPAN_OF_LETTERS = (
    r"(?:(?:(?:lower|upper)case )?(?:English )?letters|digits) (?:from |in the range )?"
    r"(\[)?'?(?P<first>[A-Za-z\d])'?(?(1),| (?:to|through)) '?(?P<last>[A-Za-z\d])\b'?\]?"
    r"(?: inclusive)?"
)
# A letter case makes an alphabet wherever it is named. The other classes need a verb as well.
_KOREAN, _ENGLISH = r"(?:알파벳 |영어 |영문? ?)?", r"case(?: English| Latin)?(?: letters?)?"
_CASES = {
    rf"{_KOREAN}대/?소문자|(?:English )?(?:letters \((?:both )?)?"
    rf"(?:upper|lower)(?:case)? (?:and|or) (?:upper|lower){_ENGLISH}": "a-zA-Z",
    rf"{_KOREAN}소문자(?: 알파벳)?|(?:English )?lower{_ENGLISH}": "a-z",
    rf"{_KOREAN}대문자(?: 알파벳)?|(?:English )?upper{_ENGLISH}": "A-Z",
    r"printable (?i:ascii)": " -~",
    r"binary string|zeros and ones|이진 문자열": "01",
}
_OTHER_CLASSES = {
    r"알파벳|영문자|(?:English )?letters?(?=,| and| or|\.?$| only)|English letters?": "a-zA-Z",
    r"숫자|digits?(?: \(0-9\))?": "0-9",
    r"공백(?!으로 구분| ?없|을 사이)|spaces?(?!-sep)": " ",
}
# The parts of a sentence that say what a text does not hold.
_EXCLUDED = r".*없는|(?:(?<=구성)|(?<=이루어)).*(?:없|않|제외).*|\b(?:not?|without|except)\b.*"
_NAME_OF_A_SIGN = (
    r"(?:(?:special )?(?:characters?|symbols?)|dots?|commas?|underscores?|\w+ marks?|특수 ?문자인?)"
    r"(?= ['\"(]?[^\w\s])|from the set"
)
_FIXED_SUM = rf"합[이은] (?:항상 )?({TERM}) ?(?:인|이다|이고|이 되)"
_FORM = r"형식|형태|구분되|format|form of"


def read_properties(draft: DescriptionDraft, sentence: Sentence) -> None:
    _guess_sum(draft, sentence)
    _read_first_letter(sentence)
    _read_choices(draft, sentence)
    _read_list_properties(draft, sentence)


def _read_list_properties(draft: DescriptionDraft, sentence: Sentence) -> None:
    """Read that one list is sorted or distinct, if the sentence says no more than that."""
    lists = [n for n, each in draft.variables.items() if each.shape and n not in draft.sizes]
    names = [name for name in sentence.topic() if name in draft.variables] or lists
    if [len(draft.variables[name].shape) for name in names] != [1]:
        return
    if names[0] in draft.of_kind("text") and re.search(
        "characters|letters|문자[는가]", sentence.unread
    ):
        return  # That is about each text's own letters.
    for function, wording in _LIST_PROPERTIES.items():
        if match := re.search(wording, unread := sentence.unread):
            sentence.mark_as_read(*match.span())
            # In a design, it may be about the calls of only one of the methods that share a name.
            rule, is_guess = f"{function}({names[0]})", bool(draft.root.class_name)
            if not (sentence.is_read_in_full() and sentence.add(rule, is_guess)):
                sentence.unread = unread


def _read_choices(draft: DescriptionDraft, sentence: Sentence) -> None:
    """Read the letters, words or numbers that a value is made of."""
    unread = sentence.unread
    items, classes = _take_choices(sentence)
    if not (items or classes):
        return
    named = [name for name in sentence.topic() if name in draft.variables]
    if not sentence.is_constraint:  # The first name is often a count, as in "N is … and each cell".
        named = [n for n in named if draft.variables[n].shape or n in draft.of_kind("text")]
    unnamed = [n for n, v in draft.variables.items() if v.shape or v.kind == "text"]
    names = named or [name for name in unnamed if name not in draft.highs]
    names = names or unnamed[: bool(draft.legend)]  # The legend may have said the same.
    options = {name: _options(draft, name, items, classes, unread) for name in names}
    options = {n: each for n, each in options.items() if each and draft.holds(f"{n} in {each}")}
    if not options or (sentence.is_constraint and named and len(options) < len(named)):
        sentence.unread = unread
        return
    if classes:  # In "the first letter is a capital", the class is not that of every letter.
        is_one_case = not items and len(classes) == 1 and classes[0] in _CASES.values()
        is_plain = is_one_case and not re.search("첫|first", unread)
    else:
        is_plain = bool(re.search(_CHOICES, unread))
    is_guess = not (is_plain or sentence.is_read_in_full()) or (len(options) > 1 and not named)
    for each in dict.fromkeys(options.values()):
        sentence.add(f"{', '.join(n for n in options if options[n] == each)} in {each}", is_guess)
    for word in re.finditer(r"으?로만|\bonly\b|또는|중의? ?하나|either", sentence.unread):
        sentence.mark_as_read(*word.span())


def _take_choices(sentence: Sentence) -> tuple[list[str], list[str]]:
    """Mark as read, and return, the listed items and the classes of letters, such as `a-z`."""
    items: list[str] = []
    classes: list[str] = []
    words, has_verb = sentence.unread, re.search(_MADE_OF, sentence.unread)
    excluded = [range(*match.span()) for match in re.finditer(_EXCLUDED, words)]
    if match := re.search(_SPAN_OF_LETTERS, words):
        sentence.mark_as_read(*match.span())
        classes.append("-".join(match.group("first", "last")))
        words = sentence.unread
    if match := re.search(_CHOICES, words):
        items += [i[1] if i[0] in "'\"" else i for i in re.findall(_ITEM, match[1] or match[2])]
        sentence.mark_as_read(*match.span(1 if match[1] else 2))
    for match in re.finditer(_QUOTED, sentence.unread) if has_verb else ():
        items.append(match[1] or match[2] or "")
        sentence.mark_as_read(*match.span())
    for match in re.finditer(_NAME_OF_A_SIGN, words) if items else ():
        sentence.mark_as_read(*match.span())
    for wording, letters in (_CASES | _OTHER_CLASSES if has_verb else _CASES).items():
        for match in re.finditer(wording, sentence.unread):
            if any(match.start() in span for span in excluded):
                continue
            sentence.mark_as_read(*match.span())
            # In "the capitals 'A' and 'E'", the class only introduces the letters.
            is_label = (
                re.match(f" {_ITEM}", words[match.end() :]) or words[match.start() - 2] == "의"
            )
            if not ((items and is_label) or letters in classes):
                classes.append(letters)
    return items, classes


def _options(
    draft: DescriptionDraft, name: str, items: list[str], classes: list[str], words: str
) -> str:
    """Return what follows `in` in this value's rule, or an empty string if they do not suit it."""
    if name not in draft.of_kind("text"):
        is_numeric = not classes and all(re.fullmatch(r"-?\d+", each) for each in items)
        return f"[{', '.join(items)}]" if is_numeric else ""
    names_a_form = any(re.search(_FORM, each) for each in draft.statement.constraints)
    if names_a_form and re.search("[ :]", "".join(draft.values[name])):
        return ""  # An alphabet says too little about a text that has a form, such as "12:30 IN".
    if all(len(each) == 1 for each in items):
        return alphabet(items, "".join(classes))
    return "" if classes or re.search("이루어|구성|consist", words) else literal(items)


def _read_first_letter(sentence: Sentence) -> None:
    """Read `s[0] == '1'`."""
    match = re.fullmatch(r"(\w+) (?:==|is) '(.)'\.?", sentence.unread)
    if not (match and (subject := sentence.formula(match[1])).endswith("[0]")):
        return
    if sentence.add(f"{subject} == {literal(match[2])}", False):
        sentence.mark_as_read(*match.span())


def _guess_sum(draft: DescriptionDraft, sentence: Sentence) -> None:
    for match in re.finditer(_FIXED_SUM, sentence.words):
        lists = (name for name, each in draft.variables.items() if each.shape)
        total = sentence.formula(match[1])
        if any(sentence.guess(f"sum({name}) == {total}") for name in lists):
            sentence.mark_as_read(*match.span())
