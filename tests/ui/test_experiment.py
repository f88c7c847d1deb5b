import csv
import subprocess
import sys
from io import BytesIO
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from game.formats import bundled, codes
from game.formats.codes import ExperimentValues, SetUp
from game.lab import timeline
from game.lab.catalogue import EXPERIMENTS
from game.lab.scenario import Scenario
from game.physics import Simulation
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.lab import catalogue, handout
from game.ui.screens.lab.words import is_symbol
from game.ui.toolkit.inputs import FileOpened, Pasted, Pointer, Wheel
from game.ui.toolkit.page import PANEL_WIDTH
from game.ui.toolkit.strings import strings
from game.ui.toolkit.widgets import SpokenTable
from game.ui.views.axes import axis_around
from game.ui.views.lab.equation import typeset
from tests.lab.runs import worked_out
from tests.ui.player import Player

CASES = Path(__file__).parents[1] / "lab" / "cases"


def in_experiment(name, **values):
    player = Player(ExperimentValues(name, values, EXPERIMENTS[name].base.collisions))
    player.wait_for(lambda: player.top.playback.ready)
    return player


def with_file(content):
    player = Player()
    player.send(FileOpened("mine.toml", content))
    return player


def values(player):
    return player.back.playback.scenario.values


def rows(player):
    tables = (widget for widget in player.widgets() if isinstance(widget, SpokenTable))
    return {row[0]: row[1:] for table in tables for row in table.rows}


def picture(player):
    player.wait(1, rate=10)
    return bytes(player.host.surface.get_buffer())


def saved(player, kind):
    player.tap("share", kind)
    player.wait_for(lambda: player.host.files)
    return player.host.files.popitem()


def drag(player, start, end):
    """Between two places in the world."""
    camera = player.top.view.camera(player.control("arena").box)
    player.point("down", camera.place(*start))
    player.point("move", camera.place(*end))
    player.point("up", camera.place(*end))


def test_the_list_opens_an_experiment_and_returns_to_its_topic():
    player = Player(size=(360, 640))
    player.tap("lab", "topic-orbits", "kepler", "lab", "earth-moon")
    assert "Earth and Moon" in player.texts()


def test_runs_that_differ_only_in_their_outcome_look_the_same_until_it_happens():
    players = in_experiment("bouncy", e=0.1), in_experiment("bouncy", e=0.9)
    for player in players:
        player.tap("tab-view", "energy", "trails", "tab-table")
        player.top.playback.seek(1.3)
    assert picture(players[0]) == picture(players[1])
    for player in players:
        player.tap("step")
    assert picture(players[0]) != picture(players[1])


def test_reveal_gives_the_answer_and_an_edit_hides_it_again():
    player = in_experiment("sticky")
    assert not rows(player)
    player.tap("reveal")
    assert rows(player)["Energy lost (J)"] == ("3", "3")
    assert "two thirds" in " ".join(player.texts())
    player.tap("tab-setup", "m2", "key-3", "ok", "tab-about")
    player.wait_for(lambda: player.top.playback.ready)
    assert not rows(player)


def test_step_shows_each_of_the_cradles_impulses():
    player = in_experiment("cradle")
    player.tap("tab-table")
    for ball in range(1, 6):
        player.tap("step")
        assert f"At t = 3 s: ball {ball} and ball {ball + 1}" in player.texts()
        assert rows(player)[f"px{ball + 1}"] == ("0", "1", "1")
    player.tap("frame")
    assert player.top.playback.playhead.t == pytest.approx(3 + 20 / 14 / 60)


def test_a_collision_has_its_exact_time():
    player = in_experiment("triangle")
    player.tap("step")
    assert "t = 8√3/3 = 4.619 s" in player.texts()


def test_the_slider_goes_to_any_moment():
    player = in_experiment("head-on-1-2")
    player.tap("time")
    assert player.top.playback.playhead.t == pytest.approx(4)
    player.point("down", player.control("time").box.centre)
    player.point("up", (0, 0))
    assert player.top.view.shown == bundled.scene("head-on-1-2").world.start


def test_the_break_is_reversed_and_comes_back():
    player = in_experiment("break")
    player.top.playback.seek(6.0)
    player.wait(0.1, 10)
    assert not player.top.playback.answered  # the question is about the reversal
    player.top.playback.seek(1.0)
    player.wait(0.1, 10)
    player.tap("reverse")
    player.wait_for(lambda: player.top.playback.ready and not player.top.playback.playing)
    cue, apex, *_ = player.top.view.shown
    assert (*cue, *apex) == pytest.approx((-0.635, 0.004, -8, 0, 0.635, 0, 0, 0), abs=1e-6)


def test_from_the_centre_of_mass_the_momenta_cancel():
    player = in_experiment("sticky")
    player.tap("tab-view", "from_centre", "centre", "energy", "arrows", "grid", "trails")
    assert [ball[2] for ball in player.top.view.shown] == pytest.approx([2, -1])


def test_zoom_pan_and_follow_move_the_camera_and_fit_brings_it_back():
    player = in_experiment("earth-moon")
    view, box = player.top.view, player.control("arena").box
    whole = view.camera(box)
    player.tap("tab-view", "zoom-up", "zoom-up", "follow", "follow")
    assert view.camera(box).scale == 4 * whole.scale
    assert view.camera(box).place(*view.shown[1][:2]) == pytest.approx(box.centre)
    drag(player, view.shown[1][:2], (view.shown[1][0], 1e7))
    assert view.camera(box).world_at(*box.centre)[1] == pytest.approx(-1e7)
    player.tap("fit")
    assert view.camera(box) == whole


@pytest.mark.parametrize("name", ["oblique-equal", "kepler"])
def test_labels_far_outside_the_view_are_left_out(name):
    """A pan outlasts an edit that makes the scene smaller by many powers of ten."""
    player = in_experiment(name)
    player.top.view.framing.shift(1e30, 0)
    player.tap("reveal")
    blank = picture(player)
    player.tap("tab-view", "fit", "tab-about")
    assert picture(player) != blank


def test_the_wheel_and_a_pinch_zoom_about_the_pointer():
    player = in_experiment("kepler")
    view, box = player.top.view, player.control("arena").box
    x, y = place = box.x + 100, box.y + 50
    start, zoom = view.camera(box), player.app.display.page.zoom
    player.send(Pointer(0, "move", x * zoom, y * zoom), Wheel(2))
    player.point("down", place)
    player.point("down", (x + 50, y), pointer=2)
    player.point("move", (x + 100, y), pointer=2)
    assert view.camera(box).scale == pytest.approx(start.scale * 1.2**2 * 2)
    assert view.camera(box).world_at(*place) == pytest.approx(start.world_at(*place))


def test_the_game_starts_without_loading_the_lab():
    script = "import sys, game.ui.shell.app; print('game.lab.catalogue' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).endswith("False\n")


def test_dragging_a_ball_or_an_arrow_sets_an_experiments_values():
    player = in_experiment("oblique-equal")
    player.tap("tab-setup")
    drag(player, (-9, 2 / 3), (-9, 1.5))
    assert values(player)["offset"] == pytest.approx(1.5)
    [arrow] = [mark for mark in player.top.view.handles if getattr(mark, "handle", None)]
    drag(player, arrow.tip, (arrow.tip[0] + 1, 1.5))
    assert values(player)["vx1"] > 10
    player.tap("undo", "undo")
    assert player.top.playback.scenario.has_defaults


def test_an_experiment_can_be_edited_freely_and_outlasts_a_reload_and_the_list():
    player = in_experiment("head-on-1-2")
    player.tap("tab-setup", "free", "add-ball", "vy3", "key-2", "ok")
    assert player.reloaded().top.playback.scenario.world.balls[2].vy == 2
    [(key, scene)] = player.session.library.scenes().items()
    assert scene.title == "Your scene 1"
    player.tap("lab", "set-ups", f"set-up-{key}", "open")
    assert player.top.playback.scenario.world.balls[2].vy == 2


def test_free_edit_replaces_nothing_and_each_scene_stays_one_set_up():
    player = in_experiment("head-on-1-2")
    library = player.session.library
    player.tap("tab-setup", "free", "add-ball", "add-ball")
    mine = library.scenes()
    player.tap("lab", "sticky", "tab-setup", "free")
    assert library.scenes() == mine
    player.tap("add-ball")
    reloaded = player.reloaded()
    reloaded.tap("tab-setup", "add-ball", "add-ball", "undo")
    kept = reloaded.session.library.scenes().values()
    assert [(scene.title, len(scene.world.balls)) for scene in kept] == [
        ("Your scene 2", 4),
        ("Your scene 1", 4),
    ]


def test_two_windows_that_edit_one_scene_both_keep_their_work():
    first = in_experiment("head-on-1-2")
    first.tap("tab-setup", "free", "add-ball")
    second = first.reloaded()
    second.tap("tab-setup", "m1", "key-7", "ok")
    first.tap("ball-1", "m1", "key-8", "ok", "m1", "key-9", "ok")
    kept = first.session.library.scenes().values()
    assert sorted(scene.world.balls[0].mass for scene in kept) == [7, 9]


def test_the_list_has_room_for_one_more_experiment(monkeypatch):
    group = (*catalogue.TOPICS["momentum"], EXPERIMENTS["pi"])
    monkeypatch.setitem(catalogue.TOPICS, "momentum", group)
    monkeypatch.setattr(catalogue, "_MOST_IN_A_TOPIC", len(group))
    player = Player(size=(360, 640))
    player.tap("lab", "pi")
    assert player.host.screen == "experiment"


def test_the_runs_length_is_set_without_changing_its_pace():
    player = in_experiment("drop-2-heavy-below")
    pace = player.top.playback.time_scale
    player.tap("tab-setup", "duration", "key-2", "key-0", "ok")
    assert (player.top.playback.timeline.duration, player.top.playback.time_scale) == (20, pace)


def test_an_edited_experiment_is_shared_with_its_law():
    player = in_experiment("oblique-equal")
    player.tap("tab-setup", "law", "m2", "key-3", "ok", "share", "copy")
    friend = Player()
    friend.send(Pasted(player.host.clipboard))
    friend.tap("reveal")
    friend.wait_for(lambda: rows(friend))
    assert rows(friend)["Ball 2’s energy (J)"] == ("24", "24")  # 32 J · 4·1·3 / (1 + 3)²


def test_values_that_do_not_fit_together_are_refused_at_the_field():
    player = Player(ExperimentValues("chaotic", {}))
    player.tap("tab-setup", "r1", "key-6", "key-0", "ok")
    assert (player.host.screen, values(player)["r1"]) == ("keypad", 20)


def test_defaults_can_be_undone():
    player = in_experiment("head-on-1-2")
    player.tap("tab-setup", "m2", "key-5", "ok", "defaults")
    assert values(player)["m2"] == 2
    player.tap("undo")
    assert values(player)["m2"] == 5


def test_a_friends_link_outlasts_a_reload_and_replaces_nothing():
    player = in_experiment("head-on-1-2")
    player.tap("tab-setup", "m2", "key-5", "ok")
    player.send(Pasted(codes.encode(ExperimentValues("head-on-1-2", {"m2": 7}))))
    reloaded = player.reloaded()
    assert values(reloaded)["m2"] == 7
    reloaded.tap("lab", "head-on-1-2", "yours-1")
    assert values(reloaded)["m2"] == 5


def test_a_changed_experiments_card_says_so_and_offers_the_original():
    player = in_experiment("sticky")
    player.tap("lab")
    assert "Changed" not in player.texts()
    player.tap("sticky", "tab-setup", "e", "key-1", "ok", "lab")
    assert player.texts().count("Changed") == 1
    player.tap("sticky", "original")
    assert values(player)["e"] == 0
    player.tap("lab", "sticky", "yours-1")
    assert values(player)["e"] == 1
    player.tap("tab-setup", "defaults", "lab")
    assert "Changed" not in player.texts()


def versions_offered(player, name):
    """Those on the first page of a new visit's card."""
    visit = Player(storage=player.host.storage)
    visit.tap("lab", name)
    return [w.text for w in visit.widgets() if getattr(w, "id", "").startswith("yours")]


def test_editing_a_friends_link_or_the_original_keeps_a_teachers_question():
    player = Player(ExperimentValues("sticky", {}, "normal", "", "How fast?"))
    player.tap("tab-setup", "m2", "key-5", "ok")
    player.send(Pasted(codes.encode(ExperimentValues("sticky", {"m2": 7}))))
    player.tap("tab-setup", "m1", "key-3", "ok", "m1", "key-4", "ok")
    player.tap("lab", "sticky", "original", "tab-setup", "m2", "key-9", "ok")
    assert versions_offered(player, "sticky") == ["m2 = 9 kg", "m1 = 4 kg, m2 = 7 kg", "How fast?"]
    player.tap("lab", "sticky", "original", "tab-setup", "m2", "key-8", "ok")
    player.tap("lab", "sticky", "older", "yours-4")
    assert (player.top.playback.scenario.scene.question, values(player)["m2"]) == ("How fast?", 5)


def test_two_windows_that_edit_one_version_keep_both():
    one = in_experiment("sticky")
    one.tap("tab-setup", "m2", "key-5", "ok")
    other = one.reloaded()
    one.tap("m2", "key-6", "ok")
    other.tap("tab-setup", "m2", "key-7", "ok")
    one.tap("m2", "key-8", "ok")
    assert versions_offered(one, "sticky") == ["m2 = 8 kg", "m2 = 7 kg"]


def test_an_edit_that_passes_through_a_kept_version_leaves_it():
    player = in_experiment("sticky")
    player.tap("tab-setup", "m2", "key-5", "ok", "lab", "sticky", "original")
    player.tap("tab-setup", "m2", "key-5", "ok", "m2", "key-6", "ok")
    assert versions_offered(player, "sticky") == ["m2 = 6 kg", "m2 = 5 kg"]


def test_title_and_caption_fit_the_values():
    player = in_experiment("head-on-1-2", m1=2, m2=5)
    player.tap("reveal")
    words = " ".join(player.texts())
    assert "Head-on, 2 : 5" in words
    assert "twice as heavy" not in words


def test_the_table_holds_an_atoms_momentum_and_energy():
    player = with_file((CASES / "atoms-table.toml").read_bytes())
    player.tap("tab-table", "step")
    player.wait_for(lambda: player.top.playback.playhead.collisions)
    assert rows(player)["Σpx"] == ("1.312e−23", "1.312e−23", "0")
    assert rows(player)["K"] == ("7.984e−21", "7.984e−21", "0")


def test_ticks_far_from_the_origin_differ():
    labels = axis_around((10_000, 10_000.5), 6).labels()
    assert [float(label) for label in labels] == pytest.approx(
        [10_000 + n / 10 for n in range(6)], abs=1e-9
    )


def test_a_run_that_is_cut_short_says_so_on_screen_and_in_its_files(monkeypatch):
    monkeypatch.setattr(timeline, "MAX_COLLISIONS", 1000)
    player = in_experiment("tennis-basketball", m1=1e5, m2=0.001)
    player.tap("reveal")
    assert rows(player)["Collisions"] == ("–", "–")
    player.tap("tab-table")
    assert sum(text.startswith("Cut short at t = ") for text in player.texts()) == 2
    content = saved(player, "csv")[1].decode()
    assert float(next(csv.DictReader(content.splitlines()))["cut_short_at"]) < 250
    widgets, _ = handout.answer_key(player.top.say, player.top.playback, player.top.settings())
    assert any(getattr(widget, "text", "").startswith("Cut short") for widget in widgets)


def test_no_frame_of_a_heap_asks_the_engine_for_much_work(monkeypatch):
    budgets, advance = [], Simulation.advance

    def counted(self, until, budget=float("inf")):
        budgets.append(budget)
        return advance(self, until, budget)

    player = with_file((CASES / "pyramid.toml").read_bytes())
    monkeypatch.setattr(Simulation, "advance", counted)
    player.tap("play")
    player.wait(0.1)
    assert 0 < max(budgets) < 5000


def test_data_and_a_sheet_are_saved_under_a_name_that_fits():
    player = in_experiment("head-on-1-2", m2=3)
    name, content = saved(player, "csv")
    data = list(csv.DictReader(content.decode().splitlines()))
    assert (name, len(data), data[-1]["law"]) == ("head-on.csv", 1201, "normal")
    last = [float(data[-1][key]) for key in ("t", "vx1", "px1", "energy1", "given_m2")]
    assert last == pytest.approx([8, -2, -2, 2, 3])
    name, content = saved(player, "sheet")
    image = pygame.image.load(BytesIO(content))
    assert (name, image.height / image.width) == (
        "head-on-question.png",
        pytest.approx(2**0.5, 0.01),
    )
    assert image.get_at((0, 0))[:3] == (255, 255, 255)
    assert not player.top.playback.answered


def test_an_export_outlasts_leaving_the_experiment():
    player = Player(ExperimentValues("pi", {"m2": 1e6}))
    player.tap("share", "csv", "lab")
    player.wait_for(lambda: "pi.csv" in player.host.files)


def test_a_rattle_is_passed_on_at_its_true_rate(monkeypatch):
    player, times = in_experiment("tennis-basketball"), []
    monkeypatch.setattr(
        player.session.speaker, "rattles", lambda heard: times.extend(heard) or True
    )
    player.tap("play")
    player.wait(25, rate=2)
    assert 1 / min(later - earlier for earlier, later in pairwise(times)) > 2000


def test_a_bundled_scene_opens_as_its_experiment():
    assert "Newton’s cradle" in Player(SetUp(bundled.scene("cradle"))).texts()


def test_a_users_title_stays_text_and_names_the_files():
    scene = 'title = "../{0} ボール"\n[[ball]]\nx = 0\ny = 0\nvx = 1\nmass = 1\nradius = 1'
    player = with_file(scene.encode())
    player.tap("play")
    player.wait(1)
    assert {"../{0} ボール", "t = 1.000"} <= set(player.texts())
    assert saved(player, "csv")[0] == "0-ボール.csv"


@pytest.mark.parametrize(
    "scene",
    [
        "[[ball]]\nx = 1e30\ny = 0\nmass = 1e-20\nradius = 1e-20",
        "uniform_gravity = 1e20\ntime_scale = 1e9\n[[ball]]\nx = 0\ny = 0\nmass = 1\nradius = 1",
        "box = [1e-6, 1e6]\n[[ball]]\nx = 0\ny = 0\nvx = 9\nmass = 1\nradius = 1e-7",
        "duration = 1e-9\n[[ball]]\nx = 0\ny = 0\nmass = 1\nradius = 1e9\n"
        "[[wall]]\nfrom = [1e30, 0]\nto = [1e30, 1]",
    ],
)
def test_extreme_scenes_are_drawn(scene):
    player = with_file(scene.encode())
    player.tap("tab-setup", "tab-view", "grid", "trails", "energy", "centre", "play")
    for _ in range(9):
        player.tap("chart-next")
        player.wait(0.1, 10)
    player.tap("from_centre", "zoom-up", "tab-table")
    assert player.host.screen == "experiment"


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_an_experiment_has_all_its_words_and_its_equations_fit_a_phone(name, monkeypatch):
    monkeypatch.setattr(timeline, "INTERVALS", 30)
    experiment, words = EXPERIMENTS[name], strings("en")
    scenario = Scenario.of(experiment)
    if name in ("gas", "periodic", "chaotic", "figure-eight"):
        scenario = scenario.with_length(2)
    results = scenario.measurements(worked_out(scenario))
    keys = {f"scene.{name}", f"caption.{name}", *(f"chart.{chart}" for chart in scenario.charts)}
    keys |= {f"{table}.{experiment.family}" for table in ("family", "question", "principle")}
    keys |= {f"parameter.{p.key}" for p in experiment.parameters() if not is_symbol(p)}
    keys |= {f"step.{step.reason}" for step in scenario.derivation()}
    assert keys | {f"measurement.{result.name}" for result in results} <= set(words)
    room = PANEL_WIDTH - ROW - 4 * UNIT
    shown = *results, *scenario.derivation()
    assert max(typeset(each.equation, room).width for each in shown) <= room
