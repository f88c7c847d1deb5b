"""Arrows on the balls: velocity, momentum, the force of gravity, and a collision's impulses."""

from math import hypot, sqrt

from game.lab import totals
from game.lab.space import Vector
from game.physics import World
from game.physics.world import State
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.theme import Colour
from game.ui.views.camera import Camera
from game.ui.views.marks import arrowhead

KINDS = ("velocity", "momentum", "force")
_LONGEST = 2.0
"""Times the usual length. Past it, all the arrows shrink together."""


def vectors(kind: str, world: World, shown: State) -> list[Vector]:
    if kind == "force":
        return totals.gravity(world, shown)
    masses = [ball.mass if kind == "momentum" else 1.0 for ball in world.balls]
    return [(m * vx, m * vy) for m, (_, _, vx, vy) in zip(masses, shown, strict=True)]


def usual_size(kind: str, world: World, start: State, height: float) -> float:
    """From the start alone, so that the arrows' scale gives nothing away."""
    largest = max(hypot(*vector) for vector in vectors(kind, world, start))
    if kind == "force":
        return largest
    falling = sqrt(abs(world.uniform_gravity) * height)
    heaviest = max(ball.mass for ball in world.balls)
    return max(largest, falling * heaviest if kind == "momentum" else falling)


def draw_arrows(
    pen: Pen,
    camera: Camera,
    shown: State,
    radii: list[float],
    arrows: list[Vector],
    usual: tuple[float, float],
    colour: Colour | None = None,
) -> None:
    """From each ball's edge. `usual` pairs a vector's size with its arrow's length in points."""
    sizes = [hypot(*arrow) for arrow in arrows]
    if not (reference := max(usual[0], max(sizes) / _LONGEST)):
        return
    for index, (ball, arrow, size) in enumerate(zip(shown, arrows, sizes, strict=True)):
        if (length := usual[1] * size / reference) < 2:
            continue
        x, y = camera.place(*ball[:2])
        start, tip = (
            (x + arrow[0] / size * reach, y - arrow[1] / size * reach)
            for reach in (radii[index], radii[index] + length)
        )
        ink = colour or pen.mix(theme.ball_colour(index), theme.WHITE, 0.4)
        pen.line([start, tip], ink, 2)
        pen.line(arrowhead(start, tip, min(length / 2, 9)), ink, 2)
