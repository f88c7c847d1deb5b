"""What makes each stage of the campaign deserve its name."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from game.play import ship
from game.play.ship import TICKS_PER_SECOND
from game.solver.ephemeris import Ephemeris
from tools.design import measures, standing

Demands = Iterator[tuple[str, bool]]
"""Each demand, and whether it is met. The cheap ones come first, and a search stops at a miss."""

SHIP_SPEED = ship.STRIDE * TICKS_PER_SECOND


@dataclass(frozen=True)
class StageDesign:
    title: str
    demands: Callable[[Ephemeris], Demands]
    clear_rate: float
    """The share of its runs that the bot should clear."""

    def first_fault(self, table: Ephemeris) -> str | None:
        return next((demand for demand, met in self.demands(table) if not met), None)


def readable(table: Ephemeris) -> Demands:
    yield "no rattle", not measures.rattles(table)
    yield "no ball stays in a corner", measures.longest_in_corner(table) <= 2


def _orbits(table: Ephemeris) -> Demands:
    yield "at most 35 contacts", len(table.contacts) <= 35
    yield "a curved share of 0.7", measures.curved_share(table) >= 0.7
    yield "two turns with no contact", measures.most_turns(table) >= 2
    yield "whole turns for half of the time", measures.orbiting_share(table) >= 0.5
    yield from readable(table)
    yield "parking survives on at most 10%", standing.parking_share(table) <= 0.1


def _waltz(table: Ephemeris) -> Demands:
    blue, red = table.layout.world.balls
    yield "equal masses", blue.mass == red.mass
    yield "slower than the ship", measures.mean_speed(table) < SHIP_SPEED
    yield from _orbits(table)


def _comet(table: Ephemeris) -> Demands:
    comet, sun = table.layout.world.balls
    slow, fast = np.percentile(np.abs(table.velocities[:, 0]), [5, 95])
    yield "a heavy sun", sun.mass >= 8 * comet.mass and sun.radius > comet.radius
    yield "the comet whips round it", fast >= 2 * slow and fast >= 1.5 * SHIP_SPEED
    yield from _orbits(table)


def _storm(table: Ephemeris) -> Demands:
    yield "half as fast again as the ship", measures.mean_speed(table) >= 1.5 * SHIP_SPEED
    yield "14 collisions", len(table.collisions) >= 14
    yield from readable(table)
    yield "parking loses everywhere", standing.parking_loses_everywhere(table)


DESIGNS = {
    1: StageDesign("Waltz", _waltz, clear_rate=0.9),
    2: StageDesign("Comet", _comet, clear_rate=0.65),
    3: StageDesign("Storm", _storm, clear_rate=0.35),
}
