"""Observe and Custom as a toy: the handle of a mass, rings of bullets and their preview."""

from dataclasses import replace
from math import dist

import numpy as np
import pytest

from game.formats import bundled, codes
from game.play.rules import Goal
from game.play.track import Cursor, Dynamics
from game.ui.screens.workshop.presets import PATTERNS
from game.ui.toolkit.inputs import LinkOpened
from game.ui.toolkit.widgets import Button, Slider
from game.ui.views.bullet_marks import BulletMarks
from game.ui.views.edit_marks import MassHalo
from game.ui.views.marks import Paths
from game.ui.views.preview import Preview
from tests.ui.test_editor import enter, touch, visit

WARNING = "A ball hits the ship at the start. Move one of them."


@pytest.fixture
def player():
    return visit(None)


def marks(player, kind):
    return [mark for mark in player.back.view.marks if isinstance(mark, kind)]


def places(shown):
    (mark,) = (each for each in shown if isinstance(each, BulletMarks))
    motions = np.reshape(mark.motions, (-1, 4))
    return motions[:, :2] + mark.ticks_on * motions[:, 2:]


def true_places(scene, ticks):
    *_, end = Cursor.on(Dynamics.of(scene)).ticks(ticks)
    return np.array(end.bullets.places)


def hold_knob(player, ball, share):
    """Gives where the finger is."""
    halo = marks(player, MassHalo)[ball]
    camera = player.top.view.camera(player.control("arena").box)
    start, end = np.array(halo.rail)
    place = camera.place(*(start + share * (end - start)).tolist())
    player.point("down", camera.place(*halo.knob))
    player.point("move", place)
    return place


def test_a_first_visit_shows_a_whole_orbit_that_fills_the_arena_and_few_controls(player):
    player.wait(0.3)
    red = np.array([state[1][:2] for _, state in marks(player, Paths)[0].points])
    assert red.min(axis=0).max() < -160 and red.max(axis=0).min() > 160
    assert np.abs(red).max() < 180
    for _ in range(2):
        assert sum(isinstance(widget, Button | Slider) for widget in player.widgets()) <= 18
        player.tap("ring")


def test_a_knob_changes_only_its_balls_mass_in_one_step(player):
    blue, red = player.back.scene.world.balls
    before = marks(player, MassHalo)[1]
    player.point("up", hold_knob(player, 1, 0.5))
    # Half way from 1e4 to 3e7 by factors is 547,723.
    assert player.reloaded().back.scene.world.balls == (blue, replace(red, mass=5.5e5))
    after = marks(player, MassHalo)[1]
    assert (after.number, player.control("m2").caption) == ("550,000", "Red’s mass")
    assert after.radius > before.radius
    player.tap("undo")
    assert player.back.scene.world.balls == (blue, red)


@pytest.mark.parametrize("mass", [3, 123_456, 9e9])
def test_a_trembling_finger_on_a_knob_keeps_a_typed_mass(player, mass):
    enter(player, "m1", str(mass))
    x, y = marks(player, MassHalo)[0].knob
    touch(player, (x, y), (x + 0.3, y + 0.3))
    assert player.back.scene.world.balls[0].mass == mass


def test_the_ring_bends_while_reds_mass_is_held_and_then_flies_from_the_start(player):
    player.tap("ring")
    calm = true_places(player.back.scene, 180)
    finger = hold_knob(player, 1, 0.25)
    player.wait(0.3)
    bent = true_places(player.back.scene, 180)
    assert "3 seconds later" in player.texts()
    assert np.abs(places(player.back.view.bullets) - bent).max() < 4
    assert np.abs(bent - calm).max() > 20
    player.point("up", finger)
    player.wait(0.2)
    assert np.allclose(places(player.back.view.bullets), true_places(player.back.scene, 12))


@pytest.mark.parametrize("name", PATTERNS)
def test_a_glimpse_is_near_the_true_pattern(name):
    scene = bundled.scene(name)
    preview = Preview(scene, is_still=True)
    while preview.update(1 / 60):
        pass
    shown, true = places(preview.bullets()), true_places(scene, 180)
    misses = [min(dist(place, other) for other in true) for place in shown]
    assert len(shown) == pytest.approx(len(true), abs=2)
    assert np.median(misses) < 4


def test_a_ring_is_shaped_by_sliders_and_comes_back_by_code_and_save(player):
    player.tap("ring")
    for name in "radius", "count", "speed", "gaps":
        box = player.control(f"bullets-{name}").box
        for phase in "down", "up":
            player.point(phase, (box.x + box.w - 2, box.centre[1]))
    player.tap("ring-centre")
    player.press("Copy")
    scene = player.back.scene
    (ring,) = scene.bullets
    assert (ring.around, ring.speed, ring.gaps) == (1, 1.5, 6)
    assert codes.decode(player.host.clipboard).scene == player.reloaded().back.scene == scene
    player.tap("remove-ring")
    assert (player.back.view.bullets, player.control("m1").text) == ([], "900,000")


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [("every", "0.02", "600 bullets a second"), ("count", "2.5", "whole number")],
)
def test_a_number_that_the_bullets_cannot_take_is_refused(player, field, text, cause):
    player.tap("ring", "more", "tab-bullets")
    before = player.back.scene
    enter(player, f"bullets-{field}", text)
    assert any(cause in shown for shown in player.texts())
    assert player.back.scene == before


@pytest.mark.parametrize("place", ["observe", "custom"])
def test_bullets_keep_their_orbit_through_a_pause_a_change_of_speed_and_a_reset(place):
    player = visit(None, place)
    player.tap("ring", "start")
    scene = player.back.scene
    player.wait_for(lambda: player.back.trial.cursor().stretch.t > 0.3)
    player.tap("speed-up")
    player.wait(0.3, rate=20)
    player.tap("start")
    ticks = round(60 * player.back.trial.cursor().stretch.t)
    assert np.abs(places(player.back.view.bullets) - true_places(scene, ticks)).max() < 2
    player.tap("reset")
    from_blue = np.hypot(*(places(player.back.view.bullets) - scene.world.start[0][:2]).T)
    assert from_blue == pytest.approx(scene.bullets[0].radius)


def test_a_second_finger_may_remove_what_the_first_is_dragging(player):
    def press_meanwhile(name, finger):
        for phase in "down", "up":
            player.point(phase, player.control(name).box.centre, pointer=2)
        for phase in "move", "up":
            player.point(phase, (finger[0] + 9, finger[1] + 9))

    player.tap("ring")
    player.point("down", finger := player.control("bullets-radius").box.centre)
    press_meanwhile("remove-ring", finger)
    player.tap("more", "add-ball")
    press_meanwhile("remove-ball", hold_knob(player, 0, 0.5))
    scene = player.back.scene
    assert (player.host.screen, scene.bullets, len(scene.world.balls)) == ("custom", (), 2)


def test_a_ball_on_the_ships_start_brings_a_warning_until_either_is_moved(player):
    touch(player, player.back.dodge.ship, (-120, -120))
    assert WARNING not in player.texts()
    touch(player, (168, 0), (-120, -120))
    player.wait(0.3)
    assert WARNING in player.texts()
    touch(player, (-120, -120), (100, 100))
    player.wait(0.3)
    assert WARNING not in player.texts()


def test_a_survival_level_is_made_won_and_sent_as_a_dare(player):
    player.tap("ring", "more", "tab-stars", "goal")
    enter(player, "time-limit", "1")
    enter(player, "par", "50")
    level = player.reloaded().back.scene
    assert (level.goal, level.par_score, level.title) == (Goal.OUTLAST, 50, "Level 1")
    player.tap("start")
    player.start_playing()
    player.wait_for(lambda: player.host.screen == "result")
    player.press("Copy")
    friend = visit(None)
    friend.send(LinkOpened(player.host.clipboard))
    assert friend.host.screen == "dare"
    (sent,) = codes.decode(player.host.clipboard).challenge.layouts
    assert (sent.bullets, sent.goal, sent.par_score) == (level.bullets, Goal.OUTLAST, 50)
