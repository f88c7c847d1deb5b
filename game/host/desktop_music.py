"""Music through SDL's mixer, which on the desktop runs on a thread of its own."""

from array import array
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor

import pygame

from game.resources import ASSETS
from game.ui.audio.mixer import MUSIC_CHANNELS, index_at, samples_of
from game.ui.audio.tunes import SPLICE, Levels, Loop


class MixerMusic:
    def __init__(self) -> None:
        self._decoder = ThreadPoolExecutor(1)
        pygame.register_quit(self._decoder.shutdown)  # the mixer must outlive a decoding
        self._loaded: dict[str, Future[list[pygame.mixer.Sound]]] = {}
        self._layers: list[pygame.mixer.Sound] = []

    def start(self, tune: str, loops: Sequence[Loop]) -> bool:
        if tune not in self._loaded:  # only the latest is kept: each takes about 9 MB
            self._loaded = {tune: self._decoder.submit(load_layers, tune, loops)}
        if not self._loaded[tune].done():
            return False
        self._layers = self._loaded[tune].result()
        self.set_levels(Levels(0, 0, 0))
        for channel, layer in zip(MUSIC_CHANNELS, self._layers, strict=True):
            pygame.mixer.Channel(channel).play(layer, loops=-1)
        return True

    def set_levels(self, levels: Levels) -> None:
        for layer, level in zip(self._layers, levels, strict=True):
            layer.set_volume(level)

    def stop(self) -> None:
        for layer in self._layers:
            layer.stop()


def load_layers(tune: str, loops: Sequence[Loop]) -> list[pygame.mixer.Sound]:
    samples = samples_of(pygame.mixer.Sound(ASSETS / "music" / f"{tune}.ogg"))
    return [pygame.mixer.Sound(buffer=_spliced(samples, loop)) for loop in loops]


def _spliced(samples: memoryview, loop: Loop) -> bytes:
    start, overlap = index_at(loop.start), index_at(SPLICE)
    end = start + index_at(loop.seconds)
    opening = array("h")
    for index in range(overlap):
        share = index / overlap
        opening.append(round(share * samples[start + index] + (1 - share) * samples[end + index]))
    return opening.tobytes() + samples[start + overlap : end].tobytes()
