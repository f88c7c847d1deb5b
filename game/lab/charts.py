"""What each plot shows."""

from collections.abc import Callable
from functools import partial
from math import dist, hypot, log10
from typing import NamedTuple

from game.lab import totals
from game.lab.experiment import denoised
from game.lab.sampling import MOST_BALLS_PLOTTED, Sample
from game.lab.space import PLANE, Space
from game.physics import World

HISTOGRAM = "speeds"
"""The one chart that shows a moment and not a run: see `game.lab.maxwell`."""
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
    x_label: str = "t (s)"
    powers_of_ten: bool = False
    """Whether the readings are logarithms."""

    @property
    def against_time(self) -> bool:
        return self.name != "xy"


def chart(name: str, world: World, space: Space = PLANE) -> Chart:
    balls = range(min(len(world.balls), MOST_BALLS_PLOTTED))
    axis = space.axes.find(name[-1])

    def place(ball: int, axis: int) -> Reading:
        return lambda sample: space.place(sample.t, sample.state[ball])[axis]

    def velocity(ball: int, factor: float = 1.0) -> Reading:
        return lambda sample: factor * space.velocity(sample.state[ball])[axis]

    def only(reading: Reading) -> Chart:
        return Chart(name, (Series("only", reading),), powers_of_ten=name == "twin")

    match name:
        case "x" | "y" | "z":
            return Chart(name, tuple(Series(b, place(b, axis)) for b in balls))
        case "vx" | "vy" | "vz":
            return Chart(name, tuple(Series(b, velocity(b)) for b in balls))
        case "xy":
            return Chart(name, tuple(Series(b, place(b, 1), place(b, 0)) for b in balls), "x (m)")
        case "px" | "py" | "pz":
            each = (Series(b, velocity(b, world.balls[b].mass)) for b in balls)
            total = Series("total", lambda s: totals.momentum(world, space, s.state)[axis])
            return Chart(name, (*each, total))
        case "energy":
            return Chart(name, _energies(world, space))
        case "distance":
            return only(lambda sample: dist(sample.state[0][:2], sample.state[1][:2]))
        case "speed":
            return only(lambda sample: dist(sample.state[0][2:], sample.state[1][2:]))
        case "angular":
            return only(partial(_angular_momentum, world))
        case "twin":
            return only(_log_distance_to_twin)
        case "count":
            return only(lambda sample: sample.collisions)
    raise LookupError(name)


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
