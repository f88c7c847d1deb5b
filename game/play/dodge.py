"""A ship among the balls: hits, grace and near misses, one tick at a time."""

from enum import Enum, auto
from itertools import pairwise
from math import inf, sqrt
from typing import NamedTuple

from game.physics import Event, Simulation
from game.physics.world import Point, State
from game.play import arena, ship
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND, Steer

GRACE_TICKS = TICKS_PER_SECOND
NEAR = 14.0
"""A pass begins when the ship comes this close to a ball's surface…"""
CLEAR = 30.0
"""…and ends only this far away, so that trembling beside a ball is still one pass."""

Waypoint = tuple[float, State]


class Hit(NamedTuple):
    ball: int
    ship: Point


class NearMiss(NamedTuple):
    ball: int
    ship: Point


Happening = Event | Hit | NearMiss


class _Pass(Enum):
    NONE = auto()
    CLEAN = auto()
    SPOILT = auto()


class Dodge:
    def __init__(self, scene: Scene, in_ring: bool) -> None:
        self.simulation = Simulation(scene.world)
        self.time_scale = scene.time_scale
        self.in_ring = in_ring
        self.ship = self.previous_ship = ship.confine(arena.ship_start(scene), in_ring)
        self.ticks = self.hits = self.near_misses = 0
        self.grace = 0
        """Ticks left in which the ship cannot be hit."""
        self.path: list[Waypoint] = [(0.0, self.simulation.state)]
        """Where the balls went during the last call of `tick`."""
        self.clearances = [inf for _ in scene.world.balls]
        """The least distance from the ship's edge to each ball's, during the last tick."""
        self.mid_tick = False
        """Whether a tick ran out of budget. The next call resumes it, with the input it had."""
        self._passes = [_Pass.NONE for _ in scene.world.balls]
        self._span = (0.0, 0.0)

    def tick(self, steer: Steer, budget: float = inf) -> list[Happening]:
        if not self.mid_tick:
            self._begin(steer)
        start, end = self._span
        progress = self.simulation.advance(end, budget)
        self.mid_tick = not progress.finished
        self.path = [self.path[-1], *progress.waypoints(start, end)]
        if progress.finished:
            self.path.append((end, self.simulation.state))
        self._measure_clearances()
        return [*progress.events, *(self._judge() if progress.finished else ())]

    def _begin(self, steer: Steer) -> None:
        self.previous_ship, self.ship = self.ship, ship.move(self.ship, steer, self.in_ring)
        now = self.simulation.t
        self._span = now, now + self.time_scale / TICKS_PER_SECOND
        self.clearances = [inf for _ in self.clearances]

    def _measure_clearances(self) -> None:
        start, end = self._span
        x0, y0 = self.previous_ship
        vx, vy = (self.ship[0] - x0) / (end - start), (self.ship[1] - y0) / (end - start)
        for index, ball in enumerate(self.simulation.world.balls):
            seen_from_ship = [
                (state[index][0] - x0 - vx * (t - start), state[index][1] - y0 - vy * (t - start))
                for t, state in self.path
            ]
            clearance = _closest_approach(seen_from_ship) - ball.radius - ship.RADIUS
            self.clearances[index] = min(self.clearances[index], clearance)

    def _judge(self) -> list[Hit | NearMiss]:
        self.ticks += 1
        happenings: list[Hit | NearMiss] = []
        safe, nearest = self.grace > 0, min(self.clearances)
        if safe:
            self.grace -= 1
        elif nearest <= 0:
            self.hits += 1
            self.grace = GRACE_TICKS
            happenings.append(Hit(self.clearances.index(nearest), self.ship))

        for index, clearance in enumerate(self.clearances):
            if clearance <= NEAR and self._passes[index] is _Pass.NONE:
                self._passes[index] = _Pass.CLEAN
            if (safe or nearest <= 0) and self._passes[index] is _Pass.CLEAN:
                self._passes[index] = _Pass.SPOILT
            if clearance > CLEAR:
                if self._passes[index] is _Pass.CLEAN:
                    self.near_misses += 1
                    happenings.append(NearMiss(index, self.ship))
                self._passes[index] = _Pass.NONE
        return happenings


def _closest_approach(points: list[Point]) -> float:
    """The least distance from the origin to the line through `points`."""
    least = min([x * x + y * y for x, y in points])
    for (x1, y1), (x2, y2) in pairwise(points):
        dx, dy = x2 - x1, y2 - y1
        if x1 * dx + y1 * dy < 0 < x2 * dx + y2 * dy:
            cross = x1 * dy - y1 * dx
            least = min(least, cross * cross / (dx * dx + dy * dy))
    return sqrt(least)
