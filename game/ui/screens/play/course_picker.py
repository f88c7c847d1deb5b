"""Choosing the course of the campaign or of Endless."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from game.formats.courses import campaign_challenge, endless_challenge
from game.play.challenge import Challenge
from game.play.courses import CourseKind
from game.play.modes.campaign import STAGES
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.clock import fresh_seed, today
from game.ui.screens.play import records, wording
from game.ui.screens.play.attempt import AttemptScreen
from game.ui.screens.play.campaign import CampaignScreen
from game.ui.screens.play.endless import EndlessScreen
from game.ui.screens.play.lobby import heading_bar, lobby_layout, play_button
from game.ui.screens.play.practice import PracticeScreen
from game.ui.screens.screen import Place, Screen
from game.ui.screens.session import Session, SessionScreen
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.orbit_picture import OrbitPicture, trace_orbits

_CHOICE_HEIGHT = 2 * ROW + 2 * UNIT + 4 * LINE


def open_campaign(session: Session) -> Screen:
    """A newcomer has nothing to choose yet, and starts at once."""
    saved = session.save.saved
    if saved.stage_reached or saved.records:
        return CampaignPicker(session)
    classic = campaign_challenge(CourseKind.CLASSIC, today())
    return CampaignScreen(session, classic)


class CoursePicker(SessionScreen):
    """The courses of one mode side by side, with the chosen one's orbit and record."""

    place: Place
    courses: tuple[CourseKind, ...]
    attempt: type[AttemptScreen]
    make_challenge: Callable[[CourseKind, date, int], Challenge]
    footer_height = 0.0

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        chosen = session.save.saved.courses.get(self.place)
        self._choose(chosen if chosen in self.courses else self.courses[0])

    def footer(self, box: Box) -> list[Widget]:
        return []

    @property
    def announcement(self) -> str:
        return self.say(f"screen.{self.place}")

    def bookmark(self) -> Place:
        return self.place

    def update(self, dt: float) -> bool:
        course = self.challenge.course
        is_past_midnight = course is not None and course.day not in (None, today())
        if is_past_midnight:
            self._choose(self.course)
        return trace_orbits(self.challenge.layouts[:1]) or is_past_midnight

    def _choose(self, course: CourseKind) -> None:
        self.course, self.challenge = course, self.make_challenge(course, today(), fresh_seed())

    def _choose_and_keep(self, course: CourseKind) -> None:
        self._choose(course)
        chosen = {self.place: course}
        self.session.save.update(lambda saved: replace(saved, courses=saved.courses | chosen))

    def _play(self) -> None:
        self.session.navigator.show(self.attempt(self.session, self.challenge, came_from=self))
        self._choose(self.course)  # a new Shuffle, for the way back

    def widgets(self, page: Page) -> list[Widget]:
        bar, picture, panel = lobby_layout(page, _CHOICE_HEIGHT + self.footer_height)
        tabs, rest = panel.top(ROW)
        about, rest = rest.top(2.5 * LINE)
        best, rest = rest.top(1.5 * LINE)
        play, footer = rest.top(ROW + 2 * UNIT)
        return [
            *heading_bar(self.session, bar, self.announcement),
            OrbitPicture(picture, self.challenge.layouts[0]),
            *map(self._tab, tabs.grid(len(self.courses)), self.courses),
            Label(about.inset(UNIT, 0), self._about(), theme.BODY, theme.MUTED),
            Label(best.inset(UNIT, UNIT / 2), self._records(), theme.BODY, theme.YELLOW),
            play_button(play, self.say("play.start"), self._play),
            *self.footer(footer),
        ]

    def _tab(self, box: Box, course: CourseKind) -> Button:
        choose = partial(self._choose_and_keep, course)
        return Button(
            box, course, self.say(f"course.{course}"), choose, selected=course is self.course
        )

    def _about(self) -> str:
        name = wording.course_name(self.say, self.challenge)
        return self.say(f"{self.place}.{self.course}", name=name)

    def _records(self) -> str:
        saved = self.session.save.saved
        bests = {
            "result.best": records.best_merit(saved, self.challenge),
            "result.old_best": records.old_score(saved, self.challenge),
        }
        return wording.joined(
            *(self.say(key, amount=f"{best:,}") for key, best in bests.items() if best)
        )


class CampaignPicker(CoursePicker):
    name = "courses"
    place = "campaign"
    courses = CourseKind.CLASSIC, CourseKind.SHUFFLE, CourseKind.DAILY
    attempt = CampaignScreen
    make_challenge = staticmethod(campaign_challenge)
    sky = music = "waltz"
    footer_height = ROW + LINE + UNIT

    def footer(self, box: Box) -> list[Widget]:
        row, caption = box.bottom(ROW)
        reached = max(1, self.session.save.saved.stage_reached)
        return [
            Label(caption.bottom(LINE)[0], self.say("practice.text"), theme.SMALL, theme.MUTED),
            *(
                Button(
                    cell,
                    f"stage-{stage}",
                    self.say(f"stage.{stage}"),
                    partial(self._practise, stage),
                    enabled=stage <= reached,
                )
                for stage, cell in enumerate(row.grid(STAGES), 1)
            ),
        ]

    def _practise(self, stage: int) -> None:
        screen = PracticeScreen(self.session, self.challenge, stage, came_from=self)
        self.session.navigator.show(screen)


class EndlessPicker(CoursePicker):
    name = "endless-courses"
    place = "endless"
    courses = CourseKind.SHUFFLE, CourseKind.DAILY
    attempt = EndlessScreen
    make_challenge = staticmethod(endless_challenge)
    sky = music = "endless"
