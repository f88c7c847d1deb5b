"""Which worlds can be simulated."""

from math import isfinite

from game.physics.constraints import bearing
from game.physics.contacts import contacts_of
from game.physics.laws import LAWS
from game.physics.problem import Problem
from game.physics.world import Ball, World, WorldError

MAX_BALLS = 64
MAX_WALLS = 64
SMALLEST, LARGEST = 1e-30, 1e40
"""From particles to stars, while products of a few numbers still fit a float."""

_BOX_SIDES = 4


def check(world: World) -> None:
    """Raise WorldError unless `world` can be simulated."""
    _check_numbers(world)
    _check_places(world)
    _check_not_wedged(world)


def _check_size(name: str | Problem, value: float) -> None:
    if not isfinite(value) or abs(value) > LARGEST:
        raise WorldError(
            "{name} must be a number between {low:g} and {high:g}",
            name=name,
            low=-LARGEST,
            high=LARGEST,
        )


def _check_positive(name: str | Problem, value: float) -> None:
    _check_size(name, value)
    if value <= 0:
        raise WorldError("{name} must be greater than 0, not {value:g}", name=name, value=value)
    if value < SMALLEST:
        raise WorldError("{name} must be at least {least:g}", name=name, least=SMALLEST)


def _check_numbers(world: World) -> None:
    balls, walls = len(world.balls), len(world.walls)
    if not 1 <= balls <= MAX_BALLS:
        raise WorldError(
            "there must be 1 to {most} balls, not {count}", most=MAX_BALLS, count=balls
        )
    if walls > MAX_WALLS:
        raise WorldError(
            "there must be at most {most} walls, not {count}", most=MAX_WALLS, count=walls
        )
    if world.collisions not in LAWS:
        *others, last = map(repr, LAWS)
        raise WorldError("collisions must be {one} or {other}", one=", ".join(others), other=last)
    _check_size("uniform_gravity", world.uniform_gravity)
    if world.mutual_gravity:
        _check_positive("mutual_gravity", world.mutual_gravity)
    for side in world.box or ():
        _check_positive(Problem("each side of the box"), side)
    for number, ball in enumerate(world.balls, 1):
        try:
            _check_ball(ball)
        except WorldError as error:
            raise WorldError("ball {number}: {cause}", number=number, cause=error) from None
    for number, wall in enumerate(world.walls, 1):
        for coordinate in *wall.start, *wall.end:
            _check_size(Problem("wall {number}: each coordinate", number=number), coordinate)
        if abs(wall.start[0] - wall.end[0]) + abs(wall.start[1] - wall.end[1]) < SMALLEST:
            raise WorldError(
                "wall {number} has no length: its two points are the same", number=number
            )


def _check_ball(ball: Ball) -> None:
    for name in "x", "y", "vx", "vy":
        _check_size(name, getattr(ball, name))
    _check_positive("mass", ball.mass)
    _check_positive("radius", ball.radius)


def _check_places(world: World) -> None:
    if world.box:
        for number, ball in enumerate(world.balls, 1):
            if abs(ball.x) > world.box[0] / 2 or abs(ball.y) > world.box[1] / 2:
                raise WorldError("ball {number} is outside the box", number=number)
    start, wall_count = world.start, len(world.all_walls)
    for index, contact in enumerate(contacts_of(world)):
        if contact.gap(start) >= -contact.slack:
            continue
        number = contact.balls[0] + 1
        if len(contact.balls) == 2:
            other = contact.balls[1] + 1
            raise WorldError("ball {number} overlaps ball {other}", number=number, other=other)
        wall = index % wall_count + 1 - (_BOX_SIDES if world.box else 0)
        if wall > 0:
            raise WorldError("ball {number} overlaps wall {wall}", number=number, wall=wall)
        raise WorldError("ball {number} is partly outside the box", number=number)


def _check_not_wedged(world: World) -> None:
    """Wedged balls, which no motion frees from all they touch, would collide for ever."""
    start = world.start
    touching = [c for c in contacts_of(world) if c.gap(start) <= c.slack]
    rows = [
        {2 * ball + axis: n[axis] for ball, *n in contact.push(start) for axis in (0, 1) if n[axis]}
        for contact in touching
    ]
    culprits, free = bearing(rows, [1.0] * len(rows), 1e-9)
    if not free:
        ball = min(touching[index].balls[0] for index in culprits)
        raise WorldError(
            "ball {number} is wedged between walls, with no room to move", number=ball + 1
        )
