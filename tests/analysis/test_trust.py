"""The check doubts the results that are known to be wrong, and trusts those known to be right."""

import json
import re
from dataclasses import replace
from decimal import Decimal
from math import cos, dist, pi, sin

import pytest

from game import cli
from game.analysis import load_scene, progress, simulate, trust, trusted_until
from game.analysis.progress import TimeLeft
from game.formats.scene_file import format_scene
from game.physics import World
from game.play.scene import Scene
from tests.physics.reference import Reference
from tests.physics.worlds import CASES, FLOOR, G, ball, case, gas


@pytest.mark.slow
def test_burrau_is_trusted_through_its_first_encounters_whatever_box_it_is_in():
    world = case("burrau-in-big-box")
    assert 30 < trusted_until(world, 66) < 40
    boxed, free = (simulate(w, 2, 2, check=False) for w in (world, replace(world, box=None)))
    assert boxed.positions.tolist() == free.positions.tolist()


def test_walls_that_nothing_touches_do_not_loosen_the_check():
    small = gas(6, fill=0.3)
    world = replace(small, walls=small.all_walls, box=None)
    assert trusted_until(replace(world, box=(1e9, 1e9)), 50) == trusted_until(world, 50) < 50


def test_a_needle_thin_orbit_is_trusted_unless_rounding_its_speed_changes_it():
    assert trusted_until(case("needle-orbit"), pi) == pi
    sun, comet = ball(0, 0, radius=1e-15), ball(1e-13, 0, 0, (2e13 - 1) ** 0.5, 0, 1e-15)
    assert trusted_until(World(balls=(sun, comet), mutual_gravity=1), pi) < 1


def test_a_gas_is_doubted_after_a_few_collisions_each_however_long_the_run():
    short, long = (trusted_until(case("gas-64"), until) for until in (20, 1e4))
    assert 2 < short < 15
    assert long == pytest.approx(short, rel=0.1)


def test_a_chaotic_orbit_is_right_for_as_long_as_it_is_trusted():
    world = load_scene("chaotic").world
    trusted = trusted_until(world, 10)
    truth, _ = Reference(world, max_step=0.02).solve(trusted)
    assert 2 < trusted < 10
    assert max(map(dist, simulate(world, trusted).positions[-1], truth)) < 2e-6 * 400


@pytest.mark.parametrize("name", ["pi", "cradle", "oblique-equal", "drop-2-heavy-below"])
def test_a_regular_scene_is_trusted_to_the_end(name):
    assert trusted_until(load_scene(name).world, 20) == 20


@pytest.fixture
def output(capsys, tmp_path):
    def simulated(scene, until, *flags):
        if isinstance(scene, World):
            (tmp_path / "scene.toml").write_text(format_scene(Scene(world=scene)))
            scene = tmp_path / "scene.toml"
        assert cli.main(["simulate", str(scene), "--until", str(until), *flags]) == 0
        return capsys.readouterr().out

    return simulated


def table_in(summary):
    """Each ball's four numbers, as text."""
    return [
        row.split()[1:] for row in summary.partition("vy\n")[2].partition("\n\n")[0].split("\n")
    ]


def assert_digits_hold(text, truth):
    assert abs(float(text) - truth) <= 10.0 ** Decimal(text).as_tuple().exponent


def test_every_run_is_checked_and_the_check_changes_no_number(output):
    scene = CASES / "gas-64.toml"
    checked = json.loads(output(scene, 12, "--json"))
    trusted = checked.pop("trusted_until")
    assert checked == json.loads(output(scene, 12, "--json", "--no-check"))
    assert f"trusted only until t = {trusted:g}" in output(scene, 12, "--check")
    assert simulate(scene, 12, every=1).trusted_until == trusted
    assert simulate(scene, 1, every=1, check=False).trusted_until is None


@pytest.mark.parametrize(
    "until", [1, *(pytest.param(t, marks=pytest.mark.slow) for t in (3.5, 10))]
)
def test_the_summary_has_only_digits_that_hold(output, until):
    summary = output("chaotic", until)
    assert ("no digit is known" in summary) == (until == 10)
    if until == 10:
        until = float(re.search("last moment that is known is t = (.*):", summary)[1])
    truth, _ = Reference(load_scene("chaotic").world, max_step=0.02).solve(until)
    for row, place in zip(table_in(summary), truth, strict=True):
        for text, true in zip(row[:2], place, strict=True):
            assert "." in text
            assert_digits_hold(text, true)


def test_a_collision_at_the_very_end_leaves_its_velocities_known(output):
    assert [row[2] for row in table_in(output("head-on-1-2", 4))] == [
        "-1.666666667",
        "0.3333333333",
    ]


def test_a_ball_that_slides_off_another_gets_fewer_digits_and_not_none(output):
    balls = ball(0, 1, mass=1e9), ball(2 * sin(0.3), 1 + 2 * cos(0.3))
    summary = output(World(balls=balls, walls=(FLOOR,), uniform_gravity=G), 1.1)
    assert "no digit" not in summary
    assert 3 <= len(table_in(summary)[1][0]) - 1 < 10


def test_a_twin_that_cannot_go_on_ends_the_trust_and_not_the_run(monkeypatch):
    monkeypatch.setattr(trust, "_TWINS_WORK", 0)
    monkeypatch.setattr(trust, "_SPARE_WORK", 100)
    path = simulate("periodic", 3, every=1)
    assert len(path.t) == 4
    assert 0 < path.trusted_until < 3


def test_a_run_of_no_length_is_trusted(output):
    assert "trusted to the end" in output("chaotic", 0)


def test_the_time_left_is_judged_by_the_latest_pace():
    time_left = TimeLeft()
    for tick in range(31):  # half is done in a second, and then 1% a second
        share = min(tick / 20, 0.49 + tick / 1000)
        time_left.note(tick / 10, share)
    assert time_left.seconds_left(3, share) == pytest.approx(48)


def test_the_summary_names_the_balls_and_counts_the_collisions_that_can_be_seen(output):
    world = case("sticky-row")
    first, *others = world.balls
    summary = output(replace(world, balls=(replace(first, name="火星\x1b"), *others)), 20)
    assert table_in(summary)[0] == ["5.225", "0", "0.275", "0", "火星"]
    assert "Collisions: 4 that can be seen, in 68 impulses\n  火星" in summary


def test_a_burst_in_which_time_stands_still_is_timed_by_the_limit(monkeypatch, capsys):
    monkeypatch.setattr(progress, "monotonic", iter([0, 0, 3]).__next__)
    meter = progress.ProgressMeter()
    meter.show(0.1, "simulated", 0)
    meter.show(0.1 + 1e-12, "simulated", 0.1)
    assert capsys.readouterr().err == " 10% simulated; at this pace, at most 27 s more\n"
