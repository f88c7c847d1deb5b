"""A layout's track as arrays: where its balls, stars and sparks are at each tick.

None of them feels the ship, so one table serves every ship that is tried against it.
A point is the complex number x + iy.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from game.play import arena, ship, sparks
from game.play.challenge import Challenge
from game.play.modes.campaign import CAMPAIGN
from game.play.modes.level import LEVEL
from game.play.scene import Scene
from game.play.stars import FixedStar, Star
from game.play.track import Cursor, Dynamics

Points = NDArray[np.complex128]
Floats = NDArray[np.float64]
Counts = NDArray[np.int64]
Flags = NDArray[np.bool_]

SPARK_TOUCH = sparks.RADIUS + ship.RADIUS


@dataclass(frozen=True)
class Ephemeris:
    """In a table by tick, row 0 is the start and row n is the end of tick n."""

    challenge: Challenge
    """Only its first layout is in the tables."""
    positions: Points
    """By tick and ball."""
    velocities: Points
    """Likewise, in units a real second."""
    contacts: list[tuple[int, tuple[int, ...]]]
    """The tick of each impulse, and its balls: one for a wall, two for a collision."""
    sparks: list[tuple[sparks.Spark, ...]]
    """By tick."""

    @property
    def layout(self) -> Scene:
        return self.challenge.layouts[0]

    @property
    def ticks(self) -> int:
        return len(self.positions) - 1

    @property
    def start(self) -> complex:
        return complex(*ship.confine(arena.ship_start(self.layout), self.challenge.rules.in_ring))

    @property
    def touch(self) -> Floats:
        """By ball, the distance between centres at which it hits the ship."""
        return np.array([ball.radius + ship.RADIUS for ball in self.layout.world.balls])

    @property
    def collisions(self) -> list[int]:
        """The tick of each collision between two balls."""
        return [tick for tick, balls in self.contacts if len(balls) == 2]

    def with_layout(self, layout: Scene) -> "Ephemeris":
        """The same tables, for a layout that differs only in its start, stars or route."""
        return replace(self, challenge=replace(self.challenge, layouts=(layout,)))

    def star_places(self, balls: Points) -> Points:
        """Where the stars are among `balls`. The last axis, by ball, becomes one by star."""
        places = np.empty((*balls.shape[:-1], len(self.layout.stars)), dtype=np.complex128)
        for index, star in enumerate(self.layout.stars):
            places[..., index] = star_place(star, balls)
        return confine(places, self.challenge.rules.in_ring)


def star_place(star: Star, balls: Points) -> Points:
    """As `Star.place`, for balls on the last axis."""
    if isinstance(star, FixedStar):
        return np.full(balls.shape[:-1], complex(star.x, star.y))
    first, second = (balls[..., ball] for ball in star.balls)
    return first + complex(star.along, star.across) * (second - first)


def confine(points: Points, in_ring: bool) -> Points:
    """As `ship.confine`."""
    if in_ring:
        return points * (ship.RING / np.maximum(ship.RING, np.abs(points)))
    axes = np.ascontiguousarray(points).view(np.float64)
    return np.minimum(ship.EDGE, np.maximum(-ship.EDGE, axes)).view(np.complex128)


def challenge_of(scene: Scene) -> Challenge:
    """A level as a level, and any other scene as one stage of the campaign."""
    if scene.is_level:
        return LEVEL.challenge([scene])
    rules = replace(CAMPAIGN.rules, stage_ticks=ship.ticks_in(scene.time_limit))
    return Challenge(CAMPAIGN, rules, (scene,))


def follow(subject: Scene | Challenge, ticks: int | None = None) -> Ephemeris:
    """The tables for a whole stage, or for `ticks`. Raises UnplayableError for too much work."""
    challenge = challenge_of(subject) if isinstance(subject, Scene) else subject
    scene, rules = challenge.layouts[0], challenge.rules
    cursor = Cursor.on(Dynamics.of(scene, rules.has_sparks(challenge.first_stage)))
    ends, contacts = [cursor.stretch], []
    for stretch in cursor.ticks(ticks or rules.stage_ticks or 0):
        contacts += [(len(ends), event.balls) for event in stretch.collisions]
        if stretch.ends_tick:
            ends.append(stretch)
    states, flying = [end.state for end in ends], [end.sparks for end in ends]
    pairs = np.array(states).view(np.complex128)
    return Ephemeris(challenge, pairs[..., 0], pairs[..., 1] * scene.time_scale, contacts, flying)
