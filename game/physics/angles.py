"""Sines and cosines that have the same bits on every platform, which `math`'s have not."""

from math import sqrt

_RADIANS_IN_DEGREE = 0.017453292519943295
_EXACT = {0: (1.0, 0.0), 30: (sqrt(3) / 2, 0.5), 45: (sqrt(0.5), sqrt(0.5))}


def direction(degrees: float) -> tuple[float, float]:
    """The unit vector at an angle anticlockwise from +x. Mirror images are exact."""
    quarters, rest = divmod(abs(degrees) % 360, 90)
    x, y = _within_octant(rest) if rest <= 45 else _within_octant(90 - rest)[::-1]
    for _ in range(int(quarters)):
        x, y = -y, x
    return x + 0.0, (-y if degrees < 0 else y) + 0.0


def _within_octant(degrees: float) -> tuple[float, float]:
    if degrees % 15 == 0 and int(degrees) in _EXACT:
        return _EXACT[int(degrees)]
    angle, cosine, sine = degrees * _RADIANS_IN_DEGREE, 1.0, 1.0
    for n in range(18, 0, -2):  # Taylor's series, by Horner's rule
        cosine = 1 - cosine * angle * angle / (n * (n - 1))
        sine = 1 - sine * angle * angle / (n * (n + 1))
    return cosine, sine * angle
