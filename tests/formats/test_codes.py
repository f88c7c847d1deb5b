import json
import zlib
from copy import deepcopy
from math import inf, nan
from random import Random

import pytest

from game.formats import bundled
from game.formats.codes import ExperimentValues, SetUp, decode, encode
from game.formats.envelope import CodeError, seal, unseal
from game.formats.scene_table import scene_to_table
from game.play.challenge import Replay
from game.play.courses import Course, CourseKind
from game.play.modes.campaign import CAMPAIGN
from game.play.modes.first_campaign import FIRST_CAMPAIGN
from game.play.playback import verify
from game.play.ship import Steer
from tests.play.layouts import CALM, ball, in_arena

LAYOUT = scene_to_table(CALM)
SET_UP = {"kind": "custom", "scene": LAYOUT}
EXPERIMENT = {"kind": "experiment", "name": "pi", "values": {"m1": 2}, "collisions": "normal"}
REPLAY = {
    "kind": "replay",
    "rules": 1,
    "course": "classic",
    "first_stage": 1,
    "layouts": [LAYOUT],
    "inputs": "N:3",
}


def code_of(text):
    return seal(zlib.compress(text.encode(), wbits=-15))


def reason(code):
    with pytest.raises(CodeError) as refusal:
        decode(code)
    return refusal.value.reason


def slots(node):
    """Every (container, key) in a tree of dicts and lists."""
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


def test_the_three_kinds_of_code():
    assert [decode(code_of(json.dumps(table))) for table in (SET_UP, EXPERIMENT, REPLAY)] == [
        SetUp(CALM, dodge=True),
        ExperimentValues("pi", {"m1": 2}),
        Replay(FIRST_CAMPAIGN.challenge([CALM], Course(CourseKind.CLASSIC)), (Steer(0, 16),) * 3),
    ]


@pytest.mark.parametrize("name", bundled.scene_files())
def test_every_bundled_scene_is_restored(name):
    assert decode(encode(SetUp(bundled.scene(name)))) == SetUp(bundled.scene(name))


def test_set_ups_and_trials_are_restored_to_the_last_bit():
    rng = Random(1)
    for _ in range(100):
        balls = [
            ball(x, rng.uniform(-180, 180), rng.uniform(-5e3, 5e3), mass=10 ** rng.uniform(0, 10))
            for x in (rng.uniform(-180, -20), rng.uniform(20, 180))
        ]
        set_up = SetUp(in_arena(*balls, time_scale=rng.random()), dodge=rng.random() < 0.5)
        experiment = ExperimentValues(
            "oblique", {"m1": rng.random(), "v2": -rng.random()}, "componentwise"
        )
        assert [decode(encode(shared)) for shared in (set_up, experiment)] == [set_up, experiment]


def test_a_set_up_fits_in_a_short_message():
    assert len(encode(SetUp(bundled.scene("chaotic")))) < 140


def test_the_busiest_possible_replay_still_has_a_code():
    rng = Random(2)
    inputs = tuple(
        Steer(rng.randint(-16, 16), rng.randint(-16, 16), rng.random() < 0.5) for _ in range(5400)
    )
    replay = Replay(CAMPAIGN.challenge((CALM,) * 3), inputs)
    assert decode(encode(replay)) == replay


def test_a_small_code_that_unpacks_to_megabytes_is_oversized():
    assert reason(code_of(" " * 10_000_000)) == "oversized"


def test_a_replay_under_newer_rules_says_so():
    assert reason(code_of(json.dumps({"kind": "replay", "rules": 4}))) == "newer"


@pytest.mark.parametrize(
    "table",
    [
        EXPERIMENT | {"values": {"m1": nan}},
        EXPERIMENT | {"values": {"m1": inf}},
        EXPERIMENT | {"name": "\ud800"},
        REPLAY | {"course": "two\nlines"},
        REPLAY | {"first_stage": 0},
        REPLAY | {"first_stage": 3, "layouts": [LAYOUT] * 2},
        REPLAY | {"layouts": []},
        REPLAY | {"layouts": [LAYOUT | {"box": [4000, 4000]}]},
        REPLAY | {"inputs": "99,0:1"},
    ],
)
def test_what_the_game_could_not_have_made_is_called_altered(table):
    assert reason(code_of(json.dumps(table))) == "altered"


@pytest.mark.parametrize(
    "table",
    [
        {"kind": "tournament"},
        EXPERIMENT | {"collisions": "sticky"},
        {"kind": "observe", "scene": LAYOUT | {"friction": 0.1}},
        {"kind": "observe", "scene": LAYOUT | {"collisions": "sticky"}},
        {"kind": "custom", "scene": LAYOUT | {"goal": "herd"}},
        {"kind": "custom", "scene": LAYOUT | {"ball": [LAYOUT["ball"][0] | {"spin": 1}]}},
        REPLAY | {"layouts": [LAYOUT | {"friction": 0.1}]},
        REPLAY | {"rules": 2, "mode": "sprint", "ticks": 600},
    ],
)
def test_a_name_that_this_release_does_not_know_is_called_newer(table):
    assert reason(code_of(json.dumps(table))) == "newer"


def test_deep_nesting_is_called_altered():
    assert reason(code_of("[" * 100_000)) == "altered"


@pytest.mark.parametrize("table", [SET_UP, EXPERIMENT, REPLAY], ids=lambda table: table["kind"])
def test_any_value_in_any_place_is_refused_or_usable(table):
    table = deepcopy(table)
    for node, key in list(slots(table)):
        original = node[key]
        for node[key] in None, True, -1, 0, 0.5, 10**400, nan, "", "\ud800", [], [[]], {"a": {}}:
            try:
                shared = decode(code_of(json.dumps(table)))
            except CodeError:
                continue
            assert decode(encode(shared)) == shared
            assert not isinstance(shared, Replay) or verify(shared).ticks == len(shared.inputs)
        node[key] = original


def test_a_damaged_body_in_a_sound_envelope_is_refused_or_usable():
    rng, sound = Random(3), unseal(encode(SetUp(bundled.scene("chaotic"))))
    for _ in range(2000):
        body = bytearray(sound)
        body[rng.randrange(len(body))] = rng.randrange(256)
        try:
            assert isinstance(decode(seal(bytes(body))), SetUp)
        except CodeError as error:
            assert error.reason in ("altered", "newer")
