"""Frames and sound into a file, through PyAV."""

from collections.abc import Iterator
from typing import BinaryIO

import av
import numpy as np
from av.container import OutputContainer
from PIL import Image

from game.analysis.progress import OnProgress
from game.export import film
from game.export.film import Pixels
from game.export.footage import Footage, Format
from game.export.soundtrack import SAMPLE_RATE, Soundtrack

FORMATS = {
    "mp4": Format("mp4", size=(1280, 720), frame_rate=30, longest=600),
    "gif": Format("gif", size=(800, 450), frame_rate=25, longest=60),
}

_PALETTE_FRAMES = 5


def save_film(file: BinaryIO, footage: Footage, on_progress: OnProgress | None) -> None:
    def frames() -> Iterator[Pixels]:
        for count, pixels in enumerate(film.frames(footage), 1):
            yield pixels
            if on_progress:
                on_progress(count / len(footage), "filmed")

    with av.open(file, "w", format=footage.format.name) as container:
        if footage.format.name == "gif":
            _write_gif(container, footage, frames(), _palette(footage))
        else:
            _write_mp4(container, footage, frames())


def _write_mp4(container: OutputContainer, footage: Footage, frames: Iterator[Pixels]) -> None:
    """H.264 in yuv420p with AAC, which slide programs and browsers all play."""
    rate = footage.format.frame_rate
    video = container.add_stream("h264", rate, options={"crf": "18", "preset": "veryfast"})
    codec = video.codec_context
    (codec.width, codec.height), codec.pix_fmt = footage.format.size, "yuv420p"
    audio = container.add_stream("aac", SAMPLE_RATE, layout="mono")
    soundtrack, count = Soundtrack(footage), SAMPLE_RATE // rate
    for index, pixels in enumerate(frames):
        container.mux(video.encode(av.VideoFrame.from_ndarray(pixels, "rgb24")))
        samples = soundtrack.samples(index * count, count)
        sound = av.AudioFrame.from_ndarray(samples[np.newaxis], "fltp", "mono")
        sound.sample_rate, sound.pts = SAMPLE_RATE, index * count
        container.mux(audio.encode(sound))
    container.mux([*video.encode(), *audio.encode()])


def _write_gif(
    container: OutputContainer, footage: Footage, frames: Iterator[Pixels], palette: Image.Image
) -> None:
    video = container.add_stream("gif", footage.format.frame_rate)
    assert isinstance(video, av.VideoStream)
    codec = video.codec_context
    (codec.width, codec.height), codec.pix_fmt = footage.format.size, "pal8"
    # The encoder needs one clear entry, to store only the pixels that change.
    colours = np.zeros((256, 4), np.uint8)
    for entry, colour in enumerate(np.reshape(palette.getpalette() or [], (-1, 3))[:255]):
        colours[entry] = 255, *colour
    for pixels in frames:
        indices = np.asarray(
            Image.fromarray(pixels).quantize(palette=palette, dither=Image.Dither.NONE)
        )
        frame = av.VideoFrame.from_ndarray((indices, colours), "pal8")  # type: ignore[arg-type]
        container.mux(video.encode(frame))
    container.mux(video.encode())


def _palette(footage: Footage) -> Image.Image:
    """One for the whole GIF, so that nothing flickers."""
    sheet = np.vstack([*film.frames(footage, stride=max(1, (len(footage) - 1) // _PALETTE_FRAMES))])
    return Image.fromarray(sheet).quantize(255, Image.Quantize.FASTOCTREE)
