"""Gathers keys, on-screen arrows and dragging into the one input of a tick."""

from collections.abc import Hashable, Iterable

from game.physics.world import Point
from game.play import ship
from game.play.dodge import Dodge
from game.play.ship import FULL, Steer
from game.ui.toolkit.actions import DIRECTIONS, Action


class Steering:
    def __init__(self) -> None:
        self._held: dict[Hashable, frozenset[Action]] = {}
        self._tapped: set[Action] = set()
        self._owed: Point = (0.0, 0.0)
        self._finger: Point = (0.0, 0.0)

    def hold(self, source: Hashable, actions: Iterable[Action]) -> None:
        """`source` is a key's name or a pointer's id."""
        self._held[source] = held = frozenset(actions)
        self._tapped |= held  # a tap that ends before the next tick still counts

    def release(self, source: Hashable) -> None:
        self._held.pop(source, None)

    def release_all(self) -> None:
        self._held.clear()
        self.forget()

    def forget(self) -> None:
        """Drop input that no tick has used."""
        self._tapped.clear()
        self._owed = (0.0, 0.0)

    def holds(self, action: Action) -> bool:
        return any(action in actions for actions in self._held.values())

    def follow_finger(self, phase: str, place: Point) -> None:
        """The ship is owed each movement of the finger, whose `place` is in world units."""
        if phase in ("move", "up"):
            (x, y), (last_x, last_y) = place, self._finger
            self._owed = self._owed[0] + x - last_x, self._owed[1] + y - last_y
        else:
            self.forget()
        self._finger = place

    def take_arrows(self) -> Steer:
        actions = self._tapped.union(*self._held.values())
        self._tapped = set()
        pushes = [DIRECTIONS[action] for action in actions if action in DIRECTIONS]
        x, y = sum(x for x, _ in pushes), sum(y for _, y in pushes)
        return Steer(x * FULL, y * FULL, Action.FOCUS in actions)

    def take(self, dodge: Dodge) -> Steer:
        """The arrows, or else a step toward where the finger's movement has sent the ship."""
        steer = self.take_arrows()
        if steer.x or steer.y or self._owed == (0, 0):
            self._owed = (0.0, 0.0)
            return steer
        x, y = dodge.ship
        target = ship.confine((x + self._owed[0], y + self._owed[1]), dodge.in_ring)
        steer = ship.steer_toward(dodge.ship, target)
        x, y = ship.move(dodge.ship, steer, dodge.in_ring)
        self._owed = target[0] - x, target[1] - y
        return steer
