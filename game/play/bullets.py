"""Bullets: grains with no mass, which every ball pulls and which pull nothing.

Each takes one leapfrog step a tick. Like the balls, they use only + − * / and sqrt, so a pattern
has the same bits on every platform.
"""

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from math import inf, sqrt
from operator import attrgetter
from typing import NamedTuple

from game.physics import World
from game.physics.angles import direction
from game.physics.world import Motion, Point, State
from game.play.ship import TICKS_PER_SECOND, ticks_in

RADIUS = 4.0
HOLLOW_TICKS = ticks_in(0.75)
"""For this long after its birth a bullet is harmless."""
RANGE = 300.0
"""A bullet ends past this from the centre, on either axis."""
MAX_ALIVE = 400
"""With this many in flight, births are skipped."""

_BORN = attrgetter("born")


@dataclass(frozen=True, kw_only=True)
class Volley:
    """One `[[bullets]]` table. Angles are degrees anticlockwise, and times are real seconds."""

    around: int | None = None
    """A ball's index, or None for the centre of mass of all of them."""
    radius: float
    count: int = 1
    angle: float = 0.0
    arc: float = 360.0
    gaps: int = 0
    gap: float = 0.0
    rows: int = 1
    spacing: float = 12.0
    speed: float = 1.0
    """Round the centre, as a share of the speed of a circular orbit."""
    outward: float = 0.0
    start: float = 0.0
    every: float | None = None
    times: int | None = None
    turn: float = 0.0
    life: float | None = None
    axes: tuple[Point, Point] = ((1.0, 0.0), (0.0, 1.0))
    """Where a turned or mirrored layout has put the x and y axes."""

    def offsets(self) -> list[float]:
        """The angle from `angle` to each place that is not in a gap."""
        offsets = [place * self.arc / self.count for place in range(self.count)]
        if not self.gaps:
            return offsets
        return [offset for offset in offsets if offset % (360 / self.gaps) >= self.gap]

    def repeat_at(self, tick: int) -> int | None:
        """Which of its repeats, from 0, is born at the end of `tick`, if any is."""
        since = tick - ticks_in(self.start)
        if self.every is None:
            return 0 if since == 0 else None
        repeat, late = divmod(since, ticks_in(self.every))
        return repeat if not late and 0 <= repeat < (self.times or inf) else None


class Tag(NamedTuple):
    """What stays the same of one bullet."""

    number: int
    """In the order of birth: by tick, table, row and place."""
    born: int
    ends: float
    """The tick at whose end its life is over."""


class Swarm(NamedTuple):
    """The bullets in flight at the end of one tick, the oldest first."""

    tick: int = 0
    births: int = 0
    tags: Sequence[Tag] = ()
    motions: Sequence[float] = ()
    """Four numbers to a bullet: x and y, and how far each moves in the next tick."""

    def each(self) -> Iterator[tuple[float, float, float, float, Tag]]:
        numbers = iter(self.motions)
        return zip(numbers, numbers, numbers, numbers, self.tags, strict=False)

    @property
    def places(self) -> list[Point]:
        return list(zip(self.motions[0::4], self.motions[1::4], strict=True))

    @property
    def solid(self) -> int:
        """How many of them, from the first, can hit in the next tick. The rest are hollow."""
        return bisect_right(self.tags, self.tick - HOLLOW_TICKS, key=_BORN)

    def sped_up(self, ratio: float) -> "Swarm":
        """For ticks that each hold `ratio` times as much simulated time."""
        motions = [n for x, y, dx, dy, _ in self.each() for n in (x, y, dx * ratio, dy * ratio)]
        return self._replace(motions=motions)


class Ballistics:
    """Works out each swarm from the one before, and from where the balls are at its tick."""

    def __init__(self, volleys: Sequence[Volley], world: World, time_scale: float) -> None:
        self._world, self._step = world, time_scale / TICKS_PER_SECOND
        self._volleys = [(volley, volley.offsets()) for volley in volleys]
        # In units a tick, a tick's kick is G·m·step² over the square of the distance.
        self._pulls = [world.mutual_gravity * b.mass * self._step * self._step for b in world.balls]
        self._touches = [(b.radius + RADIUS) * (b.radius + RADIUS) for b in world.balls]

    def first(self) -> Swarm:
        return self._with_births(Swarm(), self._world.start)

    def after(self, swarm: Swarm, state: State) -> Swarm:
        """A tick later, with the balls at `state`."""
        tick = swarm.tick + 1
        tags, motions = self._flown(swarm.each(), tick, state, is_birth=False)
        if len(tags) == len(swarm.tags):
            tags = swarm.tags  # one list serves until a bullet ends
        return self._with_births(Swarm(tick, swarm.births, tags, array("d", motions)), state)

    def _flown(
        self,
        bullets: Iterable[tuple[float, float, float, float, Tag]],
        tick: int,
        state: State,
        is_birth: bool,
    ) -> tuple[Sequence[Tag], list[float]]:
        """Those that outlast a drift and a kick.

        Leapfrog keeps a velocity half a tick ahead of its place. So at birth a bullet does not
        drift, and gets half a kick.
        """
        drift, share = (0.0, 0.5) if is_birth else (1.0, 1.0)
        balls = [
            (x, y, pull * share, touch)
            for (x, y, _, _), pull, touch in zip(state, self._pulls, self._touches, strict=True)
        ]
        tags: list[Tag] = []
        motions: list[float] = []
        low, high = -RANGE, RANGE
        for x, y, dx, dy, tag in bullets:
            x += dx * drift
            y += dy * drift
            if not (low <= x <= high and low <= y <= high and tick < tag.ends):
                continue
            for ball_x, ball_y, pull, touch in balls:
                to_x, to_y = ball_x - x, ball_y - y
                square = to_x * to_x + to_y * to_y
                if square <= touch:
                    break
                kick = pull / (square * sqrt(square))
                dx += kick * to_x
                dy += kick * to_y
            else:
                tags.append(tag)
                motions += x, y, dx, dy
        return tags, motions

    def _with_births(self, swarm: Swarm, state: State) -> Swarm:
        tick, room = swarm.tick, MAX_ALIVE - len(swarm.tags)
        born: list[tuple[float, float, float, float, Tag]] = []
        for volley, offsets in self._volleys:
            if (repeat := volley.repeat_at(tick)) is not None:
                ends = inf if volley.life is None else tick + ticks_in(volley.life)
                for motion in islice(self._fired(volley, offsets, repeat, state), room - len(born)):
                    born.append((*motion, Tag(swarm.births + len(born), tick, ends)))
        if not born:
            return swarm
        tags, motions = self._flown(born, tick, state, is_birth=True)
        motions = [*swarm.motions, *motions]
        return Swarm(tick, swarm.births + len(born), [*swarm.tags, *tags], array("d", motions))

    def _fired(
        self, volley: Volley, offsets: list[float], repeat: int, state: State
    ) -> Iterator[Motion]:
        """Each bullet's place, and its velocity in units a tick."""
        mass, (x, y, vx, vy) = centre_of(volley, self._world, state)
        (xx, xy), (yx, yy) = volley.axes
        anticlockwise = volley.speed * (xx * yy - xy * yx)  # a mirror reverses it
        directions = [direction(volley.angle + repeat * volley.turn + each) for each in offsets]
        for row in range(volley.rows):
            radius = volley.radius + row * volley.spacing
            circular = sqrt(self._world.mutual_gravity * mass / radius)
            across, away = anticlockwise * circular, volley.outward * circular
            for cos, sin in directions:
                out_x, out_y = cos * xx + sin * yx, cos * xy + sin * yy
                yield (
                    x + radius * out_x,
                    y + radius * out_y,
                    (vx + (away * out_x - across * out_y)) * self._step,
                    (vy + (away * out_y + across * out_x)) * self._step,
                )


def centre_of(volley: Volley, world: World, state: State) -> tuple[float, Motion]:
    """The mass that `volley` is born round, and its motion."""
    if volley.around is not None:
        return world.balls[volley.around].mass, state[volley.around]
    # Not `sum`, which rounds differently from Python 3.12 on.
    mass = x = y = vx = vy = 0.0
    for ball, motion in zip(world.balls, state, strict=True):
        mass += ball.mass
        x += ball.mass * motion[0]
        y += ball.mass * motion[1]
        vx += ball.mass * motion[2]
        vy += ball.mass * motion[3]
    return mass, (x / mass, y / mass, vx / mass, vy / mass)
