"""The bundled scenes against high-precision answers and textbook formulas."""

import json
from dataclasses import replace
from itertools import pairwise
from math import dist
from pathlib import Path

import pytest
from pytest import approx

from game.formats import bundled
from game.physics import Simulation, energy, kinetic_energy
from tests.physics.pinned import CHAOTIC_HASH, chaotic_hash
from tests.physics.worlds import run

EXPECTED = json.loads(Path(__file__).with_name("expected.json").read_bytes())


def world(name):
    return bundled.scene(name).world


@pytest.mark.parametrize("name", EXPECTED)
def test_a_scene_matches_its_known_answer(name):
    expected = EXPECTED[name]
    state, events = run(world(name), expected["until"])
    assert len(events) == expected["event_count"]
    times = expected["first_event_times"]
    assert [event.t for event in events[: len(times)]] == approx(times, rel=0, abs=1e-7)
    for (x, y, vx, vy), ball in zip(state, expected["balls"], strict=True):
        assert dist((x, y), (ball["x"], ball["y"])) < 1e-5
        assert dist((vx, vy), (ball["vx"], ball["vy"])) < 1e-5


def test_the_arithmetic_that_stages_and_replays_rest_on_is_unchanged():
    assert chaotic_hash() == CHAOTIC_HASH


def test_periodic_retraces_its_path_in_exact_mirror_image_for_a_minute():
    simulation, meetings = Simulation(world("periodic")), []
    for sample in range(1, 601):
        meetings += [e for e in simulation.advance(sample / 10).events if len(e.balls) == 2]
        first, second = simulation.state
        assert first == tuple(-number for number in second)
    assert len(meetings) == 35
    for earlier, later in pairwise(meetings):
        assert later.t - earlier.t == approx(1.71026, abs=1e-5)
    for meeting in meetings[::2]:
        assert dist(meeting.before[0][:2], meetings[0].before[0][:2]) < 1e-4


@pytest.mark.parametrize("name", ["periodic", "chaotic"])
def test_energy_holds_for_a_minute(name):
    simulation = Simulation(arena := world(name))
    start, allowed = energy(arena, arena.start), 1e-8 * kinetic_energy(arena, arena.start)
    for sample in range(1, 601):
        simulation.advance(sample / 10)
        assert abs(energy(arena, simulation.state) - start) < allowed


@pytest.mark.parametrize(("ratio", "count"), [(1, 3), (100, 31), (1e4, 314), (1e8, 31_415)])
def test_collisions_count_the_digits_of_pi(ratio, count):
    light, heavy = world("pi").balls
    _, events = run(replace(world("pi"), balls=(light, replace(heavy, mass=ratio))), 1e6)
    assert len(events) == count


def test_contacts_of_one_instant_are_taken_in_the_stated_order():
    _, events = run(world("drop-3-light-below"), 1.8)
    assert len(events) == 13
    assert len({event.t for event in events}) == 1
    assert [event.balls for event in events[:3]] == [(0,), (0, 1), (0,)]


@pytest.mark.parametrize(
    ("name", "gain"), [("drop-2-heavy-below", 5 / 3), ("drop-3-heavy-below", 11 / 5)]
)
def test_the_top_of_a_stack_leaves_faster_than_it_landed(name, gain):
    _, events = run(world(name), 1.8)
    assert events[-1].after[-1][3] == approx(-gain * events[0].before[-1][3], rel=1e-12)
