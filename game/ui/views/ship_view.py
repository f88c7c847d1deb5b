"""Shows a ship's flight: where it is between ticks, and its hits and near misses."""

from collections.abc import Sequence
from math import atan2, tau

from game.physics import Event
from game.play.dodge import GRACE_TICKS, Dodge
from game.play.events import GameEvent, Hit, NearMiss
from game.play.ship import TICKS_PER_SECOND, Steer
from game.ui.graphics import theme
from game.ui.views.effects import Caption, Ring
from game.ui.views.ships import Ship
from game.ui.views.world_view import WorldView

_TURN_PER_TICK = 0.35


class ShipView:
    def __init__(self, view: WorldView, dodge: Dodge) -> None:
        self._view, self._dodge = view, dodge
        self._heading, self._focusing = 0.25, False

    def follow(self, steer: Steer, events: Sequence[GameEvent]) -> None:
        collisions = [event for event in events if isinstance(event, Event)]
        self._view.follow(self._dodge.path, collisions)
        self._focusing = steer.focus
        if steer.x or steer.y:
            turn = (atan2(steer.y, steer.x) / tau - self._heading + 0.5) % 1 - 0.5
            self._heading += turn * _TURN_PER_TICK
        for event in events:
            if isinstance(event, Hit):
                self._show_hit(event)
            elif isinstance(event, NearMiss):
                self._show_near_miss(event)

    def _show_hit(self, hit: Hit) -> None:
        text = f"−{-hit.points}" if hit.points else ""
        self._view.effects.add(
            Ring(hit.place, 0.8, theme.WHITE, 60), Caption(hit.place, 0.8, theme.WHITE, text)
        )
        self._view.effects.add(Ring(hit.place, 0.6, theme.RED, 38))
        if not self._view.appearance.reduced_motion:
            self._view.effects.jolt()

    def _show_near_miss(self, miss: NearMiss) -> None:
        text = f"+{miss.points}" if miss.points else ""
        self._view.effects.add(
            Ring(miss.place, 0.6, theme.YELLOW, 18), Caption(miss.place, 0.6, theme.YELLOW, text)
        )

    def between_ticks(self, share: float) -> Ship:
        """Show the moment `share` of the way through the last tick, and return the ship's mark."""
        dodge = self._dodge
        if dodge.ticks and not dodge.mid_tick:
            self._view.t = dodge.simulation.t - (1 - share) * dodge.time_scale / TICKS_PER_SECOND
        (x0, y0), (x1, y1) = dodge.previous_ship, dodge.ship
        place = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
        return Ship(place, self._heading, dodge.grace / GRACE_TICKS, self._focusing)
