import pygame
import pytest

from game.formats import bundled
from game.physics import Simulation
from game.ui.audio.speaker import Speaker
from tests.ui.player import Player


def busy_channels():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel for channel in channels if channel.get_busy()]


def test_sound_follows_its_switch():
    player = Player()
    player.tap("settings", "sound")
    player.session.speaker.play("victory")
    assert not busy_channels()
    player.tap("sound")
    player.session.speaker.play("victory")
    assert busy_channels()


def test_with_no_audio_device_the_game_plays_silently(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    player = Player(size=(360, 560))
    player.press("Enter")
    player.wait_for(lambda: player.back.campaign.dodge.hits)
    assert pygame.mixer.get_init() is None


def test_pitch_follows_the_ball_loudness_the_impulse_and_pan_the_place(monkeypatch):
    speaker, heard = Speaker(), []
    monkeypatch.setattr(speaker, "play", lambda *sound: heard.append(sound))
    events = Simulation(bundled.scene("periodic").world).advance(0.75).events
    for event in events:
        speaker.collisions([event], 2000, (-200, 200))
        speaker.update(1)
    assert [name for name, _, _ in heard] == ["blue", "red", "blue", "red", "clash"]
    assert [pan for _, _, pan in heard[:2]] == pytest.approx([-1, 1])
    assert heard[-1][1] > heard[0][1]


def test_rapid_collisions_become_one_buzz_at_their_rate():
    speaker = Speaker()
    speaker.set_volume(1)
    event = Simulation(bundled.scene("cradle").world).advance(3).events[0]
    for frame in range(30):
        speaker.collisions([event._replace(t=frame + k / 5) for k in range(5)], 1, (0, 20))
        speaker.update(1 / 60)
    assert speaker.buzz_rate == pytest.approx(300, rel=0.06)
    assert pygame.mixer.Channel(0).get_busy()
    speaker.update(0.2)
    assert speaker.buzz_rate == 0
