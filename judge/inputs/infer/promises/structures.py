"""Reads promises about the structure of lists and graphs, however they are worded.

A promise may have several readings: "no two are the same" may be about a column, or about whole
rows. The likely readings that the samples allow are guessed. If none is, the sentence stays unread.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from itertools import combinations

from judge.inputs.infer.doubt_wordings import LEAD_IN
from judge.inputs.infer.draft import DescriptionDraft
from judge.inputs.infer.phrases import NAME
from judge.inputs.infer.promises import routes
from judge.inputs.infer.promises.cells import grid_of
from judge.inputs.infer.sentence import Sentence
from judge.inputs.infer.subjects import GRAPH, edges_of

Reader = Callable[[DescriptionDraft, Sentence, re.Match[str]], bool]

_NEVER = r"(?:없|않)[가-힣]*"
_LOOPS = (
    r"\b(?:no|or) (?:self.)?loops?|\bno self.edges?|not contain self.loops"
    r"|no \w+ has an edge to itself"
)
_TWIN_EDGES = r"\b(?:no|or) (?:duplicate|repeated|multiple|parallel)\b"
_DIFFERENT = (
    rf"중복[가-힣 ]{{0,14}}{_NEVER}|(?<!거나 )같은 [가-힣 ]{{0,30}}{_NEVER}"
    r"|(?:서로 |모두 )+다[른르릅][가-힣]*|(?<=[은는] )다[르릅][가-힣]*"
    rf"|두 번 이상[가-힣 ]{{0,12}}{_NEVER}|고유한|한 번만 주어[가-힣]*"
    r"|최대 (?:하나|한 개|1개)[가-힣 ]*"
    r"|(?<!necessarily )\b(?:distinct|unique(?:ly)?)\b(?! (?:comb|path|answer|solution|way))"
    rf"|{_LOOPS}|{_TWIN_EDGES}|\bdiffer(?:ent)?\b|\bnot equal\b"
    r"|at most one (?=(?:direct )?(?:road|edge))"
)
_WITHIN_A_TEXT = (
    r"문자[는가]|글자|자리|알파벳|characters|letters(?! \w+ and)|digits|인접|연속|adjacent"
)
_OF_A_PAIR = r"[와과] .* 다[르릅]|다른 두|\bdiffer|not equal|\band \w+ are distinct|two distinct"
_ROWS = (
    r"쌍|간선|도로|노선|중복|\b"
    r"(?:[Aa]ll|pairs?|edges?|roads?|duplicate|repeated|unique|[Nn]o two)\b"
)
_WEIGHT = r"(?:가중치|비용|길이|거리)[은는가]|weight|cost|length"
_PLACE = r"위치|칸|좌표|곳|point|position|cell"
_IN_ORDER = (
    r"(?:오름|내림)차순(?:으로)?(?: 정렬[가-힣]*)?|정렬[되된][가-힣]*|(?:증가|감소)하는 순[가-힣]*"
    r"|(?:sorted )?(?:in (?:an? )?)?(?:strictly |non-?)?(?:increas|decreas|ascend|descend)ing\b"
    r"|\bsorted\b"
)
_DESCENDING = r"내림|감소|descending|(?<!non-)(?<!non)decreasing|non-?increasing"
_MOST_SINGLES = 4  # numbers that "they all differ" is read for
_POWERS_OF_TWO = [2**power for power in range(21)]
_KINDS_OF_NUMBER = {
    r"홀수|\bodd\b": "{} % 2 == 1",
    r"짝수|\beven\b": "{} % 2 == 0",
    r"소수(?!점|[ 부첫둘셋])|\bprime\b": "prime({})",
    r"2의 (?:거듭 ?)?제곱[수꼴]?|power of (?:two|2)": f"{{}} in {_POWERS_OF_TWO}",
    r"(?P<step>\d+)의 배수|(?:multiple of|divisible by) (?P<by>\d+)": "{} % {} == 0",
}
_NO_LEADING_ZERO = (
    rf"0으로 시작하지 {_NEVER}|(?:no|not \w+(?: any)?|without(?: any)?) leading zeroe?s?"
    r"(?:,? except[\w ]+itself)?"
)
_SAME_LENGTH = (
    r"길이[는가] (?:서로 |모두 )*(?:같|동일)[가-힣]*|직사각형 (?:형태|모양)|(?:same|equal) length"
)
_SINGLE_SPACES = (
    r"(?:no|not (?:have|contain)(?: any)?) (?:leading or trailing|two consecutive) spaces"
    r"|not begin or end with a space|(?:a single|(?:exactly|only) one) space between \w+ words"
    r"|separated by (?:a single|(?:exactly|only) one) space"
    rf"|공백[이은] 연속[가-힣\d ]{{0,24}}{_NEVER}"
    rf"|(?:앞|시작)과 (?:맨 )?[끝뒤]에는? 공백[가-힣 ]{{0,12}}{_NEVER}"
)
_PERMUTATION = r"(?<=is a )permutation(?: of (?:all )?(?:the )?(?:integers|numbers)|(?=\.?$))"
_MEMBERSHIP = (
    r"원소 중 하나|(?:is an? (?:integer|element|value|number) (?:from|in|of)|exists in"
    r"|(?:is|are) in"
    r"|(?:will (?:not )?|to )(?:be|appear) in)(?= (?:the (?:array |list )?)?Part)"
)
# With one of these, a promise holds for only some of the values, or its opposite does.
_QUALIFIED = r"제외|[이라다으]면|적어도|\b(?:except|if|unless|some|not|rotated|at least|first)\b"
_INSISTING = rf"{LEAD_IN}|항상|언제나|반드시|보장[가-힣]*|가정[가-힣]*|guaranteed|always|assume"


def read_structures(draft: DescriptionDraft, sentence: Sentence) -> None:
    """Add the rules for each known promise, and mark it as read if they are sure to keep it."""
    for wording, read in _READERS.items():
        for match in re.finditer(wording, sentence.unread):
            rest = sentence.unread[: match.start()] + sentence.unread[match.end() :]
            if read(draft, sentence, match) and not re.search(_QUALIFIED, rest):
                sentence.mark_as_read(*match.span())
                sentence.has_known_promise = True
    for word in re.finditer(_INSISTING, sentence.unread) if sentence.has_known_promise else ():
        sentence.mark_as_read(*word.span())


def _lists(draft: DescriptionDraft) -> list[str]:
    return [n for n, each in draft.variables.items() if each.shape and n not in draft.sizes]


def _read_different(draft: DescriptionDraft, sentence: Sentence, match: re.Match[str]) -> bool:
    named = sentence.variables(sentence.unread)
    is_relation = re.match(r"differ\b|not equal|다[르릅]", match[0])
    if not is_relation:  # as in "N different numbers"
        named = [name for name in named if name not in draft.sizes]
    lists = [name for name in named if draft.variables[name].shape]
    if draft.of_kind("text") and re.search(_WITHIN_A_TEXT, sentence.unread) and len(named) < 2:
        return False
    if (is_relation or not lists) and len(named) > 1 and "최대" not in match[0]:
        after = sentence.variables(sentence.words[match.end() :])  # as in "two different x and y"
        return _guess_unequal(sentence, after if after[1:] else named)
    if not (named or _lists(draft) or sentence.is_story) and len(draft.variables) <= _MOST_SINGLES:
        return len(draft.variables) > 1 and _guess_unequal(sentence, list(draft.variables))
    edges, lines = edges_of(draft), defaultdict(list)
    if edges and not lists and re.search(GRAPH, sentence.words):
        columns, before = draft.neighbours(edges.tails), sentence.unread[: match.start()]
        lists = columns[2:] if re.search(_WEIGHT, before) and columns[2:] else columns[:2]
    flat = [name for name in _lists(draft) if len(draft.variables[name].shape) == 1]
    for name in lists or flat:
        lines[draft.variables[name].line].append(name)
    if not lists and len(lines) != 1:
        # It may be about any of the lists, and the one that was named last is the likeliest.
        met = [n for n in flat if sentence.context and draft.holds(f"distinct({n})")]
        is_plain = len(lines) == len(flat) and {*sentence.context} <= {*met}
        return bool(met) and is_plain and sentence.guess(*(f"distinct({n})" for n in met))
    results = [_guess_different_rows(draft, sentence, columns) for columns in lines.values()]
    # Of two lists, it may also mean that they have no value in common.
    is_of_each = len(lines) == 1 or re.search("각각|[Bb]oth|[Ee]ach", sentence.words)
    return all(results) and bool(is_of_each)


def _guess_unequal(sentence: Sentence, names: list[str]) -> bool:
    return sentence.guess(*(f"{a} != {b}" for a, b in combinations(names, 2)))


def _guess_different_rows(draft: DescriptionDraft, sentence: Sentence, columns: list[str]) -> bool:
    """Guess the readings for some values of one line, and return whether the likeliest holds."""
    words, edges = sentence.words, edges_of(draft)
    is_named = {*columns} <= {*sentence.variables()}
    if len(columns) == 1:
        rule = f"distinct({columns[0]})"
        is_sure = is_named or not sentence.is_story
        is_guessed = (is_sure or not draft.limits_a_size(rule)) and sentence.guess(rule)
        # A story that names no value may mean a list that is made from several of them.
        return is_guessed and (is_sure or {*draft.variables} <= {*draft.sizes, *columns})
    is_of_rows = re.search(_ROWS, words)
    if is_named and not is_of_rows and re.search(_OF_A_PAIR, words):
        return _guess_unequal(sentence, columns)
    is_place = re.search(_PLACE, words)
    if edges and edges.tails == columns[0] and not is_place:
        ends = f"{edges.tails}, {edges.heads}"
        loopless, unique = (
            [f"{edges.tails} != {edges.heads}"],
            [f"simple({ends})", f"distinct({ends})"],
        )
        if re.search(_LOOPS, words) and re.search(_TWIN_EDGES, words):
            return sentence.guess(*loopless) and any(map(sentence.guess, unique))
        is_unique = is_of_rows and not re.search(f"{_LOOPS}|다른 두", words)
        any(map(draft.add, loopless if is_unique else unique))
        return any(map(sentence.guess, unique if is_unique else loopless))
    if sentence.is_story and not (is_named or is_place):
        return False
    for name in () if is_named and is_of_rows else columns:  # Any one column may be meant.
        draft.add_unless_it_limits_a_size(f"distinct({name})")
    rule = f"distinct({', '.join(columns[:2] if is_place and not is_named else columns)})"
    return sentence.guess(rule) and bool(len(columns) == 2 or is_place or is_named)


def _read_order(draft: DescriptionDraft, sentence: Sentence, match: re.Match[str]) -> bool:
    lists = [name for name in _lists(draft) if name in sentence.variables()]
    if not lists and len(_lists(draft)) != 1:
        return False
    sign = "-" if re.search(_DESCENDING, match[0]) else ""
    rules = [f"sorted({sign}{name})" for name in lists or _lists(draft)]
    if re.search("strictly|증가|감소", match[0]):
        rules += [f"distinct({name})" for name in lists or _lists(draft)]
    return sentence.guess(*rules)


def _read_kind_of_number(form: str) -> Reader:
    def read(draft: DescriptionDraft, sentence: Sentence, match: re.Match[str]) -> bool:
        step = next(filter(None, match.groupdict().values()), "")
        numbers = draft.of_kind("int")
        subjects = sentence.topic(match.start())
        named = [name for name in subjects if name in numbers]
        is_list = any(draft.variables[name].shape for name in named)
        topic = named or [each for each in subjects if each.startswith("len(")]
        if is_list and re.search(r"길이|개수|크기|합|length|number of|size|sum", sentence.unread):
            return False
        if topic and sentence.guess(*(form.format(name, step) for name in topic)):
            return True
        if not sentence.is_story:  # It may be about any of them, so this only steers.
            any(draft.add(form.format(name, step)) for name in reversed(numbers))
        return False

    return read


def _read_no_leading_zero(draft: DescriptionDraft, sentence: Sentence, _: re.Match[str]) -> bool:
    texts = [n for n, v in draft.variables.items() if v.kind == "text" or v.mode == "joined"]
    texts = [name for name in texts if name in sentence.variables()] or texts
    rules = []
    for name in texts:
        each = draft.variables[name]
        if (
            len(each.shape) > (each.mode == "joined")
            or not "".join(map(str, draft.values[name])).isdecimal()
        ):
            return False
        rules.append(f"{name}[0] != " + ('"0"' if each.kind == "text" else "0"))
    # An integer is always written without, but a list may stand for one's digits.
    return sentence.guess(*rules) and bool(rules or not draft.layout.function)


def _read_same_length(draft: DescriptionDraft, sentence: Sentence, _: re.Match[str]) -> bool:
    named = [draft.variables[name] for name in sentence.variables() if name not in draft.sizes]
    named = [each for each in named if each.shape or each.kind == "text"]
    if all(len(each.shape) == 2 for each in named):
        return bool(grid_of(draft)) and len(named) < 2
    sizes = [each.shape[0] if each.shape else f"len({each.name})" for each in named]
    return bool(sizes[1:]) and sentence.guess(" == ".join(sizes))


def _read_membership(draft: DescriptionDraft, sentence: Sentence, match: re.Match[str]) -> bool:
    named = sorted(sentence.variables(), key=lambda name: len(draft.variables[name].shape))
    if len(named) < 2 or len(draft.variables[named[-1]].shape) != 1:
        return False
    if len(sentence.variables(sentence.words[match.end() :])) > 1:  # as in "k is in a and b"
        return False
    is_denied = "not" in match[0]
    # Of a list, `not within` would ask only that one of its values be missing.
    if is_denied and draft.variables[named[0]].shape:
        return False
    return sentence.guess(*(f"{'not ' * is_denied}within({n}, {named[-1]})" for n in named[:-1]))


def _read_single_spaces(draft: DescriptionDraft, sentence: Sentence, _: re.Match[str]) -> bool:
    conditions = (each.args for each in draft.conditions if each.op == "in")
    spaced = [a.text for a, b in conditions if isinstance(b.value, str) and " " in b.value]
    return bool(spaced) and sentence.guess(*(f"single_spaced({name})" for name in spaced))


def _read_permutation(draft: DescriptionDraft, sentence: Sentence, _: re.Match[str]) -> bool:
    named = [name for name in _lists(draft) if name in sentence.variables()]
    if [len(draft.variables[name].shape) for name in named] != [1]:
        return False
    name, size = named[0], draft.variables[named[0]].shape[0]
    ranges = f"1 <= {name} <= {size}", f"0 <= {name} < {size}"
    return any(map(sentence.guess, ranges)) and sentence.guess(f"distinct({name})")


def _read_multiple(draft: DescriptionDraft, sentence: Sentence, match: re.Match[str]) -> bool:
    number, step = sentence.formula(match[1]), sentence.formula(match[2])
    return bool(number and step) and sentence.guess(f"{number} % {step} == 0")


_READERS: dict[str, Reader] = {
    _DIFFERENT: _read_different,
    _IN_ORDER: _read_order,
    **{wording: _read_kind_of_number(form) for wording, form in _KINDS_OF_NUMBER.items()},
    _NO_LEADING_ZERO: _read_no_leading_zero,
    _SAME_LENGTH: _read_same_length,
    _MEMBERSHIP: _read_membership,
    _SINGLE_SPACES: _read_single_spaces,
    _PERMUTATION: _read_permutation,
    rf"({NAME})[은는] ({NAME})의 배수": _read_multiple,
    routes.TREE: routes.read_tree,
    routes.ROUTE: routes.read_route,
}
