"""Synthesises assets/music: `python -m tools.make_music [TUNE ...]`."""

import argparse

import numpy as np
import soundfile

from game.resources import ASSETS
from game.ui.audio.tunes import MARGIN, TUNES
from tools.make_sounds import RATE
from tools.music.arrangements import ARRANGEMENTS
from tools.music.bosses import BOSSES
from tools.music.mixing import layers, lufs

COMPRESSION = 1.0


def make(name: str) -> None:
    loops = layers(TUNES[name], (ARRANGEMENTS | BOSSES)[name])
    margin = round(MARGIN * RATE)
    samples = np.hstack([np.pad(loop, ((0, 0), (margin, margin)), "wrap") for loop in loops]).T
    path = ASSETS / "music" / f"{name}.ogg"
    with soundfile.SoundFile(path, "w", RATE, 2, "VORBIS", compression_level=COMPRESSION) as file:
        for start in range(0, len(samples), RATE):  # one long write overflows the encoder's stack
            file.write(samples[start : start + RATE])
    full = np.sum([[np.resize(side, loops[0].shape[1]) for side in loop] for loop in loops], axis=0)
    print(
        f"{name:8} {len(full[0]) / RATE:4.1f} s, {lufs(full):5.1f} LUFS and peak"
        f" {abs(full).max():.2f} with every layer, {path.stat().st_size:,} bytes"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tunes", nargs="*", metavar="TUNE", help=", ".join(TUNES))
    names = parser.parse_args().tunes or list(TUNES)
    if unknown := set(names) - set(TUNES):
        parser.error(f"no such tune: {', '.join(sorted(unknown))}")
    for name in names:
        make(name)


if __name__ == "__main__":
    main()
