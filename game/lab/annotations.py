"""Geometry that an experiment draws over its run, each piece from the time `t` on."""

from typing import NamedTuple

from game.physics.world import Point


class HeightLine(NamedTuple):
    """A height to compare with."""

    t: float
    y: float


class Curve(NamedTuple):
    t: float
    points: list[Point]


class Sector(NamedTuple):
    """An area that was swept in one of several equal times."""

    t: float
    points: list[Point]
    number: int


class Spot(NamedTuple):
    t: float
    place: Point
    label: str
    label_above: bool = False


class Target(NamedTuple):
    """Where a ball should be."""

    t: float
    place: Point
    radius: float


class Angle(NamedTuple):
    """Between two directions, which are in radians from the x axis."""

    t: float
    vertex: Point
    first: float
    second: float


Annotation = HeightLine | Curve | Sector | Spot | Target | Angle
