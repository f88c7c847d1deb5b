"""Files as released versions wrote them. Add samples for a new format; never change these."""

import json
from dataclasses import asdict, replace
from pathlib import Path

from game.formats.codes import ExperimentValues, SetUp, encode
from game.formats.library import Library
from game.formats.opening import open_argument
from game.formats.saves import Saved, SaveFile, Settings, parse_save
from game.lab.catalogue import scenario_of_code
from game.physics import Simulation, Wall
from game.play.arena import arena_world
from game.play.playback import verify
from game.play.scene import Scene
from game.play.ship import Steer
from game.play.stars import FixedStar, RidingStar
from tests.formats.test_saves import MemoryStorage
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
        setups={"": encode(SetUp(SCENE))},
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


def test_a_set_up_and_an_experiment_end_in_the_very_states_that_they_did():
    worlds = {
        "set-up-1.txt": opened("set-up-1.txt").scene.world,
        "experiment-1.txt": scenario_of_code(opened("experiment-1.txt")).scene.world,
    }
    for name, recorded in json.loads((SAMPLES / "states-1.json").read_text()).items():
        simulation = Simulation(worlds[name])
        simulation.advance(recorded["t"])
        assert list(map(list, simulation.state)) == recorded["state"]


def test_a_save_with_additions_and_a_named_level():
    texts = {name: (SAMPLES / f"{name}-1.json").read_text() for name in ("save", "save-additions")}
    save = SaveFile(MemoryStorage(**texts))
    settings = save.saved.settings
    assert (save.trouble, settings.volume, settings.music_volume) == (None, 30, 40)
    assert (Library(save).get(""), save.saved.medals) == (SCENE, {"voyage/x": 2})
    level = Library(save).get(save.saved.open_setup)
    assert (level.title, level.ship_start, level.time_limit) == ("月 run", (140, 140), 45)
    assert level.stars == (FixedStar(-150, 120), RidingStar((0, 1), 0.5, 0.866))
    assert (level.world.restitution, level.world.balls[2].radius) == (0, 12)
