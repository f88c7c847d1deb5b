"""Setting a textbook's problem in the Lab, and handing it out."""

from dataclasses import replace
from math import hypot

import pytest

from game.formats import codes
from game.formats.codes import ExperimentValues, SetUp, ViewSettings
from game.formats.opening import load_scene
from game.lab.catalogue import EXPERIMENTS, TOPICS
from game.ui.graphics import lettering
from game.ui.graphics.pen import Pen
from game.ui.screens.lab import handout
from game.ui.toolkit.box import Box
from game.ui.toolkit.inputs import Pasted
from game.ui.toolkit.widgets import Label, Picture, SpokenTable
from game.ui.views.lab.balls import Balls
from game.ui.views.lab.equation import Equation
from game.ui.views.lab.momenta import TipToTail
from game.ui.views.plot import Plot
from tests.ui.player import Player
from tests.ui.test_experiment import CASES, in_experiment, picture, rows, values, with_file

PHONE = 390, 844
SUN_AND_MARS = """
mutual_gravity = 39.478
length_unit = "AU"
mass_unit = "Msun"
time_unit = "yr"
duration = 2
[[ball]]
name = "Sun"
x = 0
y = 0
mass = 1
radius = 0.005
[[ball]]
name = "Mars"
x = 1.524
y = 0
vy = 5.09
mass = 0
radius = 0.0001
"""


def enter(player, **texts):
    """Each into the field of that name, on whichever page it is."""
    for key, text in texts.items():
        while key not in [getattr(widget, "id", "") for widget in player.widgets()]:
            player.tap("page-next")
        player.tap(key)
        player.type(text)
        player.tap("ok")
        assert player.host.screen == "experiment", key


def reveal(player):
    player.tap("reveal")
    player.wait_for(lambda: player.top.playback.answered)


def opened_by_a_friend(player):
    player.tap("share", "copy")
    friend = Player()
    friend.send(Pasted(player.host.clipboard))
    friend.wait_for(lambda: friend.top.playback.ready)
    return friend


def page(player, kind):
    return kind(player.top.say, player.top.playback, player.top.settings())[0]


def words_of(widgets):
    return " ".join(widget.text for widget in widgets if isinstance(widget, Label))


def views(player, kind):
    return [w.view for w in player.widgets() if isinstance(w, Picture) and type(w.view) is kind]


@pytest.mark.parametrize("size", [(1120, 680), PHONE], ids=str)
def test_openstax_example_8_7_is_set_from_its_printed_numbers(size):
    player = Player(size=size)
    player.tap("lab", "given-outcome", "tab-setup")
    enter(player, m1="0.250", u1="2.00", m2="0.400", speed_after="1.50", angle_after="45.0")
    player.tap("tab-about")
    reveal(player)
    shown = rows(player)
    if size == PHONE:
        player.tap("page-next")
        shown |= rows(player)
    assert [round(float(cell), 3) for cell in shown["v2 after (m/s)"]] == [0.886] * 2
    assert [cell[:5] for cell in shown["θ2 after (°)"]] == ["−48.4"] * 2  # −48.47
    player.tap("tab-table")
    assert rows(player)["∠p1"][:2] == ("0°", "45°")
    assert rows(player)["|p1|"][:2] == ("0.5", "0.375")
    assert rows(player)["∠p2"] == ("–", "−48.47°", "−48.47°")


def test_values_that_no_collision_gives_are_named_as_such():
    player = in_experiment("given-outcome", speed_after=5)
    assert any("more energy than they brought" in text for text in player.texts())


def test_a_momentum_is_entered_as_size_and_angle():
    player = in_experiment("crash")
    player.tap("tab-setup")
    enter(player, p2="9000", angle2="180")
    assert player.top.playback.scenario.world.start[1][2:] == (-5, 0)


def test_a_resting_ball_of_a_free_scene_takes_its_angle_before_its_speed():
    player = in_experiment("sticky")
    player.tap("tab-setup", "free", "ball-2")
    enter(player, angle="150", momentum="4")
    assert player.top.playback.scenario.world.start[1][2:] == pytest.approx((-(3**0.5), 1))


def test_a_sticky_collision_that_is_moved_off_centre_still_sticks():
    player = in_experiment("sticky")
    player.tap("tab-setup", "free")
    enter(player, y1="1")
    player.tap("tab-about")
    reveal(player)
    (x1, y1, _, _), (x2, y2, _, _) = player.top.view.shown
    assert hypot(x2 - x1, y2 - y1) == pytest.approx(2)


def test_the_momenta_are_drawn_tip_to_tail():
    player = in_experiment("crash", offset=0)
    assert [*views(player, TipToTail)[0].chains.values()] == [[0, 24_000, 24_000 + 18_000j]]
    player.tap("step")
    after = views(player, TipToTail)[0].chains["After"]
    assert after == pytest.approx([0, 9600 + 7200j, 24_000 + 18_000j])


def test_steps_go_back_as_well_as_on():
    player = in_experiment("cradle")
    player.tap("tab-table", "step", "step", "step", "step_back")
    assert "At t = 3 s: ball 2 and ball 3" in player.texts()
    player.tap("frame_back")
    assert player.top.playback.playhead.t == pytest.approx(3 - 20 / 14 / 60)
    player.tap("step_back")
    assert player.top.playback.playhead.t == 0


def test_a_title_a_question_and_the_view_travel_in_the_link():
    player = in_experiment("given-outcome")
    player.tap("tab-setup")
    enter(player, title="Homework 3", question="How fast is the {wreck}?", m1="0.9")
    player.tap("tab-view", "arrows", "from_centre", "zoom-up", "follow", "chart-next", "speed-down")
    friend = opened_by_a_friend(player)
    assert {"Homework 3", "How fast is the {wreck}?"} <= set(friend.texts())
    assert (values(friend)["m1"], rows(friend)) == (0.9, {})
    options = "from_centre", "momentum", "polar", "trails"
    assert friend.top.settings() == ViewSettings(options, "px", followed=1, zoom=2, speed=0.5)


def test_a_view_that_the_lab_could_not_have_made_is_brought_into_range():
    view = ViewSettings(("force", "velocity", "x-ray"), "?", 99, -1, 1e39, 0, 1e9, 1e9, -3)
    player = Player()
    player.send(Pasted(codes.encode(ExperimentValues("spheres", {}, view=view))))
    settings = player.top.settings()
    assert (settings.options, settings.followed, settings.speed) == (("velocity",), 0, 1)


def test_a_free_edit_of_an_arena_opens_in_the_lab_with_every_given_and_no_answer():
    player = in_experiment("periodic", duration=1)
    player.tap("tab-setup", "free")
    friend = opened_by_a_friend(player)
    assert (friend.host.screen, friend.top.playback.answered) == ("experiment", False)
    for shown in " ".join(friend.texts()), words_of(page(friend, handout.question_sheet)):
        for given in (
            "m2 = 1e8 kg",
            "r1 = 20 m",
            "x1 = −100 m",
            "vy2 = 500 m/s",
            "G = 1",
            "400 × 400",
        ):
            assert given in shown


def test_the_question_sheet_has_no_answer_and_the_key_has_them_all():
    player = in_experiment("sticky", m2=2.7)
    player.tap("share")
    assert "Answer key" not in player.texts()
    player.tap("close")
    reveal(player)
    sheet, key = page(player, handout.question_sheet), page(player, handout.answer_key)
    assert all(text in words_of(sheet) for text in ("Which way", "m2 = 2.7 kg", "vx1 after"))
    assert "0.8108" not in words_of(sheet)  # 3 / 3.7
    [start] = [widget.view for widget in sheet if isinstance(widget, Picture)]
    assert start.shown == player.top.playback.scenario.world.start
    assert "0.810811" in words_of(key)
    table = {row[0]: row[1:] for w in key if isinstance(w, SpokenTable) for row in w.rows}
    assert table["vx1"] == ("3", "0.81081", "−2.1892")


def test_why_shows_how_the_formula_follows():
    player = in_experiment("sticky")
    reveal(player)
    player.tap("why")
    first, *others = (w.source for w in player.widgets() if isinstance(w, Equation))
    assert first == "m_1u_1 + m_2u_2 = m_1v_1 + m_2v_2"
    assert "v_2 − v_1 = e(u_1 − u_2)" in others


def test_every_experiment_on_momentum_or_energy_has_a_derivation():
    for experiment in *TOPICS["momentum"], *TOPICS["energy"], EXPERIMENTS["pi"]:
        assert 3 <= len(experiment.derivation(experiment.base)) <= 6, experiment.name


def test_balls_that_never_meet_say_so():
    player = in_experiment("sticky", vx1=-1)
    reveal(player)
    assert any(text.startswith("They never meet") for text in player.texts())


def test_the_tennis_ball_shows_its_bounces_a_second():
    player = in_experiment("tennis-basketball", duration=40)
    player.top.playback.seek(player.top.playback.measurements[2].t)
    player.wait(0.1, 10)
    assert any(text.endswith("bounces/s 14") for text in player.texts())  # 1001/72


def test_a_scene_names_its_balls_and_units():
    player = with_file(SUN_AND_MARS.encode())
    player.tap(
        "tab-view", "arrows", "arrows", "centre", "energy", "tab-setup", "ball-2", "tab-table"
    )
    assert rows(player)["vy Mars"] == ("5.09",)
    assert {"AU/yr", "Msun·AU/yr", "t = 0.000 yr"} <= set(player.texts())
    plot = views(player, Plot)[0]
    assert (plot.title, plot.chart.ball_names) == ("Position x (AU)", ("Sun", "Mars"))
    player.tap("tab-setup")
    enter(player, name=" II", m2="1e-7")
    player.tap("world", "units", "si")
    scene = opened_by_a_friend(player).top.playback.scenario.scene
    assert (scene.world.balls[1].name, scene.units) == ("Mars II", ("m", "kg", "s"))


def test_a_long_caption_can_be_read_to_its_end_on_a_phone():
    caption = " ".join(f"word{number:03}" for number in range(150))
    scene = replace(load_scene(CASES / "halley.toml"), caption=caption)
    player, read = Player(SetUp(scene), size=(360, 640)), []
    for _ in range(8):
        for label in (w for w in player.widgets() if isinstance(w, Label) and "word" in w.text):
            fitted = lettering.fit(label.text, 15, 15, False, int(label.box.w), int(label.box.h))
            read += " ".join(fitted.lines).split()
        player.tap("page-next")
    assert read[:150] == caption.split()


def test_a_circular_orbit_plots_flat():
    player = in_experiment("kepler", speed=6313)
    reveal(player)
    for plot in views(player, Plot):
        _, axis = plot.axes(Box(0, 0, 300, 200))
        assert axis.low == 0


def test_each_curve_has_a_marker_of_its_own(monkeypatch):
    markers = {}
    monkeypatch.setattr(
        Pen,
        "outline",
        lambda pen, shape, place, size, colour, fill: markers.update({colour: (shape, fill)}),
    )
    player = in_experiment("cradle")
    reveal(player)
    picture(player)
    assert len(set(markers.values())) == 6


def test_the_earths_pull_is_drawn_on_the_satellite_alone_and_stops_short_of_its_centre(monkeypatch):
    drawn = []
    player = in_experiment("kepler")
    monkeypatch.setattr(Balls, "draw_arrows", lambda _, *arrows, **__: drawn.append(arrows))
    player.tap("tab-view", "arrows", "arrows")
    (on_earth, on_satellite), scale = drawn[-1]
    camera = player.top.view.camera(player.control("arena").box)
    assert on_earth == (0, 0)
    assert 0 < -on_satellite[0] * scale < 1e7 * camera.scale


def test_digits_that_are_not_known_are_not_shown():
    player = in_experiment("chaotic", duration=6)
    reveal(player)
    player.tap("tab-table")
    assert not rows(player)
    assert any("only one possible path" in text for text in player.texts())
    player.tap("rewind", "step")
    assert all(len(cell.strip("−").split("e")[0]) > 4 for cell in rows(player)["px1"])


def test_a_conserved_total_is_still_shown_when_the_path_is_lost():
    player = in_experiment("break")
    reveal(player)
    player.tap("tab-table")
    assert {key: row for key, row in rows(player).items() if key != "J"} == {
        "K": ("5.44", "5.44", "0")
    }
