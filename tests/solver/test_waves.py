"""What is claimed of every wave that Endless can draw."""

from dataclasses import replace
from datetime import date
from itertools import pairwise
from statistics import median

import pytest

from game.formats import bundled, courses
from game.formats.inputs import parse_inputs
from game.physics import Simulation
from game.play.courses import CourseKind
from game.play.modes import endless
from game.play.orientation import ORIENTATIONS
from game.solver import proofs
from game.solver.ephemeris import follow
from tools import find_waves
from tools.design import standing
from tools.measure_bot import endless_seconds

POOL = courses.endless_pool()
LINES = [line.split(maxsplit=2) for line in find_waves.PROOFS.read_text().splitlines()]
ROUTES = {(int(wave), name): route for wave, name, route in LINES}


@pytest.mark.parametrize("wave", range(1, 61))
def test_every_layout_that_a_wave_can_draw_starts_fairly_and_has_a_route_at_its_speed(wave):
    files = bundled.endless_files(endless.tier_of(wave))
    for index in endless.candidates(wave, len(files)):
        proven = replace(
            bundled.read(files[index]), route=parse_inputs(ROUTES[wave, files[index].name])
        )
        # One way up each, in turn. The next test shows that the other seven are the same.
        layout = ORIENTATIONS[(wave + wave // 4 + index) % 8].layout(proven)
        challenge = find_waves.wave_challenge(layout, wave)
        assert standing.starts_fairly(challenge)
        assert proofs.route_faults(challenge, layout.route) == []


@pytest.mark.parametrize(
    ("tier", "index"), [(tier, index) for tier in POOL for index in range(len(POOL[tier]))]
)
def test_a_turned_layout_has_the_turned_path_to_the_last_bit(tier, index):
    last_wave = find_waves.waves_of(tier, index)[-1]
    layout = endless.at_speed(POOL[tier][index], last_wave)

    def end_of(scene):
        simulation = Simulation(scene.world)
        simulation.advance(15.1 * scene.time_scale)
        return [ball[:2] for ball in simulation.state]

    end = end_of(layout)
    for orientation in ORIENTATIONS[1:]:
        assert end_of(orientation.layout(layout)) == [orientation.point(*place) for place in end]


def test_a_run_draws_only_proven_waves_and_turns_them_every_way():
    turns = set()
    for wave, layout in enumerate(
        courses.endless_challenge(CourseKind.SHUFFLE, date.min, 5).layouts, 1
    ):
        tier = POOL[endless.tier_of(wave)]
        allowed = [endless.at_speed(tier[n], wave) for n in endless.candidates(wave, len(tier))]
        (turn,) = [way for way in ORIENTATIONS if layout in map(way.layout, allowed)]
        turns.add(turn)
    assert (wave, len(turns)) == (60, 8)


def test_each_wave_is_faster_with_sparks_by_the_third_and_three_balls_by_the_fifth():
    assert all(a < b for a, b in pairwise(map(endless.speed, range(1, 61))))
    for tier, layouts in POOL.items():
        for layout in layouts:
            table = follow(find_waves.wave_challenge(layout, tier))
            assert find_waves.fits_tier(tier, table)
            assert (table.bullets.width > 0, len(layout.world.balls)) == (
                tier >= 3,
                3 if tier >= 5 else 2,
            )


def test_the_same_seed_or_day_gives_the_same_waves_and_another_does_not():
    assert courses.endless_challenge(CourseKind.SHUFFLE, date.min, 1) == courses.endless_challenge(
        CourseKind.SHUFFLE, date.min, 1
    )
    days = [
        courses.endless_challenge(CourseKind.DAILY, date(2027, 1, day)).layouts for day in (1, 1, 2)
    ]
    assert (
        days[0]
        == days[1]
        != days[2]
        != courses.endless_challenge(CourseKind.SHUFFLE, date.min, 1).layouts
    )


def test_the_bots_median_run_is_one_to_two_minutes():
    challenges = (courses.endless_challenge(CourseKind.SHUFFLE, date.min, n) for n in range(4))
    assert (
        60 <= median(time for one in challenges for time in endless_seconds(one, 5, 10**7)) <= 120
    )
