"""The set-ups that come with the game, as cards."""

from collections.abc import Callable
from functools import partial

from game.formats import bundled
from game.play.scene import Scene
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.dialogs.dialog import NARROW, WIDE, Dialog
from game.ui.screens.drafts import FIRST_SET_UP
from game.ui.screens.editor.set_ups import SetUpsDialog
from game.ui.screens.session import Session
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.orbit_picture import OrbitPicture, trace_orbits

PATTERNS = (
    *("gates", "pinwheel", "breathing-ring", "closing-rings", "winding-arms"),
    *("necklace", "shower", "rubble-moon", "ringed-planet", "ring-round-a-binary"),
)
PRESETS = (FIRST_SET_UP, *PATTERNS, "periodic", "chaotic", "binary", "comet", "pendulum", "bounce")


class PresetsDialog(Dialog):
    name = "presets"

    def __init__(self, session: Session, choose: Callable[[Scene], object]) -> None:
        super().__init__(session)
        self._choose = choose

    @property
    def heading(self) -> str:
        return self.say("workshop.presets")

    def update(self, dt: float) -> bool:
        return trace_orbits(map(bundled.scene, PRESETS))

    def size(self, page: Page) -> tuple[float, float]:
        return (1.2 * WIDE, 8 * ROW) if page.landscape else (NARROW, 14 * ROW)

    def content(self, box: Box, page: Page) -> list[Widget]:
        *cells, last = box.grid(6, 3) if page.landscape else box.grid(3, 6)
        widgets: list[Widget] = []
        for cell, name in zip(cells, PRESETS, strict=True):
            scene, title = bundled.scene(name), self.say(f"scene.{name}")
            label, picture = cell.inset(UNIT).bottom(LINE - UNIT)
            side = min(picture.w, picture.h)
            widgets += [
                Button(cell, name, on_press=partial(self._take, scene), name=title),
                OrbitPicture(picture.centred(side, side), scene),
                Label(label, title, theme.SMALL),
            ]
        return [*widgets, Button(last, "set-ups", self.say("screen.set_ups"), self._show_set_ups)]

    def _take(self, scene: Scene) -> None:
        self.dismiss()
        self._choose(scene)

    def _show_set_ups(self) -> None:
        self.dismiss()
        self.session.navigator.open(SetUpsDialog(self.session))
