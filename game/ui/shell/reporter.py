"""Tells the host what is on screen, for all that the host does besides showing it."""

from collections.abc import Sequence

from game.formats import codes
from game.formats.envelope import CodeError
from game.ui.screens.screen import Bookmark, Place, Screen
from game.ui.screens.session import Session
from game.ui.shell.dispatch import Dispatcher
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.outline import Outline, nodes_of
from game.ui.toolkit.page import Page
from game.ui.toolkit.requests import Request, Trigger
from game.ui.toolkit.strings import strings
from game.ui.toolkit.widgets import Button, Widget

OUTLINE_SECONDS = 0.5
"""The least time between two outlines of a screen that changes by itself."""


class Reporter:
    """Each thing is sent when it changes. While a ship is in play, nothing is worked out."""

    def __init__(self, session: Session, dispatcher: Dispatcher) -> None:
        self._session, self._dispatcher, self._host = session, dispatcher, session.host
        self._shown: tuple[Screen, str, bool] | None = None
        self._bookmark: tuple[str, Bookmark | codes.Shared | Place | None] | None = None
        self._bookmark_due = False
        self._triggers: list[Trigger] = []
        self._outline: Outline | None = None
        self._outline_due_in: float | None = None
        self._widgets: Sequence[Widget] = ()
        self._requesting: list[Button] = []

    @property
    def _showing(self) -> tuple[Screen, str, bool]:
        top = self._session.navigator.top
        return top, self._session.language, top.ship_in_play

    @property
    def screen_is_new(self) -> bool:
        return self._shown != self._showing

    def note_drawn(self, widgets: Sequence[Widget]) -> None:
        """The top screen's widgets, whenever they may have changed."""
        self._widgets = widgets
        if self._session.navigator.top.ship_in_play:
            self._requesting = []
            return
        self._requesting = [w for w in widgets if isinstance(w, Button) and w.request and w.enabled]
        if self._outline_due_in is None:
            self._outline_due_in = OUTLINE_SECONDS

    def update(self, dt: float, page: Page) -> None:
        acted, self._dispatcher.acted = self._dispatcher.acted, False
        if self.screen_is_new:
            self._report_screen()
            acted = True
        if self._outline_due_in is not None:
            self._outline_due_in -= dt
        if acted or (self._outline_due_in is not None and self._outline_due_in <= 0):
            self._report_outline(page)
        if acted:
            navigator = self._session.navigator
            self._host.catch_back(navigator.top.name != "title")
            self._bookmark_due = True
        if self._bookmark_due and self._dispatcher.idle:
            self._report_bookmark()
        triggers = [self._trigger(b, b.request, page) for b in self._requesting if b.request]
        if triggers != self._triggers:
            self._triggers = triggers
            self._host.expect(triggers)

    def _trigger(self, button: Button, request: Request, page: Page) -> Trigger:
        """The taps and keys that would press `button` now."""
        actions, focus = set(button.shortcuts), self._dispatcher.focus.id
        if focus == button.id:
            actions.add(Action.CONFIRM)
        elif focus is not None:
            actions.discard(Action.CONFIRM)
        keys = tuple(key for key, action in self._session.bindings.items() if action in actions)
        box = Box(*(points * page.zoom for points in button.box))
        is_clear = self._dispatcher.guard.is_clear(button.box)
        return Trigger(button.id, request, box if is_clear else None, keys)

    def _report_screen(self) -> None:
        before, self._shown = self._shown, self._showing
        top, language, _ = self._shown
        if before is None or before[:2] != (top, language):
            self._host.show_screen(top.name, language)
            self._host.announce(top.announcement)
            self._host.set_text_input(top.takes_text)

    def _report_outline(self, page: Page) -> None:
        session, self._outline_due_in = self._session, None
        top, words = session.navigator.top, strings(session.language)
        nodes = nodes_of(self._widgets, top.announcement, lambda i: words.get(f"icon.{i}", ""))
        outline = Outline("screen", top.announcement, nodes, self._dispatcher.focus.id, page.zoom)
        if top.ship_in_play:  # the gauges would soon be out of date
            outline = outline._replace(kind="play", nodes=[node for node in nodes if node.id])
        elif top is not session.navigator.base:
            outline = outline._replace(kind="dialog")
        if outline != self._outline:
            self._outline = outline
            self._host.show_outline(outline)

    def _report_bookmark(self) -> None:
        self._bookmark_due = False
        base = self._session.navigator.base
        bookmark = base.bookmark()
        if (base.name, bookmark) == self._bookmark:
            return
        self._bookmark = base.name, bookmark
        if bookmark is None or isinstance(bookmark, str):
            self._host.keep_bookmark(bookmark or "")
            return
        name, held = bookmark if isinstance(bookmark, Bookmark) else (base.name, (bookmark,))
        try:
            self._host.keep_bookmark(" ".join([name, *map(codes.encode, held)]))
        except CodeError:  # too large for a code
            self._host.keep_bookmark("")
