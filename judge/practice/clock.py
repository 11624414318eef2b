"""The wall clock of the history, reviews and exams, which the setting JUDGE_NOW replaces."""

import os
import time
from datetime import date, datetime

from judge.model.errors import JudgeError


def now() -> float:
    """Return the seconds since 1970."""
    if not (given := os.environ.get("JUDGE_NOW")):
        return time.time()
    try:
        return datetime.fromisoformat(given).timestamp()
    except (ValueError, OverflowError):
        raise JudgeError(f"JUDGE_NOW is {given!r}, not a time like 2027-01-31T09:00") from None


def today() -> date:
    return date.fromtimestamp(now())
