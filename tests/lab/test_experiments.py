from functools import cache
from math import sqrt
from random import Random

import pytest

from game.formats import bundled
from game.formats.codes import Trial
from game.formats.envelope import CodeError
from game.lab.catalogue import EXPERIMENTS, study_of_trial
from game.lab.charts import chart
from game.lab.study import Study
from game.physics import Simulation, WorldError

ORBITS = ("periodic", "chaotic")


@cache
def recorded(name, collisions=None, **changes):
    recording = Study.of(EXPERIMENTS[name], changes, collisions).recording()
    while not recording.extend():
        pass
    return recording


def figures(name, collisions=None, **changes):
    return {f.name: f for f in EXPERIMENTS[name].figures(recorded(name, collisions, **changes))}


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_the_defaults_make_the_bundled_scene(name):
    assert Study.of(EXPERIMENTS[name]).scene.world == bundled.scene(name).world


@pytest.mark.parametrize(
    ("name", "changes", "expected"),
    [
        ("periodic", {}, {"contact_energy": 1e16 / 40}),
        ("head-on-1-2", {}, {"v1_after": -5 / 3, "v2_after": 1 / 3, "parting_speed": 2}),
        ("head-on-1-3", {}, {"v1_after": -5 / 2, "v2_after": 1 / 2, "parting_speed": 3}),
        ("oblique-equal", {}, {"energy1_after": 32 / 9, "energy2_after": 256 / 9}),
        ("oblique-unequal", {}, {"energy1_after": 544 / 81, "energy2_after": 2048 / 81}),
        ("oblique-equal", {"collisions": "componentwise"}, {"energy2_after": 32}),
        ("drop-2-heavy-below", {}, {"launch_ratio": 5 / 3, "rise_ratio": 25 / 9, "impulses": 3}),
        ("drop-2-light-below", {}, {"impulses": 5}),
        ("drop-3-heavy-below", {}, {"launch_ratio": 11 / 5, "rise_ratio": 121 / 25}),
        ("drop-3-light-below", {}, {"landing_energy": 6 * 9.8 * 15}),
        (
            "cradle",
            {},
            {"first_contact": 3, "impulses": 5, "last_ball_speed": 1, "balls_moving": 1},
        ),
        ("triangle", {}, {"first_contact": 8 * sqrt(3) / 3, "pattern": 24 * sqrt(3)}),
        ("tennis-basketball", {}, {"first_rebound": 2999 / 1001}),
        ("pi", {}, {"collisions": 314}),
        ("pi", {"m2": 1e8}, {"collisions": 31_415}),
        ("pi", {"m2": 1.0}, {"collisions": 3}),
    ],
)
def test_measurement_and_formula_both_give_the_known_value(name, changes, expected):
    shown = figures(name, **changes)
    for key, value in expected.items():
        assert (shown[key].measured, shown[key].formula) == pytest.approx((value, value), rel=1e-8)


def test_figures_that_have_only_a_reference_value():
    assert figures("periodic")["clash_interval"].measured == pytest.approx(1.71026, abs=5e-6)
    assert figures("drop-3-light-below")["impulses"].measured == 13
    tennis = figures("tennis-basketball")
    assert tennis["collisions"].measured == 676
    assert tennis["peak_speed"][1:3] == pytest.approx((31.63, 31.63), abs=0.005)


def test_the_first_rebound_nears_three_and_never_passes_it():
    rebounds = [
        figures("tennis-basketball", m1=m)["first_rebound"].measured for m in (10, 1e3, 1e5)
    ]
    assert rebounds == sorted(rebounds)
    assert 2.9999 < rebounds[-1] < 3


@pytest.mark.parametrize("name", ORBITS)
def test_the_ghosts_start_a_millionth_away_and_part_while_energy_holds(name):
    recording = recorded(name)
    reading = chart("ghost", recording.world).series[0].y
    logarithms = [y for sample in recording.trace.samples if (y := reading(sample)) is not None]
    assert logarithms[0] == pytest.approx(-6)
    assert max(logarithms) > 2
    assert figures(name)["energy_drift"].measured < 1e-8


@pytest.mark.parametrize("name", [name for name in EXPERIMENTS if name not in ORBITS])
def test_measurement_meets_formula_for_any_values(name):
    rng, experiment, compared = Random(name), EXPERIMENTS[name], 0
    for _ in range(12):
        changes = {
            q.key: min(
                q.high, max(q.low, (q.default or rng.uniform(-1, 1)) * 10 ** rng.uniform(-1, 1))
            )
            for q in experiment.quantities()
        }
        try:
            shown = figures(name, **changes).values()
        except WorldError:
            continue
        for _, measured, formula, relation in shown:
            if measured is not None and formula is not None:
                compared += 1
                close = measured == pytest.approx(formula, rel=1e-7, abs=1e-9)
                assert close or (relation == "≤" and measured < formula), (changes, shown)
    assert compared >= 8


@pytest.mark.parametrize("name", [name for name in EXPERIMENTS if name not in ORBITS])
def test_every_quantity_can_go_to_either_limit(name):
    experiment = EXPERIMENTS[name]
    for quantity in experiment.quantities():
        for limit in quantity.low, quantity.high:
            recording = Study.of(experiment, {quantity.key: float(limit)}).recording()
            while not recording.extend():
                pass
            assert experiment.figures(recording), (quantity, limit)


def test_any_moment_of_a_recording_is_the_engines_own():
    recording, rng = recorded("tennis-basketball"), Random(1)
    for t in (rng.uniform(0, 250) for _ in range(20)):
        simulation = Simulation(recording.world)
        assert recording.count_until(t) == len(simulation.advance(t).events)
        assert recording.state_at(t) == simulation.state


@pytest.mark.parametrize(
    ("trial", "reason"),
    [
        (Trial("pi", {"m2": 1e30}), "altered"),
        (Trial("chaotic", {"r1": 60}), "altered"),
        (Trial("pi", {"spin": 1}), "newer"),
        (Trial("pendulum-wave", {}), "newer"),
    ],
)
def test_a_link_that_the_lab_could_not_have_made_is_refused(trial, reason):
    with pytest.raises(CodeError) as refusal:
        study_of_trial(trial)
    assert refusal.value.reason == reason
