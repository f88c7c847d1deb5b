"""Runs, codes and draws as 174a81f made them, with what they gave then. Never change a sample."""

import hashlib
import json
from dataclasses import asdict
from datetime import date
from pathlib import Path

import pytest

from game.formats import courses
from game.formats.codes import SetUp
from game.formats.opening import open_argument
from game.lab.catalogue import scenario_of_code
from game.physics import Simulation
from game.play.courses import CourseKind
from game.play.playback import verify

RELEASE = Path(__file__).with_name("samples") / "174a81f"


def recorded(name):
    return json.loads((RELEASE / name).read_bytes())


def opened(name):
    return open_argument(str(RELEASE / name))


def digest(values, length):
    return hashlib.sha256(repr(values).encode()).hexdigest()[:length]


@pytest.mark.parametrize(("name", "then"), recorded("replays.json").items())
def test_a_replay_keeps_its_inputs_its_result_and_its_course(name, then):
    replay = opened(name)
    inputs = digest([(steer.x, steer.y, steer.focus) for steer in replay.inputs], 16)
    now = asdict(verify(replay)) | {"course": courses.course_of(replay), "inputs": inputs}
    assert {key: now[key] for key in then} == then


@pytest.mark.parametrize(("name", "then"), recorded("codes.json").items())
def test_a_code_ends_in_the_very_state_that_it_did(name, then):
    shared = opened(name)
    scene = shared.scene if isinstance(shared, SetUp) else scenario_of_code(shared).scene
    simulation = Simulation(scene.world)
    simulation.advance(then["t"])
    assert list(map(list, simulation.state)) == then["state"]
    assert then["title"] in (None, scene.title)


def test_a_levels_file_and_its_code_hold_the_same_level():
    level = opened("level.toml").scene
    assert level == opened("level.txt").scene
    assert (level.title, level.par, level.time_limit, len(level.stars)) == ("月 run", 9, 25, 5)


@pytest.mark.parametrize(("name", "then"), recorded("draws.json").items())
def test_a_daily_has_the_layouts_that_it_had(name, then):
    day = date.fromisoformat(name[-10:])
    if name.startswith("endless"):
        challenge = courses.endless_challenge(CourseKind.DAILY, day, version=2)
    else:
        challenge = courses.campaign_challenge(CourseKind.DAILY, day)
    starts = [(each.world.start, each.time_scale, each.ship_start) for each in challenge.layouts]
    assert digest(starts, 12) == then
