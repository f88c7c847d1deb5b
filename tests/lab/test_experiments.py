from functools import cache
from math import sqrt
from random import Random

import pytest

from game.formats import bundled
from game.formats.codes import Trial
from game.formats.envelope import CodeError
from game.lab.catalogue import EXPERIMENTS, scenario_of_code
from game.lab.charts import chart
from game.lab.scenario import Scenario
from game.physics import Simulation, WorldError

ORBITS = ("periodic", "chaotic")


@cache
def recorded(name, collisions=None, **changes):
    timeline = Scenario.of(EXPERIMENTS[name], changes, collisions).timeline()
    while not timeline.extend():
        pass
    return timeline


def measurements(name, collisions=None, **changes):
    return {
        f.name: f for f in EXPERIMENTS[name].measurements(recorded(name, collisions, **changes))
    }


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_the_defaults_make_the_bundled_scene(name):
    assert Scenario.of(EXPERIMENTS[name]).scene.world == bundled.scene(name).world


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
    shown = measurements(name, **changes)
    for key, value in expected.items():
        assert (shown[key].measured, shown[key].formula) == pytest.approx((value, value), rel=1e-8)


def test_measurements_that_have_only_a_reference_value():
    assert measurements("periodic")["clash_interval"].measured == pytest.approx(1.71026, abs=5e-6)
    assert measurements("drop-3-light-below")["impulses"].measured == 13
    tennis = measurements("tennis-basketball")
    assert tennis["collisions"].measured == 676
    assert tennis["peak_speed"][1:3] == pytest.approx((31.63, 31.63), abs=0.005)


def test_the_first_rebound_nears_three_and_never_passes_it():
    rebounds = [
        measurements("tennis-basketball", m1=m)["first_rebound"].measured for m in (10, 1e3, 1e5)
    ]
    assert rebounds == sorted(rebounds)
    assert 2.9999 < rebounds[-1] < 3


@pytest.mark.parametrize("name", ORBITS)
def test_the_ghosts_start_a_millionth_away_and_part_while_energy_holds(name):
    timeline = recorded(name)
    reading = chart("ghost", timeline.world).series[0].y
    logarithms = [y for sample in timeline.samples if (y := reading(sample)) is not None]
    assert logarithms[0] == pytest.approx(-6)
    assert max(logarithms) > 2
    assert measurements(name)["energy_drift"].measured < 1e-8


@pytest.mark.parametrize("name", [name for name in EXPERIMENTS if name not in ORBITS])
def test_measurement_meets_formula_for_any_values(name):
    rng, experiment, compared = Random(name), EXPERIMENTS[name], 0
    for _ in range(12):
        changes = {
            q.key: min(
                q.high, max(q.low, (q.default or rng.uniform(-1, 1)) * 10 ** rng.uniform(-1, 1))
            )
            for q in experiment.parameters()
        }
        try:
            shown = measurements(name, **changes).values()
        except WorldError:
            continue
        for _, measured, formula, relation in shown:
            if measured is not None and formula is not None:
                compared += 1
                close = measured == pytest.approx(formula, rel=1e-7, abs=1e-9)
                assert close or (relation == "≤" and measured < formula), (changes, shown)
    assert compared >= 8


@pytest.mark.parametrize("name", [name for name in EXPERIMENTS if name not in ORBITS])
def test_every_parameter_can_go_to_either_limit(name):
    experiment = EXPERIMENTS[name]
    for parameter in experiment.parameters():
        for limit in parameter.low, parameter.high:
            timeline = Scenario.of(experiment, {parameter.key: float(limit)}).timeline()
            while not timeline.extend():
                pass
            assert experiment.measurements(timeline), (parameter, limit)


def test_any_moment_of_a_timeline_is_the_engines_own():
    timeline, rng = recorded("tennis-basketball"), Random(1)
    for t in (rng.uniform(0, 250) for _ in range(20)):
        simulation = Simulation(timeline.world)
        assert timeline.count_until(t) == len(simulation.advance(t).events)
        assert timeline.state_at(t) == simulation.state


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
        scenario_of_code(trial)
    assert refusal.value.reason == reason


def test_plots_keep_the_peak_of_a_long_rattle():
    """The light ball takes all the energy for a moment: v = sqrt(1e8)."""
    samples = recorded("pi", m2=1e8).samples
    assert max(abs(sample.state[0][2]) for sample in samples) == pytest.approx(1e4, rel=1e-6)
    assert samples[-1].collisions == 31_415
    assert [sample.t for sample in samples] == sorted(sample.t for sample in samples)
    assert len(samples) < 3000
