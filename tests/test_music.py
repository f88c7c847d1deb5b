"""The shipped music, as the desktop's player decodes and loops it."""

from fractions import Fraction

import numpy as np
import pygame
import pytest

from game.host.desktop_music import MixerMusic, load_layers
from game.resources import ASSETS
from game.ui.audio.mixer import MUSIC_CHANNELS, open_mixer
from game.ui.audio.music import SLOWED
from game.ui.audio.tunes import MARGIN, TUNES, Levels

RATE = 44_100
CASES = [pytest.param(name, marks=[] if name == "boss-2" else pytest.mark.slow) for name in TUNES]
BLACK_KEYS = [1, 3, 6, 8, 10]
# The two stages of the K-weighting in ITU-R BS.1770, as it gives them for 48 kHz.
K_WEIGHTING = [
    ([1.53512485958697, -2.69169618940638, 1.19839281085285], [1, -1.69065929318, 0.73248077422]),
    ([1, -2, 1], [1, -1.99004745483398, 0.99007225036621]),
]


@pytest.fixture(scope="module", autouse=True)
def mixer():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        assert open_mixer()
        yield
        pygame.mixer.quit()


@pytest.fixture(scope="module", params=CASES)
def name(request):
    return request.param


@pytest.fixture(scope="module")
def layers(name):
    sounds = load_layers(name, TUNES[name].loops)
    return [pygame.sndarray.array(sound).astype(np.float32) / 32768 for sound in sounds]


def power_spectrum(stereo):
    """Hertz, and the mean square at each, summed over both sides."""
    size = 2**15
    frames = stereo[: len(stereo) // size * size].reshape(-1, size, 2)
    window = np.hanning(size).astype(np.float32)[:, None]
    power = (abs(np.fft.rfft(frames * window, axis=1)) ** 2).mean(axis=0).sum(axis=1)
    return np.fft.rfftfreq(size, 1 / RATE), 2 * power / size / (window**2).sum()


def lufs(stereo):
    hertz, power = power_spectrum(stereo)
    z = np.exp(2j * np.pi * hertz / 48_000)
    for above, below in K_WEIGHTING:
        power = power * abs(np.polyval(above, z) / np.polyval(below, z)) ** 2
    return 10 * np.log10(power.sum()) - 0.691


def test_the_music_is_a_file_to_a_tune_of_about_a_third_of_a_megabyte():
    sizes = {path.stem: path.stat().st_size for path in (ASSETS / "music").iterdir()}
    assert set(sizes) == set(TUNES)
    assert sum(sizes.values()) < 320_000 * len(TUNES)


@pytest.mark.parametrize("rate", [22_050, 44_100, 48_000, 96_000])
def test_the_layers_are_whole_samples_and_divide_the_bed_so_none_can_drift(rate):
    for tune in TUNES.values():
        bed, *others = (Fraction(f"{loop.seconds:.9f}") * rate for loop in tune.loops)
        assert all(length.denominator == 1 and bed % length == 0 for length in others)


def test_the_file_is_as_long_as_its_loops_say(name, layers):
    seconds = pygame.mixer.Sound(ASSETS / "music" / f"{name}.ogg").get_length()
    assert seconds == pytest.approx(sum(TUNES[name].loops[-1]) + MARGIN, abs=1e-3)
    assert len(layers[0]) % len(layers[1]) == len(layers[0]) % len(layers[2]) == 0


def test_all_tunes_are_equally_loud_and_leave_room_for_effects(layers):
    bed, pulse, drone = layers
    together = bed + np.resize(pulse, bed.shape) + np.resize(drone, bed.shape)
    assert lufs(bed) == pytest.approx(-21, abs=1)
    assert 1 < lufs(together) - lufs(bed) < 3
    assert abs(together).max() < 0.72


def test_a_slowed_sky_is_plainly_quieter_and_is_led_by_the_drone(layers):
    bed, _, drone = layers
    under, over = SLOWED.bed * bed, SLOWED.drone * np.resize(drone, bed.shape)
    assert 4 < lufs(bed) - lufs(under + over) < 8
    assert lufs(over) - lufs(under) > 3


@pytest.mark.parametrize("world", range(1, 6))
def test_a_boss_has_the_scale_and_metre_of_its_world_and_is_faster(world):
    boss, usual = TUNES[f"boss-{world}"], TUNES[f"world-{world}"]
    assert (boss.scale, boss.beats_to_a_bar) == (usual.scale, usual.beats_to_a_bar)
    assert boss.beat < 0.8 * usual.beat


def test_a_loop_is_as_smooth_at_its_seam_as_around_it(layers):
    for layer in layers:
        bends = abs(np.diff(np.vstack([layer[-400:], layer[:400]]), 2, axis=0)).max(axis=1)
        assert bends[398:400].max() <= np.delete(bends, [398, 399]).max()


def test_the_music_keeps_to_the_white_keys_and_the_drone_to_the_tonic(name, layers):
    def shares_of_the_twelve_notes(layer):
        hertz, power = power_spectrum(layer)
        tuneful = (hertz > 120) & (hertz < 2000)
        notes = np.round(12 * np.log2(hertz[tuneful] / 440) + 9).astype(int) % 12
        return np.bincount(notes, power[tuneful]) / power[tuneful].sum()

    # Drums and high partials put a little on the black keys. Noise would put about 5 in 12.
    assert shares_of_the_twelve_notes(layers[0])[BLACK_KEYS].sum() < 0.08
    tonic = "C D EF G A B".index(TUNES[name].scale[0])
    assert shares_of_the_twelve_notes(layers[2])[[tonic, (tonic + 7) % 12]].sum() > 0.95


def test_the_desktop_plays_each_layer_at_its_level_until_stopped():
    music, channels = MixerMusic(), [pygame.mixer.Channel(n) for n in MUSIC_CHANNELS]
    while not music.start("waltz", TUNES["waltz"].loops):
        pygame.time.wait(10)
    assert [channel.get_sound().get_volume() for channel in channels] == [0, 0, 0]
    music.set_levels(Levels(1, 0.5, 0.25))
    assert [channel.get_sound().get_volume() for channel in channels] == [1, 0.5, 0.25]
    music.stop()
    assert not any(channel.get_busy() for channel in channels)
