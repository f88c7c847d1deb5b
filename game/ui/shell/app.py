"""The loop: input, then time, then drawing."""

import traceback
from itertools import zip_longest
from time import perf_counter

from game.formats.codes import Shared
from game.ui.screens.error import ErrorScreen
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session
from game.ui.shell import inbox
from game.ui.shell.dispatch import Dispatcher
from game.ui.shell.display import Display
from game.ui.shell.places import PLACES
from game.ui.shell.reporter import Reporter
from game.ui.shell.transition import Transition
from game.ui.toolkit.compositor import Layer
from game.ui.toolkit.host import Host
from game.ui.toolkit.inputs import Closed, Exposed, FocusLost, Input, Pointer
from game.ui.toolkit.widgets import PLAIN, Picture

LONGEST_FRAME = 0.1
"""Time lost to a longer stall is not made up, so the balls never jump."""


class App:
    """The whole game on one host. `frame` is one turn of its loop."""

    def __init__(self, host: Host, opening: Shared | None = None) -> None:
        self.host = host
        self.session = Session(host, PLACES)
        self.display = Display(host)
        self.dispatcher = Dispatcher(self.session, self.display)
        self.transition = Transition()
        self.running = True
        self._base: Screen | None = None
        self._reporter = Reporter(self.session, self.dispatcher)
        self._was_moving = False
        self._layers: list[Layer] = []
        self._widgets_key: object = None
        self.session.navigator.go("title")
        if opening is not None:
            inbox.open_shared(self.session, opening)

    async def run(self) -> None:
        before = now = await self.host.next_frame()
        while self.running:
            try:
                self.frame(max(0.0, min(LONGEST_FRAME, now - before)))
            except Exception:  # whatever broke, the player gets a way back and not a dead window
                traceback.print_exc()
                self.session.navigator.show(ErrorScreen(self.session))
                self.display.invalidate()
            before, now = now, await self.host.next_frame()

    def frame(self, dt: float) -> None:
        started = perf_counter()
        disturbed = self._take_input()
        changed = self._let_time_pass(dt)
        disturbed |= self.session.update(dt)
        if self.dispatcher.idle:
            self.session.flush()
        top = self.session.navigator.top
        moving = top.moving or self.dispatcher.pointers.dragging
        disturbed |= self._follow_screens(dt, moving)
        disturbed |= self._reporter.screen_is_new or moving != self._was_moving
        if changed or disturbed:
            layers = self._layers_to_draw(top, disturbed)
            areas = self.display.draw(layers, self.session.navigator.base.sky, moving)
            if moving:  # presenting is left out: it may wait for the display, whatever is drawn
                self.session.appearance.governor.note(perf_counter() - started)
            if areas:
                self.host.present(areas)
        self._reporter.update(dt, self.display.page)
        self._was_moving = moving

    def _layers_to_draw(self, top: Screen, disturbed: bool) -> list[Layer]:
        """The last frame's, with the pictures moved on, if the screen says that is all."""
        key_before, self._widgets_key = self._widgets_key, top.widgets_key
        if disturbed or key_before is None or key_before != self._widgets_key:
            self._layers = self.transition.applied(self.layers(), self.display.page.box)
            return self._layers
        return [
            (Picture(layer[0].box, layer[0].view, object()), PLAIN)
            if type(layer[0]) is Picture
            else layer
            for layer in self._layers
        ]

    def _follow_screens(self, dt: float, moving: bool) -> bool:
        """Choose the resolution and run the transition. Says whether that changed the picture."""
        navigator, resolution = self.session.navigator, self.display.resolution
        if navigator.base is not self._base:
            self._base = navigator.base
            resolution.follow(navigator.base.name)
        elif moving:
            resolution.note(dt)
        return self.transition.update(dt, navigator.stack, self.session.appearance.reduced_motion)

    def layers(self) -> list[Layer]:
        stack, page = self.session.navigator.stack, self.display.page
        behind = stack[0].widgets(page) if len(stack) > 1 else []
        if stack[-1].previews_changes:
            behind = [widget for widget in behind if isinstance(widget, Picture)]
        widgets = stack[-1].widgets(page)
        toast = self.session.toast.widgets(stack[-1].toast_room(page), page.safe, widgets)
        self._reporter.note_drawn(widgets)
        return [
            *((widget, PLAIN) for widget in behind),
            *self.dispatcher.with_looks(widgets),
            *((widget, PLAIN) for widget in toast),
        ]

    def _take_input(self) -> bool:
        """Says whether it may have changed a widget, which a finger that drags a ship does not."""
        events = self.host.poll()
        before = self.display.page
        resized = self.display.follow_viewport()
        if self.display.page != before:
            self.dispatcher.follow_resize(rotated=self.display.page.landscape != before.landscape)
        for event, following in zip_longest(events, events[1:]):
            match event:
                case Pointer(pointer, "move") if _moves(following, pointer):
                    continue  # a mouse may move many times a frame, each time making an edit
                case Closed():
                    self.dispatcher.handle(FocusLost())  # which stops play and saves
                    self.running = False
                case Exposed():
                    self.display.invalidate()
                case _:
                    self.dispatcher.handle(event)
        return resized or not all(map(self._only_drags_ship, events))

    def _only_drags_ship(self, event: Input) -> bool:
        if self._widgets_key is None or not isinstance(event, Pointer):
            return False
        return event.phase == "move" and self.dispatcher.pointers.drags(event.id)

    def _let_time_pass(self, dt: float) -> bool:
        session = self.session
        base, top = session.navigator.base, session.navigator.top
        changed = top.update(dt)
        if top.previews_changes:
            changed |= base.update(dt)
        self.dispatcher.update(dt)
        return changed


def _moves(event: Input | None, pointer: int) -> bool:
    return isinstance(event, Pointer) and (event.id, event.phase) == (pointer, "move")
