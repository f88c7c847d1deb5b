"""Changing, moving, adding and removing balls. No function here returns an impossible world."""

from contextlib import suppress
from dataclasses import replace
from itertools import product
from math import dist, hypot
from typing import Any

from game.editing.limits import Limits, clamped, significant, snapped
from game.physics import Ball, Wall, World, WorldError
from game.physics.validity import check
from game.physics.world import Point

_NEW_PLACES = 9
"""A new ball's place is chosen from a square of this many to a side."""


def with_ball(world: World, index: int, **changes: Any) -> World:
    """Raises WorldError if the ball no longer fits."""
    balls = list(world.balls)
    balls[index] = replace(balls[index], **changes)
    changed = replace(world, balls=tuple(balls))
    check(changed)
    return changed


def moved(world: World, index: int, place: Point, limits: Limits) -> World:
    """The ball on the grid near `place`, sliding round what is in its way, or else where it was."""
    ball, grid = world.balls[index], limits.grid
    x, y = _outside_walls(world, ball, place)
    for other in world.balls[:index] + world.balls[index + 1 :]:
        distance, touching = dist((x, y), (other.x, other.y)), ball.radius + other.radius
        if 0 < distance < touching:
            push = touching / distance
            x, y = other.x + (x - other.x) * push, other.y + (y - other.y) * push
    xs, ys = ([snapped(part + side * grid, grid) for side in (0, -1, 1)] for part in (x, y))
    for near_x, near_y in sorted(product(xs, ys), key=lambda near: dist(near, (x, y))):
        with suppress(WorldError):
            return with_ball(world, index, x=near_x, y=near_y)
    return world


def resized(world: World, index: int, radius: float, limits: Limits) -> World:
    """A ball that grows into something steps aside if it can. Raises WorldError if it cannot."""
    with suppress(WorldError):
        return with_ball(world, index, radius=radius)
    ball = world.balls[index]
    balls = (*world.balls[:index], replace(ball, radius=radius), *world.balls[index + 1 :])
    aside = moved(replace(world, balls=balls), index, (ball.x, ball.y), limits)
    check(aside)
    return aside


def with_velocity(world: World, index: int, velocity: Point, limits: Limits) -> World:
    vx, vy = (clamped(snapped(part, limits.speed_grid), limits.ranges["vx"]) for part in velocity)
    return with_ball(world, index, vx=vx, vy=vy)


def with_new_ball(world: World, limits: Limits) -> World:
    """One more, at rest in the roomiest place. Raises WorldError if there is none."""
    mass, radius = min(b.mass for b in world.balls if b.mass), min(b.radius for b in world.balls)
    if world.mutual_gravity:  # a moon, which leaves the others' orbits much as they were
        mass = min(mass, max(b.mass for b in world.balls) / 100)
        radius = min(radius, max(b.radius for b in world.balls) * 0.6)
    ball = Ball(
        x=0.0,
        y=0.0,
        mass=clamped(significant(mass, 3), limits.ranges["mass"]),
        radius=clamped(significant(radius, 3), limits.ranges["radius"]),
    )
    walls, first = world.all_walls, world.balls[0]

    def room(place: Point) -> float:
        from_balls = (dist(place, (b.x, b.y)) - b.radius for b in world.balls)
        # Walls count for less, or every new ball would crowd the middle.
        from_walls = (2 * _height(wall, first, place)[0] - ball.radius for wall in walls)
        return min([*from_balls, *from_walls])

    xs, ys = (_spread(limits.spans[axis], limits.grid) for axis in "xy")
    x, y = max(product(xs, ys), key=room)
    larger = replace(world, balls=(*world.balls, replace(ball, x=x, y=y)))
    check(larger)
    return larger


def without_ball(world: World, index: int) -> World:
    return replace(world, balls=world.balls[:index] + world.balls[index + 1 :])


def _spread(span: Point, grid: float) -> list[float]:
    low, high = span
    shares = ((step + 1) / (_NEW_PLACES + 1) for step in range(_NEW_PLACES))
    return [snapped(low + (high - low) * share, grid) for share in shares]


def _outside_walls(world: World, ball: Ball, place: Point) -> Point:
    x, y = place
    for wall in world.all_walls:
        height, (nx, ny) = _height(wall, ball, (x, y))
        if height < ball.radius:
            x, y = x + nx * (ball.radius - height), y + ny * (ball.radius - height)
    return x, y


def _height(wall: Wall, ball: Ball, place: Point) -> tuple[float, Point]:
    """How far `place` is from the wall, and the wall's normal, both toward the side of `ball`."""
    (x0, y0), (x1, y1) = wall.start, wall.end
    length = hypot(x1 - x0, y1 - y0)
    nx, ny = (y0 - y1) / length, (x1 - x0) / length
    if nx * (ball.x - x0) + ny * (ball.y - y0) < 0:
        nx, ny = -nx, -ny
    return nx * (place[0] - x0) + ny * (place[1] - y0), (nx, ny)
