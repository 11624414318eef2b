"""Times become minutes, and a shift becomes an interval within two days."""

DAY = 24 * 60
DAWN, DUSK = 6 * 60, 22 * 60
NIGHTS = [(0, DAWN), (DUSK, DAY + DAWN), (DAY + DUSK, 2 * DAY)]


def minutes_of(time: str) -> int:
    hours, minutes = map(int, time.split(":"))
    return 60 * hours + minutes


def solution(shifts: list[str]) -> str:
    total = 0
    for shift in shifts:
        start, end = map(minutes_of, shift.split("-"))
        if end <= start:
            end += DAY
        for night_start, night_end in NIGHTS:
            total += max(0, min(end, night_end) - max(start, night_start))
    hours, minutes = divmod(total, 60)
    return f"{hours}:{minutes:02}"
