"""Shows one `Dodge` in a view: the ship between ticks, and all that it meets."""

from collections import deque
from collections.abc import Sequence
from math import atan2, hypot, tau

from game.physics import Event
from game.physics.world import Point, State
from game.play import stars
from game.play.dodge import GRACE_TICKS, Dodge
from game.play.events import GameEvent, Grazed, Hit
from game.play.guide import Guide
from game.play.ship import RADIUS, TICKS_PER_SECOND, Steer
from game.ui.views import moments
from game.ui.views.bullet_marks import BulletMarks
from game.ui.views.marks import Mark
from game.ui.views.play_marks import Gates, GuideLines, StarMark
from game.ui.views.ships import UP, Ship, turned_toward
from game.ui.views.world_view import WorldView

_WAKE_TICKS = 14
_POST_GAP = 3.0
_ARRIVAL_TICKS = 20
_TICKS_BETWEEN_GRAZES = 5
"""Sooner ones show nothing, or a wall of bullets would be lost in sparkle."""


class ShipView:
    def __init__(self, view: WorldView, dodge: Dodge, scored: bool = False) -> None:
        """`scored` shows points and the chain."""
        self._view, self.dodge, self._scored = view, dodge, scored
        self.heading = UP
        self.steer = Steer()
        self._graze_shown_at = -_TICKS_BETWEEN_GRAZES
        self._wake: deque[Point] = deque(maxlen=_WAKE_TICKS)
        self._guide = Guide(dodge.cursor)
        self._guide_lines, self._guided_tick = GuideLines([]), -1

    def follow(self, steer: Steer, events: Sequence[GameEvent]) -> None:
        """Take in a tick."""
        dodge, view = self.dodge, self._view
        view.follow(dodge.stretch.outline, [event for event in events if isinstance(event, Event)])
        self.steer = steer
        if not dodge.mid_tick:
            self._wake.append(dodge.previous_ship)
        if steer.x or steer.y:
            self.heading = turned_toward(self.heading, atan2(steer.y, steer.x) / tau)
        for event in events:
            if isinstance(event, Grazed):
                if dodge.ticks < self._graze_shown_at + _TICKS_BETWEEN_GRAZES:
                    continue
                self._graze_shown_at = dodge.ticks
            view.show_effects(moments.effects_of(event, dodge.ship))
            if self._scored:
                view.show_effects(moments.score_effects(event, dodge.ship))
            if isinstance(event, Hit) and not view.appearance.reduced_motion:
                view.effects.jolt()

    def between_ticks(self, share: float) -> Ship:
        """Show the moment `share` of the way through the last tick, and return the ship's mark."""
        dodge = self.dodge
        if dodge.ticks and not dodge.mid_tick:
            self._view.t = dodge.stretch.t - (1 - share) * dodge.time_scale / TICKS_PER_SECOND
        (x0, y0), (x1, y1) = dodge.previous_ship, dodge.ship
        place = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
        focusing, meter = self.steer.focus or self.steer.slow, dodge.meter
        ship = Ship(place, self.heading, dodge.grace / GRACE_TICKS, focusing, [*self._wake])
        if meter.share < 1 and not meter.overdrawn:
            ship.meter = meter.share
        return ship

    def bullets(self, share: float) -> list[BulletMarks]:
        """With the sparks, at the moment of `between_ticks`."""
        dodge, marks = self.dodge, []
        stretch, ticks_on = dodge.stretch, share - 1 if dodge.ticks and not dodge.mid_tick else 0
        if stretch.bullets.tags:
            marks.append(BulletMarks.of(stretch.bullets, ticks_on))
        if stretch.sparks:
            marks.append(BulletMarks.of_sparks(stretch.sparks, ticks_on))
        return marks

    def surroundings(self, ship: Point) -> list[Mark]:
        """The guide lines, gates and stars, at the moment of `between_ticks`."""
        dodge, places = self.dodge, self._view.positions
        if dodge.ticks != self._guided_tick and not dodge.mid_tick:
            self._guided_tick, self._guide_lines = dodge.ticks, GuideLines(self._guide.lines())
        state = tuple((x, y, 0.0, 0.0) for x, y in places)
        marks: list[Mark] = [self._guide_lines, *self._stars(state)]
        if spans := self._gate_spans(state):
            marks.insert(0, Gates(spans, ship))
        return marks

    def _gate_spans(self, state: State) -> list[tuple[Point, Point]]:
        """Of the pairs that can be threaded, and that leave the ship room to."""
        balls, spans = self.dodge.world.balls, []
        for a, b in self.dodge.threads.open_pairs(state):
            (xa, ya, _, _), (xb, yb, _, _) = state[a], state[b]
            dx, dy = xb - xa, yb - ya
            length = hypot(dx, dy)
            if length - balls[a].radius - balls[b].radius > 2 * RADIUS:
                p, q = (
                    (balls[a].radius + _POST_GAP) / length,
                    (balls[b].radius + _POST_GAP) / length,
                )
                spans.append(((xa + p * dx, ya + p * dy), (xb - q * dx, yb - q * dy)))
        return spans

    def _stars(self, state: State) -> list[StarMark]:
        queue = self.dodge.stars
        live, coming = queue.live, queue.next
        if live is None:
            return []
        star = StarMark(queue.place(live, state))
        if queue.life_left < 1:
            star.life_left = queue.life_left
        if queue.turn and not self._view.appearance.reduced_motion:
            star.arrival = min(1, queue.age / _ARRIVAL_TICKS)
        if isinstance(live, stars.RidingStar):
            star.carriers = [state[ball][:2] for ball in live.balls]
        return (
            [star] if coming is None else [StarMark(queue.place(coming, state), live=False), star]
        )
