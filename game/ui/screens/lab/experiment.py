"""One experiment: its run, plots, set-up and results."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from game.editing.history import History
from game.formats.codes import Shared, ViewSettings
from game.lab.scenario import Scenario
from game.ui.audio.listener import Listener
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.dialogs.menu import MenuDialog
from game.ui.screens.editor.dragging import Dragging
from game.ui.screens.lab import collision_table, export, transport, words
from game.ui.screens.lab.about import AboutTab
from game.ui.screens.lab.paging import Pager
from game.ui.screens.lab.playback import ScenarioPlayback
from game.ui.screens.lab.plots import Plots
from game.ui.screens.lab.saving import EditSaver
from game.ui.screens.lab.setup import SetUpTab
from game.ui.screens.lab.view_options import ViewOptions, lab_sky
from game.ui.screens.session import Session, SessionScreen
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page, wide_split
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.lab.lab_view import LabView

Tab = Literal["about", "setup", "plots", "table", "view"]
_TABS: tuple[Tab, ...] = "about", "setup", "plots", "table", "view"


class _Layout(NamedTuple):
    bar: Box
    readout: Box
    view: Box
    transport: Box
    tabs: Box
    panel: Box
    plots: Box | None
    """None where they have to be a tab."""


class ExperimentScreen(SessionScreen):
    """Holds the scenario's history, its playback and its view, and lays out the tabs."""

    name = "experiment"

    def __init__(
        self, session: Session, scenario: Scenario, settings: ViewSettings | None = None
    ) -> None:
        super().__init__(session)
        self._opened_as = scenario.experiment.name if scenario.experiment else ""
        self._history = History(scenario)
        self._saver = EditSaver(session, scenario)
        speed = settings.speed if settings and settings.speed in transport.SPEEDS else 1.0
        self.playback = ScenarioPlayback(scenario, speed)
        self.view = LabView(scenario, self.playback.playhead, self.say, settings)
        self._plots = Plots(self.playback, self.say, settings.chart if settings else "")
        self._about = AboutTab(self.say, self._play)
        self._listener = Listener(session.speaker, scenario.world.start)
        self._setup = SetUpTab(session, self._history, self.view, self._show_edit)
        self._options, self._dragging, self._pager = (
            ViewOptions(session, self.view),
            Dragging(),
            Pager(),
        )
        self.tab: Tab = "about"
        self._folded = self._edited = False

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
        return self.playback.scenario.shared(self.settings())

    def settings(self) -> ViewSettings:
        return replace(self.view.settings(), chart=self._plots.first, speed=self.playback.speed)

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
        action = self.session.bindings.get(name)
        if action is Action.PAUSE:
            self.session.navigator.open(MenuDialog(self.session))
        elif action is Action.RETRY:  # a narrow screen has no button for it
            self.playback.rewind()
            self.view.update(0)
        return action in (Action.PAUSE, Action.RETRY)

    def on_gesture_end(self) -> None:
        if self._edited:
            self._edited = False
            self._history.settle()
            self._saver.save(self._history.now)
            self._take_title(self._saver.title)
            self.view.reframe()
            self._setup.rescale()

    def _take_title(self, title: str | None) -> None:
        """My set-ups may have kept a free scene under a title that tells it from the others."""
        old = self._history.now.scene.title

        def renamed(scenario: Scenario) -> Scenario:
            is_it = scenario.experiment is None and scenario.scene.title == old
            return scenario.with_words(title=title) if is_it else scenario

        if self._history.now.experiment is None and title not in (None, old):
            self._history.rewrite(renamed)
            self._show_edit()
            self._edited = False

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
        layout = _layout(page, bool(world.uniform_gravity and not world.box), folded)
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

        def offer() -> None:
            export.offer(self.session, self.playback, self.settings())

        return [
            Button(back, "lab", on_press=to_list, icon="back", shortcuts=(Action.BACK,)),
            Label(heading.inset(UNIT, UNIT), self.announcement, theme.HEADING, align="left"),
            Button(share, "share", "", offer, icon="share"),
        ]

    def _panel(self, layout: _Layout, folded: bool) -> list[Widget]:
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
                widgets += self._pager.widgets(layout.panel, partial(self._about.blocks, playback))
            case "setup":
                widgets += self._pager.widgets(layout.panel, self._setup.blocks)
            case "plots":
                widgets += self._plots.widgets(layout.panel)
            case "table":
                polar, toggle = (
                    "polar" in self.view.overlays,
                    partial(self._options.toggle, "polar"),
                )
                widgets += self._pager.widgets(
                    layout.panel, partial(collision_table.blocks, say, playback, polar, toggle)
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


@lru_cache(maxsize=2)
def _layout(page: Page, tall: bool, folded: bool) -> _Layout:
    """A `tall` run, such as a drop, has its plots beside it. `folded` leaves only the tabs."""
    height = ROW if folded else max(6 * ROW, 0.42 * page.safe.h)
    bar, stage, panel = wide_split(page, height)
    tabs, panel = panel.top(ROW)
    transport, stage = stage.bottom(ROW if stage.w >= 7.2 * ROW else 2 * ROW)
    plots = None
    if page.roomy and page.landscape and tall:
        plots, stage = stage.right(stage.w * 0.56)
    elif page.roomy and page.landscape:
        plots, stage = stage.bottom(max(3 * ROW, stage.h * 0.36))
    readout, view = stage.inset(UNIT / 2).top(LINE)
    return _Layout(bar, readout, view, transport, tabs, panel, plots)
