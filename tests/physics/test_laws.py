from fractions import Fraction
from random import Random

import numpy as np
import pytest
from pytest import approx

from game.physics.laws import componentwise, normal, reflect


def encounters(dimensions):
    rng = Random(dimensions)
    for _ in range(100):
        masses = [10 ** rng.uniform(-3, 3) for _ in range(2)]
        yield *masses, *([rng.uniform(-9, 9) for _ in range(dimensions)] for _ in range(3))


@pytest.mark.parametrize("law", [normal, componentwise])
@pytest.mark.parametrize("dimensions", [1, 2, 3])
def test_momentum_and_energy_are_kept(law, dimensions):
    for m1, m2, v1, v2, d in encounters(dimensions):
        masses, before, after = np.array([m1, m2]), np.array([v1, v2]), law(m1, m2, v1, v2, d)
        assert masses @ after == approx(masses @ before, abs=1e-9)
        assert masses @ np.square(after).sum(1) == approx(masses @ (before**2).sum(1), rel=1e-12)


def test_in_three_dimensions_normal_reverses_only_the_approach_along_the_line_of_centres():
    for m1, m2, v1, v2, d in encounters(3):
        before, after = np.subtract(v1, v2), np.subtract(*normal(m1, m2, v1, v2, d))
        assert after @ d == approx(-before @ d, abs=1e-9)
        assert np.cross(after, d) == approx(np.cross(before, d), abs=1e-9)


def test_componentwise_swaps_the_velocities_of_equal_masses_wherever_they_touch():
    assert componentwise(2, 2, [1, 2], [3, -4], [0.6, 0.8]) == ([3, -4], [1, 2])


@pytest.mark.parametrize("law", [normal, componentwise])
def test_fractions_stay_exact(law):
    one = Fraction(1)
    assert law(one, 2 * one, [one], [-one], [-one]) == ([Fraction(-5, 3)], [Fraction(1, 3)])


def test_a_wall_reverses_only_the_normal_part():
    assert reflect(5, 0, -0.6, 0.8) == approx((1.4, 4.8))
