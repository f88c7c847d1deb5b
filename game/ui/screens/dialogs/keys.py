"""Rebinding keys."""

from functools import partial

from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.dialogs.dialog import NARROW, Dialog
from game.ui.screens.session import Session
from game.ui.toolkit.actions import RESERVED, Action, chosen_keys, key_label, rebind
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Label, Widget


class KeysDialog(Dialog):
    name = "keys"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._waiting: Action | None = None

    def size(self, page: Page) -> tuple[float, float]:
        return NARROW, 5 * ROW

    def content(self, box: Box, page: Page) -> list[Widget]:
        hint, grid = box.top(ROW)
        *cells, last = grid.grid(2, 4)
        keys = chosen_keys(self.session.settings.keys)
        words = self.say("keys.waiting" if self._waiting else "keys.hint")
        return [
            Label(hint.inset(UNIT, 0), words, theme.BODY, theme.MUTED, "left"),
            *(
                Button(
                    cell,
                    f"key-{action}",
                    "…" if action is self._waiting else key_label(key),
                    partial(self._wait_for, action),
                    caption=self.say(f"keys.{action}"),
                    selected=action is self._waiting,
                )
                for cell, (action, key) in zip(cells, keys.items(), strict=True)
            ),
            Button(
                last,
                "defaults",
                self.say("common.defaults"),
                lambda: self.session.change_settings(keys={}),
            ),
        ]

    def _wait_for(self, action: Action) -> None:
        self._waiting = action

    def on_key(self, name: str) -> bool:
        if self._waiting is None:
            return False
        if name not in RESERVED:
            self.session.change_settings(
                keys=rebind(self.session.settings.keys, self._waiting, name)
            )
        self._waiting = None
        return True
