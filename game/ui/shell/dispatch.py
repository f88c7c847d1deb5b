"""Sends each input to whatever on the top screen it is meant for."""

from game.ui.screens.dialogs.help import HelpDialog
from game.ui.screens.dialogs.sharing import copy_code
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session
from game.ui.shell import inbox
from game.ui.shell.display import Display
from game.ui.toolkit.actions import DIRECTIONS, Action, is_gamepad
from game.ui.toolkit.compositor import Layer
from game.ui.toolkit.focus import Focus, shortcut
from game.ui.toolkit.inputs import FileOpened, FocusLost, Input, Key, Pasted, Pointer, Typed
from game.ui.toolkit.pointers import Pointers
from game.ui.toolkit.widgets import PLAIN, Button, Control, Look, Widget


class Dispatcher:
    def __init__(self, session: Session, display: Display) -> None:
        self._session, self._display = session, display
        self.pointers = Pointers(session.steering, self._press)
        self._screen: Screen | None = None
        self._focuses: dict[Screen, Focus] = {}
        self.focus = Focus()

    def _follow_top_screen(self) -> None:
        """Pointers let go when the screen changes. A screen keeps its focus under a dialog."""
        stack = self._session.navigator.stack
        if stack[-1] is not self._screen:
            self._screen = stack[-1]
            self._focuses = {screen: self._focuses.get(screen) or Focus() for screen in stack}
            self.focus = self._focuses[stack[-1]]
            self.pointers.let_go()

    def with_looks(self, widgets: list[Widget]) -> list[Layer]:
        self._follow_top_screen()
        focused, hovered, pressed = self.focus.id, self.pointers.hovered, self.pointers.pressed
        lit = {focused, hovered, *pressed}
        return [
            (w, Look(w.id == hovered, w.id in pressed, w.id == focused))
            if isinstance(w, Control) and w.id in lit
            else (w, PLAIN)
            for w in widgets
        ]

    def controls(self, screen: Screen | None = None) -> list[Control]:
        """Those that can be used, on the top screen unless another is given."""
        return [
            widget
            for widget in (screen or self._session.navigator.top).widgets(self._display.page)
            if isinstance(widget, Control) and (not isinstance(widget, Button) or widget.enabled)
        ]

    def handle(self, event: Input) -> None:
        self._follow_top_screen()
        session, focus = self._session, self.focus
        screen = session.navigator.top
        match event:
            case Key(name, down=True):
                if not screen.on_key(name) and (action := session.bindings.get(name)):
                    session.steering.hold(name, [action])
                    self._act(action, is_gamepad(name))
            case Key(name):
                session.steering.release(name)
            case Pointer(pointer, phase, x, y, touch):
                if phase == "down":
                    focus.id = None
                zoom = self._display.page.zoom
                self.pointers.handle(pointer, phase, x / zoom, y / zoom, touch, self.controls())
            case Typed(text):
                screen.on_text(text)
            case Pasted(text) if not screen.on_text(text):
                inbox.open_text(session, text)
            case FileOpened(name, content):
                inbox.open_file(session, name, content)
            case FocusLost():
                session.flush()
                session.steering.release_all()
                self.pointers.let_go()
                screen.on_focus_lost()

    def _act(self, action: Action, from_gamepad: bool) -> None:
        session, focus = self._session, self.focus
        screen = session.navigator.top
        if screen.ship_in_play and (action in DIRECTIONS or action is Action.FOCUS):
            return
        controls = self.controls()
        focused = focus.control(controls)
        # Where the D-pad moves a ball, it moves the focus instead while a control has the focus.
        pad_in_menu = from_gamepad and focused is not None and screen.uses_arrows
        if action in DIRECTIONS:
            if pad_in_menu or not screen.uses_arrows:
                session.steering.release_all()
                focus.move(controls, *DIRECTIONS[action])
        elif action is Action.NEXT:
            focus.cycle(controls, -1 if session.steering.holds(Action.FOCUS) else 1)
        elif action is Action.BACK and pad_in_menu:
            focus.id = None
        elif action is Action.CONFIRM and isinstance(focused, Button):
            self._press(focused)
        elif button := shortcut(controls, action):
            self._press(button)
        else:
            self._act_anywhere(action)

    def _act_anywhere(self, action: Action) -> None:
        """Shortcuts that work through any dialog."""
        session = self._session
        back = session.navigator.base
        if action is Action.RETRY and (retry := shortcut(self.controls(back), action)):
            session.navigator.show(back)
            self._press(retry)
        elif action is Action.COPY and (shared := back.shared()):
            copy_code(session, shared)
        elif action is Action.MUTE:
            session.change_settings(sound=not session.settings.sound)
            state = session.say("common.on" if session.settings.sound else "common.off")
            session.notify(f"{session.say('settings.sound')}: {state}")
        elif action is Action.HELP and not isinstance(session.navigator.top, HelpDialog):
            session.navigator.open(HelpDialog(session))
        elif action is Action.FULLSCREEN:
            session.host.toggle_fullscreen()

    def _press(self, button: Button) -> None:
        if button.on_press:
            button.on_press()
            self._session.speaker.play("click")
