"""Adds rings of bullets and shapes them: by four sliders, or by the Bullets tab's numbers."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.editing import volleys
from game.formats.numbers import format_number
from game.play.bullets import Volley, centre_of
from game.play.limits import VOLLEY_RANGES
from game.play.scene import Scene
from game.ui.graphics import theme
from game.ui.graphics.theme import UNIT
from game.ui.screens.dialogs.field import Field
from game.ui.screens.dialogs.keypad import field_button
from game.ui.screens.editor.ball_editor import ball_name, try_edit
from game.ui.screens.session import Session
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.edit_marks import BirthCircle, CaptionedSlider
from game.ui.views.marks import Mark

_SLIDERS = ("radius", "count", "speed", "gaps")
_FIELDS = (*_SLIDERS, "outward", "every", "turn", "life")
_WHOLE = ("count", "gaps")
_OPTIONAL = ("every", "life")
"""A 0 stands for once, and for no limit."""
_SPANS_AND_STEPS = {
    "radius": ((30, volleys.WIDEST_RING), 10),
    "count": ((1, 120), 1),
    "speed": ((-1.5, 1.5), 0.1),
    "gaps": ((0, 6), 1),
    "outward": ((-2, 2), 0.1),
    "every": ((0, 30), 0.5),
    "turn": ((-180, 180), 5),
    "life": ((0, 30), 1),
}
_SMOOTH_BIRTHS_A_SECOND = 40


class BulletEditor:
    """Reads the scene through `scene`, and hands each change to `edit`."""

    def __init__(
        self,
        session: Session,
        scene: Callable[[], Scene],
        edit: Callable[[Scene], object],
        refresh: Callable[[], object],
    ) -> None:
        self._session, self._scene, self._edit, self._refresh = session, scene, edit, refresh
        self._selected = 0

    @property
    def selected(self) -> int:
        return max(0, min(self._selected, len(self._scene().bullets) - 1))

    @property
    def _volley(self) -> Volley:
        return self._scene().bullets[self.selected]

    def _select(self, index: int) -> None:
        self._selected = index % len(self._scene().bullets)
        self._refresh()

    def add_ring(self) -> None:
        if try_edit(self._session, lambda: self._edit(volleys.with_new_ring(self._scene()))):
            self._select(-1)

    def marks(self) -> list[Mark]:
        if not self._scene().bullets:
            return []
        world, volley = self._scene().world, self._volley
        x, y, _, _ = centre_of(volley, world, world.start)[1]
        return [BirthCircle((x, y), volley.radius)]

    def _field(self, name: str) -> Field:
        def change(value: float) -> None:
            number = round(value) if name in _WHOLE else value
            changes = {name: None if name in _OPTIONAL and not value else number}
            self._edit(volleys.with_volley(self._scene(), self.selected, **changes))

        volley, (span, step) = self._volley, _SPANS_AND_STEPS[name]
        low, high = VOLLEY_RANGES[name]
        if name == "count":  # fewer for a stream, or for many rows
            most = min(span[1], _SMOOTH_BIRTHS_A_SECOND * (volley.every or span[1])) // volley.rows
            span = 1, max(2, most)
        return Field(
            f"bullets-{name}",
            self._session.say(f"volley.{name}"),
            getattr(volley, name) or 0,
            0 if name in _OPTIONAL else low,
            high,
            change,
            step=step,
            span=span,
            is_whole=name in _WHOLE,
        )

    def sliders(self, box: Box) -> list[Widget]:
        """Three rows, for the simple view."""
        chooser, rest = box.top(box.h / 3)
        widgets = self._chooser(chooser)
        for cell, name in zip(rest.grid(2, 2), _SLIDERS, strict=True):
            field = self._field(name)
            slide = partial(self._slide, field)
            share, value = field.share_of(field.value), format_number(field.value, 3)
            widgets.append(
                CaptionedSlider(cell, field.key, share, slide, name=field.caption, value=value)
            )
        return widgets

    def _slide(self, field: Field, share: float) -> None:
        if self._scene().bullets:  # another finger may have removed them
            try_edit(self._session, lambda: field.set(field.value_at(share)))

    def _move_to_next_centre(self) -> None:
        scene, index = self._scene(), self.selected
        try_edit(self._session, lambda: self._edit(volleys.with_next_centre(scene, index)))

    def panel(self, box: Box) -> list[Widget]:
        """Three rows, for the Bullets tab."""
        say, (chooser, rest) = self._session.say, box.top(box.h / 3)
        if not self._scene().bullets:
            return [
                Button(chooser, "add-ring", say("volley.add"), self.add_ring, "plus"),
                Label(rest.inset(UNIT), say("volley.none"), theme.BODY, theme.MUTED),
            ]
        widgets = self._chooser(chooser)
        for cell, name in zip(rest.grid(4, 2), _FIELDS, strict=True):
            field = self._field(name)
            button = field_button(self._session, cell, field)
            is_unset = name in _OPTIONAL and not field.value
            widgets.append(replace(button, text=say(f"volley.no_{name}")) if is_unset else button)
        return widgets

    def _chooser(self, box: Box) -> list[Widget]:
        scene, say, index = self._scene(), self._session.say, self.selected
        *_, add, remove = box.grid(7)
        centre = box.left(box.w - 2 * add.w)[0]
        widgets: list[Widget] = []
        if (count := len(scene.bullets)) > 1:
            which, centre = centre.grid(2)
            press, caption = partial(self._select, index + 1), say("volley.which")
            widgets.append(
                Button(which, "next-ring", f"{index + 1}/{count}", press, caption=caption)
            )
        around = self._volley.around
        return [
            *widgets,
            Button(
                centre,
                "ring-centre",
                say("volley.all") if around is None else ball_name(self._session, around),
                self._move_to_next_centre,
                caption=say("volley.around"),
                accent=None if around is None else theme.ball_colour(around),
            ),
            Button(add, "add-ring", "", self.add_ring, "plus", name=say("volley.add")),
            Button(
                remove,
                "remove-ring",
                on_press=lambda: self._edit(volleys.without_volley(scene, index)),
                icon="trash",
                name=say("volley.remove"),
            ),
        ]
