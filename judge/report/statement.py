"""Formats a problem's statement, and the Markdown of its other texts, for the terminal."""

import re
from collections.abc import Sequence
from itertools import repeat

from judge.model.problem import Case, Problem
from judge.report.parts.previews import as_grid
from judge.report.parts.terminal import WIDTH, Palette, indented, one_line, visible, width_of
from judge.report.parts.wrapping import prose, wrapped
from judge.workspace.files.text import clean_chunks, head_of

_SAMPLE_BYTES = 4000
_BLOCK_START = re.compile(r" *([-*+>#|]|\d+[.)] |```|$)")


def style_of(problem: Problem) -> str:
    if problem.interactor:
        return "interactive"
    if problem.function is None:
        return "stdin"
    if problem.function.style == "design":
        return f"class {problem.function.name}".strip()
    names = ", ".join(parameter.name for parameter in problem.function.parameters)
    return f"{problem.function.name or 'method'}({names})"


def _reflowed(statement: str) -> list[str]:
    """Wrap a statement's prose, first joining lines that were wrapped for a wider screen."""
    blocks = statement.split("```")
    for index in range(0, len(blocks), 2):  # The odd ones are code.
        lines = [""]
        for line in blocks[index].split("\n"):
            runs_on = width_of(lines[-1]) > WIDTH and not lines[-1].endswith((".", ":", "|"))
            if runs_on and not _BLOCK_START.match(line):
                lines[-1] += f" {line.lstrip()}"
            else:
                lines.append(line)
        hangs = (2 if line.lstrip().startswith(("- ", "* ")) else 0 for line in lines[1:])
        blocks[index] = "\n".join(map(wrapped, lines[1:], repeat(WIDTH), hangs))
    return "```".join(blocks).split("\n")


def markdown_view(text: str, paint: Palette) -> str:
    lines = _reflowed(visible(text.strip().expandtabs(4)))
    return "\n".join(paint(line, "bold") if line.startswith("#") else line for line in lines)


def tag_lines(problem: Problem) -> list[str]:
    """Return the facts that give a problem's idea away."""
    facts = {"Tags": ", ".join(problem.tags), "Complexity": problem.lesson.complexity}
    return [f"{name}: {value}" for name, value in facts.items() if value]


def statement_page(
    problem: Problem, statement: str, samples: Sequence[Case], paint: Palette, with_tags: bool
) -> str:
    facts = [f"Limits: {problem.limits.time_label}, {problem.limits.memory} MB"]
    if problem.allowance != "none":
        facts[0] += f", with more for slower languages (the {problem.allowance} allowance)"
    facts.append(f"Style: {style_of(problem)}")
    if problem.groups:
        facts.append(f"Points: {', '.join(f'{g.name} {g.points}' for g in problem.groups)}")
    facts += [f"Source: {problem.source}"] if problem.source else []
    facts += tag_lines(problem) if with_tags else []
    blocks = [
        markdown_view(statement.strip() or f"# {problem.title}", paint),
        prose(*facts),
    ]
    for case in samples:
        parts = [paint(f"## {one_line(case.name)}", "bold")]
        for title, text in (("input", case.input), ("answer", case.answer)):
            if text and (head := head_of(clean_chunks(text), _SAMPLE_BYTES).rstrip("\n")):
                parts.append(f"{title}:\n{indented(visible(as_grid(head)))}")
        blocks.append("\n".join(parts))
    return "\n\n".join(blocks) + "\n"
