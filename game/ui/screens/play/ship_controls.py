"""The on-screen ways to steer a ship."""

from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.session import Session
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.parts import arrows
from game.ui.toolkit.widgets import Button, DragArea, Label, Widget
from game.ui.views.camera import Camera


def ship_controls(session: Session, left_hand: Box, right_hand: Box) -> list[Widget]:
    if session.settings.drag_steering:
        hint = session.say("play.drag")
        return [Label(right_hand.inset(UNIT), hint, theme.BODY, theme.MUTED)]
    button = left_hand.centred(2.5 * ROW, 1.75 * ROW)
    focus = Button(button, "focus", session.say("play.focus"), icon="focus", holds=(Action.FOCUS,))
    return [focus, *arrows(right_hand)]


def drag_area(session: Session, page: Box, camera: Camera) -> list[Widget]:
    """With drag steering, the whole page moves the ship as far as the finger moves on it."""

    def on_pointer(phase: str, x: float, y: float) -> None:
        session.steering.follow_finger(phase, camera.world_at(x, y))

    return [DragArea(page, "drag", on_pointer)] if session.settings.drag_steering else []
