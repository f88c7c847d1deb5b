"""Exact numbers: rationals and square roots of them, as SymPy expressions."""

from decimal import Decimal
from typing import Any

from sympy import Pow, Rational, count_ops, expand, radsimp, sqrt
from sympy.core.evalf import PrecisionExhausted

from game.formats.numbers import match_expression

Exact = Any
"""A SymPy expression. SymPy publishes no types."""

MAX_DIGITS = 4000
MAX_OPERATIONS = 150
MAX_ROOTS = 6
"""Each glancing collision can nest a new root, and the cost multiplies with every one."""

_MAX_WRITTEN_DIGITS = 100
_LARGEST_INTEGER = 10**MAX_DIGITS
_SIGN_DIGITS = 300


def read(value: str | int | Decimal) -> Exact:
    """A number as it was written: 0.1 is one tenth."""
    if not isinstance(value, str):
        return _rational(Decimal(value))
    factor, radicand, divisor = (_rational(Decimal(part)) for part in match_expression(value))
    return factor * sqrt(radicand) / divisor


def _rational(value: Decimal) -> Exact:
    if abs(int(value.as_tuple().exponent)) > _MAX_WRITTEN_DIGITS:
        raise ValueError(f"{value:.3g} has too many digits for exact arithmetic")
    return Rational(*value.as_integer_ratio())


def tidy(number: Exact) -> Exact:
    """A sum of roots with rational factors, so that equal numbers look alike and stay small."""
    return number if number.is_Rational else expand(radsimp(expand(number)))


def sign(number: Exact) -> int:
    """Nested roots can hide a zero, so terms that cancel to 300 digits are taken to make one."""
    if not number.is_Rational:
        try:
            number = number.evalf(5, maxn=_SIGN_DIGITS, strict=True)
        except PrecisionExhausted:
            return 0
    return 1 if number.is_positive else -1 if number.is_negative else 0


def is_unwieldy(number: Exact) -> bool:
    return (
        any(max(abs(part.p), part.q) >= _LARGEST_INTEGER for part in number.atoms(Rational))
        or len(number.atoms(Pow)) > MAX_ROOTS
        or count_ops(number) > MAX_OPERATIONS
    )
