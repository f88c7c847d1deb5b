"""The on-screen ways to steer a ship: arrows, and dragging anywhere else."""

from dataclasses import replace
from functools import lru_cache

from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.session import Session
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.parts import arrows
from game.ui.toolkit.widgets import Button, DragArea, Label, Widget
from game.ui.views.camera import Camera


def ship_controls(session: Session, left_hand: Box, right_hand: Box) -> list[Widget]:
    opacity = session.steering.on_screen_opacity
    if not session.settings.drag_steering:
        return list(_buttons(left_hand, right_hand, session.say("play.focus"), opacity))
    hint = session.say("settings.drag_hint") if opacity else ""
    return [Label(right_hand.inset(UNIT), hint, theme.BODY, theme.MUTED)]


@lru_cache(maxsize=1)
def _buttons(left_hand: Box, right_hand: Box, focus: str, opacity: float) -> tuple[Button, ...]:
    """Once faded they can still be pressed, by a thumb that knows where they were."""
    box = left_hand.centred(2.5 * ROW, 1.75 * ROW)
    buttons = Button(box, "focus", focus, icon="focus", holds=(Action.FOCUS,)), *arrows(right_hand)
    return tuple(replace(button, opacity=opacity) for button in buttons)


def drag_area(session: Session, page: Box, camera: Camera) -> list[Widget]:
    """The whole page moves the ship as far as the finger moves. List it before any button."""

    def on_pointer(phase: str, x: float, y: float) -> None:
        session.steering.follow_finger(phase, camera.world_at(x, y))

    return [DragArea(page, "drag", on_pointer)]
