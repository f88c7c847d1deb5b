"""What is claimed of every wave that Endless can draw."""

from collections import deque
from dataclasses import replace
from datetime import date
from itertools import pairwise
from pathlib import Path
from statistics import median

import pytest

from game.formats import codes, courses
from game.formats.inputs import parse_inputs
from game.formats.opening import open_argument
from game.play.courses import CourseKind
from game.play.modes import endless
from game.play.orientation import ORIENTATIONS
from game.play.run import Run
from game.play.ship import Steer
from game.play.track import Cursor, Dynamics, check_playable
from game.solver import proofs
from game.solver.ephemeris import follow
from tests.solver.cases import slow_but
from tools import prove_waves
from tools.design import measures, standing
from tools.measure_bot import endless_seconds

POOL = courses.endless_pool()
WAVES = prove_waves.drawable()
ROUTES = dict(line.split(maxsplit=1) for line in prove_waves.PROOFS.read_text().splitlines())


def shuffle(seed):
    return courses.endless_challenge(CourseKind.SHUFFLE, date.min, seed)


@pytest.mark.parametrize("name", slow_but(WAVES, "pair-1@1.0", "whirlpool@1.2"))
def test_a_wave_starts_fairly_has_a_route_and_its_bullets_are_slower_than_the_ship(name):
    # One way up each, in turn. The next test shows that the other seven are the same.
    proven = replace(WAVES[name].layouts[0], route=parse_inputs(ROUTES[name]))
    layout = ORIENTATIONS[[*WAVES].index(name) % 8].layout(proven)
    wave = replace(WAVES[name], layouts=(layout,))
    check_playable(layout)
    assert standing.starts_fairly(wave)
    assert proofs.route_faults(wave, layout.route) == []
    assert measures.bullet_figures(follow(wave))[2] < 240


@pytest.mark.parametrize("name", slow_but(POOL, "shower"))
def test_a_turned_layout_has_the_turned_balls_and_bullets_to_the_last_bit(name):
    def end_of(layout):
        (end,) = deque(Cursor.on(Dynamics.of(layout)).ticks(900), maxlen=1)
        return [ball[:2] for ball in end.state] + end.bullets.places

    layout = endless.at_speed(POOL[name], 1.2)
    end = end_of(layout)
    # A quarter turn and a mirror, which between them make all eight.
    for way in ORIENTATIONS[1], ORIENTATIONS[4]:
        assert end_of(way.layout(layout)) == [way.point(*place) for place in end]


def test_a_run_draws_only_proven_waves_and_turns_them_every_way():
    turns = set()
    for wave, layout in enumerate(shuffle(5).layouts, 1):
        proven = WAVES[f"{layout.title}@{endless.speed_of(wave)}"]
        (turn,) = [way for way in ORIENTATIONS if layout == way.layout(proven.layouts[0])]
        turns.add(turn)
        assert wave <= proven.first_stage
    assert (wave, len(turns)) == (60, 8)


@pytest.mark.parametrize("seed", range(12))
def test_bullets_come_in_wave_2_and_a_new_pattern_every_few_waves_until_after_wave_25(seed):
    layouts = shuffle(seed).layouts
    names = [layout.title for layout in layouts]
    debuts = sorted(names.index(name) + 1 for name in set(names))
    assert [bool(layout.bullets) for layout in layouts] == [False] + [True] * 59
    assert debuts[-1] >= 25
    assert all(later - earlier <= 3 for earlier, later in pairwise(debuts))
    assert all(earlier != later for earlier, later in pairwise(names))


def test_the_same_seed_or_day_gives_the_same_waves_and_another_does_not():
    assert shuffle(1) == shuffle(1)
    first, again, next_day = (
        courses.endless_challenge(CourseKind.DAILY, date(2027, 1, day)).layouts for day in (1, 1, 2)
    )
    assert first == again != next_day != shuffle(1).layouts


def test_a_run_of_rules_2_is_raced_on_its_own_waves_for_no_record():
    samples = Path(__file__).parents[1] / "formats/samples/174a81f"
    old = open_argument(str(min(samples.glob("endless*"))))
    played = courses.confirmed(old)
    race = courses.rematch(played)
    assert (played.rules.version, played.sets_records) == (2, True)
    assert (race.rules.version, race.sets_records, race.layouts) == (3, False, played.layouts)
    assert len(race.layouts) == 60
    run = Run(replace(race, course=played.course))
    run.tick(Steer())
    assert courses.course_of(codes.decode(codes.encode(run.replay()))) == "custom"


@pytest.mark.slow
def test_the_bots_median_run_is_one_to_two_minutes():
    times = [time for seed in range(3) for time in endless_seconds(shuffle(seed), 8, 10**7 * seed)]
    assert 60 <= median(times) <= 120
