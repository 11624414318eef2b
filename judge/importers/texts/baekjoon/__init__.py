"""Imports a Baekjoon problem page, saved or pasted."""

import re

from judge.importers.drafting import Unusable
from judge.importers.texts.baekjoon import pasted_page
from judge.importers.texts.baekjoon.rules import apply_rules
from judge.importers.texts.document import Document
from judge.workspace.drafts import Draft

_SAVED = re.compile(r"""\bid ?= ?["']?(problem_title|sample-input-1)\b""")
_HUB_LINK = re.compile(r"\[문제 링크\]\((https?://www\.acmicpc\.net/problem/\d{1,9})")


def draft(document: Document) -> Draft | None:
    """Draft the problem, or return None if the text is not from Baekjoon."""
    text = document.source
    if _SAVED.search(text):
        from judge.importers.texts.baekjoon import saved_page

        page = saved_page.read(text)
    elif pasted_page.is_recognised(text):
        page = pasted_page.read(document)
    elif link := _HUB_LINK.search(text):
        raise Unusable(
            "a BaekjoonHub README holds neither the samples nor the limits of a Baekjoon problem; "
            f"copy the whole page at {link[1]} and paste it into `judge import -`"
        )
    else:
        return None
    apply_rules(page)
    return page.problem.draft()
