"""Follows the fenced code blocks of Markdown, line by line."""

import re

FENCE = re.compile(r"(`{3,}|~~~(?=\w|$))\w*")


def fence_after(line: str, fence: str) -> str:
    """Return the fence that is open after this line, given the one open before it."""
    if fence:
        return "" if line.strip() == fence else fence
    return opening[1] if (opening := FENCE.fullmatch(line.strip())) else ""
