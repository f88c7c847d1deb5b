"""The frozen arithmetic, as hashes. No test framework here, so a browser can run this too."""

import hashlib
import struct
from dataclasses import replace

from game.formats import bundled
from game.physics import Ball, Simulation, World

CHAOTIC_HASH = "240fd6f3498f64f700f600da5ab83de4b73217e898d615f7a5a1ae7393200d10"
FEW_BODY_HASH = "f2263204d7c556366ace8303b00336088af593e243a2c4df604e7fda97e6a3a8"
INELASTIC_HASH = "bc23a17bfbfb47a3de9a075acc26cecb3727c2b8ef298c9d156020680d1fb886"

BRAWLERS = (
    Ball(x=-120, y=90, vx=500, vy=300, mass=4e7, radius=20),
    Ball(x=130, y=-40, vx=-200, vy=600, mass=6e7, radius=24),
    Ball(x=-20, y=-130, vx=-600, vy=-100, mass=2e7, radius=16),
    Ball(x=100, y=140, vx=-450, vy=150, mass=3e7, radius=18),
    Ball(x=-150, y=-60, vx=100, vy=-700, mass=1e7, radius=12),
)
RESTING_PAIR = (
    Ball(x=-20, y=0, vy=100, mass=5e7, radius=20),
    Ball(x=20, y=0, vy=-100, mass=5e7, radius=20),
    Ball(x=0, y=150, vx=500, mass=2e7, radius=10),
)


def brawl(balls, law="componentwise"):
    return World(balls=balls, box=(400, 400), mutual_gravity=1, collisions=law)


def final_hash(worlds, until):
    """Long enough in chaos, a change to any one bit changes them all."""
    numbers = []
    for world in worlds:
        simulation = Simulation(world)
        simulation.advance(until)
        numbers += [number for ball in simulation.state for number in ball]
    return hashlib.sha256(struct.pack(f"<{len(numbers)}d", *numbers)).hexdigest()


def chaotic_hash():
    return final_hash([bundled.scene("chaotic").world], 60.0)


def few_body_hash():
    worlds = brawl(BRAWLERS[:3]), brawl(BRAWLERS[:4], "normal"), brawl(BRAWLERS)
    return final_hash([*worlds, brawl(RESTING_PAIR)], 2.0)


def inelastic_hash():
    """With balls that come to rest on each other, and a row that collapses."""
    row = tuple(Ball(x=50 * k, y=0, vx=-900 * k - 70, mass=1e5, radius=20) for k in (-1, 0, 1.5))
    worlds = [
        replace(brawl(BRAWLERS[:2]), restitution=0.8),
        replace(brawl(BRAWLERS[:4], "normal"), restitution=0.5, wall_restitution=0.9),
        replace(brawl(row), restitution=0.02),
    ]
    return final_hash(worlds, 1.0)
