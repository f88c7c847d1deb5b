"""Gathers keys, on-screen arrows and dragging into the one input of a tick."""

from collections.abc import Iterable, Mapping
from math import hypot
from typing import Literal

from game.physics.world import Point
from game.play import ship
from game.play.dodge import Dodge
from game.play.ship import FULL, Steer
from game.ui.toolkit.actions import DIRECTIONS, SHIFTS, Action, is_gamepad

FADE_SECONDS = 0.4
DRAG_HABIT = 240.0
"""Whoever drags this many units of the arena without touching an arrow steers by dragging."""


class Steering:
    """Knows what is held down, on whatever screen it went down."""

    def __init__(self) -> None:
        self.bindings: Mapping[str, Action] = {}
        self.device: Literal["keys", "gamepad", "mouse", "touch"] = "keys"
        """What the player last pressed anything with."""
        self.by_keys = False
        """Whether keys or a gamepad have steered since a mouse or a finger last moved."""
        self.on_screen_opacity = 1.0
        """Of the on-screen arrows, which fade while `by_keys` and come back at once."""
        self.arrows_are_settled = False
        """Whether dragging is no longer to fold the on-screen arrows away."""
        self._dragged_since_arrow = 0.0
        self._keys: set[str] = set()
        self._pointers: dict[int, frozenset[Action]] = {}
        self._tapped: set[Action] = set()
        self._drag_left: Point = (0.0, 0.0)
        self._dragged = Steer()

    def update(self, dt: float) -> None:
        faded = max(0.0, self.on_screen_opacity - dt / FADE_SECONDS)
        self.on_screen_opacity = faded if self.by_keys else 1.0

    def hold_key(self, name: str) -> None:
        self._keys.add(name)
        if action := self.bindings.get(name):
            self.tap([action])

    def release_key(self, name: str) -> None:
        self._keys.discard(name)

    def release_keyboard(self) -> None:
        """Without the focus a key's release goes unheard. A gamepad's does not."""
        self._keys = set(filter(is_gamepad, self._keys))
        self.forget()

    def hold(self, pointer: int, actions: Iterable[Action]) -> None:
        self._pointers[pointer] = frozenset(actions)
        self.tap(self._pointers[pointer])
        if not self._pointers[pointer].isdisjoint(DIRECTIONS):
            self._dragged_since_arrow = 0.0

    def tap(self, actions: Iterable[Action]) -> None:
        """They count for the next tick, even if released before it."""
        self._tapped.update(actions)

    def release(self, pointer: int) -> None:
        self._pointers.pop(pointer, None)

    def _held(self) -> set[Action]:
        by_keys = {self.bindings[key] for key in self._keys if key in self.bindings}
        return by_keys.union(*self._pointers.values())

    @property
    def idle(self) -> bool:
        """Whether no direction is held."""
        return self._held().isdisjoint(DIRECTIONS)

    @property
    def wants_to_move(self) -> bool:
        """Whether a direction is held or was tapped, or a finger has moved more than a tap does."""
        is_tapped = not self._tapped.isdisjoint(DIRECTIONS)
        return is_tapped or not self.idle or hypot(*self._drag_left) > ship.RADIUS

    def forget(self) -> None:
        """Drop input that no tick has used."""
        self._tapped.clear()
        self._drag_left = (0.0, 0.0)

    def holds(self, action: Action) -> bool:
        return action in self._held()

    @property
    def shifted(self) -> bool:
        return not self._keys.isdisjoint(SHIFTS)

    @property
    def prefers_dragging(self) -> bool:
        return self._dragged_since_arrow >= DRAG_HABIT and not self.arrows_are_settled

    def drag(self, dx: float, dy: float) -> None:
        """The ship repeats a finger's movement, given in the arena's units, or half under Focus."""
        gain = 0.5 if self.holds(Action.FOCUS) else 1.0
        self._drag_left = self._drag_left[0] + gain * dx, self._drag_left[1] + gain * dy
        self._dragged_since_arrow += hypot(dx, dy)

    def take_arrows(self) -> Steer:
        actions = self._tapped | self._held()
        self._tapped = set()
        pushes = [DIRECTIONS[action] for action in actions if action in DIRECTIONS]
        x, y = sum(x for x, _ in pushes), sum(y for _, y in pushes)
        return Steer(x * FULL, y * FULL, Action.FOCUS in actions)

    def take(self, dodge: Dodge, assist: bool = False) -> Steer:
        """The arrows, or else a step toward where the finger's movement has sent the ship.

        Focus slows the game if the ship's meter or `assist` allows it, and otherwise the ship.
        """
        steer = dodge.meter.applied_to(self.take_arrows(), assist)
        if steer.x or steer.y or self._drag_left == (0, 0):
            self._drag_left = (0.0, 0.0)
            return steer
        x, y = dodge.ship
        target = ship.confine((x + self._drag_left[0], y + self._drag_left[1]), dodge.in_ring)
        # Under Focus a stride is half as long, so the distance takes twice as many.
        aim = (2 * target[0] - x, 2 * target[1] - y) if steer.focus else target
        self._dragged = ship.steer_toward(dodge.ship, aim, self._dragged)
        steer = self._dragged._replace(focus=steer.focus, slow=steer.slow)
        x, y = ship.move(dodge.ship, steer, dodge.in_ring)
        self._drag_left = target[0] - x, target[1] - y
        return steer
