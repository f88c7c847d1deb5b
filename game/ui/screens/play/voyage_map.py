"""The Voyage's map: one world at a time, with each level's orbit and medals."""

from dataclasses import replace
from functools import partial

from game.formats import voyage
from game.formats.voyage import Level
from game.play.results import Medal
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.play.level import LevelScreen
from game.ui.screens.play.lobby import heading_bar, play_button
from game.ui.screens.play.wording import numbered_name
from game.ui.screens.session import Session, SessionScreen
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import PANEL_WIDTH, Page
from game.ui.toolkit.widgets import Button, Description, Icon, Label, Widget
from game.ui.views.awards import Medals
from game.ui.views.orbit_picture import OrbitPicture, trace_orbits

_WIDEST_CARD = 4.2 * ROW
_MEDAL = LINE + UNIT
_CARD_FOOT = 1.5 * LINE + _MEDAL
"""For its name and medals."""
_AROUND_CARDS = 3 * ROW + 6 * UNIT
"""The height of the bar, the worlds and the play button."""


class VoyageScreen(SessionScreen):
    name = "voyage"

    def __init__(self, session: Session, level: Level | None = None) -> None:
        """It opens at the world of `level`, or else of the next one to play."""
        super().__init__(session)
        self._show_chapter((level or voyage.next_to_play(self._medals)).chapter)

    @property
    def _medals(self) -> voyage.MedalCounts:
        return self.session.save.saved.medals

    @property
    def _levels(self) -> list[Level]:
        return [level for level in voyage.levels() if level.chapter == self.chapter]

    def update(self, dt: float) -> bool:
        return trace_orbits(level.scene for level in self._levels)

    def _show_chapter(self, chapter: int) -> None:
        self.chapter = chapter

    @property
    def sky(self) -> str:
        return f"world-{self.chapter}"

    @property
    def music(self) -> str:
        return self.sky

    def _play(self, level: Level) -> None:
        self._show_chapter(level.chapter)
        self.session.navigator.show(LevelScreen(self.session, level.challenge, came_from=self))

    def _name(self, level: Level) -> str:
        return self.say(f"level_name.{level.key}")

    def widgets(self, page: Page) -> list[Widget]:
        levels = self._levels
        if page.landscape:
            card = min(_WIDEST_CARD, page.safe.w / len(levels))
            size = card * len(levels), card + _CARD_FOOT + _AROUND_CARDS
        else:
            size = PANEL_WIDTH + ROW, len(levels) * 2.4 * ROW + _AROUND_CARDS
        bar, rest = page.safe.centred(*size).top(ROW)
        tabs, rest = rest.top(ROW + UNIT)
        play, rest = rest.bottom(ROW + UNIT)
        cells = rest.inset(0, UNIT).grid(
            *((len(levels), 1) if page.landscape else (1, len(levels)))
        )
        won, most = voyage.medal_tally(self._medals)
        return [
            *heading_bar(self.session, bar, self.say(f"world.{self.chapter}"), f"{won}/{most}"),
            *self._chapters(tabs.centred(PANEL_WIDTH + ROW, ROW)),
            *(part for pair in zip(cells, levels, strict=True) for part in self._card(*pair)),
            self._play_next(play.centred(PANEL_WIDTH + ROW, play.h)),
        ]

    def _chapters(self, box: Box) -> list[Widget]:
        count = voyage.levels()[-1].chapter
        return [
            Button(
                cell,
                f"world-{chapter}",
                str(chapter),
                partial(self._show_chapter, chapter),
                selected=chapter == self.chapter,
                name=self.say(f"world.{chapter}"),
            )
            for chapter, cell in enumerate(box.grid(count), 1)
        ]

    def _play_next(self, box: Box) -> Button:
        level = voyage.next_to_play(self._medals)
        return play_button(box, numbered_name(self.say, level), partial(self._play, level))

    def _card(self, box: Box, level: Level) -> list[Widget]:
        inner = box.inset(1.5 * UNIT)
        if box.w > 2 * box.h:
            picture, rest = inner.left(inner.h)
            medals, name = rest.right(2 * ROW)
        else:
            foot, picture = inner.bottom(_CARD_FOOT)
            medals, name = foot.bottom(_MEDAL)
        side, medals = min(picture.w, picture.h), medals.centred(2 * ROW, _MEDAL)
        is_open, won = voyage.is_open(level, self._medals), self._medals.get(level.course.name, 0)
        orbit = replace(level.scene, stars=())  # at this size they would hide the paths
        widgets: list[Widget] = [
            Button(box, level.key, on_press=partial(self._play, level), enabled=is_open),
            OrbitPicture(picture.centred(side, side), orbit, opacity=1 if is_open else 0.45),
            Label(
                name.inset(UNIT / 2, 0),
                self._name(level),
                theme.CONTROL,
                theme.WHITE if is_open else theme.MUTED,
            ),
        ]
        if not is_open:
            return [*widgets, Icon(medals.centred(LINE, LINE), "lock", theme.MUTED)]
        spoken = self.say("medal.count", won=won, most=int(max(Medal)))
        return [*widgets, Medals(medals, won), Description(medals, spoken)]
