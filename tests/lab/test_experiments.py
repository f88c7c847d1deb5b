from math import atan2, cos, degrees, exp, pi, radians, sin, sqrt
from pathlib import Path
from random import Random

import pytest
from scipy.integrate import solve_ivp

from game.formats import bundled, codes
from game.formats.codes import ExperimentValues
from game.formats.envelope import CodeError
from game.lab.catalogue import EXPERIMENTS, scenario_of_code
from game.lab.charts import chart
from game.lab.scenario import Scenario
from game.physics import WorldError
from tests.lab.runs import measured, worked_out

SLOW = ("periodic", "chaotic", "figure-eight", "gas")
ONE_OF_EACH_FAMILY = list(
    {e.family: name for name, e in EXPERIMENTS.items() if name not in SLOW}.values()
)
GM = 6.6743e-11 * 5.972e24
KEPLER_AXIS = 1 / (2 / 1e7 - 8000**2 / GM)


@pytest.fixture
def few_samples(monkeypatch):
    monkeypatch.setattr("game.lab.timeline.INTERVALS", 60)


@pytest.mark.parametrize("name", sorted(EXPERIMENTS.keys() & bundled.scene_files().keys()))
def test_the_defaults_make_the_bundled_scene(name):
    assert Scenario.of(EXPERIMENTS[name]).world == bundled.scene(name).world


@pytest.mark.parametrize(
    ("name", "changes", "expected"),
    [
        ("periodic", {}, {"contact_energy": 1e16 / 40}),
        ("head-on-1-2", {}, {"vx1_after": -5 / 3, "vx2_after": 1 / 3, "energy_lost": 0}),
        ("head-on-1-3", {}, {"vx1_after": -5 / 2, "vx2_after": 1 / 2, "parting_speed": 3}),
        ("sticky", {}, {"vx1_after": 1, "vx2_after": 1, "energy_lost": 4.5 - 1.5}),
        ("bouncy", {}, {"vx1_after": 0, "vx2_after": 1.5, "energy_lost": 4.5 / 2}),
        (
            "oblique-equal",
            {},
            {"energy1_after": 32 / 9, "energy2_after": 256 / 9, "angle_after": 90},
        ),
        ("oblique-unequal", {}, {"energy1_after": 544 / 81, "energy2_after": 2048 / 81}),
        ("oblique-equal", {"collisions": "componentwise"}, {"energy2_after": 32}),
        # At 45° the balls share the normal part, 8/√2, and the striker keeps as much across it.
        ("oblique-equal", {"e": 0, "offset": sqrt(2)}, {"energy1_after": 20, "energy2_after": 4}),
        ("bouncing-ball", {}, {"rise_ratio": 0.64, "first_loss": 0.36 * 9.8 * 4.9}),
        ("drop-2-heavy-below", {}, {"launch_ratio": 5 / 3, "rise_ratio": 25 / 9, "impulses": 3}),
        ("drop-2-light-below", {}, {"launch_ratio": 11 / 9, "impulses": 5}),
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
        pytest.param("pi", {"m2": 1e8}, {"collisions": 31_415}, marks=pytest.mark.slow),
        ("pi", {"m2": 1.0}, {"collisions": 3}),
        (
            "kepler",
            {},
            {"period": 2 * pi * sqrt(KEPLER_AXIS**3 / GM), "focal_sum": 2 * KEPLER_AXIS},
        ),
        ("kepler", {}, {"angular_momentum": 1000 * 1e7 * 8000}),
        ("escape", {}, {"escape_speed": sqrt(2 * GM / 1e7)}),
        ("symmetric-split", {}, {"first_speed": sqrt(3) / 2, "other_speed": sqrt(3) / 4}),
        ("triangle", {"y1": 2}, {"pattern": 12 * sqrt(3)}),
        ("triangle", {"y1": 1.5, "r1": 2}, {"pattern": 9 * sqrt(3)}),
        # 24,000 kg·m/s east and 18,000 north. μ = 720 kg, and they close at √500 m/s.
        ("crash", {}, {"speed_together": 10, "angle_together": degrees(atan2(3, 4))}),
        ("crash", {}, {"own_angular_momentum": 720 * sqrt(500), "spin": sqrt(500) / 9}),
        ("crash", {}, {"energy_lost": 330_000 - 150_000 - 720 * 500 / 9 / 2}),
        ("crash", {"offset": 0}, {"spin": 0, "energy_lost": 330_000 - 150_000}),
        (
            "given-outcome",
            {"m2": 1, "speed_after": 2},
            {"speed_other": sqrt(12), "angle_other": -30},
        ),
        ("given-outcome", {"m2": 1, "speed_after": 2}, {"energy_lost": 0, "elasticity": 1}),
        ("break", {}, {"final_energy": 0.17 * 8**2 / 2}),
    ],
)
def test_measurement_and_formula_both_give_the_known_value(name, changes, expected):
    shown = measured(name, **changes)
    for key, value in expected.items():
        assert (shown[key].measured, shown[key].formula) == pytest.approx((value, value), rel=1e-8)


def test_what_has_no_formula_is_as_released():
    assert measured("periodic")["clash_interval"].measured == pytest.approx(1.71026, abs=5e-6)
    assert measured("drop-3-light-below")["impulses"][2:4] == (13, None)
    tennis = measured("tennis-basketball")
    assert tennis["collisions"][2:4] == (676, None)
    assert tennis["peak_speed"][2:4] == pytest.approx((31.63, 31.63), abs=0.005)


def test_a_released_code_gives_the_same_results():
    code = (Path(__file__).parents[1] / "formats/samples/experiment-1.txt").read_text()
    scenario = scenario_of_code(codes.decode(code))
    energies = [found.measured for found in scenario.measurements(worked_out(scenario))[:2]]
    passed_on = 8 * 4 * 0.25 * 3 / 3.25**2
    assert energies == pytest.approx([8 - passed_on, passed_on])


def test_the_first_rebound_nears_three_and_never_passes_it():
    masses = 10, 1e3, 1e5
    rebounds = [measured("tennis-basketball", m1=m)["first_rebound"].measured for m in masses]
    assert rebounds == sorted(rebounds)
    assert 2.9999 < rebounds[-1] < 3


def test_the_bouncing_ball_rests_after_nine_falls():
    assert measured("bouncing-ball")["rest_time"][2:4] == pytest.approx((9, 9), abs=1e-3)
    assert measured("bouncing-ball", e=0.9)["rest_time"][2:4] == pytest.approx((19, 19), abs=2e-3)


def remark(name, **changes):
    scenario = Scenario.of(EXPERIMENTS[name], changes)
    timeline = worked_out(scenario)
    return scenario.remark(timeline, scenario.measurements(timeline))


@pytest.mark.parametrize(
    ("name", "changes", "expected"),
    [
        ("sticky", {}, ""),
        ("sticky", {"vx1": -1}, "never_meet"),
        ("sticky", {"duration": 0.5}, "too_short"),
        ("oblique-equal", {"offset": 2.5}, "never_meet"),
        ("oblique-equal", {"offset": 0}, "striker_stops"),
        ("crash", {"offset": 4}, "never_meet"),
        ("crash", {"u2": 20, "angle2": 0}, "never_meet"),
        ("spheres", {"z2": 9}, "never_meet"),
        ("bouncing-ball", {"e": 1}, "never_rests"),
        ("triangle", {"duration": 20}, "too_short"),
        ("kepler", {"speed": 3000}, "hits_planet"),
        ("kepler", {"speed": 6313}, ""),
        ("escape", {}, ""),
        ("break", {"reversed_at": 1}, ""),
        ("break", {"reversed_at": 1, "offset": 0}, "order_of_contacts"),
        ("break", {"reversed_at": 6}, "rounding"),
    ],
)
def test_a_run_that_does_not_go_as_its_caption_tells_says_why(name, changes, expected, few_samples):
    assert remark(name, **changes) == expected


@pytest.mark.parametrize("nudge", [0.01, 1])
def test_a_nudged_figure_eight_has_no_period(nudge, few_samples):
    scenario = Scenario.of(EXPERIMENTS["figure-eight"], {"nudge": nudge, "duration": 8})
    timeline = worked_out(scenario)
    results = scenario.measurements(timeline)
    assert [result.name for result in results] == ["energy_drift"]
    assert scenario.remark(timeline, results) == "no_period"


def test_a_run_waits_for_a_slow_orbit_to_close():
    axis = 1 / (2 / 1e7 - 8500**2 / GM)
    period = measured("kepler", speed=8500)["period"].measured
    assert period == pytest.approx(2 * pi * sqrt(axis**3 / GM), rel=1e-7)


def test_the_earths_year_and_halleys_comet():
    assert measured("earth-sun")["period_in_days"].measured == pytest.approx(365.25, abs=0.3)
    comet = measured("halley")
    assert comet["period_in_years"].measured == pytest.approx(75.3, abs=0.5)
    for name in "area_first", "area_later", "period", "focal_sum":
        assert comet[name].measured == pytest.approx(comet[name].formula, rel=5e-7)


def test_the_tennis_balls_rate_is_that_of_its_round_trips():
    """At its fastest it has all the energy, at √1001 m/s, and 2·18/√1001 m of room."""
    rate = measured("tennis-basketball")["peak_rate"]
    assert rate[2:4] == pytest.approx((1001 / 72,) * 2, rel=0.005)


def test_any_outcome_that_a_collision_can_have_is_reproduced(few_samples):
    """Each is made here from a line of centres and an elasticity, which the Lab must find again."""
    rng = Random(8)
    for _ in range(20):
        m1, m2, u, e = *(10 ** rng.uniform(-1, 1) for _ in range(3)), rng.random()
        line = radians(rng.uniform(-80, 80))
        impulse = (1 + e) * m1 * m2 / (m1 + m2) * u * cos(line)
        vx, vy = u - impulse / m1 * cos(line), -impulse / m1 * sin(line)
        after = {"speed_after": sqrt(vx**2 + vy**2), "angle_after": degrees(atan2(vy, vx))}
        found = measured("given-outcome", m1=m1, m2=m2, u1=u, **after)
        values = [found[name].measured for name in ("speed_other", "angle_other", "elasticity")]
        assert values == pytest.approx([impulse / m2, degrees(line), e])


@pytest.mark.parametrize(
    ("changes", "objection"),
    [
        ({"speed_after": 4, "angle_after": 0}, "undeflected"),
        ({"speed_after": 5}, "gains_energy"),
        ({"speed_after": 3.5, "angle_after": 0}, "passes_through"),
        ({"m2": 1, "u1": 5, "speed_after": 4.33, "angle_after": 30}, ""),  # elastic, but rounded
        ({"m2": 1, "u1": 5, "speed_after": 4.34, "angle_after": 30}, ""),
    ],
)
def test_an_outcome_that_no_collision_has_is_not_acted_out(changes, objection):
    scenario = Scenario.of(EXPERIMENTS["given-outcome"], changes)
    assert scenario.experiment.objection(scenario.values) == objection
    assert bool(worked_out(scenario).events) == (not objection)


def test_a_gas_has_a_whole_number_of_balls():
    scenario = Scenario.of(EXPERIMENTS["gas"], {"count": 60.5})
    assert scenario.values["count"] == len(scenario.world.balls) == 60


def test_the_moon_takes_a_sidereal_month_and_sweeps_equal_areas():
    moon = measured("earth-moon")
    assert moon["period"].measured / 86_400 == pytest.approx(27.32, abs=0.1)
    assert moon["area_first"].measured == pytest.approx(moon["area_later"].measured, rel=1e-8)


def test_the_figure_eights_period_is_scipys():
    def slope(t, y):
        places = [complex(y[i], y[i + 1]) for i in (0, 2, 4)]
        pulls = [sum((q - p) / abs(q - p) ** 3 for q in places if q != p) for p in places]
        return [*y[6:], *(part for pull in pulls for part in (pull.real, pull.imag))]

    balls = bundled.scene("figure-eight").world.start
    start = [*(n for ball in balls for n in ball[:2]), *(n for ball in balls for n in ball[2:])]
    found = solve_ivp(
        slope, (0, 7), start, "DOP853", events=lambda t, y: y[4], rtol=1e-11, atol=1e-12
    )
    period = found.t_events[0][-1] * sqrt(2**3 / 3)
    assert measured("figure-eight", size=2, mass=3)["period"][2:4] == pytest.approx((period,) * 2)


@pytest.mark.parametrize(
    ("changes", "comes_back"),
    [
        ({"reversed_at": 2}, True),
        ({"reversed_at": 6}, False),
        ({"reversed_at": 0.5, "gap": 0, "offset": 0}, False),
    ],
)
def test_the_break_comes_back_unless_rounding_or_the_order_of_contacts_forbids(changes, comes_back):
    miss = measured("break", **changes)["return_miss"].measured
    assert miss < 1e-3 if comes_back else miss > 0.1


def test_the_gas_reaches_maxwells_distribution():
    gas = measured("gas", duration=16)
    assert gas["rms_speed"].measured == pytest.approx(1.5)
    assert gas["mean_speed"].measured == pytest.approx(1.5 * sqrt(pi) / 2, rel=0.015)
    assert gas["faster_share"].measured == pytest.approx(exp(-1), abs=0.02)


def test_spheres_start_as_given_and_keep_their_momentum_on_three_axes():
    scenario = Scenario.of(EXPERIMENTS["spheres"], {"e": 0.5})
    space, rows = scenario.space, worked_out(scenario).rows
    assert [*space.place(0, rows[0].state[0]), *space.place(0, rows[0].state[1])] == pytest.approx(
        [-4, -2, -2, 3, 2, 1]
    )
    for name, total in ("px", 2 - 2), ("py", 1 - 1), ("pz", 1.25):
        first, _, both = chart(name, scenario.world, space).series
        assert (both.y(rows[0]), both.y(rows[-1])) == pytest.approx((total, total))
        assert abs(first.y(rows[-1]) - first.y(rows[0])) > 1


@pytest.mark.parametrize("name", ["periodic", "chaotic"])
def test_the_twins_start_a_millionth_away_and_part_while_energy_holds(name):
    scenario = Scenario.of(EXPERIMENTS[name])
    timeline, reading = worked_out(scenario), chart("twin", scenario.world).series[0].y
    logarithms = [y for sample in timeline.samples if (y := reading(sample)) is not None]
    assert logarithms[0] == pytest.approx(-6)
    assert max(logarithms) > 2
    assert scenario.measurements(timeline)[-1].measured < 1e-8


@pytest.mark.parametrize("name", [*ONE_OF_EACH_FAMILY, "drop-2-heavy-below", "drop-3-heavy-below"])
def test_measurement_meets_formula_for_any_values(name, few_samples):
    rng, experiment, compared = Random(name), EXPERIMENTS[name], 0
    spread = 0.12 if name in ("spheres", "earth-moon") else 1
    for _ in range(10):
        changes = {
            p.key: min(p.high, max(p.low, p.default * 10 ** rng.uniform(-spread, spread)))
            for p in experiment.parameters()
        }
        try:
            shown = measured(name, **changes).values()
        except WorldError:
            continue
        for key, _, value, formula, _, relation in shown:
            if value is not None and formula is not None:
                compared += 1
                tolerance = {"rest_time": 1e-3, "peak_rate": 0.05}.get(key, 1e-6)
                close = value == pytest.approx(formula, rel=tolerance, abs=1e-9)
                assert close or (relation == "≤" and value < formula), (changes, key)
    assert compared >= 8


def marked(names, *slow):
    return [pytest.param(name, marks=[pytest.mark.slow] * (name in slow)) for name in names]


@pytest.mark.parametrize("name", marked(ONE_OF_EACH_FAMILY, "crash", "pi", "tennis-basketball"))
def test_every_parameter_can_go_to_either_limit(name, few_samples):
    experiment, ran = EXPERIMENTS[name], 0
    for parameter in experiment.parameters():
        for limit in parameter.low, parameter.high:
            try:
                scenario = Scenario.of(experiment, {parameter.key: float(limit)})
            except WorldError:
                continue
            timeline, ran = worked_out(scenario), ran + 1
            assert all(
                0 <= found.t <= timeline.end * 1.001 for found in scenario.measurements(timeline)
            )
            scenario.annotations(timeline)
    assert ran > len(experiment.parameters())


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_a_run_too_short_to_hold_the_outcome_claims_none(name, few_samples):
    usual = Scenario.of(EXPERIMENTS[name])
    scenario = usual.with_length(usual.duration / 100)
    timeline = worked_out(scenario)
    assert all(found.t <= timeline.end * 1.001 for found in scenario.measurements(timeline))
    assert scenario_of_code(codes.decode(codes.encode(scenario.shared()))) == scenario


@pytest.mark.parametrize(
    ("shared", "reason"),
    [
        (ExperimentValues("pi", {"m2": 1e30}), "altered"),
        (ExperimentValues("pi", {"duration": -1}), "altered"),
        (ExperimentValues("chaotic", {"r1": 60}), "altered"),
        (ExperimentValues("spheres", {"x1": 3, "y1": 2, "z1": 1}), "altered"),
        (ExperimentValues("pi", {"spin": 1}), "newer"),
        (ExperimentValues("pendulum-wave", {}), "newer"),
    ],
)
def test_a_link_that_the_lab_could_not_have_made_is_refused(shared, reason):
    with pytest.raises(CodeError) as refusal:
        scenario_of_code(shared)
    assert refusal.value.reason == reason
