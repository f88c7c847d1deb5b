from dataclasses import replace
from math import dist, pi, sqrt
from pathlib import Path
from random import Random

import pytest

from game.formats.opening import load_scene
from game.lab import data_file, equations
from game.lab.catalogue import EXPERIMENTS
from game.lab.exact_times import exact_times
from game.lab.playhead import Playhead
from game.lab.scenario import Scenario
from game.lab.units import SI, Units
from game.physics import Simulation
from tests.lab.runs import worked_out

CASES = Path(__file__).parent / "cases"


def run_of(name, **changes):
    return worked_out(Scenario.of(EXPERIMENTS[name], changes))


@pytest.mark.parametrize("name", ["tennis-basketball", "break", "bouncing-ball"])
def test_any_moment_of_a_timeline_is_the_engines_own(name):
    timeline, rng = run_of(name), Random(1)
    for t in (rng.uniform(0, timeline.end) for _ in range(10)):
        simulation = Simulation(timeline.world)
        assert timeline.impulses_until(t) == len(simulation.advance(t).events)
        assert timeline.state_at(t) == simulation.state


def test_plots_keep_the_peak_of_a_long_rattle():
    """The light ball takes all the energy for a moment: v = sqrt(1e8)."""
    samples = run_of("pi", m2=1e8).samples
    assert max(abs(sample.state[0][2]) for sample in samples) == pytest.approx(1e4, rel=1e-6)
    assert samples[-1].impulses == 31_415
    assert [sample.t for sample in samples] == sorted(sample.t for sample in samples)
    assert len(samples) < 3000


@pytest.mark.parametrize("attraction", [6.674e-11, 0])
def test_a_fall_too_far_for_floats_ends_there(attraction):
    scenario = Scenario(load_scene(CASES / "free-fall.toml")).with_length(1e8)
    timeline = worked_out(scenario.with_world(replace(scenario.world, mutual_gravity=attraction)))
    assert (timeline.cut_short, timeline.end < 1e8) == (True, True)
    assert timeline.state_at(timeline.end)[0][3] == pytest.approx(-9.8 * timeline.end)


def test_the_cradles_five_impulses_are_seen_one_by_one():
    playhead = Playhead(run_of("cradle"))
    for struck in range(1, 6):
        assert not playhead.has_seen(3)
        playhead.next_collision()
        assert playhead.t == 3
        assert [ball[2] for ball in playhead.now.state] == [n == struck for n in range(6)]
    assert playhead.has_seen(3)


def test_a_collapse_is_stepped_through_as_the_collisions_that_can_be_seen():
    scene = load_scene(CASES.parents[1] / "physics" / "cases" / "sticky-row.toml")
    playhead, times = Playhead(worked_out(Scenario(scene))), []
    while playhead.next_collision():
        times.append(playhead.t)
    assert playhead.collisions == len(times) == 4
    assert times[0] == pytest.approx(0.5 / 1.1)
    assert [ball[2] for ball in playhead.now.state] == pytest.approx([1.65 / 6] * 5)
    for earlier in [*reversed(times[:-1]), 0]:
        playhead.previous_collision()
        assert playhead.t == earlier
    assert playhead.collisions == 0


def test_a_long_run_does_not_miss_the_first_crossing():
    """Each row of this run spans most of an orbit."""
    scenario = Scenario.of(EXPERIMENTS["kepler"], {"speed": 6400}).with_length(1e7)
    timeline = scenario.timeline()
    while timeline.end < 3e4:
        timeline.extend()
    axis = 1 / (2 / 1e7 - 6400**2 / (gm := 6.6743e-11 * 5.972e24))
    half = next(timeline.crossings(lambda state: state[1][1], 2000))
    assert half == pytest.approx(pi * sqrt(axis**3 / gm))


def test_a_run_of_years_plays_in_twenty_seconds():
    halley = load_scene(CASES / "halley.toml")
    unpaced = Scenario(replace(halley, time_scale=1.0))
    for scenario in unpaced, Scenario(halley).with_length(1e11), unpaced.with_length(1e6):
        assert scenario.duration / scenario.time_scale == pytest.approx(20)
    assert Scenario(halley).time_scale == halley.time_scale
    assert Scenario(replace(halley, time_scale=1.0, duration=5)).time_scale == 1


def test_a_scene_has_its_own_units_or_none():
    halley = load_scene(CASES / "halley.toml")
    in_au = replace(halley, world=replace(halley.world, mutual_gravity=4 * pi**2))
    assert (Scenario(halley).units, Scenario(in_au).units) == (SI, Units())
    named = Scenario(replace(in_au, units=("AU", "Msun", "yr"))).units
    assert (named.velocity, named.momentum, named.energy) == ("AU/yr", "Msun·AU/yr", "Msun·AU²/yr²")
    assert Units("AU", "", "yr").momentum == ""


def test_the_dropped_pair_stacks_up_again_within_twenty_seconds():
    timeline = run_of("drop-2-heavy-below", duration=20)
    fall = (2 * 15 / 9.8) ** 0.5
    # They leave at 1/3 and 5/3 of the landing speed, meet again 10/3 falls later, and rise as one.
    again = [number for ball in timeline.state_at(16 / 3 * fall) for number in ball]
    assert again == pytest.approx([0, 15, 0, 0, 0, 18, 0, 0], abs=1e-6)


@pytest.mark.parametrize(
    ("name", "changes", "first"),
    [
        ("triangle", {}, ["8√3/3"]),
        ("head-on-1-3", {}, ["8/3"]),
        ("oblique-equal", {}, ["9/8 − √2/6"]),  # (9 − √(4 − 4/9)) / 8
        ("drop-2-heavy-below", {}, ["5√6/7"]),  # √(2·15/9.8)
        ("head-on-1-2", {"vx1": 0.7182818284590451}, []),
        ("kepler", {"speed": 1000}, []),
    ],
)
def test_exact_times(name, changes, first):
    timeline = run_of(name, **changes)
    assert timeline.events
    assert list(exact_times(timeline.world, timeline.events))[:1] == first


def test_an_equation_can_be_read_aloud():
    row = equations.parse(r"T = 2π\sqrt{\frac{a^3}{Gm_{12}}}")
    assert equations.spoken(row) == "T = 2π√((a^3)/(Gm12))"


def test_the_data_of_spheres_has_three_axes_and_the_values():
    scenario = Scenario.of(EXPERIMENTS["spheres"])
    names, first, *_ = (
        line.strip().split(",") for line in data_file.lines(scenario, worked_out(scenario))
    )
    row = dict(zip(names, first, strict=True))
    assert [float(row[name]) for name in ("z1", "vz1", "pz1", "given_m2")] == pytest.approx(
        [-2, 1.25, 1.25, 2]
    )
    assert row["law"] == "normal"


def test_a_gas_worked_out_frame_by_frame_is_the_same_run_with_few_keyframes():
    scenario = Scenario.of(EXPERIMENTS["gas"], {"count": 100, "duration": 4})
    whole, stepped, t = worked_out(scenario), scenario.timeline(), 0.0
    while not stepped.finished:
        t += 0.0013
        while stepped.end < t and not stepped.extend(t):
            pass
    assert stepped.rows == whole.rows
    assert [stepped.state_at(t) for t in (3.21, 0.5)] == [whole.state_at(t) for t in (3.21, 0.5)]
    assert len(stepped._keyframes) < 1.2 * len(whole._keyframes)


def test_a_chaotic_run_loses_its_digits_one_by_one_and_a_regular_one_keeps_them():
    timeline = run_of("chaotic", duration=10)
    digits = [timeline.certainty.digits_at(row.t) for row in timeline.rows]
    assert digits == sorted(digits, reverse=True)
    assert (digits[0], digits[-1]) == (6, 0)
    finer = Simulation(timeline.world, step_scale=0.2)
    for row, known in zip(timeline.rows[::20], digits[::20], strict=True):
        finer.advance(row.t)
        assert not known or dist(finer.state[0][:2], row.state[0][:2]) < 400 * 10 ** (1 - known)
    assert run_of("kepler").certainty.trusted_until is None
