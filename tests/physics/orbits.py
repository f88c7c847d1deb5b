"""Worlds of three to five attracting balls in the arena, at the sizes and speeds of levels."""

from math import sqrt

from game.physics import Ball, World

SUN = 1e8
TIME_SCALE = 0.25
"""Simulated seconds to a real one, at which these balls move 100 to 300 units a second."""


def in_arena(*balls):
    """Each ball is x, y, vx, vy, mass and radius."""
    names = "x", "y", "vx", "vy", "mass", "radius"
    bodies = tuple(Ball(**dict(zip(names, ball, strict=True))) for ball in balls)
    return World(balls=bodies, box=(400, 400), mutual_gravity=1, collisions="componentwise")


def figure_eight(size=150, mass=SUN):
    """Chenciner and Montgomery's orbit. Its period is 6.32591398·sqrt(size³/mass)."""
    speed = sqrt(mass / size)
    x, y, vx, vy = 0.97000436 * size, -0.24308753 * size, 0.93240737 * speed, 0.86473146 * speed
    return in_arena(
        (x, y, vx / 2, vy / 2, mass, 14),
        (-x, -y, vx / 2, vy / 2, mass, 14),
        (0, 0, -vx, -vy, mass, 14),
    )


def trojans(r=150, planet=1e6):
    """A sun, a planet, and a speck at each of their two triangular Lagrange points."""
    total = SUN + planet
    spin, sun_x = sqrt(total / (r * r * r)), -r * planet / total
    places = [(0, 0, SUN, 36), (r, 0, planet, 14)]
    places += [(r / 2, side * r * sqrt(3) / 2, 1e-3, 6) for side in (1, -1)]
    return in_arena(
        *[(x + sun_x, y, -spin * y, spin * (x + sun_x), *rest) for x, y, *rest in places]
    )


def planet_with_moon(r=160, planet=2e7, apart=30):
    """The moon goes round backwards, which is the stabler way."""
    speed, share = sqrt((SUN + planet) / r), SUN / (SUN + planet)
    return in_arena(
        (r * (share - 1), 0, 0, speed * (share - 1), SUN, 30),
        (r * share, 0, 0, speed * share, planet, 12),
        (r * share + apart, 0, 0, speed * share - sqrt(planet / apart), 1, 6),
    )
