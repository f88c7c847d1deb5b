"""Groups of widgets that several screens use."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT, Colour
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import PAD_SIZE, PANEL_WIDTH
from game.ui.toolkit.widgets import Button, Label, Plate, Widget

_ARROWS: dict[str, tuple[Action, ...]] = {
    "nw": (Action.UP, Action.LEFT),
    "n": (Action.UP,),
    "ne": (Action.UP, Action.RIGHT),
    "w": (Action.LEFT,),
    "middle": (),
    "e": (Action.RIGHT,),
    "sw": (Action.DOWN, Action.LEFT),
    "s": (Action.DOWN,),
    "se": (Action.DOWN, Action.RIGHT),
}


@lru_cache(maxsize=4)
def arrows(box: Box) -> tuple[Button, ...]:
    """Eight arrows about the middle of `box`."""
    side = min(box.w, box.h, PAD_SIZE + 2 * UNIT)
    cells = zip(box.centred(side, side).grid(3, 3), _ARROWS.items(), strict=True)
    return tuple(
        Button(cell, f"arrow-{name}", icon=name, holds=holds)
        for cell, (name, holds) in cells
        if holds
    )


def main_button(
    box: Box, key: str, text: str, on_press: Callable[[], object], icon: str = ""
) -> Button:
    """A screen's main action, which Enter presses."""
    return Button(box, key, text, on_press, icon, primary=True, shortcuts=(Action.CONFIRM,))


def gauge(box: Box, caption: str, value: str, colour: Colour = theme.WHITE) -> list[Widget]:
    """A figure under a small caption."""
    above, below = gauge_boxes(box)
    style = theme.FIGURE if below.h >= 6 * UNIT else theme.HEADING
    return [Label(above, caption, theme.SMALL, theme.MUTED), Label(below, value, style, colour)]


@lru_cache(maxsize=8)
def gauge_boxes(box: Box) -> tuple[Box, Box]:
    return box.centred(box.w, min(box.h - UNIT, ROW + UNIT)).top(3 * UNIT)


def stepper(
    box: Box, name: str, caption: str, value: str, step: Callable[[int], object]
) -> list[Widget]:
    less, rest = box.centred(3.5 * ROW, box.h).left(ROW)
    more, middle = rest.right(ROW)
    above, below = middle.centred(middle.w, ROW - 2 * UNIT).top(2.6 * UNIT)
    return [
        Button(
            less,
            f"{name}-down",
            on_press=lambda: step(-1),
            icon="minus",
            name=f"{caption} − ({value})",
        ),
        Label(above, caption, theme.SMALL, theme.MUTED),
        Label(below, value, theme.CONTROL),
        Button(
            more, f"{name}-up", on_press=lambda: step(1), icon="plus", name=f"{caption} + ({value})"
        ),
    ]


def page_turner(
    box: Box, index: int, count: int, step: Callable[[int], object], name: str = "chart"
) -> list[Widget]:
    previous, rest = box.centred(ROW, 2 * ROW + LINE).top(ROW)
    following, middle = rest.bottom(ROW)
    return [
        Button(previous, f"{name}-previous", on_press=lambda: step(-1), icon="up"),
        Label(middle, f"{index % count + 1}/{count}", theme.BODY, theme.MUTED),
        Button(following, f"{name}-next", on_press=lambda: step(1), icon="down"),
    ]


def neighbour(choices: Sequence[float], value: float, direction: int) -> float:
    """The next of the rising `choices` above or below `value`, or `value` if there is none."""
    if direction > 0:
        return next((choice for choice in choices if choice > value), value)
    return next((choice for choice in reversed(choices) if choice < value), value)


def notice(view: Box, text: str, at_top: bool = False) -> list[Widget]:
    """A line of text over the edge of a view."""
    inner, height = view.inset(UNIT), ROW - UNIT
    box = (inner.top if at_top else inner.bottom)(height)[0].centred(PANEL_WIDTH + ROW, height)
    return [
        Plate(box, theme.PANEL, theme.EDGE),
        Label(box.inset(UNIT, 2), text, theme.BODY, theme.YELLOW),
    ]
