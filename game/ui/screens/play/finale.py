"""The end of the Voyage: every orbit that was flown, one after another."""

from dataclasses import replace
from math import ceil, sqrt

from game.formats import voyage
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.play.lobby import heading_bar, lobby_layout, play_button
from game.ui.screens.screen import Place
from game.ui.screens.session import Session, SessionScreen
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.orbit_picture import OrbitPicture, trace_orbits

_SECONDS_TO_AN_ORBIT = 0.08


class FinaleScreen(SessionScreen):
    name = "finale"
    sky = "world-5"
    music = "title"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._age = 0.0
        session.speaker.play("victory")

    def bookmark(self) -> Place:
        return "voyage"

    @property
    def _orbits_shown(self) -> int:
        return min(len(voyage.levels()), 1 + int(self._age / _SECONDS_TO_AN_ORBIT))

    def update(self, dt: float) -> bool:
        """The next orbit appears only when those before it have been traced."""
        shown = voyage.levels()[: self._orbits_shown]
        if trace_orbits(level.scene for level in shown):
            return True
        self._age += dt
        return self._orbits_shown != len(shown)

    def widgets(self, page: Page) -> list[Widget]:
        say, navigator, levels = self.say, self.session.navigator, voyage.levels()
        bar, picture, panel = lobby_layout(page, 3 * ROW + 5 * LINE)
        tally, rest = panel.top(ROW)
        buttons, words = rest.bottom(2 * ROW + 2 * UNIT)
        others, main = buttons.bottom(ROW)
        the_map, make = others.grid(2)
        won, most = voyage.medal_tally(self.session.save.saved.medals)
        columns = ceil(sqrt(len(levels)))
        cells = picture.grid(columns, ceil(len(levels) / columns))
        shown = levels[: self._orbits_shown]
        return [
            *heading_bar(self.session, bar, self.announcement),
            Label(tally, say("medal.count", won=won, most=most), theme.FIGURE, theme.YELLOW),
            Label(words.inset(UNIT, 0), say("voyage.finale")),
            play_button(main, say("screen.endless"), lambda: navigator.go("endless")),
            Button(the_map, "voyage", say("voyage.map"), lambda: navigator.go("voyage")),
            Button(make, "custom", say("voyage.make"), lambda: navigator.go("custom")),
            *map(OrbitPicture, cells, (replace(level.scene, stars=()) for level in shown)),
        ]
