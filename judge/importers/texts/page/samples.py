"""Reads the samples that a page gives as headed blocks, fenced or as a browser copies them."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct

from judge.importers.drafting import Unusable
from judge.importers.texts.convert.document import label
from judge.importers.texts.convert.fences import FENCE, fence_after
from judge.importers.texts.page.site_problem import Sample, SiteProblem, check_sample_count

_KOREAN = re.compile("[가-힣]")
# An English sentence, or a formula in TeX.
_PROSE = re.compile(r"(?: [a-z]{1,15}){5}[.:]$|\$[^$]{0,60}\\[a-z]{2}")
_SENTENCE = re.compile(
    r"[A-Za-z]{2}[,.:]? $|^[A-Za-z] $| .*[a-z)\d][.:]$|(?:\b[a-z]{2,20},? ){2}[a-z]"
    r"|^ ?[A-Z][a-z]+ [a-z]{2}"
    r"|(?:^| )(?:[Tt]he|is|are|and|of|for|[Ww]e|can) "
)
_LONGEST_SENTENCE = 2000
_BUTTONS = ("복사", "Copy")
Cut = Callable[[Sequence[str]], Sequence[str]]


class _Block(Struct):
    """The lines below one heading of a sample."""

    is_input: bool
    number: str
    lines: list[str] = []
    fence: str = ""  # the code fence that is open, if any
    is_closed: bool = False  # by another heading, rather than by the end of the text


def has_korean(text: str) -> bool:
    return _KOREAN.search(text) is not None


def before_commentary(block: Sequence[str]) -> Sequence[str]:
    """Cut the lines at the first non-ASCII one, unless the answer begins with such a line."""
    filled = [index for index, line in enumerate(block) if line.strip()]
    wordy = next((index for index in filled if not block[index].isascii()), None)
    return block if wordy is None or wordy == filled[0] else block[:wordy]


def before_sentences(block: Sequence[str]) -> Sequence[str]:
    """Cut the lines at the first that reads as English, Japanese or a copied formula."""
    filled = [index for index, line in enumerate(block) if line.strip()]
    if filled and not block[filled[0]].isascii():  # The answer is empty.
        return []
    for index in filled[1:]:
        line = block[index][:_LONGEST_SENTENCE]
        has_script = re.match(r".* \n.+\n\n? ", "\n".join(block[index : index + 4]))
        if not line.isascii() or _SENTENCE.search(line) or has_script:
            return block[:index]
    return block


def read_samples(
    problem: SiteProblem,
    lines: Sequence[str],
    heading: re.Pattern[str],
    end: re.Pattern[str],
    commentary: Cut | None = before_commentary,
) -> None:
    """Add the samples to `problem`. `heading` has the groups `role` and `number`."""
    pairs = list(_paired(_blocks(lines, heading, end)))
    # In a copy with no blank line after its inputs, one in an answer suggests a paragraph of prose.
    is_tight = not any(_ends_blank(given.lines) for given, _ in pairs)
    cut, doubtful = [], []
    for given, answer in pairs:
        expected = _fenced(answer.lines)
        if expected is None and commentary is None:
            expected = _joined(answer.lines)
        elif expected is None and commentary:
            kept = commentary(answer.lines)
            is_cut = len(kept) < len(answer.lines)
            expected = _joined(kept)
            has_paragraph = "\n\n" in expected if is_cut else _ends_blank(kept) and answer.is_closed
            # With an empty answer, what was kept is the words before the first formula.
            is_opening = is_cut and re.fullmatch(r"[A-Z][a-z]*,?( [a-z]+,?)* \n", expected)
            if (is_tight and has_paragraph) or is_opening or _turns_to_prose(expected):
                doubtful.append(given.number)
                continue
            if is_cut:
                cut.append(given.number)
        fenced = _fenced(given.lines)
        problem.samples.append(Sample(_joined(given.lines) if fenced is None else fenced, expected))
    if cut:
        problem.notes.append(
            f"the text after the output of sample {', '.join(cut)} was taken as commentary; "
            "check the answers with `judge show`"
        )
    if doubtful:
        cause = f"commentary may follow the output of sample {', '.join(doubtful)}"
        if not problem.samples:
            raise Unusable(f"{cause}; delete it with its blank lines, or import the saved page")
        problem.notes.append(f"{cause}, which was left out; the saved page gives every sample")


def _blocks(lines: Sequence[str], heading: re.Pattern[str], end: re.Pattern[str]) -> list[_Block]:
    blocks: list[_Block] = []
    for line in lines:
        words = label(line)
        if match := heading.fullmatch(words):
            if blocks:
                blocks[-1].is_closed = True
            blocks.append(
                _Block(match["role"].lower() in ("입력", "input", "入力"), match["number"] or "1")
            )
            check_sample_count(len(blocks) // 2)
        elif blocks and not (block := blocks[-1]).is_closed:
            # An input may read like a heading, and an answer may be the site's English name.
            is_end = not block.is_input and end.fullmatch(words)
            if is_end and (block.lines or has_korean(words)) and not block.fence:
                block.is_closed = True
            elif block.lines or words not in _BUTTONS:  # A copy button may be on its own line.
                block.lines.append(line)
                block.fence = fence_after(line, block.fence)
    return blocks


def _paired(blocks: Sequence[_Block]) -> Iterator[tuple[_Block, _Block]]:
    if len({(block.number, block.is_input) for block in blocks}) == len(blocks):
        # Some Markdown copies give all the inputs first.
        blocks = sorted(blocks, key=lambda block: (int(block.number), not block.is_input))
    for given, answer in itertools.zip_longest(blocks[::2], blocks[1::2]):
        if not given.is_input or not answer or answer.is_input or answer.number != given.number:
            missing = "output" if given.is_input else "input"
            raise Unusable(f"sample {given.number} has no {missing}; copy all of the page")
        yield given, answer


def _fenced(block: Sequence[str]) -> str | None:
    """Return the code block that the lines begin with, if there is one."""
    start = next((index for index, line in enumerate(block) if line.strip()), None)
    if start is None or not (fence := FENCE.fullmatch(block[start].strip())):
        return None
    closing = (index for index in range(start + 1, len(block)) if block[index].strip() == fence[1])
    end = next(closing, None)
    return None if end is None else "".join(line + "\n" for line in block[start + 1 : end])


def _ends_blank(block: Sequence[str]) -> bool:
    return bool(block) and not block[-1].strip()


def _turns_to_prose(answer: str) -> bool:
    is_prose = [_PROSE.search(line) is not None for line in answer.splitlines()]
    return any(is_prose) and not is_prose[0]


def _joined(block: Sequence[str]) -> str:
    filled = [index for index, line in enumerate(block) if line.strip()]
    filled = filled or [index for index, line in enumerate(block) if line]  # A space may be all.
    return "\n".join(block[filled[0] : filled[-1] + 1]) + "\n" if filled else ""
