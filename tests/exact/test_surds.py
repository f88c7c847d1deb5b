from math import sqrt
from random import Random

import sympy
from pytest import approx

from game.analysis.exact import written
from game.exact.rational import Rational
from game.exact.surds import Roots, sign


def test_a_root_that_earlier_ones_can_express_adds_none():
    roots = Roots()
    two, three = roots.sqrt(Rational(2)), roots.sqrt(Rational(3))
    assert roots.sqrt(Rational(9, 4)) == Rational(3, 2)
    assert roots.sqrt(Rational(24)) == 2 * two * three
    assert roots.sqrt(5 - 2 * two * three) == three - two
    assert len(roots) == 2


def test_a_sign_is_exact_however_near_zero():
    small = Roots().sqrt(Rational(2)) - 1
    for _ in range(10):
        small *= small  # in the end 1e-392, as the difference of two 392-digit terms
    assert (sign(small), sign(-small), sign(small - small)) == (1, -1, 0)


def test_nested_roots_agree_with_floats_and_with_sympy():
    rng = Random(0)
    for _ in range(15):
        roots, exact, rough = Roots(), Rational(1), 1.0
        for _ in range(3):
            a, b = rng.randint(1, 9), rng.randint(1, 9)
            exact = (b - roots.sqrt(exact * exact + a)) / (exact * exact + b) - exact
            rough = (b - sqrt(rough * rough + a)) / (rough * rough + b) - rough
        assert float(exact) == approx(rough)
        assert float(sympy.sympify(written(exact))) == approx(rough)
        assert sign(exact) * rough > 0
        assert exact / exact == 1
