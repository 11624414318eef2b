"""Decides whether two numbers are within a tolerance, to their last digit."""

from typing import TYPE_CHECKING

from judge.model.problem import Tolerance

if TYPE_CHECKING:
    from decimal import Context, Decimal

# More than the relative error of reading two numbers as floats and subtracting them.
_FLOAT_ERROR = 1e-15


def is_close(got: bytes, expected: bytes, tolerance: Tolerance) -> bool:
    """Whether two numbers are within the tolerance. Decimal decides where floats are too coarse."""
    ours, theirs = float(got), float(expected)
    size = abs(theirs)
    most = abs(ours - theirs) * (1 + _FLOAT_ERROR) + size * _FLOAT_ERROR
    if most < tolerance.absolute or most < tolerance.relative * size:
        return True
    from decimal import Decimal

    error = distance(got, expected)
    if not error.is_finite():
        return False
    absolute, relative = Decimal(repr(tolerance.absolute)), Decimal(repr(tolerance.relative))
    return error <= max(absolute, relative.fma(distance(expected, b"0"), 0, _context()))


def distance(got: bytes, expected: bytes) -> "Decimal":
    """Return |got - expected|. It is not finite if either is not, or has an absurd exponent."""
    from decimal import Decimal

    context = _context()
    ours, theirs = (Decimal(each.decode(), context) for each in (got, expected))
    return context.subtract(ours, theirs).copy_abs()


def _context() -> "Context":
    from decimal import Context

    return Context(prec=200, traps=[])
