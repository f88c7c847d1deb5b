"""What a screen is made of. Widgets are values: one that equals last frame's is not redrawn."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, Protocol

import pygame

from game.ui.graphics import theme
from game.ui.graphics.pen import Align, Pen
from game.ui.graphics.theme import ROW, UNIT, Colour, Type, mix
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box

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


@dataclass
class Scrim(Widget):
    """Dims what is behind a dialog."""

    def draw(self, pen: Pen, look: Look) -> None:
        rect, tile = pen.rect(self.box).clip(pen.surface.get_clip()), _scrim_tile()
        for y in range(rect.top, rect.bottom, tile.height):
            for x in range(rect.left, rect.right, tile.width):
                pen.surface.blit(tile, (x, y), special_flags=pygame.BLEND_ALPHA_SDL2)


@lru_cache(maxsize=1)
def _scrim_tile() -> pygame.Surface:
    tile = pygame.Surface((256, 256), pygame.SRCALPHA)
    tile.fill((*theme.NIGHT, theme.SCRIM_ALPHA))
    return tile


class Painter(Protocol):
    def paint(self, pen: Pen, box: Box) -> None:
        """Cover all of `box`."""


@dataclass
class Picture(Widget):
    """A painter's work, redrawn whenever `frame` changes."""

    painter: Painter
    frame: object = 0

    def draw(self, pen: Pen, look: Look) -> None:
        self.painter.paint(pen, self.box)


@dataclass
class Description(Widget):
    """Invisible. A screen reader says `text` in place of the labels and pictures in the box."""

    text: str

    def draw(self, pen: Pen, look: Look) -> None:
        """It is only heard."""


@dataclass
class Table(Description):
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

    def draw(self, pen: Pen, look: Look) -> None:
        fill, edge, ink = self._colours(look)
        face = self.box.inset(UNIT / 2)
        pen.plate(face, fill, theme.WHITE if look.focused else edge, 2 if look.focused else 1)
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

    def _colours(self, look: Look) -> tuple[Colour, Colour, Colour]:
        accent = self.accent or theme.BLUE
        if not self.enabled:
            return theme.PANEL, theme.PANEL, mix(theme.PANEL, theme.MUTED, 0.45)
        if self.primary:
            fill, edge, ink = theme.YELLOW, theme.YELLOW, theme.NIGHT
        elif self.selected:
            fill, edge, ink = mix(theme.PANEL, accent, 0.3), accent, theme.WHITE
        elif self.holds:
            fill, edge, ink = theme.PANEL, theme.RAISED, theme.MUTED
        else:
            fill, edge, ink = theme.RAISED, mix(theme.RAISED, theme.EDGE, 0.6), theme.WHITE
        if look.pressed:
            return mix(fill, theme.ORANGE if self.primary else accent, 0.55), edge, ink
        if look.hovered:
            lift = 0.35 if self.primary else 0.1
            return mix(fill, theme.WHITE, lift), mix(edge, theme.WHITE, 0.3), ink
        return fill, edge, ink


@dataclass
class Slider(Control):
    share: float
    on_slide: Callable[[float], object] = field(compare=False)
    value: str = field(default="", kw_only=True)
    """What a screen reader gives as its value, if not the share as a percentage."""

    @property
    def _track(self) -> Box:
        return self.box.centred(self.box.w - 4 * UNIT, UNIT)

    def slide_to(self, x: float) -> None:
        self.on_slide(max(0.0, min(1.0, (x - self._track.x) / self._track.w)))

    def nudge(self, direction: int) -> None:
        self.on_slide(max(0.0, min(1.0, self.share + direction / 50)))

    def draw(self, pen: Pen, look: Look) -> None:
        track = self._track
        pen.plate(track, theme.RAISED, theme.RAISED)
        done = track.left(track.w * self.share)[0]
        pen.plate(done, theme.BLUE, theme.BLUE)
        knob = Box(done.x + done.w, track.centre[1], 0, 0).inset(-1.5 * UNIT)
        colour = theme.YELLOW if any(look) else theme.WHITE
        pen.plate(knob, colour, theme.WHITE, 2)


@dataclass
class DragArea(Control):
    """An invisible area that hears a pointer's phase and place, from press to release."""

    on_pointer: Callable[[str, float, float], object] = field(compare=False)

    def draw(self, pen: Pen, look: Look) -> None:
        """It lies over a picture, which shows what happens."""
