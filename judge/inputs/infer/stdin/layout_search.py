"""Searches for the simplest layouts that read all the samples. Values are named v0, v1, …"""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from msgspec import Struct

from judge.inputs.check.stdin_text import Scope, read_text
from judge.inputs.notation.layout import Block, LineError, parse_layout
from judge.model.errors import InvalidInput

Size = Callable[[int], int]
_BEAM = 30
_DEEPEST = 9
_WIDEST = 8
# Ways to make a size of a number: the formula, its value and its cost.
_SIZES: tuple[tuple[str, Size, float], ...] = (
    ("{}", lambda n: n, 0),
    ("{} - 1", lambda n: n - 1, 0.8),
    ("{} + 1", lambda n: n + 1, 2.5),
    ("2 * {}", lambda n: 2 * n, 2.5),
    ("2^{}", lambda n: 1 << min(n, 30), 2.6),
    ("{0} * {0}", lambda n: n * n, 3),
    ("3 * {}", lambda n: 3 * n, 3.5),
)
Row = tuple[list[str], dict[str, int]]  # a line's words, and the numbers read before it


class CandidateLayout(Struct):
    lines: list[str]
    cost: float


class _Partial(Struct):
    """The first lines of a layout, and how far they read in each sample."""

    lines: list[str]
    cost: float
    positions: list[int]
    numbers: list[dict[str, int]]
    fields: int


def read_words(lines: list[str], samples: list[str]) -> tuple[Block, list[Scope]] | None:
    """Read the samples with every value but the sizes as text, or return None."""
    try:
        root = parse_layout(list(enumerate(lines, 1)), False)
        variables = [each for block in root.walk() for each in block.variables]
        sizes = [p.count for b in root.walk() for p in b.parts] + [v.length for v in variables]
        for each in variables:
            each.kind = "int" if any(s and each.name in s.names for s in sizes) else "text"
        return root, [read_text(root, sample) for sample in samples]
    except (LineError, InvalidInput):
        return None


def search(samples: list[str]) -> list[CandidateLayout]:
    """Return layouts that read every sample, the cheapest first."""
    texts = [[line.split() for line in sample.rstrip().split("\n")] for sample in samples]
    last = " ".join(texts[0][-1])
    headings = [("until end:", 4.0)]
    if re.fullmatch(r"(?:0 ?)+|(?:-1 ?)+|[#.*]|(?i:end)", last):
        headings.append((f'until "{last}":', 1.5))
    found = []
    for partial in _partials(texts, _Partial([], 0, [0] * len(texts), [{} for _ in texts], 0)):
        if partial.positions == [len(text) for text in texts]:
            found.append(CandidateLayout(partial.lines, partial.cost))
        for heading, cost in headings if len(partial.lines) < 5 else ():
            found.append(CandidateLayout([heading, *_indented(partial)], partial.cost + cost))
    if all(len(text[0]) == 1 and text[0][0].isdecimal() for text in texts):
        for partial in _partials(
            texts, _Partial([], 2.5, [1] * len(texts), [{} for _ in texts], 1)
        ):
            if len(partial.lines) > 1:
                found.append(
                    CandidateLayout(["v0", "v0 times:", *_indented(partial)], partial.cost)
                )
    found.sort(key=lambda each: each.cost)
    return list(islice((each for each in found[:400] if read_words(each.lines, samples)), 40))


def _indented(partial: _Partial) -> list[str]:
    return [f"  {line}" for line in partial.lines]


def _partials(texts: list[list[list[str]]], start: _Partial) -> Iterator[_Partial]:
    def promise(partial: _Partial) -> float:
        return partial.cost + 0.6 * min(len(texts[0]) - partial.positions[0], 8)

    beam = [start]
    for _ in range(_DEEPEST):
        beam = sorted((new for old in beam for new in _longer(texts, old)), key=promise)[:_BEAM]
        yield from beam


def _sizes(numbers: dict[str, int]) -> Iterator[tuple[str, str, Size, float]]:
    for name in list(numbers)[-6:]:
        for formula, size, cost in _SIZES:
            yield formula.format(name), name, size, cost


def _longer(texts: list[list[list[str]]], old: _Partial) -> Iterator[_Partial]:
    """Yield each way to add a line to a layout."""
    rests = [text[position:] for text, position in zip(texts, old.positions, strict=True)]
    counts = [("", [1] * len(texts), 0.0)]
    for formula, name, size, cost in _sizes(old.numbers[0]):
        cost += 0.5 * any(f"{name} lines" in line for line in old.lines)
        cost += 0.1 * any(line.split()[0] > name for line in old.lines if " lines: " in line)
        counts.append((formula, [size(each[name]) for each in old.numbers], cost))
    run = next((i for i, row in enumerate(rests[0]) if len(row) != len(rests[0][0])), len(rests[0]))
    counts += [(str(run), [run] * len(texts), 3.0)] if run > 2 else []
    for count, amounts, count_cost in counts:
        if not all(0 <= n <= len(rest) for n, rest in zip(amounts, rests, strict=True)):
            continue
        turns = zip(rests, amounts, old.numbers, strict=True)
        rows = [(words, numbers) for rest, n, numbers in turns for words in rest[:n]]
        forms = [*_forms(rows, old.fields, bool(count))] if rows else []
        if count.startswith("v"):
            widths = [[*map(len, rest[:n])] for rest, n in zip(rests, amounts, strict=True)]
            forms += _triangles(widths, count, old.fields)
        for form, cost in forms:
            sizes = re.findall(r"\[(v\d+)\]", form)  # Of two equal sizes, prefer the unused one.
            cost -= count_cost * (count[:2] == "2^" and f"[{count}]" in form)  # a square
            cost += 0.3 * any(f"[{size}]" in line for size in sizes for line in old.lines)
            numbers = [dict(each) for each in old.numbers]
            for place, item in enumerate(form.split() if not count and "[" not in form else ()):
                if all(place < len(w) and re.fullmatch(r"[0-9]{1,7}", w[place]) for w, _ in rows):
                    for known, (words, _) in zip(numbers, rows, strict=True):
                        known |= {item: int(words[place])} if item[0] == "v" else {}
            yield _Partial(
                [*old.lines, f"{count} lines: {form}" if count else form],
                old.cost + 1 + count_cost + cost,
                [position + n for position, n in zip(old.positions, amounts, strict=True)],
                numbers,
                old.fields + len(re.findall(r"(?<![\[\w.^])(?<!\* )v\d+", form)),
            )


def _triangles(widths: list[list[int]], count: str, field: int) -> Iterator[tuple[str, float]]:
    """Yield the form of rows that each have one value more than the last, or one less."""
    for lengths, step in ((f"1..{count}", 1), (f"{count}..1", -1)):
        are_steps = all(each[::step] == list(range(1, len(each) + 1)) for each in widths)
        if are_steps and max(map(len, widths)) > 2:
            yield f"v{field}[{lengths}]", 0.3


def _forms(rows: list[Row], first: int, is_repeated: bool) -> Iterator[tuple[str, float]]:
    """Yield each way to write one line that fits all the rows, with its cost."""

    def fields(count: int, skip: int = 0) -> list[str]:
        return [f"v{first + skip + place}" for place in range(count)]

    widths = {len(words) for words, _ in rows}
    if widths == {0} and not is_repeated:
        yield '""', 1.0
    width = min(widths)
    is_numeric = all(re.fullmatch(r"-?[\d.]+", word) for words, _ in rows for word in words)
    for formula, name, size, cost in _sizes(rows[0][1]):
        lengths = [(words, size(numbers[name])) for words, numbers in rows]
        if all(len(words) == n for words, n in lengths):
            yield f"v{first}[{formula}]", cost + (0.3 if max(widths) > 1 else 2)
        elif widths == {1} and all(len(words[0]) == n for words, n in lengths):
            is_short = is_numeric and max(n for _, n in lengths) < 4
            yield f"v{first}[{formula}] joined", cost + (1 if is_short else -0.3)
    if len(widths) == 1 and width:
        if width <= _WIDEST:
            yield " ".join(fields(width)), 0.25 * width + 0.5 * max(width - 4, 0)
        if width > 3 or (width == 3 and is_repeated):
            yield f"v{first}[{width}]", 2 if width > 3 else 2.4
    for place in range(min(width, 3)) if max(widths) > 1 else ():
        if all(words[place] == str(len(words) - place - 1) for words, _ in rows):
            *singles, array = fields(place + 2)
            yield f"{' '.join(singles)} {array}[{singles[-1]}]", (1.2 if is_repeated else 2) + place
    if is_repeated and width:
        commands = sorted({(words[0], len(words) - 1) for words, _ in rows})
        is_command = all(re.fullmatch(r"[^\"#|\\]{1,20}", word) for word, _ in commands)
        is_small = 1 < len(commands) == len(dict(commands)) <= 8 and 1 < max(widths) <= _WIDEST
        kinds = [word for word, _ in commands]
        is_numbered = "".join(kinds) in ("01", "012", "0123") or kinds[0] == "1" < kinds[-1] <= "8"
        if is_command and is_small and (is_numbered or not is_numeric):
            forms, skip = [], 0
            for word, count in commands:
                forms.append(" ".join([f'"{word}"', *fields(count, skip)]))
                skip += count
            if len(widths) > 1 or len(commands) <= min(3, len(rows) - 1):
                yield " | ".join(forms), 1.5 if len(widths) > 1 else 2.2 if is_numeric else 0.4
    if not is_numeric and max(widths) > 1:
        yield f"v{first} line", 2.5
