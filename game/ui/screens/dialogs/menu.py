"""The pause menu, and the buttons that lead to modes and dialogs."""

from dataclasses import replace
from functools import partial

from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.controls import switch
from game.ui.screens.dialogs.choices import Choice, ChoicesDialog, leave, way_out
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

PLACES: tuple[Place, ...] = ("voyage", "campaign", "endless", "observe", "custom", "lab")
MODES: tuple[Place, ...] = ("campaign", "observe", "custom", "lab")
"""Those that Observe and Custom show as tabs."""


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


def as_icon(button: Button) -> Button:
    """Each of `dialog_buttons` has an icon of its own name."""
    return replace(button, text="", name=button.text, icon=button.id)


class MenuDialog(Dialog):
    """`extra` is what the screen behind has to offer. If it has nothing, Open takes its place."""

    name = "pause"
    lets_retry_through = True

    def __init__(self, session: Session, extra: Choice | None = None) -> None:
        super().__init__(session)
        self._extra = extra

    def size(self, page: Page) -> tuple[float, float]:
        return NARROW, 4 * ROW + 2 * UNIT

    def corner_button(self, bar: Box) -> Button:
        """Resume is the way out, so the corner is free for Help."""
        help_ = dialog_buttons(self.session, [bar.right(ROW)[0]] * 3)[1]
        return as_icon(help_)

    def content(self, box: Box, page: Page) -> list[Widget]:
        session, say, out = self.session, self.say, way_out(self.session)
        first, rest = box.top(ROW + 2 * UNIT)
        sound, keyboard, extra, settings, back, modes = rest.grid(2, 3)
        open_, _, settings_button = dialog_buttons(session, [extra, extra, settings])
        resume = parts.main_button(first, "resume", say("menu.resume"), self.dismiss, icon="play")
        return [
            replace(resume, shortcuts=(Action.CONFIRM, Action.BACK, Action.PAUSE)),
            switch(session, sound, "sound"),
            switch(session, keyboard, "keyboard"),
            self._extra_button(extra, self._extra) if self._extra else open_,
            settings_button,
            Button(back, out.id, out.text, partial(leave, session, out.act)),
            Button(modes, "modes", say("menu.modes"), self._offer_modes),
        ]

    def _extra_button(self, box: Box, extra: Choice) -> Button:
        def act() -> None:
            self.dismiss()  # so that the run has its countdown on the way back
            extra.act()

        return Button(box, extra.id, extra.text, act)

    def _offer_modes(self) -> None:
        session = self.session
        choices = [
            Choice(
                place,
                self.say(f"screen.{place}"),
                partial(leave, session, partial(session.navigator.go, place)),
            )
            for place in PLACES
        ]
        heading = self.say("menu.modes").rstrip("…")
        session.navigator.open(ChoicesDialog(session, "modes", heading, choices))
