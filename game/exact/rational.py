"""Fractions. The standard library's need `decimal`, which pygbag's runtime lacks."""

from math import gcd


class Rational:
    """In lowest terms, with a positive denominator. Mixes with whole numbers."""

    __slots__ = ("denominator", "numerator")

    def __init__(self, numerator: int, denominator: int = 1) -> None:
        if not denominator:
            raise ZeroDivisionError("division by zero")
        common = gcd(numerator, denominator)
        if denominator < 0:
            common = -common
        self.numerator, self.denominator = numerator // common, denominator // common

    def __add__(self, other: "int | Rational") -> "Rational":
        if not isinstance(other, int | Rational):
            return NotImplemented
        top = self.numerator * other.denominator + other.numerator * self.denominator
        return Rational(top, self.denominator * other.denominator)

    def __mul__(self, other: "int | Rational") -> "Rational":
        if not isinstance(other, int | Rational):
            return NotImplemented
        return Rational(self.numerator * other.numerator, self.denominator * other.denominator)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> "Rational":
        return Rational(-self.numerator, self.denominator)

    def __sub__(self, other: "int | Rational") -> "Rational":
        if not isinstance(other, int | Rational):
            return NotImplemented
        return self + -other

    def __rsub__(self, other: int) -> "Rational":
        return -self + other

    def __truediv__(self, other: "int | Rational") -> "Rational":
        if not isinstance(other, int | Rational):
            return NotImplemented
        return Rational(self.numerator * other.denominator, self.denominator * other.numerator)

    def __rtruediv__(self, other: int) -> "Rational":
        return Rational(other * self.denominator, self.numerator)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, int | Rational):
            return NotImplemented
        return self.numerator == other.numerator and self.denominator == other.denominator

    def __hash__(self) -> int:
        return hash(self.numerator) if self.denominator == 1 else hash(float(self))

    def __bool__(self) -> bool:
        return self.numerator != 0

    def __float__(self) -> float:
        return self.numerator / self.denominator

    def __repr__(self) -> str:
        return f"Rational({self.numerator}, {self.denominator})"
