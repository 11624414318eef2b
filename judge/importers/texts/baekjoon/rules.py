"""Turns what a Baekjoon page says about judging into limits, allowance, tolerance and notes."""

import re

from msgspec import Struct

from judge.importers.drafting import Unusable
from judge.importers.texts.site_problem import SiteProblem, quoted
from judge.importers.texts.stated_rules import carry_tolerance
from judge.model.problem import Limits
from judge.workspace import spec

# By the word on the badge; the values end the classes of the saved page.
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
_TIME = re.compile(r"(\d{1,9}(?:\.\d{1,9})?) ?(?:초|sec)")
_MEMORY = re.compile(r"\d[\d,]{0,9}(?:\.\d{1,9})? ?[KMG]B")
_COMMON_LANGUAGE = re.compile(
    r"(Python 3|PyPy3|Java 11|Java|node\.js|C\+\+17|C11|Kotlin \(JVM\)|Go|Rust 2021): "
)


class Page(Struct):
    """What was read from a Baekjoon page, before its judging rules are applied."""

    problem: SiteProblem
    time: str = ""  # these two as the table has them
    memory: str = ""
    badges: set[str] | None = None  # None if the title was not copied
    language_limits: list[str] = []  # such as "Java 11: 2 초"


def apply_rules(page: Page) -> None:
    problem, badges = page.problem, page.badges or set()
    for badge, cause in _UNJUDGEABLE.items():
        if badge in badges:
            raise Unusable(f"this problem {cause}, so its samples alone would give wrong verdicts")
    if problem.number:
        problem.source = f"https://www.acmicpc.net/problem/{problem.number}"
    _set_limits(page)
    has_tolerance = carry_tolerance(problem, problem.statement)
    if badges & {"spj", "partial"}:
        problem.rules["many_answers"] = True
        problem.hint = "the site has a special judge here, and may accept another answer than this."
        passing = "the sample's own answer" + ", within the tolerance," * has_tolerance
        problem.notes.append(
            f"the site has a special judge (스페셜 저지), but here only {passing} passes; "
            "add a checker.py if other answers are right too"
        )
    if badges & {"subtask", "partial"}:
        problem.notes.append("the site gives partial scores, but here every case must pass")
    if page.badges is None:
        problem.notes.append(
            "the title was not copied, so a badge such as 스페셜 저지 or 인터랙티브 would go unseen"
        )


def _set_limits(page: Page) -> None:
    problem = page.problem
    time, memory = _TIME.search(page.time[:100]), _MEMORY.search(page.memory[:100])
    try:
        seconds = spec.seconds(time[1]) if time else Limits().time
        megabytes = spec.whole_megabytes(memory[0]) if memory else Limits().memory
    except ValueError as error:
        raise Unusable(f"the limits {quoted(f'{page.time} {page.memory}')} need {error}") from None
    if not (time and memory):
        assumed = [f"{seconds:g} s"] * (not time) + [f"{megabytes} MB"] * (not memory)
        problem.notes.append(
            f"the limits were not found, so {' and '.join(assumed)} stands in; see problem.yaml"
        )
    allowance = _ALLOWANCES[
        "추가 시간 없음" not in page.time, "추가 메모리 없음" not in page.memory
    ]
    problem.rules["limits"] = {"time": seconds, "memory": megabytes, "allowance": allowance}
    if "하단 참고" in page.time + page.memory:
        common = [line[:40] for line in page.language_limits if _COMMON_LANGUAGE.match(line)]
        listed = f" ({', '.join(common[:12])})" if common else ""
        problem.notes.append(
            f"some languages have limits of their own{listed}, which were not carried over; "
            "give yours with --time-limit or --memory-limit"
        )
