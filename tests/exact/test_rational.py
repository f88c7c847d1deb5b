import operator
from fractions import Fraction
from random import Random

import pytest

from game.exact.rational import Rational


@pytest.mark.parametrize("operation", [operator.add, operator.sub, operator.mul, operator.truediv])
def test_arithmetic_agrees_with_the_standard_library(operation):
    rng = Random(1)
    for _ in range(200):
        a, b, c, d = (rng.choice([-1, 1]) * rng.randint(1, 60) for _ in range(4))
        for ours, theirs in (
            (operation(Rational(a, b), Rational(c, d)), operation(Fraction(a, b), Fraction(c, d))),
            (operation(Rational(a, b), c), operation(Fraction(a, b), c)),
            (operation(c, Rational(a, b)), operation(c, Fraction(a, b))),
        ):
            assert (ours.numerator, ours.denominator) == theirs.as_integer_ratio()
