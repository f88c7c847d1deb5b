"""SDL's mixer: its channels, and its samples, which are 16-bit stereo."""

import pygame

RATTLE_CHANNEL = 0
MUSIC_CHANNELS = (1, 2, 3)
SIDES = 2
_CHANNELS = 20


def open_mixer() -> bool:
    """Say whether there is an audio device."""
    try:
        pygame.mixer.init(44_100, -16, SIDES, allowedchanges=0)
    except pygame.error:
        return False
    pygame.mixer.set_num_channels(_CHANNELS)
    pygame.mixer.set_reserved(1 + len(MUSIC_CHANNELS))
    return True


def sample_rate() -> int:
    """The real one: pygbag opens the device at its own rate, whatever is asked for."""
    opened = pygame.mixer.get_init()
    assert opened
    return opened[0]


def index_at(seconds: float) -> int:
    """Where that time falls among interleaved samples."""
    return SIDES * round(seconds * sample_rate())


def samples_of(sound: pygame.mixer.Sound) -> memoryview:
    return memoryview(sound.get_raw()).cast("h")
