"""Chooses the sizes at which to time a solution, and fits a curve to the times."""

import math
from collections.abc import Sequence
from statistics import correlation, linear_regression

from msgspec import Struct

from judge.model.result import Finding

RUN_SECONDS = 1.5  # when a run is stopped
_POINTS = 3
_STEP = 3.0  # how much longer each run should be than the last
_LEAST_SPAN = 4.0  # the longest run over the shortest
_LEAST_CORRELATION = 0.98
_EXPONENTIAL = 6.0  # No polynomial that people write has a greater exponent.
_SUPERLINEAR = 1.45
_LONG_SECONDS = 0.45
_YEAR = 365 * 86_400


class Timings(Struct, frozen=True):
    """The CPU time at each size, less the start-up. A run that was stopped has an infinite one."""

    bound: int  # the greatest size allowed
    noise: float  # the time below which a run is not fitted
    seconds: dict[int, float]
    warms_up: bool = False  # whether a JIT compiler adds a cost to all but the least sizes

    def above(self, least: float) -> list[tuple[int, float]]:
        return sorted((n, t) for n, t in self.seconds.items() if least <= t < math.inf)


def next_size(timings: Timings) -> int | None:
    """Return the next size to time, or None if no other would help."""
    usable, seconds = timings.above(timings.noise), timings.seconds
    top, longest = timings.above(-math.inf)[-1]
    stopped = min((n for n in seconds if seconds[n] == math.inf), default=math.inf)
    is_long = longest >= _LONG_SECONDS and (_is_wide(usable) or longest > RUN_SECONDS / 2)
    if top < min(timings.bound, stopped - 1) and not is_long:
        if longest < timings.noise / 4:
            factor = 1.5 if timings.bound <= 100 else 4.0
        else:
            factor = max(_STEP, 1.5 * timings.noise / longest) ** (1 / _steepness(timings))
        size = min(max(top + 1, round(top * factor)), timings.bound)
        return size if size < stopped else max(top + 1, round(math.sqrt(top * stopped)))
    if not usable or len(usable) > _POINTS or (len(usable) == _POINTS and _is_wide(usable)):
        return None
    # The top is reached, so fill the widest gap below it.
    sizes = [n for n, _ in usable]
    least: float = sizes[0] * (1.3 * timings.noise / usable[0][1]) ** (1 / _steepness(timings))
    if usable[0][1] > 2 * timings.noise and min(seconds) < round(least) not in seconds:
        return round(least)
    gaps = sorted(zip(sizes, sizes[1:], strict=False), key=lambda gap: gap[0] / gap[1])
    middles = (round(math.sqrt(low * high)) for low, high in gaps)
    return next((size for size in middles if size not in seconds), None)


def growth_finding(timings: Timings, name: str, others: Sequence[str], kind: str) -> Finding | None:
    """Return how the time grows with `name`, or None unless the times fit a curve well."""
    usable = _to_fit(timings)
    if len(usable) < _POINTS or not _is_wide(usable):
        return None
    sizes, times = ([math.log(point[axis]) for point in usable] for axis in (0, 1))
    exponent = linear_regression(sizes, times).slope
    if correlation(sizes, times) < _LEAST_CORRELATION or exponent < 0.4:
        return None
    top, longest = usable[-1]
    stopped = [n for n, seconds in timings.seconds.items() if seconds == math.inf]
    if any(exponent * math.log(n / top) < math.log(RUN_SECONDS / 2 / longest) for n in stopped):
        return None  # By this curve, a run that was stopped would have finished.
    if exponent > _EXPONENTIAL:
        # A step in the time, such as a cache makes, is as steep but comes at a larger size.
        message = (
            f"the time looks exponential in {name}: {longest:.1f} s at {name} = {top:,}, "
            f"and {name} can be {timings.bound:,}"
        )
        return Finding("growth", None, message) if top <= 200 and top < timings.bound else None
    if exponent < _SUPERLINEAR and top < timings.bound / 2:
        return None  # Reading and warming up grow so too, and may hide a steeper part.
    projected = longest * (timings.bound / top) ** exponent
    nearest = round(exponent) if abs(exponent - round(exponent)) <= 0.25 else round(exponent, 1)
    power = name if nearest == 1 else f"{name}^{nearest:g}"
    alike = f", with {' and '.join(others)} in proportion" if others else ""
    message = (
        f"on {kind} the time grows as about {power}: "
        f"{_duration(projected)} at {name} = {timings.bound:,}{alike}"
    )
    return Finding(
        "growth", None, message, exponent=round(exponent, 2), projected_seconds=round(projected, 2)
    )


def _to_fit(timings: Timings) -> list[tuple[int, float]]:
    """Return the runs that are long enough, less any warm-up."""
    finished = timings.above(-math.inf)
    top = finished[-1][0]
    if not timings.warms_up or top >= timings.bound / 2:
        return timings.above(timings.noise)[-_POINTS - 1 :]
    # A steep cost is negligible at a tenth of the size. A linear one stays below _SUPERLINEAR.
    warm_up = max([0.0, *(t for n, t in finished if n <= top / 10)])
    return [(n, t - warm_up) for n, t in timings.above(max(timings.noise * 2 / 3, 2 * warm_up))]


def _is_wide(points: Sequence[tuple[int, float]]) -> bool:
    return bool(points) and points[-1][1] >= _LEAST_SPAN * points[0][1]


def _steepness(timings: Timings) -> float:
    """Return a rough exponent, from the largest run and the nearest that was much quicker."""
    *smaller, (top, longest) = timings.above(-math.inf)
    for size, seconds in reversed(smaller):
        if seconds < longest / 1.5:
            rough = math.log(longest / max(seconds, timings.noise / 20)) / math.log(top / size)
            return max(rough, 1.5 if seconds > timings.noise / 4 else 2.0)
    return 2.0


def _duration(seconds: float) -> str:
    """Spell a time to two digits, which is all that a projection is good for."""
    if seconds > 2 * _YEAR:
        return "years"
    units = ((86_400, "days"), (3600, "hours"), (60, "minutes"))
    length, unit = next((each for each in units if seconds >= 2 * each[0]), (1, "s"))
    return f"{float(f'{seconds / length:.2g}'):g} {unit}"
