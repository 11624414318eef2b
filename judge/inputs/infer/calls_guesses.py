"""Guesses from a call's samples what its statement leaves unsaid."""

import itertools
import re
from collections.abc import Iterator

from judge.inputs.infer.calls.arguments import Argument
from judge.inputs.infer.calls_sentences import quoted

_LONGEST_LIST = 1500  # characters of a rule that lists the samples' texts
_ENOUGH = 4  # values, before an order or a lack of repeats is more than chance


def text_rule(name: str, texts: list[str], is_joined: bool) -> str:
    """Return a rule that keeps to the samples' letters, or to their tokens if they have syntax."""
    letters = "".join(sorted(set("".join(texts)), key=lambda each: (each == "-", each)))
    is_choice = not letters.isdigit() and len(set(texts)) <= 3 and len(texts) > len(set(texts))
    is_plain = (letters.isalpha() or letters.isdigit()) and not is_choice
    if is_joined or is_plain or len(letters) <= 2 < max(map(len, texts), default=0):
        return f"{name} in {quoted(letters)}"
    split = [text.split(" ") for text in texts]
    if len(set(map(len, split))) == 1 and len(split[0]) > 1 and all(map(all, split)):
        places = (sorted(set(tokens)) for tokens in zip(*split, strict=True))
        pattern = " ".join(f"({'|'.join(map(re.escape, tokens))})" for tokens in places)
        if len(pattern) < _LONGEST_LIST and len(split[0]) <= 3:
            return f"{name} in pattern({quoted(pattern)})"
    words = [quoted(text) for text in dict.fromkeys(texts)]
    ends = itertools.accumulate(len(word) + 2 for word in words)
    if max(ends, default=0) > _LONGEST_LIST:
        return f"{name} in {quoted(letters)}"
    return f"{name} in [{', '.join(words)}]"


def ties(arguments: list[Argument]) -> Iterator[str]:
    """Yield the relations that, if all samples have them, a statement often leaves to its story."""
    sizes = {size: seen for each in arguments for size, seen in each.lengths().items()}
    has_grid = any(each.depth == 2 and not each.has_columns for each in arguments)
    for each in arguments:
        if each.base == "int" and not each.depth and (has_grid or len(set(each.samples)) > 1):
            yield from (f"{size} == {each.name}" for size in sizes)
            yield from (f"{size} == {each.name} - 1" for size in sizes if size.endswith("_len"))
        if each.is_joined:
            grids = ["".join(sample) for sample in each.samples]
            lone = (c for c in sorted(set(grids[0])) if all(g.count(c) == 1 for g in grids))
            yield from (f"count({each.name}, {quoted(c)}) == 1" for c in lone if not c.isdigit())
        if each.has_columns and each.base != "string" and len(each.rows) >= _ENOUGH:
            for a, b in itertools.islice(itertools.pairwise(each.values), 1):
                yield f"{a} <= {b}"
    for a, b in itertools.combinations(sizes, 2):
        if len(set(sizes[a])) > 1:
            yield f"{a} == {b}"


def habits(arguments: list[Argument]) -> Iterator[str]:
    """Yield the relations that a line which was not read may be stating."""
    numbers = [each.name for each in arguments if each.base == "int" and not each.depth]
    sizes = [each.sizes[0] for each in arguments if each.depth]
    yield from (f"{a} == {b}" for a, b in itertools.combinations(sizes, 2))
    for each in arguments:
        names = list(each.values)
        if each.depth == 1 and not each.is_joined and max(map(len, each.samples)) >= _ENOUGH:
            yield f"distinct({each.name})"
            yield from [f"sorted({each.name})"] * (each.base != "string")
            yield from (f"{number} <= {each.sizes[0]}" for number in numbers)
        if each.depth and each.base == "int" and not each.has_columns:
            yield from (f"{each.name} <= {number}" for number in numbers)
        if each.depth == 2 and not each.has_columns and each.base == "int":
            yield f"symmetric({each.name})"
            yield from (f"diagonal({each.name}) == {value}" for value in (0, 1))
        if each.has_columns and each.base == "int" and len(names) > 1:
            pair = ", ".join(names[:2])
            yield from (f"{pair} <= {number}" for number in numbers)
            yield from (f"connected({number}, {pair})" for number in numbers)
            yield from (f"{names[0]} != {names[1]}", f"distinct({pair})")
