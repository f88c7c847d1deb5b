"""The player's set-ups, as cards to open, rename, copy, save and delete."""

from dataclasses import replace
from functools import partial
from math import ceil

from game.formats import bundled
from game.formats.library import MAX_SET_UPS
from game.formats.scene_file import format_scene
from game.formats.text import file_stem
from game.play.scene import Scene
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.dialogs.dialog import NARROW, WIDE, Dialog
from game.ui.screens.dialogs.naming import ask_for_name
from game.ui.screens.dialogs.sharing import save_file
from game.ui.screens.drafts import UNNAMED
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
        self._drafts, self._library = session.drafts, session.drafts.library
        self._select(self._drafts.key or UNNAMED)

    def _scenes(self) -> dict[str, Scene]:
        unnamed = replace(self._drafts.unnamed, title=self.say("set_ups.unnamed"))
        return {UNNAMED: unnamed} | self._library.scenes()

    def _select(self, key: str) -> None:
        keys = list(self._scenes())
        self._selected = key if key in keys else UNNAMED
        self._page = keys.index(self._selected) // _PER_PAGE

    @property
    def _scene(self) -> Scene:
        """Another window may have deleted the selected one."""
        scenes = self._scenes()
        return scenes.get(self._selected, scenes[UNNAMED])

    def _shown(self) -> list[tuple[str, Scene]]:
        return list(self._scenes().items())[self._page * _PER_PAGE :][:_PER_PAGE]

    def update(self, dt: float) -> bool:
        return trace_orbits(scene for _, scene in self._shown())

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
            press = self._open if selected else partial(self._select, key)
            widgets += [
                Button(cell, f"set-up-{key}", on_press=press, selected=selected),
                OrbitPicture(picture.centred(side, side), scene),
                Label(title, scene.title, theme.SMALL),
            ]
        return widgets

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
        named = self._selected != UNNAMED
        actions = [
            ("keep", self._keep) if self._drafts.key is None else ("new", self._new),
            ("rename", self._ask_name),
            ("duplicate", self._duplicate),
            ("file", lambda: save_as_file(self.session, self._scene)),
            ("delete", self._delete),
        ]
        text = self.say("set_ups.open")
        return [
            parts.main_button(cells[0], "open", text, self._open),
            *(
                Button(
                    cell, name, self.say(f"set_ups.{name}"), act, enabled=named or name != "delete"
                )
                for cell, (name, act) in zip(cells[1:], actions, strict=True)
            ),
        ]

    def _open(self) -> None:
        if self._selected != self._drafts.key:
            self._drafts.choose(self._selected)
        self.dismiss()

    def _add(self, scene: Scene, title: str) -> bool:
        if self._library.is_full:
            self.session.notify(self.say("set_ups.full", most=MAX_SET_UPS))
            return False
        key = self._library.new_key()
        self._library.put(key, replace(scene, title=title))
        self._select(key)
        return True

    def _new(self) -> None:
        title = self._library.free_title(self.say("set_ups.stem"))
        if self._add(replace(bundled.scene("binary"), ship_start=None), title):
            self.session.change_settings(full_editor=True)
            self._open()

    def _keep(self) -> None:
        scene = self._drafts.scene
        if self._add(scene, scene.title or self._library.free_title(self.say("set_ups.stem"))):
            self._drafts.choose(self._selected)

    def _duplicate(self) -> None:
        stem = self._scene.title if self._selected else self.say("set_ups.stem")
        self._add(self._scene, self._library.free_title(stem))

    def _ask_name(self) -> None:
        ask_for_name(self.session, self._scene.title if self._selected else "", self._rename)

    def _rename(self, title: str) -> None:
        is_open = self._selected == self._drafts.key
        if self._selected == UNNAMED:
            self._add(self._scene, title)
        else:
            self._library.put(self._selected, replace(self._scene, title=title))
        if is_open:
            self._drafts.choose(self._selected)
        else:
            self._drafts.forget_history()

    def _delete(self) -> None:
        keys, gone = list(self._scenes()), self._selected
        self._library.delete(gone)
        if gone == self._drafts.key:
            self._drafts.choose(UNNAMED)
        self._drafts.forget_history()
        self._select(keys[keys.index(gone) - 1] if gone in keys else UNNAMED)

    def _undelete(self) -> None:
        self._select(self._library.undelete())
