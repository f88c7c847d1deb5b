"""What works on every screen: the shortcuts that no button takes, and the browser's Back."""

from collections.abc import Callable

from game.ui.screens.dialogs.choices import leave, way_out
from game.ui.screens.dialogs.help import HelpDialog
from game.ui.screens.dialogs.sharing import copy_code
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session
from game.ui.toolkit.actions import Action
from game.ui.toolkit.focus import shortcut
from game.ui.toolkit.requests import ToggleFullscreen
from game.ui.toolkit.widgets import Button, Control


class Shortcuts:
    def __init__(
        self,
        session: Session,
        controls_of: Callable[[Screen], list[Control]],
        press: Callable[[Button], None],
    ) -> None:
        self._session, self._controls_of, self._press = session, controls_of, press

    def act(self, action: Action) -> None:
        session = self._session
        base, *dialogs = session.navigator.stack
        if action is Action.RETRY:
            retry = shortcut(self._controls_of(base), action)
            if retry and all(dialog.lets_retry_through for dialog in dialogs):
                session.navigator.show(base)
                self._press(retry)
        elif action is Action.COPY and (shared := base.shared()):
            copy_code(session, shared)
        elif action is Action.MUTE:
            session.change_settings(sound=not session.settings.sound)
            state = session.say("common.on" if session.settings.sound else "common.off")
            session.notify(f"{session.say('settings.sound')}: {state}")
        elif action is Action.HELP and not isinstance(session.navigator.top, HelpDialog):
            session.navigator.open(HelpDialog(session))
        elif action is Action.FULLSCREEN:
            session.host.request(ToggleFullscreen())

    def go_back(self) -> None:
        """As Escape does, except that where Escape opens the menu, Back goes up a screen."""
        session, navigator = self._session, self._session.navigator
        button = shortcut(self._controls_of(navigator.top), Action.BACK)
        if button and button.id != "menu":
            self._press(button)
        elif navigator.top.name != "title":
            leave(session, way_out(session).act, ask=navigator.base.is_in_a_run)
