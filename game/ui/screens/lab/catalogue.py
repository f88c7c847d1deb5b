"""The Lab's list of experiments, by topic."""

from dataclasses import replace
from functools import partial
from math import ceil, hypot
from random import Random

from game.lab.catalogue import EXPERIMENTS, TOPICS
from game.lab.experiment import Experiment
from game.lab.scenario import Scenario
from game.physics import World
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.dialogs.choices import Choice, ChoicesDialog
from game.ui.screens.dialogs.menu import menu_button
from game.ui.screens.dialogs.sharing import offer_open
from game.ui.screens.editor.set_ups import SetUpsDialog
from game.ui.screens.lab import words
from game.ui.screens.lab.experiment import ExperimentScreen
from game.ui.screens.lab.saving import changed_versions
from game.ui.screens.lab.view_options import lab_sky
from game.ui.screens.session import Session, SessionScreen
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.thumbnail import Thumbnail

_MOST_BALLS_SKETCHED = 30
_VERSIONS_ON_A_PAGE = 3
_MOST_IN_A_TOPIC = max(map(len, TOPICS.values()))


class LabScreen(SessionScreen):
    name = "lab"

    def __init__(self, session: Session, came_back_from: str = "") -> None:
        super().__init__(session)
        topics = (
            topic for topic, group in TOPICS.items() if EXPERIMENTS.get(came_back_from) in group
        )
        self._topic = next(topics, next(iter(TOPICS)))
        self._versions = {
            name: list(changed_versions(session.save.saved, experiment).values())
            for name, experiment in EXPERIMENTS.items()
        }

    @property
    def sky(self) -> str:
        return lab_sky(self.session)

    def widgets(self, page: Page) -> list[Widget]:
        bar, body = page.safe.top(ROW)
        menu, bar = bar.left(ROW)
        own, bar = bar.right(1.8 * ROW)
        mine, heading = bar.right(2.6 * ROW)
        all_fit = page.landscape and page.roomy and body.w >= 20 * ROW
        return [
            Label(heading.inset(UNIT, 0), self.announcement, theme.HEADING, align="left"),
            *(self._every_topic(body) if all_fit else self._one_topic(body, page.landscape)),
            Button(own, "open", self.say("lab.own"), partial(offer_open, self.session)),
            menu_button(self.session, menu),
            Button(mine, "set-ups", self.say("screen.set_ups"), self._show_set_ups),
        ]

    def _show_set_ups(self) -> None:
        self.session.navigator.open(SetUpsDialog(self.session))

    def _enter(self, scenario: Scenario) -> None:
        self.session.navigator.show(ExperimentScreen(self.session, scenario))

    def _every_topic(self, box: Box) -> list[Widget]:
        widgets: list[Widget] = []
        for row, (topic, group) in zip(box.rows(len(TOPICS)), TOPICS.items(), strict=True):
            heading, cards = row.bottom(row.h - UNIT)[0].top(LINE)
            name = self.say(f"topic.{topic}")
            widgets.append(Label(heading.inset(UNIT, 0), name, theme.CONTROL, theme.ACCENT, "left"))
            for cell, experiment in zip(cards.grid(_MOST_IN_A_TOPIC), group, strict=False):
                widgets += self._card(cell, experiment)
        return widgets

    def _one_topic(self, box: Box, landscape: bool) -> list[Widget]:
        tabs, cards = box.top(ROW)
        widgets: list[Widget] = []
        for cell, topic in zip(tabs.grid(len(TOPICS)), TOPICS, strict=True):
            choose, name = partial(setattr, self, "_topic", topic), self.say(f"topic.{topic}")
            widgets.append(
                Button(cell, f"topic-{topic}", name, choose, selected=topic == self._topic)
            )
        columns = 5 if landscape else 2
        rows = ceil(_MOST_IN_A_TOPIC / columns)
        cards = cards.bottom(cards.h - UNIT)[0].top(min(cards.h - UNIT, rows * 3.5 * ROW))[0]
        for cell, experiment in zip(cards.grid(columns, rows), TOPICS[self._topic], strict=False):
            widgets += self._card(cell, experiment)
        return widgets

    def _card(self, box: Box, experiment: Experiment) -> list[Widget]:
        label, picture = box.inset(UNIT).bottom(1.6 * LINE)
        name = self.say(f"scene.{experiment.name}")
        card = Button(box, experiment.name, on_press=partial(self._choose, experiment, name))
        widgets = [card, Label(label, name, theme.BODY)]
        if self._versions[experiment.name]:
            tag, picture = picture.inset(UNIT / 2, 0).top(2.6 * UNIT)
            widgets.append(Label(tag, self.say("lab.changed"), theme.SMALL, theme.YELLOW, "right"))
        return [*widgets, Thumbnail(picture.inset(UNIT / 2), _sketch(experiment.base))]

    def _choose(self, experiment: Experiment, name: str, first: int = 0) -> None:
        """Open it, or ask which version. `first` is how many newer ones have been offered."""
        original = partial(self._enter, Scenario.of(experiment))
        if not (versions := self._versions[experiment.name]):
            original()
            return
        say, left = self.say, versions[first:]
        fits = len(left) <= _VERSIONS_ON_A_PAGE
        shown = left if fits else left[: _VERSIONS_ON_A_PAGE - 1]
        choices = [
            Choice(
                f"yours-{number}",
                words.version_name(say, version) if versions[1:] else say("lab.open_yours"),
                partial(self._enter, version),
            )
            for number, version in enumerate(shown, first + 1)
        ]
        if not fits:
            older = partial(self._choose, experiment, name, first + len(shown))
            choices.append(Choice("older", say("lab.older"), older))
        choices.append(Choice("original", say("lab.open_original"), original))
        dialog = ChoicesDialog(self.session, "message", name, choices, say("lab.changed_text"))
        self.session.navigator.open(dialog)


def _sketch(world: World) -> World:
    """Few enough balls and arrows for a thumbnail."""
    fastest = max(hypot(ball.vx, ball.vy) for ball in world.balls)
    is_crowd, balls = len(world.balls) > _MOST_BALLS_SKETCHED, []
    for ball in Random(1).sample(world.balls, _MOST_BALLS_SKETCHED) if is_crowd else world.balls:
        has_arrow = not is_crowd and hypot(ball.vx, ball.vy) > fastest / 20
        balls.append(ball if has_arrow else replace(ball, vx=0.0, vy=0.0))
    return replace(world, balls=tuple(balls))
