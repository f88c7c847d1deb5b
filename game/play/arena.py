"""The game's own kind of scene, two balls in the box."""

from dataclasses import replace
from itertools import islice
from math import sqrt
from random import Random

from game.physics import Ball, Simulation, World
from game.physics.world import Point, State
from game.play import bullets, ship
from game.play.scene import Scene
from game.play.track import Cursor, Dynamics

SIDE = ship.SIDE
BALL_RADIUS = 20.0

RANGES = {"mass": (1.0, 1e10), "vx": (-5000.0, 5000.0), "vy": (-5000.0, 5000.0)}
TIME_SCALES = (0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0, 1.5, 2.0)

FAIR_START_SECONDS = 1.5
_LOOKAHEAD_BUDGET = 1500
_SPOTS = [(float(x), float(y)) for y in range(-140, 141, 35) for x in range(-140, 141, 35)]


def arena_world(first: Ball, second: Ball, collisions: str = "componentwise") -> World:
    return World(balls=(first, second), box=(SIDE, SIDE), mutual_gravity=1.0, collisions=collisions)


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
    """The clearance and place of the best spot on a grid, looking ahead as far as is cheap.

    A stored level with no `ship_start` starts here, and Custom's records are filed under it. So it
    keeps its own samples: those of a track could choose another spot.
    """
    simulation = Simulation(scene.world, frozen=True)
    states: list[State] = [simulation.state]
    samples = 40
    for sample in range(1, samples + 1):
        until = scene.time_scale * FAIR_START_SECONDS * sample / samples
        simulation.advance(until, _LOOKAHEAD_BUDGET / samples)
        states.append(simulation.state)

    hazards = [
        (ball.radius, [motion[:2] for motion in path])
        for ball, path in zip(scene.world.balls, zip(*states, strict=True), strict=True)
    ]
    if places := _early_bullets(scene):
        hazards.append((bullets.RADIUS, places))

    def clearance(spot: Point) -> float:
        sx, sy = spot
        return min(
            sqrt(min([(x - sx) * (x - sx) + (y - sy) * (y - sy) for x, y in path])) - radius
            for radius, path in hazards
        )

    best = max(_SPOTS, key=clearance)
    return clearance(best) - ship.RADIUS, best


def _early_bullets(scene: Scene) -> list[Point]:
    """Where bullets are, ten times a second, from when one can hit to the end of the start."""
    if not scene.bullets:
        return []
    coming = Cursor.on(Dynamics.of(scene)).coming()
    stretches = islice(coming, bullets.HOLLOW_TICKS, ship.ticks_in(FAIR_START_SECONDS), 6)
    return [place for stretch in stretches for place in stretch.bullets.places]


def _distance(a: Point, b: Point) -> float:
    return sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]))
