"""What each plot shows."""

from collections.abc import Callable
from math import dist, hypot, log10
from typing import NamedTuple

from game.lab.trace import MOST_BALLS_PLOTTED, Sample
from game.physics import World, energy, kinetic_energy, momentum

_LEAST_DISTANCE = 1e-12

Reading = Callable[[Sample], float | None]


class Series(NamedTuple):
    name: int | str
    """A ball's index, or the name of a parameter."""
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


def chart(name: str, world: World) -> Chart:
    balls = range(min(len(world.balls), MOST_BALLS_PLOTTED))
    match name:
        case "x" | "y" | "vx" | "vy":
            column = ("x", "y", "vx", "vy").index(name)
            return Chart(name, tuple(Series(ball, _column(ball, column)) for ball in balls))
        case "xy":
            return Chart(
                name, tuple(Series(b, _column(b, 1), _column(b, 0)) for b in balls), "x (m)"
            )
        case "px" | "py":
            axis = ("px", "py").index(name)
            each = (Series(b, _column(b, 2 + axis, world.balls[b].mass)) for b in balls)
            return Chart(name, (*each, Series("total", lambda s: momentum(world, s.state)[axis])))
        case "energy":
            total = Series("total", lambda s: energy(world, s.state))
            if not (world.mutual_gravity or world.uniform_gravity):
                return Chart(name, (*(Series(b, _kinetic(world, b)) for b in balls), total))
            kinetic = Series("kinetic", lambda s: kinetic_energy(world, s.state))
            potential = Series(
                "potential", lambda s: energy(world, s.state) - kinetic_energy(world, s.state)
            )
            return Chart(name, (kinetic, potential, total))
        case "ghost":
            return Chart(name, (Series("only", _log_distance_to_ghost),), powers_of_ten=True)
        case "count":
            return Chart(name, (Series("only", lambda sample: sample.collisions),))
    raise LookupError(name)


def _column(ball: int, column: int, factor: float = 1.0) -> Reading:
    return lambda sample: factor * sample.state[ball][column]


def _kinetic(world: World, ball: int) -> Reading:
    return lambda sample: world.balls[ball].mass * hypot(*sample.state[ball][2:]) ** 2 / 2


def _log_distance_to_ghost(sample: Sample) -> float | None:
    if sample.ghost is None:
        return None
    gaps = (dist(a[:2], b[:2]) for a, b in zip(sample.state, sample.ghost, strict=True))
    return log10(max(_LEAST_DISTANCE, hypot(*gaps)))
