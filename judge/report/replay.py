"""Draws the steps of a replay as boards side by side."""

from itertools import zip_longest

from msgspec import to_builtins

from judge.model.reports import Replay, Step
from judge.report.formats.json_report import document
from judge.report.parts.spelling import options
from judge.report.parts.terminal import (
    COLOURS,
    WIDTH,
    Palette,
    counted,
    one_line,
    shortened,
    visible,
    width_of,
)
from judge.report.parts.wrapping import wrapped

_GAP = 3
_WINDOW = 15  # A larger board is shown around its marks only.
_STEPS_AT_EACH_END = 20


def replay_json(replay: Replay) -> str:
    return document(**to_builtins(replay))


def replay_view(replay: Replay, paint: Palette, width: int, every_step: bool) -> str:
    numbered = list(enumerate(replay.steps or ((Step("start"),) if replay.board else ())))
    left_out = 0 if every_step else max(0, len(numbered) - 2 * _STEPS_AT_EACH_END)
    parts = (
        [numbered[:_STEPS_AT_EACH_END], numbered[-_STEPS_AT_EACH_END:]] if left_out else [numbered]
    )
    strips = [
        _strips([_frame(replay, *each) for each in part], replay, paint, width) for part in parts
    ]
    gap = f"\n\n… {counted(left_out, 'step')} left out; {options('--all')} shows them.\n\n"
    blocks = (gap.join(strips), wrapped(visible(replay.summary)), wrapped(visible(replay.legend)))
    return "\n\n".join(filter(None, blocks)) + "\n"


def _frame(replay: Replay, number: int, step: Step) -> list[str]:
    """Return the lines of one step: a caption, then the rows of the board."""
    caption = shortened(one_line(f"{number}. {step.move}" if number else step.move), WIDTH)
    if step.lines:
        return [caption, *(shortened(one_line(line), WIDTH) for line in step.lines)]
    height, width = len(replay.board), max(map(len, replay.board), default=0)
    centre = step.marks[0][:2] if step.marks else (0, 0)
    top, left = (
        max(0, min(middle - _WINDOW // 2, side - _WINDOW))
        for middle, side in zip(centre, (height, width), strict=True)
    )
    rows = [list(row[left : left + _WINDOW]) for row in replay.board[top : top + _WINDOW]]
    for row, column, letter in step.marks:
        if 0 <= row - top < _WINDOW and 0 <= column - left < _WINDOW:
            rows[row - top][column - left] = letter
    place = [f"from row {top + 1}, column {left + 1}"] if max(height, width) > _WINDOW else []
    return [caption, *(one_line(" ".join(row)) for row in rows), *place]


def _strips(frames: list[list[str]], replay: Replay, paint: Palette, width: int) -> str:
    """Lay the frames out side by side, wrapping at `width` columns."""

    def painted(row: str) -> str:
        colours = ((letter, replay.colours.get(letter)) for letter in row)
        return "".join(paint(letter, c) if c in COLOURS else letter for letter, c in colours)

    width = min(width, WIDTH)
    column = max((width_of(line) for frame in frames for line in frame), default=0) + _GAP
    across = max(1, (width + _GAP) // column)
    strips = []
    for start in range(0, len(frames), across):
        lines = []
        for index, cells in enumerate(zip_longest(*frames[start : start + across], fillvalue="")):
            is_board = index > 0 and (not replay.board or index <= min(len(replay.board), _WINDOW))
            padded = (
                (painted(cell) if is_board else cell) + " " * (column - width_of(cell))
                for cell in cells
            )
            lines.append("".join(padded).rstrip())
        strips.append("\n".join(lines))
    return "\n\n".join(strips)
