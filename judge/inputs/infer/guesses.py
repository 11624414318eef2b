"""Guesses from the samples whatever the statement left open: bounds, letters and sizes."""

import re
from collections import defaultdict
from decimal import Decimal
from itertools import combinations

from judge.inputs.infer.draft import DescriptionDraft
from judge.inputs.infer.subjects import GRAPH, TESTS
from judge.inputs.notation.expressions import alphabet, literal

_COMMANDS = r"쿼리|질의|명령|연산|함수|quer"
_INDEX = r"번호|번째|인덱스|위치|\bindex\b|position|numbered|\^th"
# A form that the statement names, what its texts look like, and a pattern that keeps to it.
_FORMS = (
    (r"hh:mm:ss|시:분:초", r"\d\d:\d\d:\d\d", "([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]"),
    (r"hh:mm|시:분", r"\d\d:\d\d", "([01][0-9]|2[0-3]):[0-5][0-9]"),
    (r"YYYY\.MM\.DD", r"\d{4}\.\d\d\.\d\d", r"{years}\.(0[1-9]|1[0-2])\.(0[1-9]|1[0-9]|2[0-8])"),
    (r"YYYY-MM-DD", r"\d{4}-\d\d-\d\d", r"{years}\-(0[1-9]|1[0-2])\-(0[1-9]|1[0-9]|2[0-8])"),
)
_MOST_TOKENS = 10
_FEW = 10
_MOST_WORDS = 30
_LONGEST_RULE = 1500


def guess_bounds(draft: DescriptionDraft, has_unread_lines: bool) -> None:
    _guess_size_relations(draft, has_unread_lines)
    bounded = draft.lows & draft.highs
    draft.left_open = {n for n in draft.variables if draft.bounded_subject(n) not in bounded}
    for name, variable in draft.variables.items():
        if variable.kind == "text":
            _guess_text(draft, name)
        elif variable.kind != "bool":
            _guess_bounds(draft, name)
        elif draft.root.class_name:  # No declared type tells the notation that it is one.
            draft.add(f"{name} in [true, false]", is_guess=False)


def _guess_size_relations(draft: DescriptionDraft, has_unread_lines: bool) -> None:
    """Try size rules on the samples of a call, such as `edges_len == n - 1`."""
    sizes = [each.name for each in draft.root.sizes if not each.shape]
    numbers = [n for n in draft.of_kind("int") if not draft.variables[n].shape and n not in sizes]
    has_grid = any(len(each.shape) == 2 for each in draft.variables.values())
    pairs = [(size, number) for size in sizes for number in numbers] + [*combinations(sizes, 2)]
    related = [condition.names for condition in draft.conditions]
    for size, other in pairs:
        # If the page bounds each on its own and is read in full, they are equal only by chance.
        if {size, other} in related or ({size, other} <= draft.highs and not has_unread_lines):
            continue
        # One value in all the samples may be equal by chance.
        if len(set(draft.values[other])) > 1 or (has_grid and other in numbers):
            if not draft.add(f"{size} == {other}") and other in numbers:
                draft.add(f"{size} == {other} - 1")
        elif has_unread_lines and size.endswith("_len") and other.endswith("_len"):
            draft.add_unless_it_limits_a_size(f"{size} == {other}")


def _guess_bounds(draft: DescriptionDraft, name: str) -> None:
    variable, seen = draft.variables[name], draft.values[name]
    has_low, has_high = name in draft.lows, name in draft.highs
    values = sorted(set(map(Decimal, seen))) or [Decimal(1)]
    low, high = values[0], values[-1]
    if variable.kind == "float":
        places = max((len(f"{each:f}".partition(".")[2]) for each in seen), default=0)
        draft.add(f"decimals({name}) <= {places}")
    if has_low and has_high:
        return
    is_grid = len(variable.shape) == 2 and name not in draft.sizes
    is_ragged = any(draft.variables[s].shape for s in draft.sizes if s in variable.shape)
    if not has_high and is_grid and not is_ragged and len(values) <= _FEW:
        draft.add(f"{name} in [{', '.join(f'{each:f}' for each in values)}]")
        return
    line = draft.neighbours(name)
    is_flag = set(values) <= {0, 1} or (len(values) <= 3 and len(seen) >= 4 * len(values))
    is_flag |= (
        [name] == line[:1] and len(line) > 2 and high <= 3 and draft.statement.says(_COMMANDS)
    )
    if not has_high and low >= 0 and name not in draft.sizes and not (is_flag and variable.shape):
        is_from_zero = any(0 in draft.values[n] for n in (line[:2] if name in line[:2] else [name]))
        # A single number, such as a target, is often below a size by chance.
        may_be_index = variable.shape or draft.statement.says(f"{_INDEX}|{GRAPH}")
        for limit in draft.index_limits(name) if may_be_index else ():
            rules = [f"1 <= {name} <= {limit}", f"0 <= {name} < {limit}"]
            if any(map(draft.add, rules[::-1] if is_from_zero else rules)):
                return
    is_first_size = name == next(iter(draft.variables)) and name in draft.sizes
    if is_first_size and draft.statement.says(TESTS):
        low, high = Decimal(1), max(high, Decimal(_FEW))  # Stale state shows only in a later test.
    if has_high and name in draft.sizes:  # A page that gives only the greatest size means 1 on.
        low = min(low, Decimal(1))
    draft.add(name.join(("" if has_low else f"{low:f} <= ", "" if has_high else f" <= {high:f}")))


def _guess_text(draft: DescriptionDraft, name: str) -> None:
    texts, length, mode = draft.values[name], f"len({name})", draft.variables[name].mode
    letters = "".join(set("".join(texts)))
    if name not in draft.highs:
        is_one_kind = (
            bool(re.fullmatch(r"[a-z]+|[A-Z]+|[0-9]+|[()\[\]{}]+", letters)) or len(letters) <= 2
        )
        # Mixing the letters of a text that has a syntax, such as a date, would break it.
        is_free = mode == "joined" or (length in draft.highs and is_one_kind)
        options = alphabet(letters) if is_free else _sample_texts(draft, texts)
        if len(options) > _LONGEST_RULE or not draft.add(f"{name} in {options}"):
            draft.add(f"{name} in {alphabet(letters)}")
    listing = rf"(?:.*, )?{name}(?:, .*)? in (?:\[|pattern)"
    if mode == "joined" or any(re.match(listing, rule) for rule in draft.rules):
        return
    limits = [] if length in draft.highs else draft.index_limits(name)
    is_open = length not in draft.highs | draft.lows
    if not (length in draft.highs or any(draft.add(f"{length} == {limit}") for limit in limits)):
        draft.add(f"{length} <= {max(map(len, texts), default=1)}")
    if is_open and length not in draft.lows and (least := min(map(len, texts), default=0)) > 1:
        draft.add(f"{least} <= {length}")  # The page may take a fixed length for granted.
    if length not in draft.lows:
        may_be_empty = mode == "line" or draft.layout.function is not None
        draft.add(f"{int(all(texts))} <= {length}", is_guess=may_be_empty)


def _sample_texts(draft: DescriptionDraft, texts: list[str]) -> str:
    """Return the samples' texts as choices. "add 1" and "drop 2" give `(add|drop) (1|2)`."""
    by_length = defaultdict(list)
    for text in texts:
        by_length[text.count(" ") + 1].append(text.split(" "))
    patterns = [
        " ".join(_token_pattern(draft, set(tokens)) for tokens in zip(*group, strict=True))
        for _, group in sorted(by_length.items())
    ]
    has_fields = 1 < min(by_length, default=0) <= max(by_length) <= _MOST_TOKENS
    is_regular = len(by_length) <= (1 if len(texts) < 5 else 2) and all(
        all(text.split(" ")) for text in texts
    )
    if is_regular and (has_fields or "[0-9]" in "".join(patterns)):
        return f"pattern({literal('|'.join(patterns))})"
    return literal(sorted(set(texts))[:_MOST_WORDS])


def _token_pattern(draft: DescriptionDraft, tokens: set[str]) -> str:
    for name, look, pattern in _FORMS:
        if draft.statement.says(name) and all(re.fullmatch(look, each) for each in tokens):
            pattern = pattern.format(years=f"({'|'.join(sorted({each[:4] for each in tokens}))})")
            others = sorted(each for each in tokens if not re.fullmatch(pattern, each))
            return f"({'|'.join([pattern, *map(re.escape, others)])})"
    return f"({'|'.join(map(re.escape, sorted(tokens)))})"
