"""Reads the bounds that a sentence gives, in formulas or in words."""

import re

from msgspec.structs import replace

from judge.inputs.infer.draft import DescriptionDraft
from judge.inputs.infer.phrases import (
    ASKING,
    NAME,
    TERM,
    Chain,
    WordedRange,
    chains,
    implied_low,
    is_constant,
    ranges,
)
from judge.inputs.infer.sentence import Sentence
from judge.inputs.infer.subjects import LENGTH, TESTS, measured, named, unbounded, unnamed

_CONDITIONAL = r"경우|[이라다으]면|일 때|\bif\b|\bwhen\b|또는(?! 0)|\bor\b(?! equal)"
_CASE = r"\(?(?:[Ii]f|만일|만약|같은 방식으로 만일|즉, .*일 경우)\b"
_FLAT_INTEGER_RANGE = r"-2보다 \D+ 2보다 \D+"  # -2^31 to 2^31, in a copy that lost its exponents
_SUM = r"합은|합이|총합|\bsum\b|\btotal\b"
# "X는 3입니다" or "길이가 3인", then "X는 Y와 같" or "X는 Y보다 1 작".
_EQUALITY = re.compile(
    rf"(?:(?<=\w[는은] )|(?<=길이 )|(?<=길이가 ))(?P<value>{TERM})"
    r"(?: ?(?=입니다|인 |이다|이며|로 )|[와과] 같|보다 (?P<step>\d+) ?(?:만큼 )?(?P<way>[작큽]))"
)


def read_formulas(draft: DescriptionDraft, sentence: Sentence) -> None:
    """Read chains such as `1 <= N, M <= 10`."""
    found = chains(sentence.words)
    unread = {c.start for c in found if not _add_chain(draft, sentence, c, _is_hedged(sentence, c))}
    for chain in found:
        if chain.start not in unread:
            sentence.mark_as_read(chain.start, chain.end)


def _is_hedged(sentence: Sentence, chain: Chain) -> bool:
    """Whether a formula may hold only in some cases, or be about a sum."""
    is_aside = re.search(r"[A-Za-z\d] ?\($", sentence.words[: chain.start])
    words = sentence.words[: chain.end + 6] if is_aside else sentence.words
    return bool(re.search(rf"{_CONDITIONAL}|(?:{_SUM}|\\sum)(?!\(Part)", words))


def _add_chain(draft: DescriptionDraft, sentence: Sentence, chain: Chain, is_guess: bool) -> bool:
    """Add a chain's rules, and return whether all of it was read."""
    if "==" in chain.operators and not sentence.is_constraint:
        return False  # Elsewhere it mostly names a case, as in "if T = 1".
    terms = [term for side in chain.sides for term in side]
    variables = [draft.variables.get(draft.layout.subjects.get(term, "")) for term in terms]
    if any(term in ("i", "j") and term not in draft.variables for term in terms):
        # It is only the range of an index, unless it compares one with a list's values or by `!=`.
        is_range = not any(each and (each.shape or "!=" in chain.operators) for each in variables)
        return is_range or _add_positions(draft, sentence, chain, is_guess)
    sides = [[sentence.formula(term) for term in side] for side in chain.sides]
    if chain.operators == ["!="] and sides[0] == sides[1] != [""]:
        name = variables[0].name if variables[0] and len(variables[0].shape) == 1 else ""
        return bool(name) and sentence.add(f"distinct({name})", is_guess)  # as in `A_i != A_j`
    are_texts = [each and draft.bounded_subject(each.name) != each.name for each in variables]
    if all(are_texts) and chain.operators in (["=="], ["!="]):
        sides = [[draft.layout.subjects[term] for term in side] for side in chain.sides]
    elif any(are_texts):
        is_guess = True  # A text is compared, which most likely means its length.
    if len(sides) == 3 and sides[1][1:] and not all(map(str.isidentifier, sides[1])):
        # Only plain names can share the middle of a rule.
        singles = ([chain.sides[0], [term], chain.sides[2]] for term in chain.sides[1])
        results = [_add_chain(draft, sentence, replace(chain, sides=s), is_guess) for s in singles]
        return all(results)
    texts = [", ".join(filter(None, side)) for side in sides]
    links = list(zip(texts, chain.operators, texts[1:], strict=False))
    whole = texts[0] + "".join(f" {operator} {right}" for _, operator, right in links)
    if all(texts) and is_constant(whole):  # The layout has a fixed size there.
        return not all(map(is_constant, terms)) and draft.holds(whole)
    if all(texts) and len(set(texts)) == len(texts) and sentence.add(whole, is_guess):
        return all(map(all, sides))
    for left, operator, right in links:
        if left and right and left != right and not is_constant(left + right):
            sentence.add(f"{left} {operator} {right}", True)
    return False


def _add_positions(
    draft: DescriptionDraft, sentence: Sentence, chain: Chain, is_guess: bool
) -> bool:
    """Add a rule that compares a call's list with its indexes, as `a[i] != i` does."""
    terms = [side[0] for side in chain.sides if len(side) == 1]
    lists = [n for n in sentence.variables(" ".join(terms)) if len(draft.variables[n].shape) == 1]
    if not (draft.layout.function and len(lists) == 1 and len(terms) == len(chain.sides)):
        return False
    sides = [f"position({lists[0]})" if term == "i" else sentence.formula(term) for term in terms]
    links = "".join(f" {op} {side}" for op, side in zip(chain.operators, sides[1:], strict=True))
    return all(sides) and sentence.add(sides[0] + links, is_guess)


def read_ranges(draft: DescriptionDraft, sentence: Sentence, with_names: bool) -> None:
    """Read bounds such as "at most 100": those that name their subject, or else the others."""
    words = sentence.words
    subjects: list[str] = []
    for found in ranges(words):
        is_read = sentence.unread[found.start : found.end].isspace()
        if is_read or re.match(r" ?(?:번째|줄)", words[found.end :]) or "_" in found.low:
            continue
        is_continued = len(found.subject) < 12 and not re.search("[은는] ", found.subject[2:])
        subjects = named(draft, sentence, found) or (subjects if is_continued else [])
        if bool(subjects) != with_names:
            continue
        bounded, is_guess = (subjects, False) if subjects else unnamed(draft, sentence, found)
        is_guess |= bool(re.search(_CONDITIONAL, words)) or len(found.subject) > 70
        is_guess |= bool({*bounded} & {*draft.of_kind("text")}) and not re.search(LENGTH, words)
        form = "{}"
        if re.search(_SUM, found.subject, re.I):
            is_single = len(subjects) == 1 and subjects[0] in draft.variables
            is_total = is_single and not draft.variables[subjects[0]].shape
            form = "total({})" if is_total else "sum({})"
            is_guess |= not is_total and not (is_single and re.search(TESTS, words))
        elif found.high and not draft.highs.isdisjoint(bounded):
            is_guess = True  # A second upper bound may be about something else.
        if _add_range(draft, sentence, bounded, found, is_guess, form):
            sentence.mark_as_read(found.start, found.end)


def _add_range(
    draft: DescriptionDraft,
    sentence: Sentence,
    subjects: list[str],
    found: WordedRange,
    is_guess: bool,
    form: str = "{}",
) -> bool:
    """Add a range's rule, and return whether all of it was read."""
    low, high = sentence.formula(found.low), sentence.formula(found.high)
    middle = ", ".join(form.format(draft.bounded_subject(each)) for each in subjects)
    low = "" if form != "{}" and high else low
    words = sentence.words[found.start : found.end]
    if draft.layout.may_lack_exponents and re.fullmatch(_FLAT_INTEGER_RANGE, words):
        seen = (value for each in subjects for value in draft.values.get(each, ()))
        if any(isinstance(value, int) and abs(value) > 1 for value in seen):
            low, high, is_guess = "-2^31 + 1", "2^31 - 1", True
    if not (subjects and (low or high)):
        return False
    if subjects[1:] and low and high and "(" in middle:
        results = [_add_range(draft, sentence, [each], found, is_guess, form) for each in subjects]
        return all(results)
    if sentence.add(" <= ".join(filter(None, (low, middle, high))), is_guess):
        return bool(high) == bool(found.high) and (bool(low) == bool(found.low) or form != "{}")
    for each in subjects if len(subjects) > 1 else ():
        _add_range(draft, sentence, [each], found, True, form)
    return False


def read_equalities(draft: DescriptionDraft, sentence: Sentence) -> None:
    """Read a constraint that says in words that two things are equal."""
    for match in _EQUALITY.finditer(sentence.unread) if sentence.is_constraint else ():
        topic = sentence.topic(match.start())
        left = ", ".join(measured(draft, topic, sentence.words[: match.start()], sentence.words))
        right = sentence.formula(match["value"])
        step = f" {'-' if match['way'] == '작' else '+'} {match['step']}" if match["step"] else ""
        rule = f"{left} == {right}{step}"
        if left == right != "" or (left and right and sentence.add(rule, False)):
            sentence.mark_as_read(*match.span())


def read_signs(draft: DescriptionDraft, sentence: Sentence) -> None:
    """Read the least value that a kind of number implies, as in "a positive integer N"."""
    others = rf"(?:{NAME}(?:\([^()]*\))?(?:, |[와과] | and ))*"
    for name, subject in draft.layout.subjects.items():
        if name not in sentence.words or subject in draft.lows or subject in draft.of_kind("text"):
            continue
        before = rf"(.{{0,24}}?(?:수|integers?)) {others}{name}(?![A-Za-z\d])"
        after = rf"(?<![A-Za-z]){name}[는은] (?:모두 )?(자연수|양의 정수)"
        kind = re.search(f"{before}|{after}", sentence.words)
        if kind and (low := implied_low((kind[1] or kind[2])[-22:])):
            sentence.add(f"{low} <= {subject}", False)


def read_story_formulas(draft: DescriptionDraft, sentence: Sentence) -> bool:
    """Read the bounds that the other sections left out. Return whether no other may be a rule."""
    if re.match(_CASE, sentence.words):
        return True
    is_clear = True
    for chain in chains(sentence.words):
        if "==" in chain.operators:
            continue
        terms = {sentence.formula(term) for side in chain.sides for term in side}
        is_about_input = draft.variables.keys() & re.findall(NAME, " ".join(terms))
        if terms & set(map(draft.bounded_subject, unbounded(draft))):
            # Only `N(1 <= N <= 100)`, or the like, surely bounds the input.
            is_aside = re.search(r"[A-Za-z][가-힣]? ?\($", sentence.words[: chain.start])
            is_read = _add_chain(draft, sentence, chain, not (is_aside and len(chain.sides) > 2))
        elif is_about_input:
            is_read = _is_known(draft, sentence, chain)
        else:
            continue
        if is_read:
            sentence.mark_as_read(chain.start, chain.end)
        is_clear &= is_read
    return is_clear


def _is_known(draft: DescriptionDraft, sentence: Sentence, chain: Chain) -> bool:
    """Whether a formula only repeats a rule, or is about something that is not in the input."""
    if chain.operators in ([">"], [">="]) and is_constant("".join(chain.sides[1])):
        return True  # It is a case of a definition, as in `F(n) = … (n >= 2)`.
    sides = [", ".join(map(sentence.formula, side)) for side in chain.sides]
    links = zip(sides, chain.operators, sides[1:], strict=False)
    rules = "\n".join(draft.rules)
    return all(f"{a} {operator} {b}" in rules for a, operator, b in links if a and b)


def read_story_ranges(draft: DescriptionDraft, sentence: Sentence) -> bool:
    """Guess at the bounds that are still missing. Return whether the sentence leaves no doubt."""
    is_clear = True
    for each in ranges(sentence.unread) if not re.search(ASKING, sentence.words) else ():
        if subjects := named(draft, sentence, each):
            _add_range(draft, sentence, [s for s in subjects if s in unbounded(draft)], each, True)
            is_numbering = each.low in ("0", "1") and not (each.high and is_constant(each.high))
            is_clear &= is_numbering
        elif (
            each.low
            and each.high
            and is_constant(each.high)
            and re.search("정수|자연수|범위", sentence.words)
        ):
            subjects = unnamed(draft, sentence, each)[0]
            if _add_range(draft, sentence, subjects, each, True):
                sentence.mark_as_read(each.start, each.end)
    return is_clear
