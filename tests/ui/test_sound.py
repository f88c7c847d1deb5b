from dataclasses import replace
from itertools import pairwise

import numpy as np
import pygame
import pytest

from game.formats import bundled
from game.physics import Event, Simulation
from game.play import events
from game.play.bullets import Ballistics, Swarm, Volley
from game.play.challenge import Replay
from game.play.modes.boss import BOSS
from game.play.playback import Playback
from game.play.ship import Steer
from game.ui.audio.cues import Cues
from game.ui.audio.listener import Listener
from game.ui.audio.music import DUCKED
from game.ui.audio.speaker import BANK_KEYS, Speaker
from game.ui.audio.tunes import TUNES
from game.ui.screens.dialogs.settings import SettingsDialog
from game.ui.screens.play.run_player import RunPlayer
from game.ui.toolkit.inputs import Key
from tests.play.test_grazes_and_focus import OUTLAST, STILL, bullet_at
from tests.ui.player import FakeMusic, Player

SPAN, HERE = (-200, 200), (0, 0)
REST, SLOW, EMPTY = Steer(), Steer(slow=True), Steer(focus=True)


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


@pytest.fixture
def named(monkeypatch):
    """The name of each effect that is played, and the sixtieth of a second in which it is."""
    named, at_speed = [], Speaker._at_speed

    def note(self, name, sound):
        named.append((name, round(60 * self.clock)))
        return at_speed(self, name, sound)

    monkeypatch.setattr(Speaker, "_at_speed", note)
    return named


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
    player.tap("campaign")
    player.start_playing()
    player.wait(3)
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
    player.tap("campaign")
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
        events.Grazed(HERE),
    ]
    for event in happenings:
        listener.hear([event], balls(100), SPAN)
    assert len(set(heard)) == len(heard) == len(happenings)


def graze(listener, speaker, frames, every=1, place=HERE):
    for frame in range(frames):
        listener.hear([events.Grazed(place)] * 3 * (frame % every == 0), balls(100), SPAN)
        speaker.update(1 / 60)


@pytest.mark.parametrize("every", [1, 3])
def test_a_storm_of_grazes_is_thinned_to_a_quiet_figure_in_key(heard, every):
    speaker = loud_speaker("boss-3")
    listener = Listener(speaker, balls(100))
    graze(listener, speaker, 120, every, place=(100, 0))
    pitches, loudnesses, pans = zip(*heard, strict=True)
    assert 20 <= len(heard) <= 25
    assert set(np.round(12 * np.log2(np.array(pitches) / 1760))) == {0, 3, 5, 7, 10, 12}
    assert all(a != b for a, b in pairwise(pitches))
    assert (loudnesses[0], set(pans)) == (1, {0.5})
    assert loudnesses[-1] < 0.55
    speaker.update(1)
    graze(listener, speaker, 1, place=(100, 0))
    assert heard[-1] == heard[0]


def test_a_slowed_sky_sounds_an_octave_lower_but_a_star_does_not(heard):
    speaker = loud_speaker("endless")
    speaker.music.slowed = True
    Listener(speaker, balls(100)).hear(
        [events.Grazed(HERE), events.StarTaken(HERE)], balls(100), SPAN
    )
    assert [pitch for pitch, _, _ in heard] == pytest.approx([1760 / 2, 880], rel=0.01)


def hold(speaker, steers):
    """The music's levels after each."""
    cues, levels = Cues(speaker), []
    for steer in steers:
        cues.follow(steer, Swarm(), SPAN)
        speaker.update(1 / 60)
        levels.append(speaker.music._player.levels)
    return levels


def test_the_music_hangs_while_the_sky_is_slowed_and_not_on_an_empty_meter(named):
    levels = hold(loud_speaker("comet"), [REST] * 60 + [SLOW] * 60 + [EMPTY] * 60 + [REST] * 60)
    assert levels[59::60] == [(1, 0, 0), (0.25, 0, 1), (1, 0, 0), (1, 0, 0)]
    assert abs(np.diff(levels, axis=0)).max() <= 0.1
    assert named == [("slow", 60), ("spent", 120)]


def test_holding_focus_in_play_is_heard_until_the_meter_is_spent(named):
    player = Player(size=(360, 560))
    player.press("Enter")
    player.start_playing()
    player.wait_for(lambda: player.back.player.run.dodge.ticks)
    player.send(Key("ShiftLeft", True))
    player.wait(1, rate=20)
    levels = player.host.music.levels
    assert (levels.bed / levels.drone, levels.pulse) == pytest.approx((0.25, 0), abs=0.01)
    player.wait_for(lambda: "spent" in dict(named), seconds=4)
    player.wait(0.5, rate=20)
    assert player.host.music.levels.bed >= player.host.music.levels.drone
    assert [name for name, _ in named if name in ("slow", "spent")] == ["slow", "spent"]


def test_slowed_music_neither_jumps_after_a_long_frame_nor_outlasts_a_pause():
    speaker = loud_speaker("comet")
    hold(speaker, [REST] * 60 + [SLOW] * 60)
    speaker.music.slowed = False
    speaker.update(0.5)
    assert speaker.music._player.levels.drone >= 0.9
    hold(speaker, [SLOW] * 30)
    for _ in range(40):
        speaker.update(1 / 60)
    assert speaker.music._player.levels == (1, 0, 0)


def test_neither_snatches_of_meter_nor_a_mashed_key_make_a_din(named):
    hold(loud_speaker(), [SLOW] * 30 + ([EMPTY] * 9 + [SLOW] * 3) * 20 + [REST])
    assert named == [("slow", 0), ("spent", 30), ("resume", 270)]
    named.clear()
    hold(loud_speaker(), [SLOW, SLOW, REST, REST] * 15)
    assert 2 <= len(named) <= 8


STREAM = Volley(radius=60, speed=0, start=1, every=0.1, life=2)


@pytest.mark.parametrize(
    ("volleys", "births"),
    [
        ([STREAM], [60]),
        ([replace(STREAM, every=2)], [60, 180, 300]),
        ([replace(STREAM, count=8, every=0.5)], [60, 150, 240]),
        ([STREAM, Volley(radius=60, speed=0, count=12, start=4)], [60, 240]),
    ],
)
def test_volleys_are_announced_and_turn_solid_but_a_stream_only_as_it_starts(
    named, volleys, births
):
    speaker, ballistics = loud_speaker(), Ballistics(volleys, STILL.world, 1)
    cues, swarm = Cues(speaker), ballistics.first()
    for _ in range(330):
        cues.follow(REST, swarm, SPAN)
        cues.follow(REST, swarm, SPAN)  # a tick may take several steps
        speaker.update(1 / 60)
        swarm = ballistics.after(swarm, STILL.world.start)
    assert [tick for name, tick in named if name == "volley"] == births
    assert [tick for name, tick in named if name == "solid"] == [n + 45 for n in births if n < 285]


def test_a_replayed_boss_sounds_its_bullets_its_focus_and_each_phase(named):
    phase = replace(OUTLAST, bullets=(bullet_at(20),))
    replay = Replay(BOSS.challenge([phase] * 3), (SLOW,) * 20 + (REST,) * 500)
    session = Player(size=(360, 560)).session
    run_player = RunPlayer(session, Playback(replay), None)
    for _ in range(560):
        run_player.update(1 / 60)
        session.speaker.update(1 / 60)
    bullets = ["volley", "solid", "graze"]
    assert [name for name, _ in named if name in bullets] == bullets * 2
    assert {"slow", "resume", "phase"} <= {name for name, _ in named}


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
