"""The pause menu, from which any mode can be reached."""

from functools import partial

from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.controls import switch
from game.ui.screens.dialogs.choices import leave, way_out
from game.ui.screens.dialogs.dialog import NARROW, Dialog
from game.ui.screens.dialogs.help import HelpDialog
from game.ui.screens.dialogs.settings import SettingsDialog
from game.ui.screens.dialogs.sharing import offer_open
from game.ui.screens.screen import Place
from game.ui.screens.session import Session
from game.ui.toolkit import parts
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Widget

PLAYING: tuple[Place, ...] = ("campaign", "voyage", "endless")
EXPLORING: tuple[Place, ...] = ("observe", "custom", "lab")
MODES: tuple[Place, ...] = ("campaign", *EXPLORING)


def place_button(session: Session, box: Box, place: Place) -> Button:
    return Button(
        box,
        place,
        session.say(f"screen.{place}"),
        partial(leave, session, partial(session.navigator.go, place)),
        selected=session.navigator.base.name == place,
    )


def menu_button(session: Session, box: Box, icon: str = "menu") -> Button:
    return Button(
        box,
        "menu",
        on_press=lambda: session.navigator.open(MenuDialog(session)),
        icon=icon,
        shortcuts=(Action.BACK, Action.PAUSE),
    )


def dialog_buttons(session: Session, boxes: list[Box]) -> list[Button]:
    """Open, Help and Settings."""
    open_, help_, settings = boxes
    say = session.say
    return [
        Button(open_, "open", say("open.heading"), lambda: offer_open(session)),
        Button(
            help_, "help", say("menu.help"), lambda: session.navigator.open(HelpDialog(session))
        ),
        Button(
            settings,
            "settings",
            say("screen.settings"),
            lambda: session.navigator.open(SettingsDialog(session)),
        ),
    ]


class MenuDialog(Dialog):
    name = "pause"
    lets_retry_through = True
    closing_keys = (Action.BACK, Action.PAUSE)

    def size(self, page: Page) -> tuple[float, float]:
        return NARROW, 5 * ROW + 2 * UNIT

    def content(self, box: Box, page: Page) -> list[Widget]:
        session = self.session
        first, rest = box.top(ROW + UNIT)
        switches, rest = rest.top(ROW)
        dialogs, rest = rest.top(ROW)
        modes = rest.bottom(2 * ROW)[0].grid(3, 2)
        title, resume = first.right(first.w / 3)
        sound, keyboard = switches.grid(2)
        out = way_out(session)
        return [
            parts.main_button(resume, "resume", self.say("menu.resume"), self.dismiss, icon="play"),
            Button(title, out.id, out.text, partial(leave, session, out.act)),
            switch(session, sound, "sound"),
            switch(session, keyboard, "keyboard"),
            *dialog_buttons(session, dialogs.grid(3)),
            *map(partial(place_button, session), modes, (*PLAYING, *EXPLORING)),
        ]
