"""Finds a Programmers problem's number, title and statement among the rest of its page."""

import re

from judge.importers.baekjoon_hub import HUB_HEADING
from judge.importers.texts.convert.document import Document, label, narrowed, words_at
from judge.importers.texts.page.site_problem import SiteProblem

_LINK = re.compile(r"programmers\.co\.kr/learn/courses/[0-9]{1,9}/lessons/([0-9]{1,9})")
_AFTER_TITLE = ("도움말", "darklight", "dark light")
_AFTER_STATEMENT = re.compile(r"[Ss]olution\.\w{1,6}|출처: 프로그래머스.*")


def find_problem(document: Document) -> tuple[SiteProblem, list[str], str]:
    """Return the problem without samples, the lines that hold them, and any starter code."""
    problem = SiteProblem("a Programmers table")
    hub = HUB_HEADING.match(document.source)
    lines = _saved_lines(problem, document)
    labels = [label(line) for line in lines]
    start = labels.index("문제 설명") + 1 if "문제 설명" in labels else 0
    ends = (i for i in range(start, len(lines)) if _AFTER_STATEMENT.fullmatch(labels[i]))
    body = lines[start : next(ends, None)]
    if hub:
        problem.title, problem.number = hub["title"], hub["number"]
    elif not problem.title:
        problem.title = _title(lines[: start or 1], labels[: start or 1])
    # A link further down may be to another problem.
    if not problem.number and (link := _LINK.search("\n".join(lines[: start or 3]))):
        problem.number = link[1]
    if problem.number:
        problem.source = (
            f"https://school.programmers.co.kr/learn/courses/30/lessons/{problem.number}"
        )
    if start or any(line.rstrip().endswith(("다.", "요.")) for line in body):
        problem.origin = "a BaekjoonHub README" if hub else "a Programmers page"
        problem.statement = "\n".join(body)
    return problem, body, "\n".join(lines[start + len(body) :])


def _saved_lines(problem: SiteProblem, document: Document) -> list[str]:
    """Take the number and title from a saved page, and return its statement and starter code."""
    if (tree := document.tree) is None:
        return document.lines
    problem.title = words_at(document, ".challenge-title, .algorithm-title")
    if lesson := tree.select_one("[data-lesson-id]"):
        number = str(lesson["data-lesson-id"])
        problem.number = number if re.fullmatch("[0-9]{1,9}", number) else ""
        problem.title = str(lesson.get("data-lesson-title") or problem.title)
    statement = narrowed(document, ".guide-section-description .markdown, #tour2 .markdown")
    if statement is document:
        return document.lines
    editor = tree.select_one("textarea#code")
    code = editor.get_text() if editor else ""
    return ["문제 설명", *statement.lines, "solution.txt", *code.split("\n")]


def _title(lines: list[str], labels: list[str]) -> str:
    filled = [(line, words) for line, words in zip(lines, labels, strict=True) if words]
    for (line, _), (_, following) in zip(filled, filled[1:], strict=False):
        if following in _AFTER_TITLE:
            return line.strip().lstrip("#>- ")
    is_titled = filled and filled[0][0].startswith("# ") and not filled[0][1].startswith("입출력")
    return filled[0][0][2:] if is_titled and filled[0][1] != "문제 설명" else ""
