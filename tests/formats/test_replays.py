"""Levels and replays of today's rules, and which course a replay is said to be on."""

import json
import zlib
from dataclasses import replace
from datetime import date
from math import cos, sin
from pathlib import Path
from random import Random

import pytest

from game.formats import courses, voyage
from game.formats.codes import _COMMON, SetUp, decode, encode
from game.formats.courses import confirmed, course_of, rematch
from game.formats.envelope import CodeError, unseal
from game.formats.fields import SceneError
from game.formats.opening import open_argument
from game.formats.scene_file import format_scene, parse_scene
from game.play import ship
from game.play.challenge import Replay
from game.play.courses import Course, CourseKind
from game.play.limits import UnplayableError
from game.play.modes.campaign import CAMPAIGN
from game.play.modes.custom import CUSTOM
from game.play.modes.level import LEVEL
from game.play.playback import verify
from game.play.run import Run
from game.play.ship import Steer
from game.play.stars import FixedStar, RidingStar
from game.play.track import check_playable
from tests.play.layouts import CALM, SQUEEZE

CASES = Path(__file__).with_name("cases")
LEVEL_TEXT = (CASES / "riding-stars.toml").read_text()
RIDING = parse_scene(LEVEL_TEXT.encode(), "level")
DAY = date(2027, 1, 31)
BALL = "\n[[ball]]\nx = {}\ny = 150\nmass = 1\nradius = 5\n"


def case(name):
    return open_argument(str(CASES / f"{name}.replay"))


def shared(challenge, inputs=()):
    return decode(encode(replace(Run(challenge).replay(), inputs=tuple(inputs))))


def test_a_level_is_read_and_survives_saving_and_sharing():
    assert (RIDING.is_level, RIDING.time_limit, RIDING.par) == (True, 30, None)
    assert RIDING.stars[::2] == (FixedStar(-170, 0), RidingStar((0, 1), 0.5, 0.7))
    for start in "", "time_limit = 12.5\npar = 9\n", 'goal = "survive"\n':
        scene = parse_scene((start + LEVEL_TEXT).encode(), "level")
        assert scene.is_level == ("survive" not in start)
        assert parse_scene(format_scene(scene).encode(), "level") == scene
        assert decode(encode(SetUp(scene))) == SetUp(scene)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LEVEL_TEXT + "".join(map(BALL.format, range(0, 80, 20))), "2 to 5 balls"),
        (LEVEL_TEXT + "\n[[star]]\nx = 0\ny = 0\n" * 37, "at most 40 stars"),
        (LEVEL_TEXT + "\n[[star]]\nx = 201\ny = 0\n", "star 5 is outside"),
        (LEVEL_TEXT + "x = 3\n", "star 4: give either"),
        (LEVEL_TEXT.replace("[1, 2]", "[0, 1]"), "star 2 must ride two different balls"),
        (LEVEL_TEXT.replace("[1, 2]", "[2, 2]"), "star 2 must ride two different balls"),
        (LEVEL_TEXT.replace("[1, 2]", "[1, 2.5]"), "star 2: rides must be"),
        (LEVEL_TEXT.replace("[400, 400]", "[500, 400]"), "box"),
        ("time_limit = 121\n" + LEVEL_TEXT, "120 seconds"),
        ("par = 0\n" + LEVEL_TEXT, "par must be"),
        ('goal = "win"\n' + LEVEL_TEXT, "goal must be"),
        ('goal = "stars"\n' + LEVEL_TEXT.partition("[[star]]")[0], "no .*star"),
    ],
    ids=lambda value: value[:30],
)
def test_a_level_past_a_limit_is_refused_with_the_cause(text, cause):
    with pytest.raises(SceneError, match=cause):
        parse_scene(text.encode(), "level")


@pytest.mark.parametrize("scene", [SQUEEZE, replace(RIDING, time_scale=1e12)])
def test_a_level_that_takes_too_much_work_is_refused_before_it_is_played(scene):
    check_playable(RIDING)
    with pytest.raises(UnplayableError, match="too much work"):
        check_playable(scene)


def test_a_replay_at_an_absurd_speed_is_refused_in_its_first_tick():
    replay = case("slow-refusal")
    with pytest.raises(UnplayableError, match="too much work"):
        verify(replace(replay, inputs=replay.inputs[:1]))


def test_the_first_release_would_call_a_new_replay_newer():
    body = unseal(encode(Run(LEVEL.challenge([RIDING])).replay()))
    table = json.loads(zlib.decompressobj(-15, zdict=_COMMON).decompress(body))
    assert (table["kind"], table["rules"]) == ("replay", 3)


def test_a_replay_of_rules_that_a_code_cannot_hold_is_not_written():
    with pytest.raises(CodeError):
        encode(Run(CUSTOM.challenge([CALM])).replay())


@pytest.mark.parametrize(
    "name", ["invented-layouts", "frozen-balls", "stage-1-thrice", "stage-1-only"]
)
def test_a_false_claim_of_classic_is_custom(name):
    assert (case(name).challenge.course.name, course_of(case(name))) == ("classic", "custom")
    assert rematch(confirmed(case(name))).course is None


def test_the_first_releases_courses_are_still_known():
    honest = case("honest-classic")

    def claiming(course):
        return course_of(
            replace(honest, challenge=replace(honest.challenge, course=Course.named(course)))
        )

    assert (claiming("classic"), claiming("shuffle")) == ("classic", "shuffle")
    assert claiming("daily-2027-01-31") == claiming("endless") == "custom"
    assert course_of(case("daily-2027-01-31")) == "daily-2027-01-31"
    assert (
        course_of(replace(honest, challenge=CAMPAIGN.challenge(honest.challenge.layouts)))
        == "custom"
    )


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("classic", lambda: courses.campaign_challenge(CourseKind.CLASSIC, DAY)),
        ("shuffle", lambda: courses.campaign_challenge(CourseKind.SHUFFLE, DAY, 7)),
        ("daily-2027-01-31", lambda: courses.campaign_challenge(CourseKind.DAILY, DAY)),
        ("endless", lambda: courses.endless_challenge(CourseKind.SHUFFLE, date.min, 10**18)),
        ("endless-daily-2027-01-31", lambda: courses.endless_challenge(CourseKind.DAILY, DAY)),
    ],
)
def test_a_course_is_named_only_with_its_own_layouts_and_rules(name, make):
    challenge = make()
    replay = shared(challenge)
    assert (course_of(replay), rematch(confirmed(replay))) == (name, challenge)
    first, *rest = challenge.layouts
    for forged in (
        replace(challenge, layouts=(replace(first, time_scale=0.01), *rest)),
        replace(challenge, layouts=(replace(first, stars=(FixedStar(0, 0),)), *rest)),
        replace(challenge, layouts=(first,)),
        replace(challenge, layouts=(first,), first_stage=2),
        replace(challenge, rules=replace(challenge.rules, stage_ticks=60)),
        replace(challenge, course=Course.named("other")),
    ):
        assert course_of(shared(forged, [Steer()] * 900)) == "custom"


def test_a_level_is_on_a_course_only_if_it_is_shipped():
    level = voyage.levels()[0]
    assert course_of(shared(LEVEL.challenge([level.scene]))) == "voyage/1/01-first-light"
    kinder_par = replace(level.scene, par=100)
    assert courses.level_challenge(kinder_par).course is None
    assert courses.level_challenge(replace(level.scene, title="Mine")).course is None
    assert confirmed(shared(LEVEL.challenge([kinder_par]))) == level.challenge
    easier = replace(level.scene, stars=level.scene.stars[:1])
    assert course_of(shared(LEVEL.challenge([easier], level.course))) == "custom"


def test_an_old_replay_is_shared_on_as_its_own_text_and_raced_under_todays_rules():
    old = case("honest-classic")
    assert encode(old) == (CASES / "honest-classic.replay").read_text().strip()
    race = rematch(confirmed(old))
    assert (race.rules, race.layouts, race.course) == (CAMPAIGN.rules, old.challenge.layouts, None)


def test_a_campaign_by_busy_keys_fits_in_2000_characters():
    rng, inputs, steer = Random(1), [], Steer()
    while len(inputs) < 5400:  # a key goes down or up six times a second
        axis = rng.choice("xy")
        steer = steer._replace(**{axis: 0 if getattr(steer, axis) else rng.choice([-16, 16])})
        inputs += [steer] * (1 + int(rng.expovariate(1 / 9.5)))
    challenge = courses.campaign_challenge(CourseKind.DAILY, DAY)
    assert len(encode(shared(challenge, inputs[:5400]))) < 1950


def test_25_seconds_of_a_level_by_a_restless_finger_fit_in_2000_characters():
    rng, inputs, place, steer = Random(1), [], (0.0, 0.0), Steer()
    for tick in range(25 * 60):
        t = (tick + rng.uniform(-0.3, 0.3)) / 60  # touch events do not keep time with ticks
        finger = (
            round(90 * sin(1.7 * t) + 20 * sin(5.3 * t)),
            round(90 * cos(1.3 * t) + 15 * sin(6 * t)),
        )
        steer = ship.steer_toward(place, finger, steer)
        place = ship.move(place, steer, in_ring=False)
        inputs.append(steer)
    replay = Replay(LEVEL.challenge([replace(RIDING, stars=RIDING.stars * 3)]), tuple(inputs))
    assert len(encode(replay)) < 1950
