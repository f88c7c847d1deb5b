"""The title screen, with the balls moving behind it."""

from dataclasses import replace
from functools import partial

from game.formats import bundled
from game.formats.courses import campaign_challenge
from game.physics import Simulation
from game.play.challenge import record_name
from game.play.courses import Course
from game.play.modes import practice
from game.play.modes.campaign import STAGES
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.dialogs.choices import Choice, ChoicesDialog
from game.ui.screens.dialogs.menu import MODES, dialog_buttons, place_button
from game.ui.screens.play.practice import PracticeScreen
from game.ui.screens.play.stage import stage_name
from game.ui.screens.runs import fresh_seed, today
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import PANEL_WIDTH, Page
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.camera import Bounds
from game.ui.views.world_view import WorldView

_TIME_SCALE = 0.22
_SHORT_SIDE = 420
_LOGO_HEIGHT = 3.5 * ROW
_MENU_HEIGHT = 4 * ROW + 2 * LINE + UNIT


class TitleScreen(Screen):
    name = "title"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._fill(Box(0, 0, 1, 1))

    def _fill(self, page: Box) -> None:
        """Let the balls bounce off the edges of the page, whatever its shape."""
        self._page, scale = page, _SHORT_SIDE / min(page.w, page.h)
        size = page.w * scale, page.h * scale
        world = replace(bundled.scene("periodic").world, box=size, collisions="normal")
        self._simulation = Simulation(world)
        self._view = WorldView(world, self.session.appearance, Bounds.about_origin(*size))
        self._view.walls, self._view.time_scale = (), 2 * _TIME_SCALE

    @property
    def moving(self) -> bool:
        return True

    def update(self, dt: float) -> bool:
        simulation = self._simulation
        events = simulation.advance(simulation.t + dt * _TIME_SCALE).events
        self._view.follow([(simulation.t, simulation.state)], events)
        self._view.animate(dt)
        return True

    def widgets(self, page: Page) -> list[Widget]:
        if page.box != self._page:
            self._fill(page.box)
        if page.landscape and not page.roomy:
            menu, logo = page.safe.centred(2.3 * PANEL_WIDTH, _MENU_HEIGHT).right(PANEL_WIDTH)
        else:
            column = page.safe.centred(PANEL_WIDTH + ROW, _LOGO_HEIGHT + ROW + _MENU_HEIGHT)
            menu, logo = column.bottom(_MENU_HEIGHT)
            logo = logo.top(_LOGO_HEIGHT)[0]
        return [
            self._view.picture(page.box),
            *self._logo(logo.centred(logo.w - 2 * UNIT, _LOGO_HEIGHT)),
            *self._menu(menu.centred(PANEL_WIDTH, _MENU_HEIGHT)),
        ]

    def _logo(self, box: Box) -> list[Widget]:
        first, rest = box.top(ROW)
        second, tagline = rest.top(1.75 * ROW)
        return [
            Label(first, "TWO-BODY", theme.BANNER),
            Label(second, "DODGE", theme.HUGE, theme.YELLOW),
            Label(tagline, self.say("title.tagline"), theme.BODY, theme.MUTED),
        ]

    def _menu(self, box: Box) -> list[Widget]:
        session = self.session
        start, rest = box.top(ROW + 2 * UNIT)
        courses, rest = rest.top(ROW)
        best, rest = rest.top(LINE + UNIT)
        modes, extras = rest.bottom(2 * ROW)[0].rows(2)
        stages, *dialogs = extras.grid(4)
        return [
            Button(
                start,
                "campaign",
                self.say("screen.campaign"),
                partial(session.navigator.go, "campaign"),
                icon="play",
                primary=True,
                shortcuts=(Action.CONFIRM,),
            ),
            *(
                Button(
                    cell,
                    course,
                    self.say(f"course.{course}"),
                    partial(setattr, session, "course", course),
                    selected=course is session.course,
                )
                for cell, course in zip(courses.grid(len(Course)), Course, strict=True)
            ),
            Label(best, self._about_course(), theme.BODY, theme.MUTED),
            *(place_button(session, *pair) for pair in zip(modes.grid(3), MODES[1:], strict=True)),
            Button(stages, "practice", self.say("screen.practice"), self._offer_practice),
            *dialog_buttons(session, dialogs),
        ]

    def _about_course(self) -> str:
        course = self.session.course
        about = self.say(f"course.{course}_text")
        best = self.session.save.saved.records.get(record_name(course.name_on(today())))
        return about if best is None else f"{about} · {self.say('result.best')} {best:,}"

    def _offer_practice(self) -> None:
        session = self.session
        run = campaign_challenge(session.course, today(), fresh_seed())
        reached = max(1, session.save.saved.stage_reached)
        if session.last_run and session.last_run.course == run.course:
            run = session.last_run  # on Shuffle, the layouts just played

        def practise(stage: int) -> None:
            session.navigator.show(PracticeScreen(session, practice.challenge(run, stage)))

        choices = [
            Choice(
                f"stage-{stage}",
                stage_name(session, stage),
                partial(practise, stage),
                enabled=stage <= reached,
            )
            for stage in range(1, STAGES + 1)
        ]
        heading, text = self.say("screen.practice"), self.say("practice.text")
        session.navigator.open(ChoicesDialog(session, "stages", heading, choices, text))
