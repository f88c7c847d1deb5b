"""What each plot shows."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from math import dist, hypot, log10
from typing import NamedTuple

from game.lab import totals
from game.lab.experiment import denoised
from game.lab.sampling import MOST_BALLS_PLOTTED, Sample
from game.lab.space import PLANE, Space
from game.lab.timeline import Timeline
from game.lab.units import SI, Units, labelled
from game.physics import Event, World

HISTOGRAM = "speeds"
MOMENTA = "momenta"
"""These two show a moment and not a run: the speeds in a gas, and the momenta tip to tail."""
RATE = "rate"
_LEAST_DISTANCE = 1e-12

Reading = Callable[[Sample], float | None]


class Series(NamedTuple):
    name: int | str
    """A ball's index, or the name of a quantity."""
    y: Reading
    x: Reading = lambda sample: sample.t


class Chart(NamedTuple):
    name: str
    series: tuple[Series, ...]
    unit: str
    x_label: str
    ball_names: tuple[str, ...]
    powers_of_ten: bool = False
    """Whether the readings are logarithms."""

    @property
    def against_time(self) -> bool:
        return self.name != "xy"

    @property
    def shows_zero(self) -> bool:
        """Whether its axis reaches zero, so that a quantity that hardly changes plots flat."""
        return self.name not in ("x", "y", "z", "xy", "twin")


def chart(
    name: str,
    world: World,
    space: Space = PLANE,
    units: Units = SI,
    timeline: Timeline | None = None,
) -> Chart:
    """Only the charts of collisions need the `timeline`."""
    balls = range(min(len(world.balls), MOST_BALLS_PLOTTED))
    axis = space.axes.find(name[-1])
    names = tuple(world.balls[ball].name or str(ball + 1) for ball in balls)

    def place(ball: int, axis: int) -> Reading:
        return lambda sample: space.place(sample.t, sample.state[ball])[axis]

    def velocity(ball: int, factor: float = 1.0) -> Reading:
        return lambda sample: factor * space.velocity(sample.state[ball])[axis]

    def in_time(unit: str, *series: Series) -> Chart:
        return Chart(
            name, series, unit, labelled("t", units.time), names, powers_of_ten=name == "twin"
        )

    def only(unit: str, reading: Reading) -> Chart:
        return in_time(unit, Series("only", reading))

    match name:
        case "x" | "y" | "z":
            return in_time(units.length, *(Series(b, place(b, axis)) for b in balls))
        case "vx" | "vy" | "vz":
            return in_time(units.velocity, *(Series(b, velocity(b)) for b in balls))
        case "xy":
            paths = tuple(Series(b, place(b, 1), place(b, 0)) for b in balls)
            return Chart(name, paths, units.length, labelled("x", units.length), names)
        case "px" | "py" | "pz":
            each = (Series(b, velocity(b, world.balls[b].mass)) for b in balls)
            total = Series("total", lambda s: totals.momentum(world, space, s.state)[axis])
            return in_time(units.momentum, *each, total)
        case "energy":
            return in_time(units.energy, *_energies(world, space))
        case "distance":
            return only(units.length, lambda s: dist(s.state[0][:2], s.state[1][:2]))
        case "speed":
            return only(units.velocity, lambda s: dist(s.state[0][2:], s.state[1][2:]))
        case "angular":
            return only(units.angular_momentum, partial(_angular_momentum, world))
        case "twin":
            return only(units.length, _log_distance_to_twin)
        case "count" if timeline:
            return only("", lambda sample: timeline.collisions_in(sample.impulses))
        case "rate" if timeline:
            return only("", partial(bounce_rate, timeline.events))
    raise LookupError(name)


def bounce_rate(events: Sequence[Event], sample: Sample) -> float:
    """How often ball 2 bounces off a wall, by its last two bounces. It falls once one is late."""
    earlier = (events[index] for index in reversed(range(sample.impulses)))
    match [*islice((event.t for event in earlier if event.balls == (1,)), 2)]:
        case [last, before] if last > before:
            return 1 / max(last - before, sample.t - last)
    return 0.0


def _energies(world: World, space: Space) -> tuple[Series, ...]:
    def kinetic(sample: Sample) -> float:
        return totals.kinetic(world, space, sample.state)

    def potential(sample: Sample) -> float:
        return totals.potential(world, sample.state)

    def of_ball(ball: int) -> Reading:
        return lambda sample: totals.ball_kinetic(world, space, sample.state, ball)

    total = Series("total", lambda sample: kinetic(sample) + potential(sample))
    if world.mutual_gravity or world.uniform_gravity:
        return Series("kinetic", kinetic), Series("potential", potential), total
    balls = range(min(len(world.balls), MOST_BALLS_PLOTTED))
    return *(Series(ball, of_ball(ball)) for ball in balls), total


def _angular_momentum(world: World, sample: Sample) -> float:
    pairs = zip(world.balls, sample.state, strict=True)
    scale = sum(ball.mass * hypot(x, y) * hypot(vx, vy) for ball, (x, y, vx, vy) in pairs)
    # The integrator's own error is far above rounding, and would fill the plot of a total of 0.
    return denoised(totals.angular_momentum(world, sample.state), 1e4 * scale)


def _log_distance_to_twin(sample: Sample) -> float | None:
    if sample.twin is None:
        return None
    gaps = (dist(a[:2], b[:2]) for a, b in zip(sample.state, sample.twin, strict=True))
    return log10(max(_LEAST_DISTANCE, hypot(*gaps)))
