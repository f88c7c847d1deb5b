"""A ball rattling between a wall and another ball, in closed form.

Scale each velocity by the root of its ball's mass. Energy is then the square of the length of
(outer, inner), and every collision reflects that vector in one of two mirrors at an angle θ.
"""

from math import atan, ceil, pi, sqrt

COUNT_EQUATION = r"N = \left\lceil\frac{π}{θ}\right\rceil − 1,   tan θ = \sqrt{\frac{m_1}{m_2}}"


def angle(outer_mass: float, inner_mass: float) -> float:
    return atan(sqrt(inner_mass / outer_mass))


def collisions(theta: float) -> int:
    """How many mirrors a straight line crosses in a half turn that starts on one."""
    return ceil(round(pi / theta, 9)) - 1


def fold(direction: float, theta: float) -> float:
    """Where `direction` ends up once it has been reflected to lie between the mirrors."""
    return theta - abs(direction % (2 * theta) - theta)
