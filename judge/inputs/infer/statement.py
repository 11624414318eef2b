"""Splits a statement into its sections and sentences. Samples and subtasks are left out."""

import re
from typing import NamedTuple

from msgspec import Struct

from judge.inputs.infer.phrases import normalize, sentences

_LONGEST_STATEMENT = 30_000
_MOST_SENTENCES = 60
_MOST_STORY_SENTENCES = 150
# The first match counts. The limits of the accuracy tests (정확성) hold for only some inputs.
_HEADINGS = {
    "input": r"입력(?: ?형식| ?설명)?|input(?: format| specification| description)?",
    "other": r"(?:예제|입출력 ?예|서브태스크|부분 ?문제|sample|example|subtask)[\w ()#]{0,16}"
    r"|힌트|노트|출처|배점|비슷한 문제|알고리즘 분류|scoring|[\w ]+\(\d+점\)"
    r"|정확성 ?테스트.{0,12}|테스트 ?케이스 구성.*|follow.up.*",
    "constraints": r"(?:.{0,12}(?=제한 ?[사조]))?제[한약](?: ?사항| ?조건)?|constraints?|limits",
    "notes": "notes?",
    "story": r"문제(?: ?설명)?|problem(?: statement)?|description|출력(?: ?형식| ?설명)?"
    r"|output(?: format| specification)?",
}
# Some saved pages end a line after each formula, in the middle of its sentence.
_BREAK_AFTER_A_FORMULA = r"(?<=[A-Za-z\d)]) ?\n+ ?(?=(?:[은는가을를의와과]|,) )"
# The items after "A path is good if:" are part of that definition, and promise nothing.
_DEFINING_LIST = re.compile(
    r"(?m)^((?!.*(?:[Gg]iven|guarantee|assume|input)[^.\n]*: *$).*\b(?:if|such that|so that|where"
    r"|conditions?|operations?)\b[^.\n]*:) *(?:\n+ *(?:[-*•]|\d+\.) .*)+"
)


class Sections(NamedTuple):
    """The normalized text under each kind of heading."""

    input: str
    constraints: str
    story: str  # with the Output section
    is_cut: bool  # The statement was too long to read.


class Statement(Struct):
    """The sentences of each section."""

    input: list[str]
    constraints: list[str]
    story: list[str]
    is_cut: bool

    @property
    def lists_every_constraint(self) -> bool:
        """Whether the page has Constraints and no Input section, and so leaves nothing to prose."""
        return bool(self.constraints) and not self.input

    @property
    def sentences(self) -> list[str]:
        return self.input + self.constraints + self.story

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    def says(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.text, re.I))


def split_sections(statement: str, is_call: bool) -> Sections:
    """Split the statement. Notes explain the samples on a stdin page, but constrain a call."""
    lines: dict[str, list[str]] = {key: [] for key in _HEADINGS}
    key = "story"
    for line in statement[:_LONGEST_STATEMENT].replace("\0", " ").splitlines():
        title = re.sub(r"</?h\d>", "", line).strip("#*=-[]:\ufeff \t\xa0").lower()
        if heading := next((k for k, form in _HEADINGS.items() if re.fullmatch(form, title)), ""):
            is_sample = heading == "input" and bool(lines["input"]) and key != "constraints"
            if heading == "notes" and is_call:
                heading = "story" if key == "story" else "constraints"
            is_sample |= key == "other" and (title == "output" or (title == "input" and is_call))
            key = "other" if is_sample else heading
        elif key != "story" or not re.match(r"\|.*\|.*\|.*\|\s*$|# |```", line):
            lines[key].append(re.sub(r"!\[[^\]]*\]\([^)]*\)", "", line[:3000]))
    given, constraints, story = (
        re.sub(_BREAK_AFTER_A_FORMULA, "", normalize("\n".join(lines[key])))
        for key in ("input", "constraints", "story")
    )
    return Sections(given, constraints, story, len(statement) > _LONGEST_STATEMENT)


def split_sentences(sections: Sections) -> Statement:
    given, constraints = sentences(sections.input), sentences(sections.constraints)
    return Statement(
        given[:_MOST_SENTENCES],
        constraints[:_MOST_SENTENCES],
        sentences(re.sub(_DEFINING_LIST, r"\1", sections.story))[:_MOST_STORY_SENTENCES],
        sections.is_cut or max(len(given), len(constraints)) > _MOST_SENTENCES,
    )
