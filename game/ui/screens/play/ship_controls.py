"""The on-screen ways to steer a ship: arrows, and dragging anywhere else."""

from dataclasses import replace
from functools import lru_cache

from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.session import Session
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.parts import arrows
from game.ui.toolkit.trackpad import Trackpad
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.camera import Camera


def ship_controls(session: Session, left_hand: Box, right_hand: Box) -> list[Widget]:
    """Focus for one thumb. For the other, the arrows, or room to drag once they are folded away.

    Buttons that have faded can still be pressed, by a thumb that knows where they were.
    """
    opacity, say = session.steering.on_screen_opacity, session.say
    focus = _focus_button(left_hand, say("play.focus"), opacity)
    if not session.settings.drag_steering:
        return [focus, *_arrows(right_hand, opacity)]
    row, room = right_hand.bottom(ROW)
    return [
        focus,
        Label(room.inset(UNIT), say("settings.drag_hint") if opacity else "", colour=theme.MUTED),
        Button(
            row.centred(2.5 * ROW, ROW),
            "show-arrows",
            say("settings.show_arrows"),
            lambda: _fold_arrows(session, False),
            icon="up",
            opacity=opacity,
        ),
    ]


def _fold_arrows(session: Session, folded: bool) -> None:
    """They fold by themselves at most once in a visit, so that those brought back stay."""
    session.steering.arrows_are_settled = True
    if folded != session.settings.drag_steering:
        session.change_settings(drag_steering=folded)


@lru_cache(maxsize=1)
def _focus_button(hand: Box, text: str, opacity: float) -> Button:
    box = hand.centred(2.5 * ROW, 1.75 * ROW)
    return Button(box, "focus", text, icon="focus", holds=(Action.FOCUS,), opacity=opacity)


@lru_cache(maxsize=1)
def _arrows(hand: Box, opacity: float) -> tuple[Button, ...]:
    return tuple(replace(button, opacity=opacity) for button in arrows(hand))


def drag_area(session: Session, page: Box, camera: Camera) -> list[Widget]:
    """The whole page moves the ship as far as the finger moves. List it before any button."""

    def on_move(dx: float, dy: float) -> None:
        (x, y), (from_x, from_y) = camera.world_at(dx, dy), camera.world_at(0, 0)
        session.steering.drag(x - from_x, y - from_y)
        if session.steering.prefers_dragging:
            _fold_arrows(session, True)

    return [Trackpad(page, "drag", on_move)]
