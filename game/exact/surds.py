"""Exact numbers made of fractions and square roots, nested to any depth.

SymPy would not do for this: its simplification of nested roots has no bound on its time, and
cannot always tell a zero. Here each number has one form, a + b·√r with a, b and r made of earlier
roots only, so every sign is decided exactly in a known number of steps.
"""

from dataclasses import dataclass
from math import inf, isqrt
from typing import TypeAlias

from game.exact.rational import Rational

Exact: TypeAlias = "Rational | Surd"
_Operand: TypeAlias = "int | Rational | Surd"

ZERO, ONE = Rational(0), Rational(1)

_SCALE = 1 << 400
"""A root's approximation is a whole number of these parts: ample for rounding to a float."""


class TooLargeError(Exception):
    """A number has outgrown what its caller is willing to work with."""


class TooManyRootsError(TooLargeError):
    pass


@dataclass(frozen=True, eq=False)
class Root:
    """A square root that the earlier ones, of lower `level`, cannot express."""

    level: int
    square: Exact
    approximation: Rational


@dataclass(frozen=True)
class Surd:
    """a + b·root, where b is not zero. So a Surd is never zero, and never rational."""

    a: Exact
    b: Exact
    root: Root

    def __add__(self, other: _Operand) -> Exact:
        root = self._outer_root(other)
        (a, b), (c, d) = _split(self, root), _split(other, root)
        return _join(a + c, b + d, root)

    def __mul__(self, other: _Operand) -> Exact:
        if not other:
            return ZERO
        root = self._outer_root(other)
        (a, b), (c, d) = _split(self, root), _split(other, root)
        return _join(a * c + b * d * root.square, a * d + b * c, root)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Exact:
        return Surd(-self.a, -self.b, self.root)

    def __sub__(self, other: _Operand) -> Exact:
        return self + -other

    def __rsub__(self, other: _Operand) -> Exact:
        return -self + other

    def __truediv__(self, other: _Operand) -> Exact:
        return self * (ONE / other)

    def __rtruediv__(self, other: _Operand) -> Exact:
        norm = self.a * self.a - self.b * self.b * self.root.square
        return Surd(self.a, -self.b, self.root) * (ONE / norm) * other

    def __float__(self) -> float:
        return float(_approximate(self))

    def _outer_root(self, other: _Operand) -> Root:
        if isinstance(other, Surd) and other.root.level > self.root.level:
            return other.root
        return self.root


class Roots:
    """Takes square roots. Numbers can be combined only if they come from the same `Roots`."""

    def __init__(self, most: float = inf) -> None:
        self._most = most
        self._roots: list[Root] = []

    def __len__(self) -> int:
        return len(self._roots)

    def sqrt(self, square: Exact) -> Exact:
        if (known := self._find(square, len(self._roots))) is not None:
            return known
        if len(self._roots) >= self._most:
            raise TooManyRootsError
        near = _approximate(square)
        top, bottom = near.numerator, near.denominator
        approximation = Rational(isqrt(top * bottom * _SCALE * _SCALE), bottom * _SCALE)
        self._roots.append(Root(len(self._roots), square, approximation))
        return Surd(ZERO, ONE, self._roots[-1])

    def _find(self, square: Exact, count: int) -> "Exact | None":
        """The square root in terms of the first `count` roots, if they suffice."""
        if sign(square) < 0:
            return None
        if not count:
            assert isinstance(square, Rational)
            guess = Rational(isqrt(square.numerator), isqrt(square.denominator))
            return guess if guess * guess == square else None
        # (c + d·√r)² = a + b·√r means c² + d²·r = a and 2·c·d = b.
        root = self._roots[count - 1]
        a, b = _split(square, root)
        if not b:
            if (c := self._find(a, count - 1)) is not None:
                return c
            d = self._find(a / root.square, count - 1)
            return None if d is None else _join(ZERO, d, root)
        if (norm := self._find(a * a - b * b * root.square, count - 1)) is None:
            return None
        for c_squared in (a + norm) / 2, (a - norm) / 2:
            if c := self._find(c_squared, count - 1):
                found = _join(c, b / (2 * c), root)
                return found * sign(found)
        return None


def sign(number: Exact) -> int:
    if isinstance(number, Surd):
        return sign_with_root(number.a, number.b, number.root.square)
    return (number.numerator > 0) - (number.numerator < 0)


def sign_with_root(a: Exact, b: Exact, square: Exact) -> int:
    """The sign of a + b·√square, without taking the root."""
    first, second = sign(a), sign(b) if square else 0
    if first * second >= 0:
        return first or second
    return first * sign(a * a - b * b * square)


def coefficients(number: Exact) -> list[Rational]:
    """The fraction in each of the number's terms."""
    if isinstance(number, Surd):
        return coefficients(number.a) + coefficients(number.b)
    return [number] if number else []


def _split(number: _Operand, root: Root) -> tuple[Exact, Exact]:
    if isinstance(number, Surd) and number.root is root:
        return number.a, number.b
    return Rational(number) if isinstance(number, int) else number, ZERO


def _join(a: Exact, b: Exact, root: Root) -> Exact:
    return Surd(a, b, root) if b else a


def _approximate(number: Exact) -> Rational:
    if isinstance(number, Surd):
        return _approximate(number.a) + _approximate(number.b) * number.root.approximation
    return number
