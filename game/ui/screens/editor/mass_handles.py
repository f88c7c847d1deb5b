"""A ball's mass as a halo, and a knob that is dragged out to make it heavier."""

from cmath import rect
from collections.abc import Callable
from math import tau

from game.formats.numbers import format_number
from game.physics import World
from game.physics.world import Point
from game.play.ship import SIDE
from game.ui.screens.dialogs.field import Field
from game.ui.screens.editor.dragging import Grip
from game.ui.views.edit_marks import MassHalo

_GAP = 18.0
"""From the ball's surface to the knob of the lightest mass."""
_TRAVEL = 104.0
_WIDEST_HALO = 56.0
_REACH = SIDE / 2 - 12
_DIRECTIONS = [rect(1, tau * eighth / 8) for eighth in range(8)]
_CLEAR_OF_BALLS = 40.0


def mass_in_full(mass: float) -> str:
    """900,000 is more easily set beside 20,000 than 9e5 is."""
    return f"{mass:,.0f}" if mass == round(mass) and mass < 1e9 else format_number(mass, 5)


class MassHandle:
    """It slides as the slider of `field` does, along a rail that points away from the ball."""

    def __init__(self, world: World, index: int, field: Field) -> None:
        ball = world.balls[index]
        self._index, self._field, self._share = index, field, field.share_of(field.value)
        self._centre, self._direction = complex(ball.x, ball.y), _rail_direction(world, index)
        self._radius = ball.radius

    def _place(self, share: float) -> Point:
        place = self._centre + self._direction * (self._radius + _GAP + share * _TRAVEL)
        return place.real, place.imag

    def mark(self, caption: str) -> MassHalo:
        centre = self._centre.real, self._centre.imag
        rail = self._place(0), self._place(1)
        halo, knob = self._radius + _WIDEST_HALO * self._share, self._place(self._share)
        number = mass_in_full(self._field.value)
        return MassHalo(self._index, centre, halo, rail, knob, caption, number)

    def grip(self, select: Callable[[], object]) -> Grip:
        knob = self._place(self._share)
        return Grip(knob, knob, 0.0, select, self._slide)

    def _slide(self, place: Point) -> None:
        reach = ((complex(*place) - self._centre) / self._direction).real
        share = max(0.0, min(1.0, (reach - self._radius - _GAP) / _TRAVEL))
        # A typed mass, perhaps beyond the rail, stays until the knob has really moved.
        field = self._field
        field.set(field.value if abs(share - self._share) < 0.005 else field.value_at(share))


def _rail_direction(world: World, index: int) -> complex:
    """Inside the box, clear of the other balls, and as far from the ball's arrow as that allows."""
    ball = world.balls[index]
    centre, velocity = complex(ball.x, ball.y), complex(ball.vx, ball.vy) or 1j
    others = [complex(b.x, b.y) for b in world.balls if b is not ball]

    def merit(direction: complex) -> tuple[bool, bool, bool, float]:
        middle, end = (centre + direction * (ball.radius + _GAP + s * _TRAVEL) for s in (0.4, 1))
        along_arrow = (direction / velocity).real * abs(velocity)
        return (
            max(abs(end.real), abs(end.imag)) <= _REACH,
            along_arrow < 0.6,
            all(
                abs(place - other) > _CLEAR_OF_BALLS for place in (middle, end) for other in others
            ),
            -along_arrow,
        )

    return max(_DIRECTIONS, key=merit)
