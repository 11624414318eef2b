"""Turns what a Baekjoon page says about judging into limits, allowance, tolerance and notes."""

import re

from judge.importers.drafting import Unusable
from judge.importers.texts.page.judging_rules import (
    allow_many_answers,
    says_many_answers,
    set_tolerance,
)
from judge.importers.texts.page.sections import SitePage, set_limits

# A badge's text, and its CSS class in a saved page: `spj` is `problem-label-spj`.
BADGES = {
    "스페셜 저지": "spj", "서브태스크": "subtask", "점수": "partial", "부분 점수": "partial",
    "인터랙티브": "interactive", "함수 구현": "func", "클래스 구현": "class",
    "투 스텝": "two-steps",
}  # fmt: skip
_UNJUDGEABLE = {
    "interactive": "is interactive (인터랙티브)",
    "func": "is called by the site's own grader (함수 구현)",
    "class": "is called by the site's own grader (클래스 구현)",
    "two-steps": "runs a solution twice (투 스텝)",
}
# By whether slower languages get more time, and more memory.
_ALLOWANCES = {
    (True, True): "baekjoon",
    (True, False): "baekjoon-time",
    (False, True): "baekjoon-memory",
    (False, False): "none",
}
_COMMON_LANGUAGE = re.compile(
    r"(Python 3|PyPy3|Java 11|Java|node\.js|C\+\+17|C11|Kotlin \(JVM\)|Go|Rust 2021): "
)


def apply_rules(page: SitePage, shown: set[str] | None, language_limits: list[str]) -> None:
    """Set the limits, the tolerance and the notes, or refuse a problem that cannot be judged.

    `shown` is the badges, or None without a title. `language_limits` are lines like `Go: 2 초`.
    """
    problem, badges = page.problem, shown or set()
    for badge, cause in _UNJUDGEABLE.items():
        if badge in badges:
            raise Unusable(f"this problem {cause}, so its samples alone would give wrong verdicts")
    if problem.number:
        problem.source = f"https://www.acmicpc.net/problem/{problem.number}"
    _set_limits(page, language_limits)
    set_tolerance(problem, problem.statement)
    if badges & {"spj", "partial"}:
        allow_many_answers(problem, "the site has a special judge (스페셜 저지)")
    elif not badges and says_many_answers(problem.statement):  # A copy may lack its badges.
        allow_many_answers(problem)
    if badges & {"subtask", "partial"}:
        problem.notes.append("the site gives partial scores, but here every case must pass")
    if shown is None:
        problem.notes.append(
            "the title was not copied, so a badge such as 스페셜 저지 or 인터랙티브 would go unseen"
        )


def _set_limits(page: SitePage, language_limits: list[str]) -> None:
    problem = page.problem
    set_limits(page)
    allowance = _ALLOWANCES[
        "추가 시간 없음" not in page.time, "추가 메모리 없음" not in page.memory
    ]
    problem.rules["limits"]["allowance"] = allowance
    if "하단 참고" in page.time + page.memory:
        common = [line[:40] for line in language_limits if _COMMON_LANGUAGE.match(line)]
        listed = f" ({', '.join(common[:12])})" if common else ""
        problem.notes.append(
            f"some languages have limits of their own{listed}, which were not carried over; "
            "give yours with --time-limit or --memory-limit"
        )
