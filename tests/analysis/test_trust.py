"""`--check` doubts the results that are known to be wrong, and trusts those known to be right."""

import json
from math import dist, pi

import pytest

from game import cli
from game.analysis import load_scene, simulate, trusted_until
from tests.physics.reference import Reference
from tests.physics.worlds import CASES, case


def test_burrau_is_trusted_through_its_first_encounters_but_not_to_the_end():
    assert 30 < trusted_until(case("burrau"), 70) < 60


def test_a_needle_thin_orbit_is_doubted():
    world = case("needle-orbit")
    assert abs(simulate(world, pi).positions[-1, 1, 0] + 1.9999999) > 1e-4
    assert trusted_until(world, pi) < 1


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


def test_the_command_reports_it_and_changes_nothing_else(capsys):
    def output(*flags):
        assert cli.main(["simulate", str(CASES / "gas-64.toml"), "--until", "12", *flags]) == 0
        return capsys.readouterr().out

    checked = json.loads(output("--json", "--check"))
    trusted = checked.pop("trusted_until")
    assert checked == json.loads(output("--json"))
    assert f"trusted only until t = {trusted:.3g}" in output("--check")
