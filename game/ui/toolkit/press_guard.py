"""Keeps a press that was aimed at one thing from landing on what has taken its place."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from math import dist, inf

from game.physics.world import Point
from game.ui.graphics.theme import ROW, UNIT
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import PAD_SIZE

REACTION_SECONDS = 0.25
DOUBLE_TAP_SECONDS = 0.45
STEERING_PAUSE_SECONDS = 0.6
"""A player who leaves the arrows alone for this long has stopped steering."""
_LEAST_DRAG = 2 * UNIT


@dataclass(frozen=True)
class _Press:
    target: Hashable
    place: Point
    steered: bool
    may_drag: bool = False
    lifted_at: float = 0.0

    @property
    def lasts(self) -> float:
        return STEERING_PAUSE_SECONDS if self.steered else DOUBLE_TAP_SECONDS

    @property
    def reach(self) -> float:
        return PAD_SIZE if self.steered else ROW


class PressGuard:
    """A press counts only if the player can have seen what it lands on.

    So it is ignored on a screen that appeared less than a reaction time ago, and on whatever has
    appeared under a finger that is still tapping, as in a double tap, or in steering that goes on
    after the run has ended. Tapping one unchanged button, however fast, always counts.
    """

    def __init__(self) -> None:
        self._now = 0.0
        self._screen_shown_at = -inf
        self._key_steered_at = -inf
        self._down: dict[int, _Press] = {}
        self._lifted: list[_Press] = []

    def update(self, dt: float) -> None:
        self._now += dt
        self._lifted = [p for p in self._lifted if self._now < p.lifted_at + p.lasts]

    def note_new_screen(self) -> None:
        self._screen_shown_at = self._now

    def is_clear(self, box: Box) -> bool:
        """Whether a press anywhere in `box` is sure to count."""
        near = any(box.inset(-press.reach).contains(*press.place) for press in self._lifted)
        return not near and not self._screen_is_new

    @property
    def _screen_is_new(self) -> bool:
        return self._now < self._screen_shown_at + REACTION_SECONDS

    def admits(self, pointer: int, place: Point, target_at: Callable[[Point], Hashable]) -> bool:
        """Whether a pointer's press counts. `target_at` tells what is at a place now."""
        for earlier in self._lifted:
            near = dist(place, earlier.place) <= earlier.reach
            if near and target_at(earlier.place) != earlier.target:
                if earlier.steered:  # steering goes on until the player pauses
                    self._down[pointer] = earlier
                return False
        if self._screen_is_new:
            return False
        self.note_choice()
        self._down = {pointer: _Press(target_at(place), place, steered=False)}
        return True

    def note_press_in_play(
        self, pointer: int, place: Point, target: Hashable, on_arrow: bool
    ) -> None:
        """On an arrow, or where a drag would steer. It always counts."""
        self._down[pointer] = _Press(target, place, steered=on_arrow, may_drag=not on_arrow)

    def lift(self, pointer: int, place: Point) -> None:
        if press := self._down.pop(pointer, None):
            dragged = press.may_drag and dist(place, press.place) > _LEAST_DRAG
            steered = press.steered or dragged
            self._lifted.append(replace(press, steered=steered, lifted_at=self._now))

    def note_steering_key(self) -> None:
        self._key_steered_at = self._now

    def admits_direction_key(self) -> bool:
        """Whether an arrow key is meant to move the focus, and no longer the ship."""
        if self._now >= self._key_steered_at + STEERING_PAUSE_SECONDS:
            return True
        self.note_steering_key()
        return False

    def note_choice(self) -> None:
        """The player has pressed something on purpose, so what came before is over."""
        self._key_steered_at = -inf
        self._down.clear()
        self._lifted.clear()
