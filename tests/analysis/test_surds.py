from fractions import Fraction
from math import sqrt
from random import Random

import sympy
from pytest import approx

from game.analysis.surds import Roots, sign, written


def test_a_root_that_earlier_ones_can_express_adds_none():
    roots = Roots()
    two, three = roots.sqrt(Fraction(2)), roots.sqrt(Fraction(3))
    assert roots.sqrt(Fraction(9, 4)) == Fraction(3, 2)
    assert roots.sqrt(Fraction(24)) == 2 * two * three
    assert roots.sqrt(5 - 2 * two * three) == three - two
    assert len(roots) == 2


def test_a_sign_is_exact_however_near_zero():
    small = Roots().sqrt(Fraction(2)) - 1
    for _ in range(10):
        small *= small  # in the end 1e-392, as the difference of two 392-digit terms
    assert (sign(small), sign(-small), sign(small - small)) == (1, -1, 0)


def test_nested_roots_agree_with_floats_and_with_sympy():
    rng = Random(0)
    for _ in range(15):
        roots, exact, rough = Roots(), Fraction(1), 1.0
        for _ in range(3):
            a, b = rng.randint(1, 9), rng.randint(1, 9)
            exact = (b - roots.sqrt(exact * exact + a)) / (exact * exact + b) - exact
            rough = (b - sqrt(rough * rough + a)) / (rough * rough + b) - rough
        assert float(exact) == approx(rough)
        assert float(sympy.sympify(written(exact))) == approx(rough)
        assert sign(exact) * rough > 0
        assert exact / exact == 1
