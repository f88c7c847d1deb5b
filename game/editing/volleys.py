"""Adding, changing and removing a set-up's bullets."""

from dataclasses import replace
from math import dist, sqrt
from typing import Any

from game.editing import orbits
from game.editing.limits import clamped
from game.play import arena, bullets
from game.play.bullets import Volley
from game.play.limits import check_volleys
from game.play.scene import Scene

RING_SECONDS = 20.0
"""A new ring is born again this often, or Custom would have nothing left once it was torn."""
WIDEST_RING = 190.0

_GAP = 50.0
_RING_SPACING = 30.0
_BULLET_SPACING = 13.0
_ROOM = 14.0
"""Between a ball's surface and its closest ring."""
_SAFE_SHARE = 0.51
"""Of the way to its partner: a ring this far round a ball that has all the mass is barely bent."""
_FASTEST_READABLE = 130.0
"""Units a real second."""


def with_new_ring(scene: Scene) -> Scene:
    """One more, round the heaviest ball, and turning against the ring before it.

    A set-up that is not a level is slowed until its first ring can be read.
    Raises UnplayableError past the limits.
    """
    balls = scene.world.balls
    index = max(range(len(balls)), key=lambda each: balls[each].mass)
    ring = _ring_round(scene, index)
    if others := [volley.radius for volley in scene.bullets if volley.around == index]:
        inner, outer = min(others) - _RING_SPACING, max(others) + _RING_SPACING
        radius = inner if inner >= balls[index].radius + _ROOM else min(outer, WIDEST_RING)
        ring = _sized(replace(ring, speed=ring.speed * (-1) ** len(others)), radius)
    if not scene.bullets and not scene.is_level:
        speed = sqrt(scene.world.mutual_gravity * balls[index].mass / ring.radius)
        readable = [scale for scale in arena.TIME_SCALES if speed * scale <= _FASTEST_READABLE]
        time_scale = min(scene.time_scale, max(readable, default=arena.TIME_SCALES[0]))
        scene = replace(scene, time_scale=time_scale)
    return _with_volleys(scene, (*scene.bullets, ring))


def with_volley(scene: Scene, index: int, **changes: Any) -> Scene:
    """Raises UnplayableError past the limits."""
    volley = replace(scene.bullets[index], **changes)
    if volley.every is None:
        volley = replace(volley, times=None)
    if "gaps" in changes and volley.gaps:  # gaps take at most half of the ring
        volley = replace(volley, gap=min(max(volley.gap, _GAP), 180 / volley.gaps))
    return _with_volleys(scene, (*scene.bullets[:index], volley, *scene.bullets[index + 1 :]))


def with_next_centre(scene: Scene, index: int) -> Scene:
    """Round each ball in turn, and then round them all, at a size that suits the new centre."""
    around, count = scene.bullets[index].around, len(scene.world.balls)
    following = 0 if around is None else around + 1
    if following < count:
        ring = _ring_round(scene, following)
    else:
        ring = _sized(Volley(radius=0), WIDEST_RING - _RING_SPACING)
    changes: dict[str, Any] = {"around": ring.around}
    if scene.bullets[index].every == RING_SECONDS:  # any other pattern keeps its own shape
        changes |= {"radius": ring.radius, "count": ring.count}
    return with_volley(scene, index, **changes)


def without_volley(scene: Scene, index: int) -> Scene:
    return replace(scene, bullets=scene.bullets[:index] + scene.bullets[index + 1 :])


def _ring_round(scene: Scene, index: int) -> Volley:
    """It turns the way that the ball and its partner do."""
    world = scene.world
    ball, other = world.balls[index], world.balls[orbits.partner(world, index)]
    reach = _SAFE_SHARE * dist((ball.x, ball.y), (other.x, other.y))
    radius = reach * ball.mass / (ball.mass + other.mass)
    spin = (other.x - ball.x) * (other.vy - ball.vy) - (other.y - ball.y) * (other.vx - ball.vx)
    ring = Volley(
        around=index,
        radius=0,
        gaps=2,
        gap=_GAP,
        speed=1.0 if spin >= 0 else -1.0,
        every=RING_SECONDS,
        life=RING_SECONDS,
    )
    return _sized(ring, float(round(clamped(radius, (ball.radius + _ROOM, WIDEST_RING)))))


def _sized(ring: Volley, radius: float) -> Volley:
    """With its bullets too close for the ship to pass, and as many to each half."""
    count = 2 * round(3.14 * radius / _BULLET_SPACING)
    return replace(ring, radius=radius, count=min(count, bullets.MAX_ALIVE))


def _with_volleys(scene: Scene, volleys: tuple[Volley, ...]) -> Scene:
    changed = replace(scene, bullets=volleys)
    check_volleys(changed)
    return changed
