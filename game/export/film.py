"""A film's frames, drawn by the game's own views: the world, a clock, a count and the energy."""

from collections.abc import Iterator
from math import ceil, floor, log10

import numpy as np
import pygame
from numpy.typing import NDArray

from game.analysis.bullets import Barrage
from game.export.footage import Footage
from game.formats.numbers import format_number
from game.formats.text import printable
from game.lab.charts import chart
from game.lab.sampling import Sample
from game.lab.space import PLANE, Viewpoint
from game.lab.units import units_of
from game.ui.graphics import theme
from game.ui.graphics.installed_fonts import InstalledFonts
from game.ui.graphics.lettering import use_device_fonts
from game.ui.graphics.pen import Pen
from game.ui.graphics.sheet import Sheet
from game.ui.graphics.surface_painter import SurfacePainter
from game.ui.graphics.theme import LINE, UNIT
from game.ui.toolkit.box import Box
from game.ui.toolkit.compositor import Compositor
from game.ui.toolkit.strings import strings
from game.ui.toolkit.widgets import PLAIN, Label, Picture, Widget
from game.ui.views import trails
from game.ui.views.bullet_marks import BulletMarks
from game.ui.views.camera import Bounds, Camera, bounds_around
from game.ui.views.effects import Ring
from game.ui.views.lab import room
from game.ui.views.lab.balls import Balls
from game.ui.views.plot import Plot

Pixels = NDArray[np.uint8]
"""Rows, columns, and then red, green and blue."""

PAGE = Box(0, 0, 880, 495)
"""In points."""
_HEADING, _BODY = PAGE.inset(3 * UNIT, 2 * UNIT).top(7 * UNIT)
VIEW, _PANEL = _BODY.left(580)

_MOST_IN_LEGEND = 4
_FLASH_SECONDS, _FLASH_POINTS, _MOST_FLASHES = 0.3, 28, 4


def frames(footage: Footage, stride: int = 1) -> Iterator[Pixels]:
    use_device_fonts(InstalledFonts())
    size, world = footage.format.size, footage.scene.world
    compositor, painter = Compositor(size, size[0] / PAGE.w, "lab"), SurfacePainter()
    view = FilmView(footage)
    energy = chart("energy", world, units=units_of(footage.scene))
    if len(world.balls) > _MOST_IN_LEGEND:
        totals = tuple(series for series in energy.series if isinstance(series.name, str))
        energy = energy._replace(series=totals)
    plot = Plot(energy, (0, footage.until), strings("en").__getitem__)
    gauges, rest = _PANEL.left(2 * UNIT)[1].top(6.5 * LINE)
    plot_box = rest.top(rest.h - 2 * LINE)[0]
    title = Label(_HEADING, printable(footage.scene.title), theme.HEADING, align="left")
    for frame in range(0, len(footage), stride):
        view.show(frame)
        widgets: list[Widget] = [
            title,
            Picture(VIEW, view, frame),
            *_gauges(gauges, footage, frame),
            plot.picture(plot_box, footage, frame + 1),
            *_trust(rest.bottom(2 * LINE)[0], footage, view.now.t),
        ]
        painter.paint(size, compositor.compose([(widget, PLAIN) for widget in widgets]).commands)
        pixels = pygame.image.tobytes(painter.surface, "RGB")
        yield np.frombuffer(pixels, np.uint8).reshape(size[1], size[0], 3)


def _gauges(box: Box, footage: Footage, frame: int) -> Iterator[Label]:
    t = footage.time_of(frame)
    readings = {
        "Time": _clock(t, footage.until),
        "Collisions": f"{footage.collisions_until(t):,}",
        "Energy": format_number(footage.energy_at(frame), 4),
    }
    for row, (name, reading) in zip(box.rows(3), readings.items(), strict=True):
        left, right = row.left(3.5 * LINE)
        yield Label(left, name, theme.BODY, theme.MUTED, "left")
        yield Label(right, reading, theme.FIGURE, align="right")


def _trust(box: Box, footage: Footage, t: float) -> Iterator[Label]:
    if (trusted := footage.trusted_until) is None:
        return
    has_bullets = footage.scene.bullets and t <= trusted
    text, colour = f"Trusted until t = {format_number(trusted)}", theme.MUTED
    if trusted == footage.until:
        text = "Trusted to the end"
    elif t > trusted:
        text = f"Past t = {format_number(trusted)}, this is only a possible path"
        colour = theme.YELLOW
    yield Label(box, text + (" (balls only)" if has_bullets else ""), theme.BODY, colour, "left")


def _clock(t: float, until: float) -> str:
    """With the same digits throughout, so that it does not jitter."""
    power = floor(log10(until))
    if -2 <= power <= 5:
        return f"{t:.{max(0, 2 - power)}f}"
    return f"{t / 10.0**power:.2f}e{power}"


class FilmView:
    """One fixed view that holds the box, or else everywhere that the balls go."""

    now: Sample

    def __init__(self, footage: Footage) -> None:
        self._footage, self._world = footage, footage.scene.world
        if box := self._world.box:
            bounds = Bounds.about_origin(1.06 * box[0], 1.06 * box[1])
        else:
            bounds = bounds_around(self._world, footage.extremes())
        self.camera = Camera.showing(bounds, *VIEW)
        self._viewpoint, self._sheet = Viewpoint(self._world, PLANE), Sheet()
        self._trails = trails.Trails(0.0, self._world.start)
        self._barrage = Barrage(footage.scene, footage.until) if footage.scene.bullets else None

    def show(self, frame: int) -> None:
        self.now, self._seconds = self._footage[frame], frame / self._footage.format.frame_rate
        if self._footage.has_trails:
            self._trails.extend(self._footage.path_to(frame), self._footage.scene.time_scale)

    def draw(self, pen: Pen, box: Box) -> None:
        footage, camera, sheet, now = self._footage, self.camera, self._sheet, self.now
        if sheet.renew(pen, box):
            sheet.pen.fill(box, theme.FIELD)
            room.draw_grid(sheet.pen, box, camera)
            room.draw_walls(sheet.pen, box, camera, self._world)
            room.draw_scale(sheet.pen, box, camera, units_of(footage.scene).length)
        sheet.show(pen)
        if footage.has_trails:
            places = [camera.place(x, y) for x, y, _, _ in now.state]
            radii = [max(UNIT, ball.radius * camera.scale) for ball in self._world.balls]
            length = trails.SECONDS * footage.scene.time_scale
            self._trails.draw(pen, camera, places, radii, now.t, length)
            for flash in self._flashes():
                flash.draw(pen, camera, box)
        balls = Balls(pen, camera, self._viewpoint, now, now.state)
        balls.draw(by_speed=not footage.has_trails)
        if barrage := self._barrage:
            swarm = barrage.at(now.t)
            BulletMarks.of(swarm, now.t / barrage.tick_length - swarm.tick).draw(pen, camera)
        balls.draw_labels(box, UNIT, mass_unit=None)
        is_doubted = footage.trusted_until is not None and now.t > footage.trusted_until
        pen.rectangle(box, theme.YELLOW if is_doubted else theme.RAISED, 2 if is_doubted else 1)

    def _flashes(self) -> Iterator[Ring]:
        impacts, now = self._footage.impacts, self._seconds
        first, last = impacts.seconds.searchsorted([now - _FLASH_SECONDS, now], "right")
        for index in range(first, last, max(1, ceil((last - first) / _MOST_FLASHES))):
            place, age = (impacts.x[index], impacts.y[index]), now - impacts.seconds[index]
            yield Ring(
                place, _FLASH_SECONDS, theme.WHITE, _FLASH_POINTS / self.camera.scale, age=age
            )
