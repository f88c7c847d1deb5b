from itertools import pairwise

import numpy as np
import pygame
import pytest

from game.formats import bundled
from game.physics import Event, Simulation
from game.play import events
from game.ui.audio.listener import Listener
from game.ui.audio.music import DUCKED
from game.ui.audio.speaker import BANK_KEYS, Speaker
from game.ui.audio.tracks import TUNES
from game.ui.screens.dialogs.settings import SettingsDialog
from tests.ui.player import FakeMusic, Player

SPAN, HERE = (-200, 200), (0, 0)


def balls(apart):
    return ((0, 0, 1, 0), (apart, 0, 0, 1))


def loud_speaker(tune=None):
    speaker = Speaker(FakeMusic())
    speaker.set_volume(1, 1)
    speaker.music.tune = tune
    return speaker


def busy_channels():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel for channel in channels if channel.get_busy()]


@pytest.fixture
def heard(monkeypatch):
    """Each effect that is played: its strongest frequency, its loudness and its pan."""
    heard = []

    def play(self, sound, loudness, pan):
        samples = pygame.sndarray.array(sound)[:, 0]
        heard.append((abs(np.fft.rfft(samples, 44_100)).argmax(), loudness, pan))

    monkeypatch.setattr(Speaker, "_play", play)
    return heard


def test_sound_follows_its_switch():
    player = Player()
    player.tap("observe")
    player.session.navigator.open(SettingsDialog(player.session))
    player.tap("sound")
    player.session.speaker.play("victory")
    assert not busy_channels()
    assert player.host.music.playing is None
    player.tap("sound")
    player.session.speaker.play("victory")
    assert busy_channels()
    assert player.host.music.playing == "title"


def test_with_no_audio_device_the_game_plays_silently(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    player = Player(size=(360, 560))
    player.press("Enter")
    player.wait(5)
    assert player.back.name == "campaign"
    assert pygame.mixer.get_init() is None
    assert player.host.music.started == []


def test_the_music_has_its_own_volume():
    player = Player(size=(360, 560))
    player.tap("observe")
    player.wait(1)
    before = player.host.music.levels.bed
    player.session.navigator.open(SettingsDialog(player.session))
    player.tap("music-down")
    assert 0 < player.host.music.levels.bed < before
    player.tap(*["music-down"] * 9)
    assert (player.session.settings.music_volume, player.host.music.playing) == (0, None)
    player.session.speaker.play("victory")
    assert busy_channels()


def test_the_music_plays_through_a_retry_ducks_in_a_pause_and_is_not_in_the_lab():
    player = Player(size=(360, 560))
    music = player.host.music
    player.press("Enter")
    player.wait(1.5)
    full = music.levels.bed
    player.press("KeyR", "Escape")
    player.wait(0.7)
    assert music.started.count("waltz") == 1
    assert music.levels.bed == pytest.approx(DUCKED * full, abs=0.002)
    player.session.navigator.go("lab")
    player.wait(0.7)
    assert music.playing is None


def test_the_pulse_and_then_the_drone_rise_as_the_balls_close():
    player = FakeMusic()
    speaker, levels = Speaker(player), []
    speaker.set_volume(1, 1)
    speaker.music.tune = "comet"
    listener = Listener(speaker, balls(300))
    for apart in 300, 220, 140, 50:
        for _ in range(60):
            listener.hear([], balls(apart), SPAN)
            speaker.update(1 / 60)
        levels.append(player.levels)
    assert (levels[0], levels[-1]) == ((1, 0, 0), (1, 1, 1))
    assert all(a.pulse < b.pulse and a.drone < b.drone for a, b in pairwise(levels))
    assert levels[1].drone < levels[1].pulse / 2
    for _ in range(600):
        speaker.update(1 / 60)
    assert player.levels == (1, 0, 0)


@pytest.mark.parametrize(("tune", "tonic"), [("waltz", 261.6), ("comet", 293.7), ("endless", 440)])
def test_pitch_follows_the_ball_and_the_key_and_pan_the_place(heard, tune, tonic):
    world = bundled.scene("periodic").world
    listener = Listener(loud_speaker(tune), world.start)
    for event in Simulation(world).advance(0.75).events[:2]:
        listener.hear([event], event.after, SPAN)
    pitches, _, pans = zip(*heard, strict=True)
    assert pitches == pytest.approx([1.5 * tonic, tonic], rel=0.015)
    assert pans == pytest.approx([-1, 1])


def test_a_harder_bounce_is_louder(heard):
    world = bundled.scene("periodic").world
    bounce = Simulation(world).advance(0.75).events[0]
    for usual_speed in 4000, 2000:
        state = ((0, 0, usual_speed, 0),)
        Listener(loud_speaker(), state).hear([bounce], state, SPAN)
    assert heard[0][1] < heard[1][1]


def test_stars_climb_the_scale_with_the_chain(heard):
    listener, stars = Listener(loud_speaker("world-3"), balls(100)), []
    for multiplier in 1, 2, 3, 4, 5, 1:
        listener.hear([events.StarTaken(HERE), events.ChainChanged(multiplier)], balls(100), SPAN)
        stars.append(heard[-1][0])
    a_minor_pentatonic = 880 * 2 ** (np.array([0, 3, 5, 7, 10, 0]) / 12)
    assert stars == pytest.approx(a_minor_pentatonic, rel=0.01)
    assert max(tune.key(5) for tune in TUNES.values()) < BANK_KEYS


def test_each_event_of_the_rules_has_a_sound_of_its_own(heard):
    listener = Listener(loud_speaker(), balls(100))
    happenings = [
        *(events.Hit(HERE, 0), events.NearMiss(HERE, 0), events.StarTaken(HERE)),
        *(events.StarExpired(HERE), events.Threaded(HERE, (0, 1)), events.SparksThrown(HERE)),
        *(events.ChainChanged(2), events.ChainChanged(1), events.WaveBegan(2)),
    ]
    for event in happenings:
        listener.hear([event], balls(100), SPAN)
    assert len(set(heard)) == len(heard) == len(happenings)


class Tape:
    """Stands for the rattle's channel, taking sound at the speed that it would be played."""

    def __init__(self):
        self.samples, self.played = np.zeros(0), 0.0

    def get_queue(self):
        ahead = len(self.samples) / pygame.mixer.get_init()[0] - self.played
        return self if ahead > 0.05 else None

    def queue(self, sound):
        self.samples = np.append(self.samples, pygame.sndarray.array(sound)[:, 0])


@pytest.mark.parametrize("mixer_rate", [44_100, 48_000])
@pytest.mark.parametrize(("per_second", "time_scale"), [(110, 1), (2400, 1), (5000, 0.01)])
def test_a_rattle_is_heard_at_its_true_rate(monkeypatch, mixer_rate, per_second, time_scale):
    pygame.mixer.quit()
    pygame.mixer.init(mixer_rate, -16, 2, allowedchanges=0)
    tape, speaker = Tape(), loud_speaker()
    monkeypatch.setattr(pygame.mixer, "Channel", lambda number: tape)
    event = Simulation(bundled.scene("cradle").world).advance(3).events[0]
    listener, times = Listener(speaker, event.before), np.arange(per_second) / per_second
    states = event.before, event.after
    for frame in range(90):
        now = times[(frame / 60 <= times) & (times < (frame + 1) / 60)] * time_scale
        listener.hear(
            [Event(t, event.contact, *states) for t in now], event.before, SPAN, time_scale
        )
        speaker.update(1 / 60)
        tape.played += 1 / 60
    # A train of clicks has lines at its rate and its multiples, and at nothing between.
    spectrum = abs(np.fft.rfft(tape.samples, 2 * mixer_rate))[::2]
    lines = np.flatnonzero(spectrum[20:] > spectrum[20:].max() / 20) + 20
    assert abs(lines[0] - per_second) <= 6
    assert spectrum[per_second] == spectrum[per_second - 9 : per_second + 9].max()
    assert len(tape.samples) / mixer_rate < 1.25
