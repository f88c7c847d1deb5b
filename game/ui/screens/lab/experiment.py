"""One experiment: its run, plots, set-up and results."""

from functools import partial
from typing import Literal

from game.editing.history import History
from game.formats.codes import Shared
from game.lab.scenario import Scenario
from game.ui.audio.listener import Listener
from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.dialogs.menu import MenuDialog
from game.ui.screens.lab import about, collision_table, export, transport, words
from game.ui.screens.lab.layout import LabLayout, lab_layout
from game.ui.screens.lab.paging import Pager
from game.ui.screens.lab.playback import ScenarioPlayback
from game.ui.screens.lab.plots import Plots
from game.ui.screens.lab.saving import EditSaver, saved_scenario
from game.ui.screens.lab.setup import SetUpTab
from game.ui.screens.lab.view_options import ViewOptions, lab_sky
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session
from game.ui.screens.workshop.dragging import Dragging
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.lab.lab_view import LabView

Tab = Literal["about", "setup", "plots", "table", "view"]
_TABS: tuple[Tab, ...] = "about", "setup", "plots", "table", "view"


class ExperimentScreen(Screen):
    """Holds the scenario's history, its playback and its view, and lays out the tabs."""

    name = "experiment"

    def __init__(self, session: Session, scenario: Scenario) -> None:
        super().__init__(session)
        # A friend's values take the place of the player's own, which Undo brings back.
        experiment = scenario.experiment
        self._opened_as = experiment.name if experiment else ""
        self._history = History(
            saved_scenario(session.save, experiment) if experiment else scenario
        )
        self._history.change(scenario)
        self._saver = EditSaver(session.save)
        self.playback = ScenarioPlayback(scenario)
        self.view = LabView(scenario, self.playback.playhead, self.say)
        self._plots = Plots(self.playback, self.say)
        self._listener = Listener(session.speaker, scenario.world.start)
        self._setup = SetUpTab(session, self._history, self.view, self._show_edit)
        self._options, self._dragging, self._pager = (
            ViewOptions(session, self.view),
            Dragging(),
            Pager(),
        )
        self.tab: Tab = "about"
        self._folded, self._edited = False, True

    @property
    def announcement(self) -> str:
        return words.title(self.say, self.playback.scenario)

    @property
    def sky(self) -> str:
        return lab_sky(self.session)

    @property
    def moving(self) -> bool:
        return self.playback.playing

    def shared(self) -> Shared:
        return self.playback.scenario.shared()

    def update(self, dt: float) -> bool:
        playback, view = self.playback, self.view
        changed = playback.update(dt) or view.framing.easing
        if changed:
            view.annotations = playback.annotations
            view.update(dt)
            if not playback.playing or self.session.appearance.reduced_motion:
                view.framing.settle()
            passed, span = playback.take_passed(), view.framing.bounds.span
            self._listener.hear(passed, playback.playhead.now.state, span, playback.time_scale)
        return changed

    def on_focus_lost(self) -> None:
        self.playback.playing = False

    def on_key(self, name: str) -> bool:
        if self.session.bindings.get(name) is not Action.PAUSE:
            return False
        self.session.navigator.open(MenuDialog(self.session))
        return True

    def on_gesture_end(self) -> None:
        if self._edited:
            self._edited = False
            self._history.settle()
            self._saver.save(self._history)
            self.view.reframe()
            self._setup.rescale()

    def _show_edit(self) -> None:
        scenario = self._history.now
        if scenario != self.playback.scenario:
            self.playback, self._edited = ScenarioPlayback(scenario, self.playback.speed), True
            self.view.show(scenario, self.playback.playhead)
            self._plots = Plots(self.playback, self.say, self._plots.first)
            self._listener = Listener(self.session.speaker, scenario.world.start)

    def _play(self, scenario: Scenario) -> None:
        self._history.change(scenario)
        self._show_edit()
        self.playback.playing = True

    def widgets(self, page: Page) -> list[Widget]:
        session, playback, world = self.session, self.playback, self.playback.scenario.world
        folded = self._folded and not page.landscape
        layout = lab_layout(page, bool(world.uniform_gravity and not world.box), folded)
        # What changes at every frame comes first, and what comes and goes last.
        return [
            *self._stage(layout.view),
            *transport.readout(session, layout.readout, playback),
            *(self._plots.widgets(layout.plots) if layout.plots else ()),
            *transport.transport(session, layout.transport, playback),
            *self._bar(layout.bar),
            *self._panel(layout, folded),
            *transport.notice(session, layout.view, playback),
        ]

    def _stage(self, box: Box) -> list[Widget]:
        view, at_start = self.view, self.playback.playhead.t == 0
        editing = self.tab == "setup" and at_start and not view.viewpoint.from_centre
        handles = self._setup.handles().marks() if editing else []
        if handles != view.handles:
            view.handles = handles
            view.touch()
        grips, pan = (
            self._setup.handles().grips if editing else list,
            partial(self._options.drag, box),
        )
        area = self._dragging.area(box, view.camera(box), grips, pan)
        area.on_zoom = partial(self._options.zoom, box)
        return [view.picture(box), area]

    def _bar(self, box: Box) -> list[Widget]:
        back, rest = box.left(ROW)
        share, heading = rest.right(ROW)
        to_list = partial(self.session.navigator.go, "lab", self._opened_as)
        offer = partial(export.offer, self.session, self.playback, self.view, self.sky)
        return [
            Button(back, "lab", on_press=to_list, icon="back", shortcuts=(Action.BACK,)),
            Label(heading.inset(UNIT, UNIT), self.announcement, theme.HEADING, align="left"),
            Button(share, "share", "", offer, icon="share"),
        ]

    def _panel(self, layout: LabLayout, folded: bool) -> list[Widget]:
        say, playback = self.say, self.playback
        tabs = [tab for tab in _TABS if tab != "plots" or layout.plots is None]
        shown: Tab | None = self.tab if self.tab in tabs else "about"
        if folded:
            shown = None
        widgets: list[Widget] = [
            Button(
                cell,
                f"tab-{tab}",
                say(f"lab.{tab}"),
                partial(self._choose, tab),
                selected=tab == shown,
            )
            for cell, tab in zip(layout.tabs.grid(len(tabs)), tabs, strict=True)
        ]
        match shown:
            case "about":
                widgets += self._pager.widgets(
                    layout.panel, partial(about.blocks, say, playback, self._play)
                )
            case "setup":
                widgets += self._pager.widgets(layout.panel, self._setup.blocks)
            case "plots":
                widgets += self._plots.widgets(layout.panel)
            case "table":
                widgets += self._pager.widgets(
                    layout.panel, partial(collision_table.blocks, say, playback)
                )
            case "view":
                blocks = self._options.blocks(playback, not transport.has_speed(layout.transport))
                widgets += self._pager.widgets(layout.panel, lambda width: blocks)
        return widgets

    def _choose(self, tab: Tab) -> None:
        """On a phone, pressing the open tab folds the panel away."""
        self._folded = tab == self.tab and not self._folded
        self.tab, self._pager.page = tab, 0
        if tab == "setup":
            self.playback.rewind()
            self.view.update(0)
            self._setup.rescale()
