"""Shows one `Dodge` in a view: the ship between ticks, and all that it meets."""

from collections import deque
from collections.abc import Sequence
from math import atan2, tau

from game.physics import Event
from game.physics.world import Point, State
from game.play import stars
from game.play.dodge import GRACE_TICKS, Dodge
from game.play.events import GameEvent, Hit
from game.play.guide import Guide
from game.play.ship import TICKS_PER_SECOND, Steer
from game.ui.views import moments
from game.ui.views.marks import Mark
from game.ui.views.play_marks import Gate, GuideLines, SparkMarks, StarMark
from game.ui.views.ships import UP, Ship, turned_toward
from game.ui.views.world_view import WorldView

_WAKE_TICKS = 14
_ARRIVAL_TICKS = 20


class ShipView:
    def __init__(self, view: WorldView, dodge: Dodge, scored: bool = False) -> None:
        """`scored` shows points, the chain and the tethers that would score."""
        self._view, self.dodge, self._scored = view, dodge, scored
        self.heading = UP
        self._focusing = False
        self._wake: deque[Point] = deque(maxlen=_WAKE_TICKS)
        self._guide = Guide(dodge.cursor)
        self._guide_lines, self._guided_tick = GuideLines([]), -1

    def follow(self, steer: Steer, events: Sequence[GameEvent]) -> None:
        """Take in a tick."""
        dodge, view = self.dodge, self._view
        view.follow(dodge.stretch.outline, [event for event in events if isinstance(event, Event)])
        self._focusing = steer.focus
        if not dodge.mid_tick:
            self._wake.append(dodge.previous_ship)
        if steer.x or steer.y:
            self.heading = turned_toward(self.heading, atan2(steer.y, steer.x) / tau)
        for event in events:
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
        return Ship(place, self.heading, dodge.grace / GRACE_TICKS, self._focusing, [*self._wake])

    def surroundings(self, share: float) -> list[Mark]:
        """The guide lines, open tethers, stars and sparks, at the moment of `between_ticks`."""
        dodge, places = self.dodge, self._view.positions
        if dodge.ticks != self._guided_tick and not dodge.mid_tick:
            self._guided_tick, self._guide_lines = dodge.ticks, GuideLines(self._guide.lines())
        state = tuple((x, y, 0.0, 0.0) for x, y in places)
        pairs = dodge.threads.open_pairs(state) if self._scored else []
        gates = [Gate(places[a], places[b]) for a, b in pairs]
        marks: list[Mark] = [self._guide_lines, *gates, *self._stars(state)]
        if dodge.stretch.sparks:
            solid: list[Point] = []
            hollow: list[Point] = []
            for spark in dodge.stretch.sparks:
                back = 1 - share if spark.age else 0
                place = spark.x - spark.dx * back, spark.y - spark.dy * back
                (hollow if spark.hollow else solid).append(place)
            marks.append(SparkMarks(solid, hollow))
        return marks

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
