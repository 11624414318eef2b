"""Reads the number, title and badges at the top of a copied Baekjoon page."""

import re
from collections.abc import Sequence

from judge.importers.texts.convert.document import label
from judge.importers.texts.page.sections import SitePage
from judge.importers.texts.sites.baekjoon.rules import BADGES

_TIER = re.compile(r"(?: -)? !\[image\]\(\S{0,40}solved\.ac.*")
_HARMLESS_BADGES = (
    "성공", "실패", "부분 성공", "다국어", "한국어", "영어", "언어 제한", "번외", "출처", "분류",
    "전체 채점", "피드백", "시간 누적", "채점 준비 중",
)  # fmt: skip
_LAST_BADGE = re.compile(f"({'|'.join((*BADGES, *_HARMLESS_BADGES))})$")


def read_heading(page: SitePage) -> set[str] | None:
    """Set the title and number. Return the badges, or None if the title was not copied."""
    labels = [label(_TIER.sub("", line)) for line in page.above]
    table = next((i for i, x in enumerate(labels) if x.lstrip("| ").startswith("시간 제한")), 0)
    badges = _read_title(page, [words for words in labels[:table] if words])
    page.problem.number = page.problem.number or _number(page.above, labels)
    return badges


def _read_title(page: SitePage, above: list[str]) -> set[str] | None:
    """Read the title and its badges, which follow with no space or on the lines below."""
    badges = set()
    for words in reversed(above[-5:]):
        title, found = words, []
        while badge := _LAST_BADGE.search(title):
            rest = title[: badge.start()]
            # A title may itself end in one of the everyday words, as in 시험 점수.
            is_word = badge[1] in ("점수", "분류", "출처", "영어") and rest.endswith(" ")
            if is_word and not _LAST_BADGE.search(rest.rstrip()):
                break
            found.append(badge[1])
            title = rest.rstrip()
        badges |= {BADGES[word] for word in found if word in BADGES}
        if title.startswith("http"):
            break
        if title and not re.fullmatch(r"(브론즈|실버|골드|플래티넘|다이아몬드|루비) [IV]+", title):
            numbered = re.fullmatch(r"([0-9]{4,9})번 ?[-:：] ?(.+)", title)
            page.problem.number, page.problem.title = numbered.groups() if numbered else ("", title)
            return badges
    return None


def _number(lines: Sequence[str], labels: Sequence[str]) -> str:
    tabs = (re.match(r"([0-9]{4,9})번( ?-)?$", words) for words in labels)
    links = (re.search(r"acmicpc\.net/problem/([0-9]{4,9})", line) for line in lines)
    return next((match[1] for match in (*tabs, *links) if match), "")
