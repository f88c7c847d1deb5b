"""Files as released versions wrote them. Add samples for a new format; never change these."""

import json
from dataclasses import asdict, replace
from pathlib import Path

from game.formats.codes import ExperimentValues, SetUp
from game.formats.opening import open_argument
from game.formats.saves import Saved, Settings, parse_save
from game.physics import Wall
from game.play.arena import arena_world
from game.play.playback import verify
from game.play.scene import Scene
from game.play.ship import Steer
from tests.play.layouts import ball

SAMPLES = Path(__file__).with_name("samples")
WORLD = arena_world(ball(-150, -120, -300, -500, mass=1e8), ball(100, 0, 200, 500, mass=1e8))
SCENE = Scene(world=WORLD, time_scale=0.4)


def opened(name):
    return open_argument(str(SAMPLES / name))


def test_a_save():
    assert parse_save((SAMPLES / "save-1.json").read_text()) == Saved(
        settings=Settings(
            language="ja",
            sound=False,
            volume=30,
            keyboard=False,
            reduced_motion=True,
            drag_steering=True,
            keys={"up": "KeyI"},
        ),
        records={"classic": 8150, "daily-2027-01-31": 4200},
        stage_reached=3,
        setup=SCENE,
    )


def test_a_set_up_code():
    assert opened("set-up-1.txt") == SetUp(SCENE, dodge=True)


def test_an_experiment_code():
    expected = ExperimentValues("oblique-unequal", {"m1": 0.25, "m2": 3}, "componentwise")
    assert opened("experiment-1.txt") == expected


def test_a_scene_file():
    assert opened("scene-1.toml").scene == Scene(
        world=replace(WORLD, uniform_gravity=9.8, walls=(Wall((100, 200), (200, 100)),)),
        title="青と赤",
        caption="Every key of a scene file.",
        time_scale=0.4,
        duration=20,
        ship_start=(0, -140),
        route=(Steer(16, 16), Steer(16, 16), Steer(3, -5, focus=True)),
    )


def test_a_replay_has_the_result_that_it_had_when_recorded():
    recorded = json.loads((SAMPLES / "run-1.json").read_text())
    assert recorded.items() <= asdict(verify(opened("run-1.replay"))).items()
