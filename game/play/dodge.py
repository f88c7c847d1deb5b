"""The tick loop that every mode shares."""

from copy import copy
from math import inf
from typing import Self

from game.physics import Simulation
from game.physics.world import Point, State
from game.play import arena, ship
from game.play.clearance import Pass, closest_approach, follow_passes
from game.play.events import GameEvent, Hit, NearMiss, StarTaken
from game.play.rules import Rules, Scoring
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND, Steer
from game.play.sparks import Sparks
from game.play.stars import StarQueue
from game.play.threads import Threads

GRACE_TICKS = TICKS_PER_SECOND

Waypoint = tuple[float, State]


class Dodge:
    """The ship on one layout, among its balls, stars and sparks: all that the arena shows.

    It reports what happens in each tick. A `Run` scores that, and says when the stage is over.
    With `glide_from`, the ship first glides from there to its start while the balls wait.
    """

    def __init__(
        self, scene: Scene, rules: Rules, stage: int = 1, glide_from: Point | None = None
    ) -> None:
        self.simulation = Simulation(scene.world)
        self.time_scale = scene.time_scale
        self.in_ring = rules.in_ring
        self._start = ship.confine(arena.ship_start(scene), rules.in_ring)
        self.ship = self.previous_ship = glide_from or self._start
        self.stars = StarQueue(scene.stars, rules)
        self.sparks = Sparks()
        self.threads = Threads(len(scene.world.balls) if rules.scoring is Scoring.CHAIN else 0)
        self.hits = self.near_misses = 0
        self.ticks = 0
        """Played so far, not counting the glide."""
        self.glide = rules.glide_ticks if glide_from else 0
        """Ticks left of the glide."""
        self.grace = 0
        """Ticks left in which the ship cannot be hit."""
        self.streak = self.best_streak = 0
        """Ticks since the last hit, and the most that has been."""
        self.path: list[Waypoint] = [(0.0, self.simulation.state)]
        """Where the balls went during the last call of `tick`."""
        self.clearances = [inf for _ in scene.world.balls]
        """The least distance from the ship's edge to each ball's, during the last tick."""
        self.clearance = inf
        """The least of those, and of the distances to sparks nearby."""
        self.mid_tick = False
        """Whether a tick ran out of budget. The next call resumes it, with the input it had."""
        self._has_sparks = rules.has_sparks(stage)
        self._passes = tuple(Pass.NONE for _ in scene.world.balls)
        self._span = (0.0, 0.0)

    @property
    def balls_hollow(self) -> bool:
        return self.glide > 0

    def ship_between_ticks(self, share: float) -> Point:
        """Where the ship was, `share` of the way through the last tick."""
        (x0, y0), (x1, y1) = self.previous_ship, self.ship
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share

    def copy(self) -> Self:
        """An independent dodge at the same moment. Its parts replace values, and mutate none."""
        twin = copy(self)
        twin.simulation = self.simulation.copy()
        twin.stars, twin.sparks = copy(self.stars), copy(self.sparks)
        twin.threads = copy(self.threads)
        return twin

    def tick(self, steer: Steer, budget: float = inf) -> list[GameEvent]:
        if self.glide:
            self._glide()
            return []
        if not self.mid_tick:
            self._begin(steer)
        start, end = self._span
        progress = self.simulation.advance(end, budget)
        self.mid_tick = not progress.finished
        self.path = [self.path[-1], *progress.waypoints(start, end)]
        if progress.finished:
            self.path.append((end, self.simulation.state))
        self._measure_clearances()
        events: list[GameEvent] = [*progress.events]
        if self._has_sparks:
            events += self.sparks.throw(progress.events)
        if progress.finished:
            events += self._judge()
        return events

    def _glide(self) -> None:
        # Speed falls evenly to nothing. Of the steps n, n − 1 … 1, the first is 2/(n + 1) of all.
        share = 2 / (self.glide + 1)
        self.glide -= 1
        self.previous_ship = x, y = self.ship
        self.ship = x + share * (self._start[0] - x), y + share * (self._start[1] - y)
        if not self.glide:
            self.ship = self._start

    def _begin(self, steer: Steer) -> None:
        self.previous_ship, self.ship = self.ship, ship.move(self.ship, steer, self.in_ring)
        now = self.simulation.t
        self._span = now, now + self.time_scale / TICKS_PER_SECOND
        self.clearances = [inf for _ in self.clearances]
        if self._has_sparks:
            self.sparks.move()

    def _measure_clearances(self) -> None:
        start, end = self._span
        x0, y0 = self.previous_ship
        vx, vy = (self.ship[0] - x0) / (end - start), (self.ship[1] - y0) / (end - start)
        clearances = []
        for index, ball in enumerate(self.simulation.world.balls):
            seen_from_ship = [
                (state[index][0] - x0 - vx * (t - start), state[index][1] - y0 - vy * (t - start))
                for t, state in self.path
            ]
            clearance = closest_approach(seen_from_ship) - ball.radius - ship.RADIUS
            clearances.append(min(self.clearances[index], clearance))
        self.clearances = clearances

    def _judge(self) -> list[GameEvent]:
        self.ticks += 1
        state = self.simulation.state
        self.clearance = min(*self.clearances, self.sparks.clearance(self.previous_ship, self.ship))
        hurt = self.grace > 0 or self.clearance <= 0
        events: list[GameEvent] = [*self._judge_hit()]

        self._passes, missed = follow_passes(self._passes, self.clearances, hurt)
        self.near_misses += len(missed)
        events += [NearMiss(self.ship, ball) for ball in missed]
        events += self.threads.tick(self.previous_ship, self.ship, state, hurt)
        for event in self.stars.tick(self.ship, state):
            events.append(event)
            if isinstance(event, StarTaken):
                self.threads.ready = True
        return events

    def _judge_hit(self) -> list[Hit]:
        if self.grace > 0:
            self.grace -= 1
        elif self.clearance <= 0:
            self.hits += 1
            self.grace, self.streak = GRACE_TICKS, 0
            nearest = min(self.clearances)
            return [Hit(self.ship, self.clearances.index(nearest) if nearest <= 0 else None)]
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)
        return []
