"""The ship on a track: what it touches, passes and takes in each tick."""

from copy import copy
from math import inf
from typing import Self

from game.physics.world import Point, State
from game.play import arena, ship
from game.play.bullets import Swarm
from game.play.clearance import (
    Pass,
    ball_clearances,
    bullet_clearances,
    follow_passes,
    spark_clearance,
)
from game.play.events import GameEvent, Grazed, Hit, NearMiss, StarTaken
from game.play.focus import Meter
from game.play.rules import Rules, Scoring
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND, Steer
from game.play.stars import StarQueue
from game.play.threads import Threads
from game.play.track import Cursor, Dynamics, Stretch

GRACE_TICKS = TICKS_PER_SECOND


class Dodge:
    """The ship on one layout, with its place on that layout's track: all that the arena shows.

    It reports what happens in each tick. A `Run` scores that, and says when the stage is over.
    With `glide_from`, the ship first glides from there to its start while the balls wait.
    """

    def __init__(
        self, scene: Scene, rules: Rules, stage: int = 1, glide_from: Point | None = None
    ) -> None:
        dynamics = Dynamics.of(scene, rules.has_sparks(stage))
        self.cursor = Cursor.on(dynamics, has_end=rules.stage_ticks is not None)
        self.world, self.in_ring = scene.world, rules.in_ring
        self.start = ship.confine(arena.ship_start(scene), rules.in_ring)
        self.ship = self.previous_ship = glide_from or self.start
        self.stars = StarQueue(scene.stars, rules)
        self.threads = Threads(len(scene.world.balls) if rules.scoring is Scoring.CHAIN else 0)
        self.meter = Meter()
        self.hits = self.near_misses = self.grazes = 0
        self.ticks = 0
        """Played so far, not counting the glide."""
        self.glide = rules.glide_ticks if glide_from else 0
        """Ticks left of the glide."""
        self.grace = 0
        """Ticks left in which the ship cannot be hit."""
        self.streak = self.best_streak = 0
        """Ticks since the last hit, and the most that has been."""
        self.clearances = [inf for _ in scene.world.balls]
        """The least gap between the ship and each ball in the last tick. Infinite if it is wide."""
        self.clearance = inf
        """The least of those, and of the gaps to sparks and bullets nearby."""
        self.mid_tick = False
        """Whether a tick is part done. The next `step` goes on with it, and with its input."""
        self._passes = tuple(Pass.NONE for _ in scene.world.balls)
        self._grazed: frozenset[int] = frozenset()
        self._steer = Steer()

    @property
    def stretch(self) -> Stretch:
        """The stretch of the track that was played last."""
        return self.cursor.stretch

    @property
    def state(self) -> State:
        return self.cursor.stretch.state

    @property
    def time_scale(self) -> float:
        return self.cursor.dynamics.time_scale

    @property
    def balls_hollow(self) -> bool:
        return self.glide > 0

    def ship_between_ticks(self, share: float) -> Point:
        """Where the ship was, `share` of the way through the last tick."""
        (x0, y0), (x1, y1) = self.previous_ship, self.ship
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share

    def copy(self) -> Self:
        """An independent dodge at the same moment. Its parts replace values, and mutate none."""
        duplicate = copy(self)
        duplicate.cursor = self.cursor.copy()
        duplicate.stars, duplicate.threads = copy(self.stars), copy(self.threads)
        return duplicate

    def tick(self, steer: Steer) -> list[GameEvent]:
        """Play to the end of a tick, however much work that takes."""
        events = self.step(steer)
        while self.mid_tick:
            events += self.step(steer)
        return events

    def step(self, steer: Steer) -> list[GameEvent]:
        """Play one stretch, which is nearly always a whole tick. Raises the track's failure."""
        if self.glide:
            self._glide()
            return []
        if not self.mid_tick:
            self.previous_ship, self.ship = self.ship, ship.move(self.ship, steer, self.in_ring)
            self.clearances = [inf] * len(self.clearances)
            self.mid_tick, self._steer = True, steer
        swarm = self.cursor.stretch.bullets
        if not self.cursor.step():
            return []
        stretch = self.cursor.stretch
        gaps = ball_clearances(self.world, stretch, self.previous_ship, self.ship)
        self.clearances = [*map(min, self.clearances, gaps)]
        events: list[GameEvent] = [*stretch.collisions, *stretch.throws]
        if stretch.ends_tick:
            self.mid_tick = False
            events += self._judge(stretch, swarm)
            self.meter = self.meter.after(self._steer, events)
        return events

    def _glide(self) -> None:
        # Speed falls evenly to nothing. Of the steps n, n − 1 … 1, the first is 2/(n + 1) of all.
        share = 2 / (self.glide + 1)
        self.glide -= 1
        self.previous_ship = x, y = self.ship
        self.ship = x + share * (self.start[0] - x), y + share * (self.start[1] - y)
        if not self.glide:
            self.ship = self.start

    def _judge(self, stretch: Stretch, swarm: Swarm) -> list[GameEvent]:
        """`swarm` is the bullets as the tick began."""
        self.ticks += 1
        before, state = self.previous_ship, stretch.state
        near = bullet_clearances(swarm, before, self.ship)
        to_sparks = spark_clearance(stretch.sparks, before, self.ship)
        self.clearance = min(*self.clearances, to_sparks, *[gap for gap, _, _ in near])
        hurt = self.grace > 0 or self.clearance <= 0
        events: list[GameEvent] = [*self._judge_hit()]
        if near and not hurt:
            events += self._judge_grazes(near, swarm)
        self._passes, missed = follow_passes(self._passes, self.clearances, hurt)
        self.near_misses += len(missed)
        events += [NearMiss(self.ship, ball) for ball in missed]
        events += self.threads.tick(before, self.ship, state, hurt)
        for event in self.stars.tick(self.ship, state):
            events.append(event)
            if isinstance(event, StarTaken):
                self.threads.ready = True
        return events

    def _judge_grazes(self, near: list[tuple[float, int, Point]], swarm: Swarm) -> list[Grazed]:
        """Each bullet gives one at most."""
        fresh = {number: place for _, number, place in near if number not in self._grazed}
        if fresh:
            self.grazes += len(fresh)
            in_flight = self._grazed.intersection(tag.number for tag in swarm.tags)
            self._grazed = in_flight.union(fresh)
        return [Grazed(place) for place in fresh.values()]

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
