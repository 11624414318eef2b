"""Guesses from the samples whatever the statement left open."""

import re
from collections import Counter
from decimal import Decimal
from itertools import pairwise

from judge.inputs.infer.draft import Draft, quoted
from judge.inputs.infer.stated_properties import DISTINCT, GRAPH, ORDERED
from judge.inputs.infer.stdin.clauses import Page
from judge.inputs.infer.stdin.naming import TESTS
from judge.inputs.notation.layout import Rows

_COMMANDS = r"쿼리|질의|명령|연산|함수|quer"
_IN_ORDER = r"사이클|순서|먼저|앞에|선행|선수|cycl|before"
_FEW = 10
_MOST_WORDS = 30
_LONGEST_LIST = 1500


def guess(draft: Draft, page: Page) -> None:
    is_open = {w: not {draft.subject(w)} <= draft.lows & draft.highs for w in draft.variables}
    for word, kind in draft.kinds.items():
        (_guess_text if kind == "text" else _guess_bounds)(draft, page, word)
    for word, variable in draft.variables.items():
        if len(variable.shape) == 2 and (is_open[word] or draft.doubts):
            _guess_grid(draft, page, word)
    for block in draft.root.walk():
        for part in block.parts:
            for form in part.forms if isinstance(part, Rows) else ():
                words = [each.name for each in form if not isinstance(each, str)]
                is_doubtful = bool(draft.doubts) or any(is_open[word] for word in words)
                if len(words) == 1 and is_doubtful:
                    _guess_list(draft, page, words[0])
                elif len(words) > 1:
                    _guess_columns(draft, page, words, is_doubtful)


def _guess_bounds(draft: Draft, page: Page, word: str) -> None:
    has_low, has_high = word in draft.lows, word in draft.highs
    values = sorted(set(map(Decimal, draft.words[word]))) or [Decimal(1)]
    low, high = values[0], values[-1]
    if draft.kinds[word] == "float":
        draft.add(f"decimals({word}) <= {max(len(w.partition('.')[2]) for w in draft.words[word])}")
    if has_low and has_high:
        return
    is_grid = len(draft.variables[word].shape) == 2 and word not in draft.sizes
    is_ragged = is_grid and any(
        draft.variables[s].shape for s in draft.sizes if s in draft.variables[word].shape
    )
    if not has_high and is_grid and not is_ragged and len(values) <= _FEW:
        draft.add(f"{word} in [{', '.join(map(str, values))}]")
        return
    is_flag = set(values) <= {0, 1} or (
        len(values) <= 3 and len(draft.words[word]) >= 4 * len(values)
    )
    line = [w for w, each in draft.variables.items() if each.line == draft.variables[word].line]
    is_flag |= word == line[0] and len(line) > 2 and high <= 3 and page.says(_COMMANDS)
    is_flag &= bool(draft.variables[word].shape)
    if not has_high and low >= 0 and word not in draft.sizes and not is_flag:
        is_from_zero = any(
            "0" in draft.words[each] for each in (line[:2] if word in line[:2] else [word])
        )
        for count in draft.counts(word):
            rules = [f"1 <= {word} <= {count}", f"0 <= {word} < {count}"]
            if any(map(draft.add, rules[::-1] if is_from_zero else rules)):
                return
    if word == next(iter(draft.variables)) and word in draft.sizes and page.says(TESTS):
        low, high = Decimal(1), max(high, Decimal(_FEW))  # Stale state shows only in a later test.
    sides = ("" if has_low else f"{low} <= ", "" if has_high else f" <= {high}")
    draft.add(word.join(sides))


def _guess_text(draft: Draft, page: Page, word: str) -> None:
    words, length = draft.words[word], f"len({word})"
    letters = sorted(set("".join(words)))
    alphabet = quoted("".join(sorted(letters, key=lambda letter: letter == "-")))
    if draft.variables[word].mode == "joined":
        if word not in draft.highs:
            draft.add(f"{word} in {alphabet}")
        return
    is_one_kind = bool(re.fullmatch("[a-z]+|[A-Z]+|[0-9]+", "".join(letters)))
    # Mixing the letters of a text that has a syntax, such as a date, would break it.
    is_free = word in draft.highs or (length in draft.highs and (is_one_kind or len(letters) <= 2))
    choices = sorted(set(words))[:_MOST_WORDS]
    if (
        not is_free
        and len(quoted(choices)) < _LONGEST_LIST
        and draft.add(f"{word} in {quoted(choices)}")
    ):
        return
    if word not in draft.highs:
        draft.add(f"{word} in {alphabet}")
    if length not in draft.highs:
        is_sized = any(draft.add(f"{length} == {count}") for count in draft.counts(word))
        if not is_sized:
            draft.add(f"{length} <= {max(map(len, words), default=1)}")
    if length not in draft.lows:
        draft.add(f"1 <= {length}", is_guess=draft.variables[word].mode == "line")


def _guess_grid(draft: Draft, page: Page, word: str) -> None:
    spell = quoted if draft.kinds[word] == "text" else str
    tally = Counter(draft.words[word])
    first = spell(next(iter(tally), "0"))
    is_walled = len(tally) > 1 and draft.add(f"border({word}) == {first}")
    if draft.add(f"diagonal({word}) == {first}") and len(set(draft.variables[word].shape)) == 1:
        draft.add(f"symmetric({word})")
    elif not is_walled and len(tally) <= 3 and page.says("시작|출발|도착|start"):
        for corner in ("[0][0]", "[-1][-1]"):
            draft.add(f"{word}{corner} == {first}")
    for value in tally if 1 < len(tally) <= _FEW else ():
        count = f"count({word}, {spell(value)})"
        is_rare = tally[value] * (12 if value.isdecimal() else 7) < tally.total()
        is_mark = len(tally) > 2 and is_rare
        is_fixed = is_mark and any(draft.add(f"{count} == {times}") for times in (1, 2))
        if not is_fixed and len(tally) <= 4 and page.says("적어도|이상|항상|반드시|at least"):
            draft.add(f"{count} >= 1")


def _guess_list(draft: Draft, page: Page, word: str) -> None:
    if len(draft.variables[word].shape) != 1 or draft.variables[word].mode == "joined":
        return
    is_index = any(
        rule.startswith(f"1 <= {word} <= ") and rule[-1].isalpha() for rule in draft.rules
    )
    if page.says(DISTINCT) or is_index:
        draft.add_if_roomy(f"distinct({word})")
    if page.says(ORDERED) and not draft.add(f"sorted({word})"):
        draft.add(f"sorted(-{word})")


def _guess_columns(draft: Draft, page: Page, words: list[str], is_doubtful: bool) -> None:
    numbers = [w for w in words if draft.kinds[w] == "int" and len(draft.variables[w].shape) < 2]
    if len(numbers) < 2:
        return
    u, v = numbers[:2]
    rows = draft.variables[u].rows
    is_stated = any(v in rule.split() and not guessed for rule, guessed in draft.rules.items())
    counts = (n for n in draft.counts(u) if draft.holds(f"0 <= {u}, {v} <= {n}"))
    is_graph = page.says(GRAPH) or (len(numbers) == 2 and page.says("번호") and not is_stated)
    count = next(counts, "") if rows and is_graph else ""
    if count and rows:
        _guess_graph(draft, page, count, u, v)
        if page.says(_IN_ORDER) and f"{u} < {v}" not in draft.rules:
            draft.add(f"acyclic({u}, {v})")
    elif is_doubtful:
        pairs = [(0, 2), (1, 3)] if len(numbers) == 4 else pairwise(range(len(numbers)))
        for a, b in ((numbers[i], numbers[j]) for i, j in pairs):
            is_alike = any(
                f"{a}, {b}" in rule or f"<= {b} <=" in rule and rule[-1].isalpha()
                for rule in draft.rules
            )
            is_ordered = any(f"{a} {op} {b}" in rule for rule in draft.rules for op in ("<", "<="))
            is_span = rows and len(numbers) == 2 and (not is_stated or page.says("시작|구간|start"))
            if not (is_ordered or {a, b} & set(draft.sizes)) and (is_alike or is_span):
                any(draft.add(f"{a} {operator} {b}") for operator in ("<", "<=", "!="))
        if rows and page.says(DISTINCT):
            singles = [draft.add_if_roomy(f"distinct({word})") for word in (u, v)]
            if not any(singles):
                draft.add(f"distinct({u}, {v})")


def _guess_graph(draft: Draft, page: Page, count: str, u: str, v: str) -> None:
    edges = draft.layout[draft.variables[u].line - 1].split(" lines")[0].strip()
    if edges == f"{count} - 1" and draft.add(f"tree({count}, {u}, {v})"):
        draft.add(f"{u} < {v}")
        return
    if not draft.add(f"{u} < {v}"):
        draft.add(f"{u} != {v}")
    if edges == count or edges.isdecimal():
        return
    if any(each.startswith(("tree(", "connected(")) for each in draft.rules):
        return  # These pairs are queries about the graph before them.
    pairs = f"{count} * ({count} - 1)"
    add = draft.add if page.says(DISTINCT) else draft.add_if_roomy
    for rule, most in ((f"simple({u}, {v})", f"{pairs} / 2"), (f"distinct({u}, {v})", pairs)):
        if draft.holds(rule) and add(f"{edges} <= {most}"):
            draft.add(rule)
            break
    if draft.holds(rule := f"connected({count}, {u}, {v})"):
        draft.add(f"{count} - 1 <= {edges}")
        draft.add(rule)
