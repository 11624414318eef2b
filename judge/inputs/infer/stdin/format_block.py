"""Reads the layout from a format block, in which a statement draws its input with names."""

import re

_ITEM = r"[A-Za-z]+(?:_\w+)?"
_DOTS = ("…", ":", ".")


def block_lines(text: str) -> list[str]:
    """Return the lines of the format block in a normalized Input section."""
    found: list[str] = []
    after = re.split(r"following format[:.]?|형식으로[^\n]*", text, maxsplit=1)[1:]
    for line in "".join(after).split("\n")[:40]:
        words = re.sub(r"</?pre>", "", line).split()
        if not all(
            re.fullmatch(rf"(?:{_ITEM}|[…:.])+", w) and not re.match("[A-Za-z]{3,}(?![\\w])", w)
            for w in words
        ):
            break
        found += [" ".join(words)] if words else []
    return found


def block_layouts(block: list[str], text: str) -> list[list[str]]:
    """Return what the block may mean: a grid with spaces, one with none, or a triangle."""
    runs: list[list[str]] = []
    for line in block:
        if line not in _DOTS and not (runs and _bases(runs[-1][0]) == _bases(line)):
            runs.append([])
        if runs:
            runs[-1].append(line)
    lines = []
    for run in runs:
        last = next(line for line in reversed(run) if line not in _DOTS)
        indexes = dict(re.findall(r"([A-Za-z])_([A-Za-z0-9]+)", last))
        is_repeated = len(run) > 1
        items = []
        for base in _bases(last):
            sizes = _sizes(indexes.get(base, ""))
            if "…" in last and sizes:
                items.append(f"{base}[{sizes[-1]}]")
            elif is_repeated:
                items.append(base)
            else:
                items += [w.replace("_", "") for w in last.split() if w.split("_")[0] == base]
        rows = _sizes(next(iter(indexes.values()), ""))
        lines.append(
            f"{rows[0]} lines: " + " ".join(items) if is_repeated and rows else " ".join(items)
        )
    joined = [f"{line} joined" if "lines:" in line and "[" in line else line for line in lines]
    lengths = dict(re.findall(r"\b([A-Za-z])(?:_\w+)? is an? string of length ([A-Za-z])\b", text))
    sized = [
        f"{line}[{lengths[word]}] joined" if (word := line.split(": ")[-1]) in lengths else line
        for line in lines
    ]
    one_list = r"^(.+) lines: (\w+)(?:\[.*\])?$"
    rising, falling = (
        [re.sub(one_list, rf"\1 lines: \2[{lengths}]", line) for line in lines]
        for lengths in (r"1..\1", r"\1..1")
    )
    return [sized, lines, joined, rising, falling] if lines else []


def _bases(line: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"(?:^|(?<=[ …]))[A-Za-z]+", line)))


def _sizes(index: str) -> list[str]:
    """Return the sizes in the index of a last element. `Np1` is how N - 1 is normalized."""
    return [each.replace("p", " - ") for each in re.findall(r"[A-Za-z](?:p\d)?|\d+", index)]
