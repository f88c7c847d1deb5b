"""Exact numbers from floats, and as people write them."""

from math import isqrt, ulp

from game.exact.rational import Rational
from game.exact.surds import ONE, Exact, Roots, Surd

_LARGEST_DENOMINATOR = 100_000
_LARGEST_SQUARE_TAKEN_OUT = 1000


def recognise(value: float, roots: Roots) -> "Exact | None":
    """The simple fraction, or the root of one, that `value` was rounded from."""
    if (fraction := _simple_fraction(value)) is not None:
        return fraction
    if (square := _simple_fraction(value * value)) is not None:
        return roots.sqrt(square) * (1 if value > 0 else -1)
    return None


def _simple_fraction(value: float) -> Rational | None:
    """The first convergent of its continued fraction that is within rounding of `value`."""
    top, bottom = value.as_integer_ratio()
    p, q, earlier_p, earlier_q = 1, 0, 0, 1
    while bottom:
        whole, rest = divmod(top, bottom)
        top, bottom = bottom, rest
        p, q, earlier_p, earlier_q = whole * p + earlier_p, whole * q + earlier_q, p, q
        if q > _LARGEST_DENOMINATOR:
            break
        if abs(p / q - value) <= 4 * ulp(value):
            return Rational(p, q)
    return None


def with_radicals(number: Exact) -> str | None:
    """Such as "9/8 − √2/6". None if a root is nested in another."""
    if (terms := _terms(number, ONE)) is None:
        return None
    text = ""
    for factor, square in terms:
        outside, inside = _take_out_squares(square.numerator * square.denominator)
        factor = factor * outside / square.denominator
        if factor.numerator < 0:
            text += " − " if text else "−"
        elif text:
            text += " + "
        if abs(factor.numerator) != 1 or inside == 1:
            text += str(abs(factor.numerator))
        if inside != 1:
            text += f"√{inside}"
        if factor.denominator != 1:
            text += f"/{factor.denominator}"
    return text or "0"


def _terms(number: Exact, square: Rational) -> list[tuple[Rational, Rational]] | None:
    """number·√square as a sum of factor·√square."""
    if not isinstance(number, Surd):
        return [(number, square)] if number else []
    if isinstance(number.root.square, Surd):
        return None
    plain, rooted = _terms(number.a, square), _terms(number.b, square * number.root.square)
    return None if plain is None or rooted is None else plain + rooted


def _take_out_squares(number: int) -> tuple[int, int]:
    """a and b, where √number = a·√b."""
    outside = 1
    for factor in range(2, min(isqrt(number), _LARGEST_SQUARE_TAKEN_OUT) + 1):
        while number % (factor * factor) == 0:
            outside, number = outside * factor, number // (factor * factor)
    return outside, number
