"""Reads the text of a Baekjoon page, as a browser copies it."""

import re
from collections.abc import Sequence

from judge.importers.drafting import Unusable
from judge.importers.texts.baekjoon.rules import BADGES, Page
from judge.importers.texts.document import Document, label, lines_of
from judge.importers.texts.samples import read_samples
from judge.importers.texts.site_problem import SiteProblem

_SAMPLE = re.compile(r"예제 ?(?P<role>입력|출력) ?(?P<number>\d{0,4}) ?(복사)?")
_AFTER_SAMPLES = re.compile(
    "힌트|노트|출처|알고리즘 분류|비슷한 문제|채점 및 기타 정보|(시간|메모리) 제한|메모|첨부|문제|"
    "제출할 수 [있없]는 언어|예제 ?\\d* 설명|Baekjoon Online Judge"
)
_LIMITS_HEADER = re.compile(r"시간 제한[\s|]{1,100}메모리 제한")
_LIMITS = re.compile(
    r"(?P<time>[\d.]{0,12} ?초(?:\s{0,4}\([^()]{1,20}\)){0,3})[\s|]{1,100}"
    r"(?P<memory>[\d.,]{1,12} ?[KMG]B(?:\s{0,4}\([^()]{1,20}\)){0,3})"
)
_LANGUAGE_LIMIT = re.compile(r"[\w#+.() ]{1,30}: [\d.]+ (초|MB)")
_HARMLESS_BADGES = (
    "성공", "실패", "부분 성공", "다국어", "한국어", "영어", "언어 제한", "번외", "출처", "분류",
    "전체 채점", "피드백", "시간 누적", "채점 준비 중",
)  # fmt: skip
_LAST_BADGE = re.compile(f"({'|'.join((*BADGES, *_HARMLESS_BADGES))})$")


def is_recognised(text: str) -> bool:
    if "programmers.co.kr" in text and "예제 입력 1" not in text:
        return False
    has_samples = "예제" in text and any(_SAMPLE.fullmatch(label(line)) for line in lines_of(text))
    return has_samples or _LIMITS_HEADER.search(text) is not None


def read(document: Document) -> Page:
    text = document.source
    lines = [re.sub(r"(?: -)? !\[image\]\(\S*solved\.ac.*", "", x) for x in document.lines]
    labels = [label(line) for line in lines]
    first_sample = next((i for i, words in enumerate(labels) if _SAMPLE.fullmatch(words)), None)
    if first_sample is None:
        raise Unusable("this Baekjoon page has no 예제 입력; copy it down to the last sample")
    start = labels.index("문제") if "문제" in labels[:first_sample] else first_sample
    page = Page(SiteProblem("a pasted Baekjoon page"))
    table = next((i for i, words in enumerate(labels) if _is_limits_header(words)), None)
    if table is not None and table < first_sample:
        if limits := _LIMITS.search("\n".join(lines[table : table + 30])[:2000]):
            page.time, page.memory = limits["time"], limits["memory"]
        _read_title(page, [words for words in labels[:table] if words])
        # The site's menu has a 문제 too.
        start = next((i for i in range(table, first_sample) if labels[i] == "문제"), first_sample)
    page.problem.number = page.problem.number or _number(lines[:start], labels[:start])
    statement = "\n".join(
        f"\n## {words}\n" if words in ("문제", "입력", "출력", "제한") else line
        for line, words in zip(lines[start:first_sample], labels[start:], strict=False)
    )
    page.problem.statement = statement.rstrip().removesuffix("## 제한")  # It is often empty.
    if "solved.ac/tier" in text[:500] and not page.badges:
        page.problem.notes.append(
            "this copy shows no badges, so one such as 스페셜 저지 or 인터랙티브 would go unseen"
        )
    page.language_limits = [w for w in labels[first_sample:] if _LANGUAGE_LIMIT.fullmatch(w)]
    read_samples(page.problem, lines, _SAMPLE, _AFTER_SAMPLES)
    return page


def _is_limits_header(words: str) -> bool:
    return words.lstrip("| ").startswith("시간 제한")


def _read_title(page: Page, above: list[str]) -> None:
    """Read the title and its badges, which follow with no space or on the lines below."""
    badges = set()
    for words in reversed(above[-5:]):
        title, found = words, []
        while badge := _LAST_BADGE.search(title):
            # A title may itself end in one of the everyday words, as in 시험 점수.
            if badge[1] in ("점수", "분류", "출처", "영어") and title[: badge.start()].endswith(
                " "
            ):
                rest = title[: badge.start()].rstrip()
                if not _LAST_BADGE.search(rest):
                    break
            found.append(badge[1])
            title = title[: badge.start()].rstrip()
        badges |= {BADGES[word] for word in found if word in BADGES}
        if title.startswith("http"):
            return
        if title and not re.fullmatch(r"(브론즈|실버|골드|플래티넘|다이아몬드|루비) [IV]+", title):
            numbered = re.fullmatch(r"([0-9]{4,9})번 ?[-:：] ?(.+)", title)
            page.problem.number, page.problem.title = numbered.groups() if numbered else ("", title)
            page.badges = badges
            return


def _number(lines: Sequence[str], labels: Sequence[str]) -> str:
    tabs = (re.match(r"([0-9]{4,9})번( ?-)?$", words) for words in labels)
    links = (re.search(r"acmicpc\.net/problem/([0-9]{4,9})", line) for line in lines)
    return next((match[1] for match in (*tabs, *links) if match), "")
