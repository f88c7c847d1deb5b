"""Collisions without gravity, beside the `billiards` package."""

import json
import tracemalloc
from collections.abc import Callable
from dataclasses import replace
from importlib.metadata import version
from itertools import product
from math import ceil, pi, sqrt
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import billiards

from game.formats import bundled
from game.formats.scene_file import format_scene
from game.physics import Ball, Simulation, World
from tools.benchmark_physics.racing import BUDGET, OURS, Target, print_table, python, race, timing
from tools.web.project import ROOT

RIVAL = f"billiards {version('billiards')}"

GASES = {16: (3, 40.0), 64: (5, 8.0), 1000: (20, 0.25)}
"""For each number of balls, the least speed against the rival, and the simulated time of a run."""
FILL = 0.1
"""The share of the box that a gas covers."""

# Reads a scene file and prints its collisions as JSON, as `simulate --json` does.
_RIVAL_COMMAND = """
import billiards, json, sys, tomllib
scene = tomllib.load(open(sys.argv[1], "rb"))
walls = [billiards.InfiniteWall(wall["from"], wall["to"], "right") for wall in scene["wall"]]
table = billiards.Billiard(obstacles=walls)
for b in scene["ball"]:
    table.add_ball((b["x"], b["y"]), (b["vx"], b["vy"]), b["radius"], b["mass"])
hits = table.evolve(float(sys.argv[2]))
events = [{"t": t, "balls": [int(i)] + ([] if j in walls else [int(j)])} for t, i, j in hits]
print(json.dumps({"events": events}))
"""


def compare_on_pi(repeats: int) -> list[Target]:
    """From starting Python to the last byte of JSON."""
    scene = bundled.scene("pi")
    light, heavy = scene.world.balls
    world = replace(scene.world, balls=(light, replace(heavy, mass=1e10)))
    with TemporaryDirectory() as scratch:
        file = Path(scratch, "pi.toml")
        file.write_text(format_scene(replace(scene, world=world)), "utf-8")
        ours = "-m", "game", "simulate", str(file), "--until", "1e6", "--json", "--no-check"
        runners: dict[str, Callable[[], str]] = {
            OURS: lambda: python(ROOT, *ours),
            RIVAL: lambda: python(ROOT, "-c", _RIVAL_COMMAND, str(file), "1e6"),
        }
        outputs, seconds = race(runners, repeats)
    print_table(
        ["`pi` at a mass ratio of 1e10, as a command", "Collisions", "CPU time", "Against ours"],
        [
            [name, f"{len(json.loads(output)['events']):,}", *timing(seconds, name)]
            for name, output in outputs.items()
        ],
    )
    return [
        Target(
            f"`simulate --json --no-check` against {RIVAL}", seconds[RIVAL] / seconds[OURS], least=2
        )
    ]


def compare_on_gases(repeats: int) -> list[Target]:
    """Each repeat goes on from the last, so neither side's setting up is timed."""
    rows, targets = [], []
    for count, (least, duration) in GASES.items():
        world = gas(count)
        ours, theirs = _costs_of_collision(world, duration, repeats)
        cells = f"{ours * 1e6:,.0f} µs", f"{theirs * 1e6:,.0f} µs", f"{theirs / ours:.1f}×"
        rows.append([f"{count:,}", *cells, f"{_bytes_of_event(world, duration):,.0f}"])
        targets.append(Target(f"A gas of {count:,} against {RIVAL}", theirs / ours, least=least))
    print_table(["Balls", "Our collision", RIVAL, "Against ours", "Bytes in an `Event`"], rows)
    return targets


def gas(count: int) -> World:
    rng, side, pitch = Random(count), ceil(sqrt(count)), sqrt(pi / FILL)
    places = [(k + 0.5 - side / 2) * pitch for k in range(side)]
    balls = [
        Ball(x=x, y=y, vx=rng.gauss(0, 5), vy=rng.gauss(0, 5), mass=1, radius=1)
        for x, y in rng.sample(list(product(places, places)), count)
    ]
    return World(balls=tuple(balls), box=(side * pitch, side * pitch))


def _costs_of_collision(world: World, duration: float, repeats: int) -> tuple[float, float]:
    """Ours and the rival's, in seconds. Chaos parts the two gases, so each counts its own."""
    simulation, table = Simulation(world), _table(world)
    simulation.advance(duration)
    table.evolve(duration)

    def ours() -> int:
        until, count, finished = simulation.t + duration, 0, False
        while not finished:
            events, finished, _ = simulation.advance(until, BUDGET)
            count += len(events)
        return count

    runners = {OURS: ours, RIVAL: lambda: len(table.evolve(table.time + duration))}
    races = [race(runners, 1) for _ in range(repeats)]
    our_cost, their_cost = (min(s[name] / counts[name] for counts, s in races) for name in runners)
    return our_cost, their_cost


def _table(world: World) -> Any:
    sides = "right", "left", "left", "right"
    walls = zip(world.all_walls, sides, strict=True)
    table = billiards.Billiard([billiards.InfiniteWall(w.start, w.end, side) for w, side in walls])
    for ball in world.balls:
        table.add_ball((ball.x, ball.y), (ball.vx, ball.vy), ball.radius, ball.mass)
    return table


def _bytes_of_event(world: World, duration: float) -> float:
    """What letting go of a run's events frees, with all that their `before` and `after` need."""
    tracemalloc.start()
    simulation = Simulation(world)
    events = simulation.advance(8 * duration).events
    count, (held, _) = len(events), tracemalloc.get_traced_memory()
    del events
    left, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return (held - left) / count
