"""The resolution that a device gets, and how screens come in."""

import pygame
import pytest

from game.ui.graphics.detail import Detail, DetailGovernor
from game.ui.graphics.resolution import ResolutionGovernor
from game.ui.shell.transition import Transition
from game.ui.toolkit.inputs import Exposed
from tests.ui.player import FakeHost, Player

FULL = (1170, 2532)


def phone_in_play():
    player = Player(size=(390, 844, 3.0))
    player.host.moving_pixels = 1_000_000
    player.tap("campaign")
    return player


def play_on(player, full_rate, lower_rate, frames):
    """On a device that makes so many frames a second at full resolution, and at the lower one."""
    were_full = []
    for _ in range(frames):
        were_full.append(player.app.display.resolution.is_full)
        player.app.frame(1 / (full_rate if were_full[-1] else lower_rate))
    return were_full


def test_a_device_that_keeps_up_gets_every_pixel_despite_a_stray_slow_frame():
    player = phone_in_play()
    for _ in range(4):
        player.wait(0.25)
        player.app.frame(0.1)
    assert player.host.surface.size == FULL


def test_late_frames_get_fewer_pixels_until_the_picture_is_still():
    player = phone_in_play()
    play_on(player, 30, 60, frames=40)
    width, height = player.host.surface.size
    assert width * height == pytest.approx(1_000_000, rel=0.01)
    player.press("Escape")
    assert player.host.surface.size == FULL


def test_a_new_screen_tries_the_full_resolution_until_its_kind_has_failed_twice():
    player, tried = phone_in_play(), []
    for _ in range(3):
        play_on(player, 30, 60, frames=35)
        player.session.navigator.show(type(player.back)(player.session, player.back.challenge))
        player.send()
        tried.append(player.app.display.resolution.is_full)
    assert tried == [True, False, False]


def test_a_30_hz_display_keeps_its_pixels_after_one_short_trial():
    player = phone_in_play()
    assert play_on(player, 30, 30, frames=70).count(False) < 10
    assert player.host.surface.size == FULL


@pytest.mark.parametrize(
    ("before", "rates"), [(30, (15, 30)), (60, (30, 60))], ids=["saving power", "no longer"]
)
def test_after_a_30_hz_display_an_overload_is_still_noticed(before, rates):
    governor = ResolutionGovernor()
    for full_rate, lower_rate in (30, 30), (before, before), rates:
        assert governor.is_full
        for _ in range(60):
            governor.note(1 / (full_rate if governor.is_full else lower_rate))
    assert not governor.is_full


def brightness(player):
    return sum(pygame.transform.average_color(player.host.surface)[:3])


@pytest.mark.parametrize("button", ["lab", "help"])
def test_a_screen_or_dialog_comes_in_gradually_and_ends_as_it_would_have_begun(button):
    at_once, gradual = Player(size=(360, 560)), Player(size=(360, 560))
    gradual.app.transition.seconds = Transition.seconds
    for player in at_once, gradual:
        player.tap(button)
    assert abs(brightness(gradual) - brightness(at_once)) > 3
    for player in at_once, gradual:
        player.wait(0.3)
    assert gradual.host.surface.get_buffer().raw == at_once.host.surface.get_buffer().raw


def test_reduced_motion_has_no_transitions_and_a_still_title(monkeypatch):
    monkeypatch.setattr(FakeHost, "prefers_reduced_motion", True)
    player = Player(size=(360, 560))
    player.app.transition.seconds = Transition.seconds
    for taps in [], ["lab"]:
        player.tap(*taps)
        player.host.presented = None
        player.wait(0.5)
        assert player.host.presented is None


def test_detail_that_the_device_cannot_hold_is_tried_ever_more_rarely():
    governor, seconds_at_full = DetailGovernor(), []
    for frame in range(120 * 60):
        is_full = governor.detail is Detail.FULL
        governor.note(0.02 if is_full else 0.003)
        if governor.detail is Detail.FULL and not is_full:
            seconds_at_full.append(frame // 60)
    assert seconds_at_full == [5, 25, 105]


def test_in_play_the_widgets_are_listed_only_as_the_gauges_change(monkeypatch):
    player, listed = Player(size=(360, 560)), []
    player.session.navigator.go("campaign")
    player.send()
    player.start_playing()
    player.wait(0.1)
    widgets = player.back.widgets
    monkeypatch.setattr(player.back, "widgets", lambda page: listed.append(1) or widgets(page))
    player.wait(0.5)
    assert len(listed) == 5  # the clock shows tenths of a second
    shown = player.host.surface.get_buffer().raw
    player.rush(Exposed())
    assert player.host.surface.get_buffer().raw == shown
