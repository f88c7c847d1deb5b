"""The player's set-ups, as cards to open, rename, copy, save and delete."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import ceil

from game.editing.limits import fits_editor
from game.formats import bundled
from game.formats.library import COPY_NUMBER, is_same
from game.formats.save_versions import UNNAMED
from game.formats.scene_file import format_scene
from game.formats.text import file_stem
from game.play.scene import Scene
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.dialogs.dialog import NARROW, WIDE, Dialog
from game.ui.screens.dialogs.naming import ask_for_name
from game.ui.screens.dialogs.sharing import save_file
from game.ui.screens.drafts import FIRST_SET_UP
from game.ui.screens.session import Session
from game.ui.toolkit import parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.orbit_picture import OrbitPicture, trace_orbits

_COLUMNS, _ROWS = 3, 2
_PER_PAGE = _COLUMNS * _ROWS
_SIDE_WIDTH = 3 * ROW


def save_as_file(session: Session, scene: Scene) -> None:
    name = f"{file_stem(scene.title, 'set-up')}.toml"
    save_file(session, name, format_scene(scene).encode())


class SetUpsDialog(Dialog):
    name = "set_ups"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.save.refresh()
        self._drafts, self._library = session.drafts, session.library
        self._select(self._drafts.key or UNNAMED)

    def _scenes(self) -> dict[str, Scene]:
        return {UNNAMED: self._drafts.unnamed} | self._library.scenes()

    def _select(self, key: str) -> None:
        keys = list(self._scenes())
        self._selected: str | None = key if key in keys else UNNAMED
        """None after a deletion, so that a second tap cannot delete a neighbour."""
        self._page = keys.index(key) // _PER_PAGE if key in keys else 0

    def _shown(self) -> list[tuple[str, Scene]]:
        return list(self._scenes().items())[self._page * _PER_PAGE :][:_PER_PAGE]

    def update(self, dt: float) -> bool:
        return trace_orbits(scene for _, scene in self._shown() if fits_editor(scene))

    def size(self, page: Page) -> tuple[float, float]:
        return (WIDE, 8 * ROW) if page.landscape else (NARROW, 9.5 * ROW)

    def content(self, box: Box, page: Page) -> list[Widget]:
        if page.landscape:
            side, rest = box.right(_SIDE_WIDTH)
            cells = side.rows(6)
        else:
            side, rest = box.bottom(2 * ROW)
            cells = side.grid(3, 2)
        pager, cards = rest.bottom(ROW)
        return [*self._cards(cards), *self._pager(pager), *self._actions(cells)]

    def _cards(self, box: Box) -> list[Widget]:
        widgets: list[Widget] = []
        for cell, (key, scene) in zip(box.grid(_COLUMNS, _ROWS), self._shown(), strict=False):
            title, picture = cell.inset(UNIT).bottom(1.5 * LINE)
            side, selected = min(picture.w, picture.h), key == self._selected
            press = partial(self._open, key, scene) if selected else partial(self._select, key)
            name = (key and scene.title) or self.say("set_ups.unnamed")
            widgets += [
                Button(cell, f"set-up-{key}", on_press=press, selected=selected, name=name),
                self._picture(picture.centred(side, side), scene),
                Label(title, COPY_NUMBER.sub("", name), theme.SMALL),
            ]
            if number := COPY_NUMBER.search(name):  # apart, as a long name loses its end
                corner = picture.top(LINE)[0]
                widgets.append(Label(corner, number[0], theme.SMALL, theme.YELLOW, "right"))
        return widgets

    def _picture(self, box: Box, scene: Scene) -> Widget:
        if fits_editor(scene):
            return OrbitPicture(box, scene)
        return Label(box, self.say("screen.lab"), theme.HEADING, theme.MUTED)

    def _pager(self, box: Box) -> list[Widget]:
        pages = ceil(len(self._scenes()) / _PER_PAGE)
        undo, rest = box.right(box.w / 2)
        widgets: list[Widget] = []
        if pages > 1:
            earlier, middle, later = rest.grid(3)
            widgets.append(Label(middle, f"{self._page + 1}/{pages}", theme.BODY, theme.MUTED))
            for cell, icon, step in (earlier, "back", -1), (later, "next", 1):
                turn = partial(self._turn_to, (self._page + step) % pages)
                name = self.say(f"set_ups.page_{icon}")
                widgets.append(Button(cell, f"page-{icon}", "", turn, icon, name=name))
        if self._library.can_undelete:
            text = self.say("set_ups.undelete")
            widgets.append(Button(undo, "undelete", text, self._undelete, "undo"))
        return widgets

    def _turn_to(self, page: int) -> None:
        """The buttons must never act on a card that is out of sight."""
        self._select(list(self._scenes())[page * _PER_PAGE])

    def _actions(self, cells: list[Box]) -> list[Widget]:
        key, scenes = self._selected, self._scenes()
        is_chosen = key in scenes  # another window may have deleted it

        def button(cell: Box, name: str, act: Callable[[str, Scene], object]) -> Button:
            def press() -> None:
                if key is not None:
                    act(key, scenes[key])

            enabled = is_chosen and (name != "delete" or key != UNNAMED)
            if name == "open" and enabled:
                return parts.main_button(cell, name, self.say("set_ups.open"), press)
            return Button(cell, name, self.say(f"set_ups.{name}"), press, enabled=enabled)

        name, act = ("keep", self._keep) if self._drafts.key is None else ("new", self._new)
        return [
            button(cells[0], "open", self._open),
            Button(cells[1], name, self.say(f"set_ups.{name}"), act),
            button(cells[2], "rename", self._ask_name),
            button(cells[3], "duplicate", self._duplicate),
            button(cells[4], "file", lambda _, scene: save_as_file(self.session, scene)),
            button(cells[5], "delete", self._delete),
        ]

    def _open(self, key: str, scene: Scene) -> None:
        navigator = self.session.navigator
        wants_lab = scene.is_for_lab or navigator.base.name == "lab"
        if not fits_editor(scene) or (key != UNNAMED and wants_lab):
            navigator.go("lab", "", key)
        else:
            self._edit(key, scene)

    def _edit(self, key: str, scene: Scene) -> None:
        if key != self._drafts.key or not is_same(scene, self._drafts.scene):
            self._drafts.choose(key)
        if self.session.navigator.base.name == "lab":
            self._drafts.resume(key)
            self.session.navigator.go("observe")
        else:
            self.dismiss()

    def _new(self) -> None:
        scene = replace(bundled.scene(FIRST_SET_UP), title="", ship_start=None)
        if key := self._drafts.add(scene):
            self.session.change_settings(full_editor=True)
            self._edit(key, scene)

    def _keep(self) -> None:
        self._drafts.name(self._drafts.scene.title)
        self._drafts.flush()
        self._select(self._drafts.key or UNNAMED)

    def _duplicate(self, key: str, scene: Scene) -> None:
        if copy := self._drafts.add(scene if key else replace(scene, title="")):
            self._select(copy)

    def _ask_name(self, key: str, scene: Scene) -> None:
        def rename(title: str) -> None:
            self._select(self._drafts.rename(key, scene, title))

        ask_for_name(self.session, scene.title if key else "", rename)

    def _delete(self, key: str, scene: Scene) -> None:
        self._drafts.delete(key, scene)
        self._selected = None
        self._page = min(self._page, (len(self._scenes()) - 1) // _PER_PAGE)

    def _undelete(self) -> None:
        key = self._library.undelete()
        self._drafts.report(key)
        self._select(key)
