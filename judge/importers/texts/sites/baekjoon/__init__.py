"""Imports a Baekjoon problem page."""

import re

from judge.importers.baekjoon_hub import HUB_HEADING
from judge.importers.drafting import Unusable
from judge.importers.texts.convert.document import Document, label
from judge.importers.texts.page.judging_rules import (
    allow_many_answers,
    says_many_answers,
    set_tolerance,
)
from judge.importers.texts.page.sections import SiteHeadings, read_page
from judge.importers.texts.sites.baekjoon.heading import read_heading
from judge.importers.texts.sites.baekjoon.rules import apply_rules
from judge.workspace.drafts import UNKNOWN_LIMITS, Draft

_REMARKS = r"(?:\s{0,4}\([^()]{1,20}\)){0,3}"
_LIMITS_HEADER = r"시간 제한[\s|]{1,100}메모리 제한"
_HEADINGS = SiteHeadings(
    "Baekjoon",
    sections={"story": "문제", "input": "입력", "output": "출력", "constraints": "제한"},
    end="힌트|노트|출처|알고리즘 분류|비슷한 문제|채점 및 기타 정보|(시간|메모리) 제한|메모|첨부|"
    r"제출할 수 [있없]는 언어|예제 ?\d* 설명|Baekjoon Online Judge",
    sample=r"예제 ?(?P<role>입력|출력) ?(?P<number>\d{0,4}) ?(복사)?",
    limits=rf"{_LIMITS_HEADER}\D{{0,400}}?(?P<time>[\d.]{{0,12}} ?초{_REMARKS})[\s|]{{1,100}}"
    rf"(?P<memory>[\d.,]{{1,12}} ?[KMG]B{_REMARKS})",
)
_SAVED = re.compile(r"""\bid ?= ?["']?(problem_title|sample-input-1)\b""")
_HUB_LINK = re.compile(r"\[문제 링크\]\((https?://www\.acmicpc\.net/problem/\d{1,9})")
_HUB_HEADINGS = SiteHeadings(
    "Baekjoon", _HEADINGS.sections | {"story": "문제 설명"}, end="분류|풀이|" + _HEADINGS.end
)
_LANGUAGE_LIMIT = re.compile(r"[\w#+.() ]{1,30}: [\d.]+ (초|MB)")


def draft(document: Document) -> Draft | None:
    """Draft the problem, or return None if the page is not from Baekjoon."""
    text, labels = document.source, [label(line) for line in document.lines]
    if document.tree and _SAVED.search(text):
        from judge.importers.texts.sites.baekjoon import saved_page

        page, badges = saved_page.read(document.tree)
    elif _is_recognised(text, labels):
        page = read_page(document, _HEADINGS, "예제 입력")
        badges = read_heading(page)
    elif link := _HUB_LINK.search(text):
        raise Unusable(
            "a BaekjoonHub README holds neither the samples nor the limits of a Baekjoon problem; "
            f"copy the whole page at {link[1]} and paste it into `judge import -`"
        )
    else:
        return None
    apply_rules(page, badges, [*filter(_LANGUAGE_LIMIT.fullmatch, labels)])
    return page.problem.draft()


def draft_without_samples(document: Document) -> Draft:
    """Draft what a BaekjoonHub README has: the statement, without the algorithm named above it."""
    heading, link = HUB_HEADING.match(document.source), _HUB_LINK.search(document.source)
    problem = read_page(document, _HUB_HEADINGS).problem
    if not (heading and link and problem.statement):
        raise Unusable("has no statement under the heading 문제 설명")
    problem.number, problem.title, problem.source = heading["number"], heading["title"], link[1]
    problem.rules |= UNKNOWN_LIMITS
    set_tolerance(problem, problem.statement)
    if says_many_answers(problem.statement):
        allow_many_answers(problem)
    return problem.draft()


def _is_recognised(text: str, labels: list[str]) -> bool:
    if "programmers.co.kr" in text and "예제 입력 1" not in text:
        return False
    has_samples = any(map(re.compile(_HEADINGS.sample).fullmatch, labels))
    return has_samples or re.search(_LIMITS_HEADER, text) is not None
