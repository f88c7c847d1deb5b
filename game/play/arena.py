"""The game's own kind of scene, two balls in the box, and the edits a player may make to it."""

from dataclasses import replace
from math import sqrt
from random import Random

from game.physics import Ball, Simulation, World
from game.physics.world import Point, State
from game.play import ship
from game.play.scene import Scene

SIDE = 400.0
BALL_RADIUS = 20.0
REACH = SIDE / 2 - BALL_RADIUS
"""How far a ball's centre can be from the origin, on each axis."""

RANGES = {"mass": (1.0, 1e10), "vx": (-5000.0, 5000.0), "vy": (-5000.0, 5000.0)}
TIME_SCALES = (0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0, 1.5, 2.0)

FAIR_START_SECONDS = 1.5
_LOOKAHEAD_BUDGET = 1500
_SPOTS = [(float(x), float(y)) for y in range(-140, 141, 35) for x in range(-140, 141, 35)]


def arena_world(first: Ball, second: Ball, collisions: str = "componentwise") -> World:
    return World(balls=(first, second), box=(SIDE, SIDE), mutual_gravity=1.0, collisions=collisions)


def is_arena(scene: Scene) -> bool:
    """Whether `scene` is a set-up that the editor could have made."""
    world = scene.world
    return (
        len(world.balls) == 2
        and world == arena_world(world.balls[0], world.balls[1], world.collisions)
        and all(ball.radius == BALL_RADIUS for ball in world.balls)
        and all(
            low <= getattr(ball, name) <= high
            for ball in world.balls
            for name, (low, high) in RANGES.items()
        )
    )


def with_ball(scene: Scene, index: int, **changes: float) -> Scene:
    """An edited scene is no longer the one that its title, start and route describe."""
    balls = list(scene.world.balls)
    balls[index] = replace(balls[index], **changes)
    return Scene(world=replace(scene.world, balls=tuple(balls)), time_scale=scene.time_scale)


def place_ball(scene: Scene, index: int, x: float, y: float) -> Scene:
    """Move a ball to whole coordinates near (x, y), staying out of the walls and the other ball."""
    other = scene.world.balls[1 - index]

    def whole(value: float) -> float:
        return float(round(max(-REACH, min(REACH, value))))

    x, y = whole(x), whole(y)
    distance = _distance((x, y), (other.x, other.y))
    if 0 < distance < 2 * BALL_RADIUS:
        # Slide round the other ball, with room for the rounding unless the push is along an axis.
        room = 0.0 if x == other.x or y == other.y else 0.75
        push = (2 * BALL_RADIUS + room) / distance
        x, y = whole(other.x + (x - other.x) * push), whole(other.y + (y - other.y) * push)
    if _distance((x, y), (other.x, other.y)) < 2 * BALL_RADIUS:
        return scene
    return with_ball(scene, index, x=x, y=y)


def ship_start(scene: Scene) -> Point:
    """Where the scene says, or else the spot that the balls keep farthest from at first."""
    if scene.ship_start is not None:
        return ship.confine(scene.ship_start, in_ring=False)
    return _safest_spot(scene)[1]


def random_scene(rng: Random) -> Scene:
    """A set-up of about the campaign's pace, with a safe place to start."""
    while True:
        first, second = (
            Ball(
                x=float(rng.randrange(-170, 171, 10)),
                y=float(rng.randrange(-170, 171, 10)),
                vx=float(rng.randrange(-700, 701, 50)),
                vy=float(rng.randrange(-700, 701, 50)),
                mass=rng.randrange(2, 11) * 1e7,
                radius=BALL_RADIUS,
            )
            for _ in range(2)
        )
        speeds = [_distance((ball.vx, ball.vy), (0, 0)) for ball in (first, second)]
        if _distance((first.x, first.y), (second.x, second.y)) < 150 or min(speeds) < 300:
            continue
        scene = Scene(world=arena_world(first, second), time_scale=0.3)
        clearance, spot = _safest_spot(scene)
        if clearance > 20:
            return replace(scene, ship_start=spot)


def _safest_spot(scene: Scene) -> tuple[float, Point]:
    """The clearance and place of the best spot on a grid, looking ahead as far as is cheap."""
    simulation = Simulation(scene.world)
    states: list[State] = [simulation.state]
    samples = 40
    for sample in range(1, samples + 1):
        until = scene.time_scale * FAIR_START_SECONDS * sample / samples
        simulation.advance(until, _LOOKAHEAD_BUDGET / samples)
        states.append(simulation.state)

    def clearance(spot: Point) -> float:
        sx, sy = spot
        return min(
            sqrt(min([(x - sx) * (x - sx) + (y - sy) * (y - sy) for x, y, _, _ in path]))
            - ball.radius
            for ball, path in zip(scene.world.balls, zip(*states, strict=True), strict=True)
        )

    best = max(_SPOTS, key=clearance)
    return clearance(best) - ship.RADIUS, best


def _distance(a: Point, b: Point) -> float:
    return sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]))
