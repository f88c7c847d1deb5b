"""Rebinding keys."""

from functools import partial

from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.dialogs.dialog import NARROW, Dialog
from game.ui.screens.session import Session
from game.ui.toolkit.actions import Action, can_bind, chosen_keys, key_label, rebind
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Label, Widget


class KeysDialog(Dialog):
    name = "keys"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._waiting: Action | None = None
        self._message = ""

    def size(self, page: Page) -> tuple[float, float]:
        return NARROW + ROW, 5 * ROW

    def content(self, box: Box, page: Page) -> list[Widget]:
        hint, grid = box.top(ROW)
        *cells, _, last = grid.grid(3, 4)
        keys = chosen_keys(self.session.settings.keys)
        words = self._message or self.say("keys.waiting" if self._waiting else "keys.hint")
        colour = theme.YELLOW if self._message else theme.MUTED
        return [
            Label(hint.inset(UNIT, 0), words, theme.BODY, colour, "left"),
            *(
                Button(
                    cell,
                    f"key-{action}",
                    "…" if action is self._waiting else self._label(key),
                    partial(self._wait_for, action),
                    caption=self.say(f"keys.{action}"),
                    selected=action is self._waiting,
                )
                for cell, (action, key) in zip(cells, keys.items(), strict=True)
            ),
            Button(last, "defaults", self.say("common.defaults"), self._restore_defaults),
        ]

    def _label(self, key: str) -> str:
        return key_label(key, self.session.host.key_legends())

    def _wait_for(self, action: Action) -> None:
        self._waiting, self._message = action, ""
        self.session.host.announce(self.say("keys.waiting"))

    def _restore_defaults(self) -> None:
        self.session.change_settings(keys={})
        self._finish(self.say("keys.restored"))

    def on_key(self, name: str) -> bool:
        if self._waiting is None:
            return False
        if name in ("Escape", "PadB"):
            self._waiting = None
        elif can_bind(name):
            self._finish(self._bind(self._waiting, name))
        else:
            self._finish(self.say("keys.refused", key=self._label(name)))
        return True

    def _bind(self, action: Action, key: str) -> str:
        """Returns what to tell the player: every meaning that has changed."""
        session = self.session
        before, old_meaning = chosen_keys(session.settings.keys), session.bindings.get(key)
        session.change_settings(keys=rebind(session.settings.keys, action, key))
        changes = [
            self.say("keys.bound", action=self.say(f"keys.{other}"), key=self._label(used))
            for other, used in chosen_keys(session.settings.keys).items()
            if other is action or used != before[other]
        ]
        if old_meaning is Action.CONFIRM:
            changes.append(self.say("keys.enter_confirms"))
        return " ".join(changes)

    def _finish(self, message: str) -> None:
        self._waiting, self._message = None, message
        self.session.host.announce(message)
