"""Runs, codes and draws as releases made them, with what they gave then. Never change a sample."""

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

SAMPLES = Path(__file__).with_name("samples")
RELEASE, SECOND_VERSION = SAMPLES / "174a81f", SAMPLES / "2.0.0"
QUICK = {"classic-keys", "daily-drag", "endless-daily-keys", "voyage-25-keys", "home-made-drag"}
QUICK |= {"level-drag", "level-assisted", "boss-continued", "home-made-keys"}


def recorded(name, release=RELEASE):
    return json.loads((release / name).read_bytes())


def opened(name, release=RELEASE):
    return open_argument(str(release / name))


def each_in(index, is_slow=lambda name: False):
    cases = [
        pytest.param(
            release,
            name,
            then,
            id=f"{release.name}/{name}",
            marks=[pytest.mark.slow] * is_slow(name),
        )
        for release in (RELEASE, SECOND_VERSION)
        for name, then in recorded(index, release).items()
    ]
    return pytest.mark.parametrize(("release", "name", "then"), cases)


def digest(values, length):
    return hashlib.sha256(repr(values).encode()).hexdigest()[:length]


@each_in("replays.json", lambda name: Path(name).stem not in QUICK)
def test_a_replay_keeps_its_inputs_its_result_and_its_course(release, name, then):
    replay = opened(name, release)
    inputs = digest([(steer.x, steer.y, steer.focus) for steer in replay.inputs], 16)
    now = asdict(verify(replay)) | {"course": courses.course_of(replay), "inputs": inputs}
    now["slowed"] = sum(steer.slow for steer in replay.inputs)
    assert {key: now[key] for key in then} == then


@each_in("codes.json")
def test_a_code_ends_in_the_very_state_that_it_did(release, name, then):
    shared = opened(name, release)
    scene = shared.scene if isinstance(shared, SetUp) else scenario_of_code(shared).scene
    simulation = Simulation(scene.world)
    simulation.advance(then["t"])
    assert list(map(list, simulation.state)) == then["state"]
    assert then["title"] in (None, scene.title)


def test_a_levels_file_and_its_code_hold_the_same_level():
    level = opened("level.toml").scene
    assert level == opened("level.txt").scene
    assert (level.title, level.par, level.time_limit, len(level.stars)) == ("月 run", 9, 25, 5)


def test_the_keys_that_version_2_added_are_read_from_files_and_codes():
    level, lab = (opened(f"{name}.toml", SECOND_VERSION).scene for name in ("level", "lab-scene"))
    assert (level, lab) == tuple(
        opened(f"{n}.txt", SECOND_VERSION).scene for n in ("level", "lab-scene")
    )
    assert (level.goal, level.par_score, level.bullets[0].life) == ("outlast", 1500, 5)
    assert (lab.question, lab.units, lab.world.stick) == (
        "Where do they go?",
        ("m", "t", "s"),
        True,
    )
    experiment = opened("experiment.txt", SECOND_VERSION)
    assert (experiment.title, experiment.question) == ("Homework", "How fast?")
    assert experiment.view == opened("lab-scene.txt", SECOND_VERSION).view
    assert (experiment.view.options, experiment.view.zoom) == (("trails",), 1.5)


@each_in("draws.json")
def test_a_daily_has_the_layouts_that_it_had(release, name, then):
    day = date.fromisoformat(name[-10:])
    if name.startswith("endless"):
        challenge = courses.endless_challenge(
            CourseKind.DAILY, day, version=2 if release == RELEASE else 3
        )
    else:
        challenge = courses.campaign_challenge(CourseKind.DAILY, day)
    starts = [(each.world.start, each.time_scale, each.ship_start) for each in challenge.layouts]
    assert digest(starts, 12) == then
