"""The Voyage's map: one world at a time, with each level's orbit and medals."""

from dataclasses import replace
from functools import partial
from math import ceil

from game.formats import voyage
from game.formats.voyage import Level
from game.play.results import Medal
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.dialogs.choices import Choice, ChoicesDialog
from game.ui.screens.play import phases
from game.ui.screens.play.attempt import AttemptScreen
from game.ui.screens.play.lobby import heading_bar, play_button
from game.ui.screens.play.practice import PracticeScreen
from game.ui.screens.play.screens_by_mode import attempt_screen
from game.ui.screens.play.wording import level_number, numbered_name
from game.ui.screens.session import Session, SessionScreen
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import PANEL_WIDTH, Page
from game.ui.toolkit.widgets import Button, Description, Icon, Label, Widget
from game.ui.views.awards import Medals
from game.ui.views.boss import DANGER, BossFrame
from game.ui.views.orbit_picture import OrbitPicture, trace_orbits

_LARGEST_CARD = 4 * ROW
_CARD_LINE = 3.5 * UNIT
_BOSS_SHARE = 0.2
"""Of the cards' height on an upright page, where the boss has a row to itself."""


def level_to_play(session: Session) -> Level:
    saved = session.save.saved
    return voyage.next_to_play(saved.medals, voyage.level_named(saved.last_level))


def open_level(session: Session, level: Level | None = None) -> AttemptScreen:
    """`level`, or else the one at which the player left off."""
    return attempt_screen(session, (level or level_to_play(session)).challenge)


class VoyageScreen(SessionScreen):
    name = "voyage"

    def __init__(self, session: Session, level: Level | None = None) -> None:
        """It opens at the world of `level`, or else of the next one to play."""
        super().__init__(session)
        self.chapter = (level or level_to_play(session)).chapter
        self._is_practising = False

    @property
    def _medals(self) -> voyage.MedalCounts:
        return self.session.save.saved.medals

    def update(self, dt: float) -> bool:
        return trace_orbits(level.scene for level in voyage.levels_of(self.chapter))

    @property
    def sky(self) -> str:
        return f"world-{self.chapter}"

    @property
    def music(self) -> str:
        return self.sky

    def _show_chapter(self, chapter: int) -> None:
        self.chapter = chapter

    def _switch_practice(self) -> None:
        self._is_practising = not self._is_practising

    def _choose(self, level: Level) -> None:
        self.chapter = level.chapter
        if not self._is_practising:
            self._play(level)
        elif level.is_boss:
            self._offer_phases(level)
        else:
            self._practise(level, 1)

    def _play(self, level: Level) -> None:
        self._is_practising = False
        self.session.navigator.show(attempt_screen(self.session, level.challenge, came_from=self))

    def _practise(self, level: Level, stage: int) -> None:
        play = partial(self._play, level)
        screen = PracticeScreen(self.session, level.challenge, stage, self, play)
        self.session.navigator.show(screen)

    def _offer_phases(self, boss: Level) -> None:
        reached = self.session.save.saved.phases_reached.get(boss.course.name, 1)
        choices = [
            Choice(
                f"phase-{phase}",
                f"{phase}  {phases.name(self.say, boss.challenge, phase)}",
                partial(self._practise, boss, phase),
                enabled=phase <= reached or voyage.is_cleared(boss, self._medals),
            )
            for phase in range(1, len(boss.paths) + 1)
        ]
        heading = self.say("boss.practise")
        self.session.navigator.open(ChoicesDialog(self.session, "phases", heading, choices))

    def widgets(self, page: Page) -> list[Widget]:
        levels, foot_height = voyage.levels_of(self.chapter), ROW + UNIT
        if page.landscape:
            size = 5 * _LARGEST_CARD, 2 * _LARGEST_CARD + ROW + foot_height + 2 * UNIT
            bar, rest = page.safe.centred(*size).top(ROW)
            foot, cards = rest.bottom(foot_height)
            tabs, foot = foot.left(max(5 * ROW, 0.36 * foot.w))
            cells = cards.inset(0, UNIT / 2).grid(5, ceil(len(levels) / 5))
        else:
            bar, rest = page.safe.centred(PANEL_WIDTH + 2 * ROW, 17 * ROW).top(ROW)
            tabs, rest = rest.top(ROW)
            foot, cards = rest.bottom(foot_height)
            boss, cards = cards.inset(0, UNIT / 2).bottom(_BOSS_SHARE * cards.h)
            cells = [*cards.grid(3, 3), boss]
        practice, play = foot.left(2.25 * ROW)
        won, most = voyage.medal_tally(self._medals)
        coming = level_to_play(self.session)
        return [
            *heading_bar(self.session, bar, self.say(f"world.{self.chapter}"), f"{won}/{most}"),
            *self._chapters(tabs.centred(tabs.w, ROW)),
            *(
                part
                for cell, level in zip(cells, levels, strict=False)
                for part in self._card(cell, level, level == coming)
            ),
            Button(
                practice.centred(practice.w, ROW),
                "practice",
                self.say("common.on" if self._is_practising else "common.off"),
                self._switch_practice,
                caption=self.say("screen.practice"),
                selected=self._is_practising,
            ),
            play_button(play, numbered_name(self.say, coming), partial(self._choose, coming)),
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

    def _card(self, box: Box, level: Level, is_next: bool) -> list[Widget]:
        inner, is_wide = box.inset(UNIT), box.w > 2.5 * box.h
        if is_wide:
            picture, words = inner.left(inner.h + 2 * UNIT)
            tag, words = words.centred(words.w, 4 * _CARD_LINE).top(_CARD_LINE)
            standing, name = words.bottom(_CARD_LINE)
        else:
            words, picture = inner.bottom(2 * _CARD_LINE)
            name, standing = words.rows(2)
            tag = picture.inset(UNIT / 2, 0).top(3 * UNIT)[0]
        side, is_open = min(picture.w, picture.h), voyage.is_open(level, self._medals)
        orbit = replace(level.scene, stars=())  # at this size they would hide the paths
        style = theme.HEADING if is_wide else theme.CONTROL
        widgets: list[Widget] = [
            Button(
                box,
                level.key,
                on_press=partial(self._choose, level),
                enabled=is_open,
                selected=is_next,
                accent=DANGER if level.is_boss else None,
            ),
            *([BossFrame(box.inset(UNIT / 2))] if level.is_boss else ()),
            OrbitPicture(picture.centred(side, side), orbit, opacity=1 if is_open else 0.35),
            Label(
                tag,
                self.say("screen.boss") if level.is_boss else level_number(level),
                theme.CONTROL if level.is_boss else theme.SMALL,
                theme.WHITE if level.is_boss else theme.MUTED,
                "centre" if is_wide else "left",
            ),
            Label(
                name,
                self.say(f"level_name.{level.key}"),
                style,
                theme.WHITE if is_open else theme.MUTED,
            ),
        ]
        if not is_open:
            return [
                *widgets,
                Icon(picture.centred(LINE, LINE), "lock", theme.MUTED),
                Label(standing, self._key_to(level), theme.SMALL, theme.MUTED),
            ]
        won = self._medals.get(level.course.name, 0)
        spoken = self.say("medal.count", won=won, most=int(max(Medal)))
        return [*widgets, Medals(standing, won), Description(standing, spoken)]

    def _key_to(self, level: Level) -> str:
        """What would open it."""
        if level.is_boss:
            clears = voyage.clears_before_boss(level.chapter, self._medals)
            return self.say("voyage.clear_more", count=clears)
        first, *others = map(level_number, voyage.openers_of(level))
        if others:
            return self.say("voyage.clear_either", first=first, second=others[0])
        return self.say("voyage.clear_one", level=first)
