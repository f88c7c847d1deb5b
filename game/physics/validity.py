"""Which worlds can be simulated."""

from math import isfinite

from game.physics.constraints import bearing
from game.physics.contacts import contacts_of
from game.physics.laws import LAWS
from game.physics.world import World, WorldError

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


def _check_size(name: str, value: float) -> None:
    if not isfinite(value) or abs(value) > LARGEST:
        raise WorldError(f"{name} must be a number between {-LARGEST:g} and {LARGEST:g}")


def _check_positive(name: str, value: float) -> None:
    _check_size(name, value)
    if value <= 0:
        raise WorldError(f"{name} must be greater than 0, not {value:g}")
    if value < SMALLEST:
        raise WorldError(f"{name} must be at least {SMALLEST:g}")


def _check_numbers(world: World) -> None:
    if not 1 <= len(world.balls) <= MAX_BALLS:
        raise WorldError(f"there must be 1 to {MAX_BALLS} balls, not {len(world.balls)}")
    if len(world.walls) > MAX_WALLS:
        raise WorldError(f"there must be at most {MAX_WALLS} walls, not {len(world.walls)}")
    if world.collisions not in LAWS:
        raise WorldError(f"collisions must be {' or '.join(map(repr, LAWS))}")
    _check_size("uniform_gravity", world.uniform_gravity)
    if world.mutual_gravity:
        _check_positive("mutual_gravity", world.mutual_gravity)
    for side in world.box or ():
        _check_positive("each side of the box", side)
    for number, ball in enumerate(world.balls, 1):
        for name in "x", "y", "vx", "vy":
            _check_size(f"ball {number}: {name}", getattr(ball, name))
        _check_positive(f"ball {number}: mass", ball.mass)
        _check_positive(f"ball {number}: radius", ball.radius)
    for number, wall in enumerate(world.walls, 1):
        for coordinate in *wall.start, *wall.end:
            _check_size(f"wall {number}: each coordinate", coordinate)
        if abs(wall.start[0] - wall.end[0]) + abs(wall.start[1] - wall.end[1]) < SMALLEST:
            raise WorldError(f"wall {number} has no length: its two points are the same")


def _check_places(world: World) -> None:
    if world.box:
        for number, ball in enumerate(world.balls, 1):
            if abs(ball.x) > world.box[0] / 2 or abs(ball.y) > world.box[1] / 2:
                raise WorldError(f"ball {number} is outside the box")
    start, wall_count = world.start, len(world.all_walls)
    for index, contact in enumerate(contacts_of(world)):
        if contact.gap(start) >= -contact.slack:
            continue
        name = f"ball {contact.balls[0] + 1}"
        if len(contact.balls) == 2:
            raise WorldError(f"{name} overlaps ball {contact.balls[1] + 1}")
        wall = index % wall_count + 1 - (_BOX_SIDES if world.box else 0)
        raise WorldError(
            f"{name} overlaps wall {wall}" if wall > 0 else f"{name} is partly outside the box"
        )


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
        raise WorldError(f"ball {ball + 1} is wedged between walls, with no room to move")
