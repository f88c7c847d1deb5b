"""One experiment: its run, plots, parameters and results."""

from functools import partial
from typing import Literal

from game.formats.codes import Shared
from game.lab.scenario import Scenario
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.controls import speed_stepper
from game.ui.screens.dialogs.choices import Choice
from game.ui.screens.dialogs.menu import MenuDialog
from game.ui.screens.dialogs.sharing import offer_share, save_file
from game.ui.screens.lab import export, panels, words
from game.ui.screens.lab.playback import Playback
from game.ui.screens.lab.saving import save_scenario, saved_scenario
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session
from game.ui.toolkit import parts
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page, wide_split
from game.ui.toolkit.widgets import Button, Label, Slider, Widget

Tab = Literal["about", "setup", "plots", "table"]

SPEEDS = (0.01, 0.03, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0)
_PORTRAIT_PANEL = 6 * ROW


class ExperimentScreen(Screen):
    name = "experiment"

    def __init__(self, session: Session, scenario: Scenario) -> None:
        super().__init__(session)
        self.playback = Playback(session, scenario)
        self.tab: Tab = "about"
        self._chart = 0
        self._undo: list[Scenario] = []
        if scenario.experiment:
            earlier = saved_scenario(session.save, scenario.experiment)
            if earlier != scenario:
                self._undo.append(earlier)
        save_scenario(session.save, scenario)

    @property
    def announcement(self) -> str:
        return self.title

    @property
    def title(self) -> str:
        scenario = self.playback.scenario
        return words.title(self.say, scenario)

    @property
    def moving(self) -> bool:
        return self.playback.playing

    def update(self, dt: float) -> bool:
        return self.playback.update(dt)

    def on_focus_lost(self) -> None:
        self.playback.playing = False

    def on_key(self, name: str) -> bool:
        if self.session.bindings.get(name) is not Action.PAUSE:
            return False
        self.session.navigator.open(MenuDialog(self.session))
        return True

    def shared(self) -> Shared:
        return self.playback.scenario.shared()

    def _change(self, scenario: Scenario) -> None:
        if scenario != self.playback.scenario:
            self._undo.append(self.playback.scenario)
        self._show(scenario)

    def _take_back(self) -> None:
        self._show(self._undo.pop())

    def _show(self, scenario: Scenario) -> None:
        save_scenario(self.session.save, scenario)
        self.playback = Playback(self.session, scenario, self.playback.speed)

    def widgets(self, page: Page) -> list[Widget]:
        bar, stage, panel = wide_split(page, _PORTRAIT_PANEL)
        transport, stage = stage.bottom(ROW if stage.w >= 11 * ROW else 2 * ROW)
        tabs: list[Tab] = ["about", "setup", "plots", "table"]
        widgets: list[Widget] = []
        if page.roomy:
            tabs.remove("plots")
            plots, stage = stage.bottom(max(3 * ROW, stage.h * 0.42))
            widgets += self._plots(plots, 2 if plots.w >= 12 * ROW else 1)
        if self.playback.scenario.experiment is None:
            tabs.remove("setup")
        if page.landscape and page.roomy:
            tabs.remove("table")
            table, panel = panel.bottom(4.7 * ROW)
            widgets += panels.table(self.session, table, self.playback)
        readout, view = stage.inset(UNIT / 2).top(LINE)
        return [
            self.playback.view.picture(view),
            *widgets,
            *self._readout(readout, view),
            *self._bar(bar),
            *self._transport(transport),
            *self._panel(panel, tabs),
        ]

    def _bar(self, box: Box) -> list[Widget]:
        back, rest = box.left(ROW)
        share, heading = rest.right(ROW)
        to_lab = partial(self.session.navigator.go, "lab")
        return [
            Button(back, "lab", on_press=to_lab, icon="back", shortcuts=(Action.BACK,)),
            Label(heading.inset(UNIT, UNIT), self.title, theme.HEADING, align="left"),
            Button(share, "share", "", self._offer_share, icon="share"),
        ]

    def _readout(self, row: Box, view: Box) -> list[Widget]:
        playback, timeline = self.playback, self.playback.timeline
        time, count = row.inset(UNIT / 2, 0).grid(2)
        collisions = f"{self.say('measurement.collisions')} {timeline.count_until(playback.t):,}"
        widgets: list[Widget] = [
            Label(time, f"t = {playback.t:#.4g} s", theme.BODY, theme.YELLOW, "left"),
            Label(count, collisions, theme.BODY, theme.MUTED, "right"),
        ]
        if timeline.cut_short and playback.t >= timeline.end:
            widgets += parts.notice(view, words.cut_short(self.say, timeline))
        elif playback.waiting:
            widgets += parts.notice(view, self.say("play.slowed"))
        return widgets

    def _transport(self, box: Box) -> list[Widget]:
        playback = self.playback
        if box.h > ROW:
            slider, row = box.rows(2)
        else:
            row, slider = box.left(6.5 * ROW)
        speed, buttons = row.right(min(3.5 * ROW, row.w / 2))
        rewind, play, step = buttons.grid(3)
        return [
            Button(
                rewind,
                "rewind",
                "",
                partial(playback.seek, 0.0),
                "retry",
                shortcuts=(Action.RETRY,),
            ),
            Button(
                play,
                "play",
                on_press=playback.toggle,
                icon="pause" if playback.playing else "play",
                primary=True,
                shortcuts=(Action.CONFIRM,),
            ),
            Button(step, "step", on_press=playback.step, icon="step", enabled=playback.can_step),
            *speed_stepper(self.session, speed, playback.speed, self._step_speed),
            Slider(
                slider,
                "time",
                round(playback.t / playback.timeline.duration, 3),
                playback.seek,
                name=self.say("reader.time"),
                value=f"{playback.t:#.4g} s",
            ),
        ]

    def _step_speed(self, direction: int) -> None:
        self.playback.speed = parts.neighbour(SPEEDS, self.playback.speed, direction)

    def _plots(self, box: Box, count: int) -> list[Widget]:
        def choose(step: int) -> None:
            self._chart += step

        buttons, rest = box.right(ROW)
        cells = enumerate(rest.grid(count), self._chart)
        return [
            *(self.playback.plot(index, cell.inset(UNIT / 2)) for index, cell in cells),
            *parts.chart_buttons(buttons, self._chart, len(self.playback.scenario.charts), choose),
        ]

    def _panel(self, box: Box, tabs: list[Tab]) -> list[Widget]:
        row, body = box.top(ROW)
        shown = self.tab if self.tab in tabs else "about"
        widgets: list[Widget] = [
            Button(
                cell,
                f"tab-{tab}",
                self.say(f"lab.{tab}"),
                partial(setattr, self, "tab", tab),
                selected=tab == shown,
            )
            for cell, tab in zip(row.grid(len(tabs)), tabs, strict=True)
        ]
        match shown:
            case "about":
                return widgets + panels.about(self.session, body, self.playback)
            case "setup":
                undo = self._take_back if self._undo else None
                return widgets + panels.setup(
                    self.session, body, self.playback.scenario, self._change, undo
                )
            case "plots":
                return widgets + self._plots(body, 1)
            case "table":
                return widgets + panels.table(self.session, body, self.playback)

    def _offer_share(self) -> None:
        session, playback = self.session, self.playback
        name = playback.scenario.experiment.name if playback.scenario.experiment else "scene"

        def save_csv() -> None:
            save_file(session, f"{name}.csv", export.csv(playback.timeline))

        def save_png() -> None:
            save_file(
                session,
                f"{name}.png",
                export.png(playback, self.title, words.cut_short(self.say, playback.timeline)),
            )

        offer_share(
            session,
            self.shared(),
            Choice("csv", self.say("share.csv"), partial(playback.once_recorded, save_csv)),
            Choice("png", self.say("share.png"), partial(playback.once_recorded, save_png)),
        )
