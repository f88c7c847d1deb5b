"""Which worlds can be simulated."""

from game.physics.constraints import Vector, active_set
from game.physics.contacts import Contact, contacts_of
from game.physics.laws import LAWS
from game.physics.neighbours import by_ball, close_pairs, cluster
from game.physics.problem import Problem
from game.physics.work import finish
from game.physics.world import Ball, State, World, WorldError

MAX_BALLS = 2000
MAX_ATTRACTING = 64
MAX_WALLS = 64
SMALLEST, LARGEST = 1e-30, 1e40
"""From particles to stars, while products of a few numbers still fit a float."""

MAX_PACKED = 64
"""So many balls may touch each other and walls on opposite sides. Whether more could move at all
would take too long to find out."""

_BOX_SIDES = 4
_SLIGHT = 0.01
"""An overlap of less than this many radii is taken for a touch that was typed with few digits."""


def check(world: World) -> None:
    """Raise WorldError unless `world` can be simulated."""
    _check_numbers(world)
    contacts = contacts_of(world, close_pairs(world, world.start, 0.0))
    _check_places(world, contacts)
    _check_not_wedged(world.start, contacts)


def _check_range(name: str | Problem, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise WorldError("size", name=name, low=low, high=high)


def _check_size(name: str | Problem, value: float) -> None:
    _check_range(name, value, -LARGEST, LARGEST)


def _check_positive(name: str | Problem, value: float) -> None:
    _check_size(name, value)
    if value <= 0:
        raise WorldError("positive", name=name, value=value)
    if value < SMALLEST:
        raise WorldError("least", name=name, least=SMALLEST)


def _check_numbers(world: World) -> None:
    balls, walls = len(world.balls), len(world.walls)
    if not 1 <= balls <= MAX_BALLS:
        raise WorldError("ball_count", most=MAX_BALLS, count=balls)
    if world.mutual_gravity and balls > MAX_ATTRACTING:
        raise WorldError(
            "attracting_count",
            most=MAX_ATTRACTING,
            count=balls,
        )
    if walls > MAX_WALLS:
        raise WorldError("wall_count", most=MAX_WALLS, count=walls)
    if world.collisions not in LAWS:
        *others, last = map(repr, LAWS)
        raise WorldError("law", one=", ".join(others), other=last)
    _check_size("uniform_gravity", world.uniform_gravity)
    if world.mutual_gravity:
        _check_positive("mutual_gravity", world.mutual_gravity)
    for name in "restitution", "wall_restitution":
        _check_range(name, getattr(world, name), 0, 1)
    for side in world.box or ():
        _check_positive(Problem("box_side"), side)
    for number, ball in enumerate(world.balls, 1):
        try:
            _check_ball(ball)
        except WorldError as error:
            raise WorldError("in_ball", number=number, cause=error) from None
    if not any(ball.mass for ball in world.balls):
        raise WorldError("no_mass")
    for number, wall in enumerate(world.walls, 1):
        for coordinate in *wall.start, *wall.end:
            _check_size(Problem("wall_coordinate", number=number), coordinate)
        if abs(wall.start[0] - wall.end[0]) + abs(wall.start[1] - wall.end[1]) < SMALLEST:
            raise WorldError("no_length", number=number)


def _check_ball(ball: Ball) -> None:
    for name in "x", "y", "vx", "vy":
        _check_size(name, getattr(ball, name))
    if ball.mass < 0:
        raise WorldError("negative_mass", value=ball.mass)
    if ball.mass:
        _check_positive("mass", ball.mass)
    _check_positive("radius", ball.radius)


def _check_places(world: World, contacts: list[Contact]) -> None:
    if world.box:
        for number, ball in enumerate(world.balls, 1):
            if abs(ball.x) > world.box[0] / 2 or abs(ball.y) > world.box[1] / 2:
                raise WorldError("outside", number=number)
    start = world.start
    overlapping = [contact for contact in contacts if contact.gap(start) < -contact.slack]
    if not overlapping:
        return
    first = overlapping[0]
    error = _overlap_error(world, first, contacts.index(first))
    shrink = max(-contact.gap(start) / len(contact.balls) for contact in overlapping)
    if shrink > _SLIGHT * min(ball.radius for ball in world.balls):
        raise error
    shrink = float(f"{2 * shrink:.0e}")  # one digit, and no less than is needed
    raise WorldError(
        "slight_overlap",
        cause=error,
        depth=-first.gap(start),
        shrink=shrink,
        radius=world.balls[first.balls[0]].radius - shrink,
        number=first.balls[0] + 1,
    )


def _overlap_error(world: World, contact: Contact, place_in_order: int) -> WorldError:
    number = contact.balls[0] + 1
    if len(contact.balls) == 2:
        other = contact.balls[1] + 1
        return WorldError("overlaps_ball", number=number, other=other)
    wall = place_in_order % len(world.all_walls) + 1 - (_BOX_SIDES if world.box else 0)
    if wall > 0:
        return WorldError("overlaps_wall", number=number, wall=wall)
    return WorldError("partly_outside", number=number)


def _check_not_wedged(start: State, contacts: list[Contact]) -> None:
    """Wedged balls, which no motion frees from all they touch, would collide for ever."""
    touching = by_ball(c for c in contacts if c.gap(start) <= c.slack)
    unchecked = set(touching)
    while unchecked:
        joined = cluster(min(unchecked), touching.__getitem__)
        balls = {ball for contact in joined for ball in contact.balls}
        unchecked -= balls
        # A cluster can always spread out, while it moves away from walls that lie to one side.
        walls = {contact.normals(start)[0][1:] for contact in joined if len(contact.balls) == 1}
        if not _blocking([dict(enumerate(normal)) for normal in walls]):
            continue
        if len(balls) > MAX_PACKED:
            raise WorldError(
                "packed",
                number=min(balls) + 1,
                most=MAX_PACKED,
            )
        if culprits := _blocking([_row(contact, start) for contact in joined]):
            ball = min(joined[index].balls[0] for index in culprits)
            raise WorldError("wedged", number=ball + 1)


def _row(contact: Contact, state: State) -> Vector:
    normals = contact.normals(state)
    return {2 * ball + axis: n[axis] for ball, *n in normals for axis in (0, 1) if n[axis]}


def _blocking(rows: list[Vector]) -> list[int]:
    """The rows that no one motion can open together, if there are any."""
    culprits, free = finish(active_set(rows, [1.0] * len(rows), 1e-9))
    return [] if free else culprits
