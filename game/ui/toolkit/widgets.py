"""What a screen is made of. Widgets are values: one that equals last frame's is not redrawn."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from game.ui.graphics import theme
from game.ui.graphics.pen import Align, Pen
from game.ui.graphics.theme import ROW, UNIT, Colour, Type
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.requests import Request

_ICON = 3 * UNIT


class Look(NamedTuple):
    hovered: bool = False
    pressed: bool = False
    focused: bool = False


PLAIN = Look()


@dataclass
class Widget:
    box: Box

    def draw(self, pen: Pen, look: Look) -> None:
        raise NotImplementedError


@dataclass
class Label(Widget):
    text: str
    style: Type = theme.BODY
    colour: Colour = theme.WHITE
    align: Align = "centre"

    def draw(self, pen: Pen, look: Look) -> None:
        pen.text(self.text, self.box, self.style, self.colour, self.align)


@dataclass
class Icon(Widget):
    name: str
    colour: Colour

    def draw(self, pen: Pen, look: Look) -> None:
        pen.icon(self.name, self.box, min(self.box.w, self.box.h), self.colour)


@dataclass
class Plate(Widget):
    fill: Colour = theme.PANEL
    edge: Colour = theme.RAISED

    def draw(self, pen: Pen, look: Look) -> None:
        pen.plate(self.box, self.fill, self.edge)
        if self.box.h > 3 * ROW:
            x, y, w, _ = self.box
            pen.haze(Box(x, y - 3 * ROW, w, 6 * ROW), theme.GRID, 0.45)
            _trim_corners(pen, self.box, theme.ACCENT, 4 * UNIT)


def _trim_corners(pen: Pen, box: Box, colour: Colour, length: float) -> None:
    """Bright brackets on a plate's two cut corners."""
    x, y, w, h = box.inset(1)
    cut = theme.CORNER - 0.5
    bracket = [(0.0, cut + length), (0.0, cut), (cut, 0.0), (cut + length, 0.0)]
    pen.line([(x + dx, y + dy) for dx, dy in bracket], colour, 2)
    pen.line([(x + w - dx, y + h - dy) for dx, dy in bracket], colour, 2)


@dataclass
class Scrim(Widget):
    """Dims what is behind a dialog."""

    def draw(self, pen: Pen, look: Look) -> None:
        pen.fill(self.box, theme.NIGHT, theme.SCRIM_ALPHA)


class View(Protocol):
    def draw(self, pen: Pen, box: Box) -> None:
        """Cover all of `box`, if only with the sky."""


@dataclass
class Picture(Widget):
    """A view, redrawn whenever `frame` changes."""

    view: View
    frame: object = 0

    def draw(self, pen: Pen, look: Look) -> None:
        self.view.draw(pen, self.box)


@dataclass
class Description(Widget):
    """Invisible. A screen reader says `text` in place of the labels and pictures in the box."""

    text: str

    def draw(self, pen: Pen, look: Look) -> None:
        """It is only heard."""


@dataclass
class SpokenTable(Description):
    """Invisible. Tells a screen reader that the labels in the box are a table, named `text`."""

    rows: tuple[tuple[str, ...], ...]
    """The first row and the first column are headings."""


@dataclass
class Control(Widget):
    """A widget that takes input. Its `id` tells it apart from frame to frame."""

    id: str
    name: str = field(default="", kw_only=True)
    """What a screen reader calls it, where its own words or its icon do not say enough."""


@dataclass
class Button(Control):
    text: str = ""
    on_press: Callable[[], object] | None = field(default=None, compare=False)
    icon: str = ""
    caption: str = ""
    """Small words above the text, naming the value that the text shows."""
    primary: bool = False
    selected: bool = False
    enabled: bool = True
    accent: Colour | None = None
    shortcuts: tuple[Action, ...] = ()
    """CONFIRM among them makes this the button that Enter presses when none has the focus."""
    holds: tuple[Action, ...] = ()
    """For on-screen arrows: the actions that last as long as a finger is on the button."""
    request: Request | None = None
    """What a press asks of the host, before `on_press`."""
    opacity: float = 1.0

    def draw(self, pen: Pen, look: Look) -> None:
        with pen.faded(self.opacity):
            self._draw_opaque(pen, look)

    def _draw_opaque(self, pen: Pen, look: Look) -> None:
        face, ink = self.box.inset(UNIT / 2), self._ink
        self._draw_face(pen, face, look)
        inner = face.inset(UNIT / 2 if face.w < 2 * ROW else UNIT, 1)
        if self.caption:
            caption, inner = inner.centred(inner.w, ROW - 2 * UNIT).top(2.6 * UNIT)
            pen.text(self.caption, caption, theme.SMALL, self.accent or theme.MUTED)
        style = theme.HEADING if self.primary and self.box.h > ROW else theme.CONTROL
        if self.icon and self.text:
            width = pen.width_of(self.text, inner.right(inner.w - _ICON - UNIT)[0], style)
            icon, inner = inner.centred(_ICON + UNIT + width + 2, inner.h).left(_ICON + UNIT)
            pen.icon(self.icon, icon.left(_ICON)[0], _ICON, ink)
        elif self.icon:
            pen.icon(self.icon, inner, _ICON + UNIT / 2, ink)
        if self.text:
            pen.text(self.text, inner, style, ink)

    @property
    def _ink(self) -> Colour:
        if not self.enabled:
            return theme.EDGE
        if self.primary:
            return theme.NIGHT
        return theme.WHITE

    def _draw_face(self, pen: Pen, face: Box, look: Look) -> None:
        """Tinted glass with a lit edge, or solid yellow for the screen's main action."""
        accent, cut = self.accent or theme.ACCENT, theme.CORNER
        if not self.enabled:
            pen.rectangle(face, theme.PANEL, alpha=0.6, cut=cut)
            pen.rectangle(face, theme.EDGE, 1, 0.35, cut)
            return
        if self.primary:
            pen.rectangle(face, theme.ORANGE, cut=cut)
            if not look.pressed:
                fill = pen.mix(theme.YELLOW, theme.WHITE, 0.35) if look.hovered else theme.YELLOW
                pen.rectangle(face.top(face.h - UNIT / 2)[0], fill, cut=cut)
        else:
            light, edge = self._lighting(look)
            fill = pen.mix(theme.PANEL, accent, light)
            pen.rectangle(face, fill, alpha=0.85, cut=cut)
            pen.rectangle(face, accent, 1, edge, cut)
        if look.focused:
            pen.rectangle(self.box.inset(1), theme.WHITE, 2, cut=cut + 1)

    def _lighting(self, look: Look) -> tuple[float, float]:
        """The accent's share of the face, and the alpha of the edge."""
        light, edge = (0.16, 0.6) if self.holds else (0.08, 0.4)
        if self.selected:
            light, edge = light + 0.24, 1
        if look.hovered:
            light, edge = light + 0.12, 1
        if look.pressed:
            light += 0.3
        return light, edge


@dataclass
class Slider(Control):
    share: float
    on_slide: Callable[[float], object] = field(compare=False)
    marks: tuple[float, ...] = ()
    """Shares of the rail to mark, such as a replay's hits."""
    value: str = field(default="", kw_only=True)
    """What a screen reader gives as its value, if not the share as a percentage."""

    @property
    def _rail(self) -> Box:
        return self.box.centred(self.box.w - 4 * UNIT, UNIT)

    def slide_to(self, x: float) -> None:
        self.on_slide(max(0.0, min(1.0, (x - self._rail.x) / self._rail.w)))

    def nudge(self, direction: int) -> None:
        self.on_slide(max(0.0, min(1.0, self.share + direction / 50)))

    def draw(self, pen: Pen, look: Look) -> None:
        rail = self._rail
        pen.fill(rail.inset(0, 1), theme.RAISED)
        done = rail.left(rail.w * self.share)[0]
        pen.fill(done.inset(0, 1), theme.ACCENT)
        for share in self.marks:
            pen.fill(Box(rail.x + rail.w * share, rail.y, 0, rail.h).inset(-1, -UNIT), theme.RED)
        knob = done.x + done.w, rail.centre[1]
        pen.glow([knob], 3.5 * UNIT, theme.ACCENT, 0.7)
        pen.circle(knob, 1.5 * UNIT, theme.YELLOW if any(look) else theme.WHITE)


@dataclass
class DragArea(Control):
    """An invisible area that hears a pointer's phase and place, from press to release."""

    on_pointer: Callable[[str, float, float], object] = field(compare=False)
    on_zoom: Callable[[float, float, float], object] | None = field(default=None, compare=False)
    """Hears the factor of a pinch or of the wheel, and the place that should stay put."""

    def draw(self, pen: Pen, look: Look) -> None:
        """It lies over a picture, which shows what happens."""
