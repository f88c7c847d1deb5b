"""A layout's track as arrays: where its balls, stars and bullets are at each tick.

None of them feels the ship, so one table serves every ship that is tried against it.
A point is the complex number x + iy.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.play import arena, bullets, ship, sparks
from game.play.bullets import Swarm, Tag
from game.play.challenge import Challenge
from game.play.modes.campaign import CAMPAIGN
from game.play.modes.level import LEVEL
from game.play.scene import Scene
from game.play.stars import FixedStar, Star
from game.play.track import Cursor, Dynamics

Points = NDArray[np.complex128]
SinglePoints = NDArray[np.complex64]
Floats = NDArray[np.float64]
Counts = NDArray[np.int64]
Flags = NDArray[np.bool_]

BULLET_TOUCH = bullets.RADIUS + ship.RADIUS
NOWHERE = 2000.0
"""The place of an empty column of `Bullets`, far from any ship."""
SPARK = -1


class Bullets(NamedTuple):
    """Bullets and sparks by tick and column, in single precision. A bullet keeps its column.

    Row n says how each flies in tick n + 1.
    """

    places: SinglePoints
    strides: SinglePoints
    hollow_for: NDArray[np.int8]
    """The ticks until it can hit."""
    numbers: NDArray[np.int32]
    """In the order of birth. A spark, which cannot be grazed, has SPARK, as an empty column has."""

    @property
    def width(self) -> int:
        return int(self.places.shape[1])

    def solid_places(self, rows: slice) -> SinglePoints:
        return np.where(self.hollow_for[rows] > 0, NOWHERE, self.places[rows])


class _BulletColumns:
    """Fills in a `Bullets`, a row at a time."""

    def __init__(self, rows: int, has_bullets: bool) -> None:
        shape = rows, bullets.MAX_ALIVE * has_bullets
        self._table = _no_bullets(shape)
        self._tags: Sequence[Tag] = ()
        self._column_of: dict[int, int] = {}
        self._numbers, self._births, self._columns = np.zeros((3, 0), dtype=np.int64)
        self._width = 0

    def add(self, swarm: Swarm) -> None:
        if swarm.tags is not self._tags:
            self._seat(swarm.tags)
        table, at = self._table, (swarm.tick, self._columns)
        motions = np.array(swarm.motions, dtype=np.float64).view(np.complex128)
        table.places[at], table.strides[at] = motions[0::2], motions[1::2]
        table.hollow_for[at] = np.maximum(0, self._births + bullets.HOLLOW_TICKS - swarm.tick)
        table.numbers[at] = self._numbers

    def _seat(self, tags: Sequence[Tag]) -> None:
        kept = {t.number: self._column_of[t.number] for t in tags if t.number in self._column_of}
        taken = set(kept.values())
        free = (column for column in count() if column not in taken)
        self._column_of = {
            t.number: kept[t.number] if t.number in kept else next(free) for t in tags
        }
        self._tags = tags
        self._numbers = np.array([*self._column_of], dtype=np.int64)
        self._columns = np.array([*self._column_of.values()], dtype=np.int64)
        self._births = np.array([tag.born for tag in tags], dtype=np.int64)
        self._width = max(self._width, len(tags))

    def with_sparks(self, by_tick: Sequence[Sequence[sparks.Spark]]) -> Bullets:
        """`by_tick` has the sparks at the end of each tick from the first."""
        thrown = _no_bullets((len(by_tick) + 1, max(map(len, by_tick), default=0)))
        for row, flying in enumerate(by_tick):
            for column, (x, y, dx, dy, age) in enumerate(flying):
                thrown.places[row, column] = complex(x - dx, y - dy)
                thrown.strides[row, column] = complex(dx, dy)
                thrown.hollow_for[row, column] = max(0, sparks.HOLLOW_TICKS + 1 - age)
        flown = [np.asarray(field)[:, : self._width] for field in self._table]
        return Bullets._make(
            np.hstack([flown[n], np.asarray(more)]) for n, more in enumerate(thrown)
        )


def _no_bullets(shape: tuple[int, int]) -> Bullets:
    return Bullets(
        np.full(shape, NOWHERE, np.complex64),
        np.zeros(shape, np.complex64),
        np.zeros(shape, np.int8),
        np.full(shape, SPARK, np.int32),
    )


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
    bullets: Bullets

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
    ticks = ticks or rules.stage_ticks or 0
    columns = _BulletColumns(ticks + 1, bool(scene.bullets))
    columns.add(cursor.stretch.bullets)
    states, flying, contacts = [cursor.stretch.state], [], []
    for stretch in cursor.ticks(ticks):
        contacts += [(len(states), event.balls) for event in stretch.collisions]
        if stretch.ends_tick:
            states.append(stretch.state)
            flying.append(stretch.sparks)
            if scene.bullets:
                columns.add(stretch.bullets)
    positions, velocities = np.moveaxis(np.array(states).view(np.complex128), -1, 0)
    return Ephemeris(
        challenge, positions, velocities * scene.time_scale, contacts, columns.with_sparks(flying)
    )
