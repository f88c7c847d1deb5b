"""The Lab's list of experiments."""

from functools import partial
from math import ceil

from game.lab.catalogue import EXPERIMENTS
from game.lab.experiment import Experiment
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.dialogs.menu import menu_button
from game.ui.screens.dialogs.sharing import offer_open
from game.ui.screens.lab.experiment import ExperimentScreen
from game.ui.screens.lab.saving import saved_scenario
from game.ui.screens.screen import Screen
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import PANEL_WIDTH, Page
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.thumbnail import Thumbnail

_CARD_HEIGHT = 2.6 * ROW
_LEAST_CARD_WITH_PICTURE = 1.7 * ROW


class LabScreen(Screen):
    name = "lab"

    def widgets(self, page: Page) -> list[Widget]:
        columns = 4 if page.landscape else 2
        rows = ceil((len(EXPERIMENTS) + 1) / columns)
        sheet = page.safe.centred(columns * PANEL_WIDTH * 0.7, ROW + UNIT + rows * _CARD_HEIGHT)
        bar, grid = sheet.top(ROW)
        menu, bar = bar.left(ROW)
        heading, tagline = bar.inset(UNIT, 0).left(1.5 * ROW)
        cells = iter(grid.bottom(grid.h - UNIT)[0].grid(columns, rows))
        return [
            Label(heading, self.announcement, theme.HEADING, align="left"),
            Label(
                tagline.centred(tagline.w, LINE),
                self.say("lab.tagline"),
                theme.BODY,
                theme.MUTED,
                "right",
            ),
            *(part for each in EXPERIMENTS.values() for part in self._card(next(cells), each)),
            Button(next(cells), "open", self.say("lab.own"), partial(offer_open, self.session)),
            menu_button(self.session, menu),
        ]

    def _card(self, box: Box, experiment: Experiment) -> list[Widget]:
        def enter() -> None:
            scenario = saved_scenario(self.session.save, experiment)
            self.session.navigator.show(ExperimentScreen(self.session, scenario))

        name = self.say(f"scene.{experiment.name}")
        if box.h < _LEAST_CARD_WITH_PICTURE:
            return [Button(box, experiment.name, name, enter)]
        label, picture = box.inset(1.5 * UNIT).bottom(LINE)
        return [
            Button(box, experiment.name, on_press=enter),
            Thumbnail(picture, experiment.base),
            Label(label, name, theme.CONTROL),
        ]
