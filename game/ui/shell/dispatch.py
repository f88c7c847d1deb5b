"""Sends each input to whatever on the top screen it is meant for."""

from collections.abc import Hashable

from game.formats.envelope import PREFIX
from game.physics.world import Point
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session
from game.ui.shell import inbox
from game.ui.shell.display import Display
from game.ui.shell.shortcuts import Shortcuts
from game.ui.toolkit.actions import DIRECTIONS, Action, bindings, is_gamepad
from game.ui.toolkit.compositor import Layer
from game.ui.toolkit.focus import Focus, shortcut
from game.ui.toolkit.inputs import (
    BackPressed,
    Composing,
    Copied,
    FileOpened,
    FocusLost,
    Input,
    Key,
    KeyHeld,
    LinkOpened,
    Pasted,
    Pointer,
    ReaderCommand,
    TextEntered,
    Typed,
    Wheel,
)
from game.ui.toolkit.pointers import Pointers, control_at, steers
from game.ui.toolkit.press_guard import PressGuard
from game.ui.toolkit.widgets import PLAIN, Button, Control, Look, Slider, Widget


class Dispatcher:
    """Holds the state of the keys, the pointers and the focus, and routes input by it."""

    def __init__(self, session: Session, display: Display) -> None:
        self._session, self._display = session, display
        self.pointers = Pointers(session.steering, self._press)
        self.guard = PressGuard()
        self._screen: Screen | None = None
        self._focuses: dict[Screen, Focus] = {}
        self.focus = Focus()
        self._shortcuts = Shortcuts(session, self.controls, self._press)
        self.acted = False
        """Set when the player does more than steer the ship or move a pointer."""

    def _follow_top_screen(self) -> None:
        """Pointers let go when the screen changes. A screen keeps its focus under a dialog."""
        stack = self._session.navigator.stack
        if stack[-1] is not self._screen:
            self._screen = stack[-1]
            self._focuses = {screen: self._focuses.get(screen) or Focus() for screen in stack}
            self.focus = self._focuses[stack[-1]]
            self.pointers.cancel_all()
            self.guard.note_new_screen()

    @property
    def idle(self) -> bool:
        """Whether the player is between gestures: nothing is dragged and no arrow is held."""
        return not self.pointers.dragging and self._session.steering.idle

    def update(self, dt: float) -> None:
        self._follow_top_screen()
        self.guard.update(dt)
        self.pointers.update(dt)
        self._session.steering.update(dt)

    def follow_resize(self, rotated: bool) -> None:
        """A browser's bar may come or go in mid-play. Turning the device pauses."""
        self.acted = True
        if rotated:
            self.pointers.cancel_all()
            self._session.navigator.top.on_focus_lost()
        else:
            self.pointers.follow_resize(self.controls())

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
        session = self._session
        screen = session.navigator.top
        if not screen.ship_in_play and not (isinstance(event, Pointer) and event.phase == "move"):
            self.acted = True
        match event:
            case Key(name, down=True):
                session.steering.device = "gamepad" if is_gamepad(name) else "keys"
                session.steering.hold_key(name)
                if not screen.on_key(name):
                    self._take_key(name)
            case Key(name):
                session.steering.release_key(name)
            case KeyHeld(name):
                session.steering.hold_key(name)
            case Pointer():
                session.steering.by_keys = False
                self._take_pointer(event)
            case Wheel(notches):
                self.pointers.turn_wheel(notches, self.controls())
            case Typed(text):
                screen.on_text(text)
            case Composing(text):
                screen.on_composing(text)
            case TextEntered(text):
                screen.on_text_entered(text)
            case Pasted(text):
                went_into_field = PREFIX not in text and screen.on_text(text)
                if not went_into_field:
                    inbox.open_text(session, text)
            case LinkOpened(text):
                inbox.open_link(session, text)
            case BackPressed():
                self._shortcuts.go_back()
            case Copied():
                session.notify(session.say("share.copied"))
            case ReaderCommand():
                self._take_reader_command(event)
            case FileOpened(name, content):
                inbox.open_file(session, name, content)
            case FocusLost():
                session.steering.release_keyboard()
                self.pointers.cancel_all()
                screen.on_focus_lost()
                session.flush()

    def _take_pointer(self, event: Pointer) -> None:
        screen, zoom = self._session.navigator.top, self._display.page.zoom
        # A drag keeps its control, so its moves need not lay the screen out again.
        controls = (
            [] if event.phase == "move" and self.pointers.drags(event.id) else self.controls()
        )
        place = event.x / zoom, event.y / zoom
        under = control_at(controls, place)

        def target_at(point: Point) -> Hashable:
            control = control_at(controls, point)
            return screen, control.id if control else None

        if event.phase == "down":
            self.focus.id = None
            self._session.steering.device = "touch" if event.touch else "mouse"
            if screen.ship_in_play and steers(under):
                on_arrow = isinstance(under, Button)
                self.guard.note_press_in_play(event.id, place, target_at(place), on_arrow)
            elif not self.guard.admits(event.id, place, target_at):
                return
        elif event.phase != "move":
            self.guard.lift(event.id, place)
        self.pointers.handle(event.id, event.phase, place, event.touch, under)

    def _take_key(self, name: str) -> None:
        session = self._session
        screen, action = session.navigator.top, session.bindings.get(name)
        if action is None and name in bindings(session.settings.keys, keyboard_steers=True):
            session.notify(session.say("keys.keyboard_off"))
        if action is None or action is Action.FOCUS:
            return
        if action not in DIRECTIONS:
            self.guard.note_choice()
            self._act(action, name)
        elif screen.ship_in_play:
            session.steering.by_keys = True
            self.guard.note_steering_key()
        elif self.guard.admits_direction_key():
            self._act(action, name)

    def _act(self, action: Action, key: str) -> None:
        session, focus = self._session, self.focus
        screen, self.acted = session.navigator.top, True
        controls = self.controls()
        focused = focus.control(controls)
        # Where the D-pad moves a ball, it moves the focus instead while a control has the focus.
        pad_in_menu = is_gamepad(key) and focused is not None and screen.uses_arrows
        if action in DIRECTIONS:
            if pad_in_menu:
                session.steering.release_key(key)  # or the ball would move with the focus
                session.steering.forget()
            if pad_in_menu or not screen.uses_arrows:
                focus.move(controls, *DIRECTIONS[action])
        elif action is Action.NEXT:
            focus.cycle(controls, -1 if session.steering.shifted else 1)
        elif action is Action.BACK and pad_in_menu:
            focus.id = None
        elif action is Action.CONFIRM and isinstance(focused, Button):
            self._press(focused)
        elif button := shortcut(controls, action):
            self._press(button)
        else:
            self._shortcuts.act(action)

    def _take_reader_command(self, command: ReaderCommand) -> None:
        control = next((c for c in self.controls() if c.id == command.id), None)
        if control is None:
            return
        self.focus.id = control.id
        if command.kind == "slide" and isinstance(control, Slider):
            control.on_slide(command.share)
        elif command.kind == "press" and isinstance(control, Button):
            self._session.steering.tap(control.holds)
            self._press(control)

    def _press(self, button: Button) -> None:
        self.acted = True
        if button.request:
            self._session.host.request(button.request)
        if button.on_press:
            button.on_press()
        if button.request or button.on_press:
            self._session.speaker.play("click")
