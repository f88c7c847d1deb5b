"""A whole frame: the title, the stage, and beside it the clock, the count and the energy."""

from math import floor, log10

import numpy as np
from PIL import Image, ImageDraw

from game.analysis.film import style
from game.analysis.film.footage import Footage
from game.analysis.film.stage import Stage, speed_colour
from game.analysis.film.style import Colour
from game.analysis.trajectory import Array
from game.formats.numbers import format_number
from game.formats.text import printable

_LEFT, _TOP, _RIGHT, _BOTTOM = style.PANEL
_ROW = 170
_LINE = 56
_CHART: style.Box = _LEFT, _TOP + 2 * _ROW + 3 * _LINE + 30, _RIGHT, _BOTTOM - 4 * _LINE
_CHART_POINTS = 600


class FramePainter:
    def __init__(self, footage: Footage) -> None:
        self._footage, self._stage = footage, Stage(footage)
        self._collision_times = footage.impacts().t
        masses = [ball.mass for ball in footage.scene.world.balls]
        kinetic = np.array([(m[:, 2:] ** 2).sum(axis=1) @ masses / 2 for m in footage.motions])
        self._energies = {
            "total": (np.array(footage.energies), style.WHITE),
            "kinetic": (kinetic, style.KINETIC),
        }
        values = np.concatenate([[0], kinetic, footage.energies])
        self._lowest, self._span = values.min(), np.ptp(values) or 1.0
        self._backdrop = self._draw_backdrop()

    def frame(self, index: int) -> Image.Image:
        footage, image = self._footage, self._backdrop.copy()
        image.paste(self._stage.draw(index), (int(style.STAGE[0]), int(style.STAGE[1])))
        pen, sample = ImageDraw.Draw(image), index * footage.samples_in_frame
        t = footage.times[sample]
        count = self._collision_times.searchsorted(t, "right")
        for row, text in enumerate([_clock(t, footage.until), f"{count:,}"]):
            _write(pen, (_LEFT, _TOP + row * _ROW + 44), text, style.WHITE, style.LARGE)
        for row, (values, colour) in enumerate(self._energies.values(), 1):
            shown = values[sample] if abs(values[sample]) > 1e-6 * self._span else 0.0
            place = _RIGHT, _TOP + 2 * _ROW + row * _LINE
            _write(pen, place, format_number(float(shown), 4), colour, anchor="ra")
            self._draw_curve(pen, values[: sample + 1], colour)
        return image.resize(footage.format.size, Image.Resampling.LANCZOS, reducing_gap=1.0)

    def _draw_backdrop(self) -> Image.Image:
        image = Image.new("RGB", style.SHEET, style.NIGHT)
        pen = ImageDraw.Draw(image)
        title, room = printable(self._footage.scene.title), style.TITLE[2] - style.TITLE[0]
        while style.font(style.HEADING).getlength(title) > room:
            title = title[:-2] + "…"
        _write(pen, style.TITLE[:2], title, style.WHITE, style.HEADING)
        for row, name in enumerate(["Time", "Collisions", "Energy"]):
            _write(pen, (_LEFT, _TOP + row * _ROW), name, style.MUTED)
        for row, (name, (_, colour)) in enumerate(self._energies.items(), 1):
            _write(pen, (_LEFT, _TOP + 2 * _ROW + row * _LINE), name, colour)
        pen.rectangle(_CHART, style.FIELD)
        zero = self._chart_y(np.zeros(1)).item()
        pen.line([_LEFT, zero, _RIGHT, zero], style.mix(style.FIELD, style.MUTED, 0.4), 2)

        spacing = format_number(self._stage.grid_spacing)
        _write(pen, (_LEFT, _BOTTOM - _LINE), f"Grid spacing {spacing}", style.MUTED)
        if not self._footage.has_trails:
            _draw_speed_key(pen, _BOTTOM - 3 * _LINE)
        return image

    def _chart_y(self, values: Array) -> Array:
        _, top, _, bottom = _CHART
        heights: Array = 0.06 + 0.88 * (values - self._lowest) / self._span
        return bottom - heights * (bottom - top)

    def _draw_curve(self, pen: ImageDraw.ImageDraw, values: Array, colour: Colour) -> None:
        samples = len(self._footage.times)
        chosen = np.append(np.arange(0, len(values), samples // _CHART_POINTS + 1), len(values) - 1)
        xs = _LEFT + chosen / (samples - 1) * (_RIGHT - _LEFT)
        points = np.column_stack([xs, self._chart_y(values[chosen])])
        pen.line(points.ravel().tolist(), colour, 4)
        pen.circle(tuple(points[-1]), 8, colour)


def _write(
    pen: ImageDraw.ImageDraw,
    place: tuple[float, float],
    text: str,
    colour: Colour,
    size: int = style.SMALL,
    anchor: str = "la",
) -> None:
    pen.text(place, text, colour, style.font(size), anchor)


def _draw_speed_key(pen: ImageDraw.ImageDraw, top: float) -> None:
    for x in range(int(_LEFT), int(_RIGHT)):
        pen.line([x, top, x, top + 16], speed_colour((x - _LEFT) / (_RIGHT - _LEFT)))
    _write(pen, (_LEFT, top + 24), "slow", style.MUTED)
    _write(pen, (_RIGHT, top + 24), "fast", style.MUTED, anchor="ra")


def _clock(t: float, until: float) -> str:
    """With the same digits throughout, so that it does not jitter."""
    power = floor(log10(until))
    if -2 <= power <= 5:
        return f"{t:.{max(0, 2 - power)}f}"
    return f"{t / 10.0**power:.2f}e{power}"
