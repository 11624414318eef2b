"""Schedules reviews with FSRS, by replaying the history. No schedule is stored."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, time, timezone

from judge.practice.history import Event, Moment

# FSRS's default of 0.9 suits flash cards. It would ask for an hour's problem again in two days,
# and could not tell a hint from the editorial. This gives 4, 2 and 1 days.
_RETENTION = 0.85
_AGAIN, _HARD, _GOOD = 1, 2, 3  # FSRS's ratings
_BEST_AFTER = {Event.FAILURE.value: _HARD, Event.HINT.value: _HARD, Event.EDITORIAL.value: _AGAIN}
_FROM_BLANK = (Event.AGAIN.value, Event.EXAM.value)


def due_dates(timelines: Mapping[str, Sequence[Moment]]) -> dict[str, date]:
    """Return the day of the next review of each problem that has been solved."""
    rated = {name: days for name, each in timelines.items() if (days := _ratings(each))}
    if not rated:
        return {}
    from fsrs import Card, Rating, Scheduler

    # Learning steps are minutes long. Without them, every interval is at least a day.
    scheduler = Scheduler(
        desired_retention=_RETENTION, learning_steps=(), relearning_steps=(), enable_fuzzing=False
    )
    due = {}
    for name, days in rated.items():
        card = Card(card_id=0)
        for day in sorted(days):
            # FSRS counts whole days in UTC, and a learner counts them by the local calendar.
            midnight = datetime.combine(day, time(), timezone.utc)
            card, _ = scheduler.review_card(card, Rating(days[day]), midnight)
        due[name] = card.due.date()
    return due


def _ratings(timeline: Sequence[Moment]) -> dict[date, int]:
    """Rate each day on which the problem was solved from a blank file, or was failed in an exam.

    A day takes its worst rating. Other failures, and help, only lower that of the next pass.
    Between a pass and the next blank file, they do not count at all.
    """
    ratings: dict[date, int] = {}
    is_solving, rating = True, _GOOD
    blank_file, old_code, code = "", set[str](), set[str]()

    def rate(moment: Moment, rating: int) -> None:
        day = date.fromtimestamp(moment.seconds)
        ratings[day] = min(rating, ratings.get(day, _GOOD))

    for moment in timeline:
        code.add(moment.digest)
        if moment.kind in _FROM_BLANK:
            is_solving, blank_file, old_code = True, moment.file, set(code)
        elif moment.kind == Event.LAPSE.value and ratings:
            rate(moment, _AGAIN)
        elif is_solving and moment.kind != "pass":
            rating = min(rating, _BEST_AFTER.get(moment.kind, _GOOD))
        elif is_solving and (moment.file == blank_file or moment.digest not in old_code):
            rate(moment, rating)
            is_solving, rating = False, _GOOD
    return ratings
