"""Teaches each idea once, at a moment when it can be tried."""

from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple

from game.formats.saves import Saved
from game.play.dodge import Dodge
from game.play.focus import FULL
from game.play.run import Run
from game.play.ship import ticks_in
from game.play.threads import LONGEST_TETHER
from game.ui.screens.play.hud import shows_chain
from game.ui.screens.session import Session
from game.ui.toolkit.actions import Action, chosen_keys, key_label

READING_SECONDS = 3.5
"""A line stays this long even if it is done at once…"""
LONGEST_SECONDS = 8.0
"""…and this long if it is not done."""


class Lesson(NamedTuple):
    is_due: Callable[[Run], object]
    is_done: Callable[[Run], object]


LESSONS = {
    "chain": Lesson(
        lambda run: run.score.chain > 1 and shows_chain(run), lambda run: run.score.best_chain > 2
    ),
    "focus": Lesson(
        lambda run: run.dodge.stretch.bullets.solid or run.dodge.hits,
        lambda run: run.dodge.meter.ticks < FULL,
    ),
    "graze": Lesson(lambda run: run.dodge.stretch.bullets.solid, lambda run: run.dodge.grazes),
    "thread": Lesson(
        lambda run: shows_chain(run) and run.dodge.threads.open_pairs(run.dodge.state),
        lambda run: run.dodge.threads.count,
    ),
}
"""If two are due at once, the earlier comes first."""
_OF_THE_FIRST_STAGE = "chain", "thread"


class Tutor:
    """Has one line at a time. A lesson that a run's end cuts short comes again."""

    def __init__(self, session: Session) -> None:
        self._session, saved = session, session.save.saved
        known = {*saved.lessons, *(_OF_THE_FIRST_STAGE if saved.taught else ())}
        self._to_teach = [name for name in LESSONS if name not in known]
        self._referee: ThreadReferee | None = None
        self.start_afresh()

    def start_afresh(self) -> None:
        self._showing, self._age, self._is_done = "", 0.0, False

    def learn(self, lesson: str) -> None:
        self._session.save.add_progress(Saved(lessons={lesson: True}))

    def update(self, dt: float, run: Run, may_begin: bool) -> None:
        """Call it in each frame of play."""
        fault = self._referee.fault(run.dodge) if self._referee else ""
        if fault and (not self._showing or self._showing.startswith("thread")):
            self._show(fault)
        elif self._showing:
            self._age += dt
            lesson = LESSONS.get(self._showing)
            self._is_done = self._is_done or lesson is None or bool(lesson.is_done(run))
            if self._age >= (READING_SECONDS if self._is_done else LONGEST_SECONDS):
                self._show("")
        elif may_begin and self._to_teach:
            self._show(next((name for name in self._to_teach if LESSONS[name].is_due(run)), ""))

    def _show(self, name: str) -> None:
        if self._showing in self._to_teach:
            self._to_teach.remove(self._showing)
            self.learn(self._showing)
        self._showing, self._age, self._is_done = name, 0.0, False
        if name == "thread":
            self._referee = ThreadReferee()
        if name:
            self._session.host.announce(self.line)

    @property
    def line(self) -> str:
        if self._showing == "focus":
            return self._session.say("tutor.focus", control=self._focus_control())
        return self._session.say(f"tutor.{self._showing}") if self._showing else ""

    def _focus_control(self) -> str:
        session = self._session
        if session.steering.device == "gamepad":
            return session.say("tutor.shoulder")
        if session.steering.device == "touch" or not session.settings.keyboard:
            return session.say("tutor.focus_button")
        key = chosen_keys(session.settings.keys)[Action.FOCUS]
        return key_label(key, session.host.key_legends())


class ThreadReferee:
    """Says why a flight between two balls was no thread. Once one has counted, it says each
    reason only once more."""

    _PATIENCE = ticks_in(0.6)

    def __init__(self) -> None:
        self._dodge: Dodge | None = None
        self._sides: dict[tuple[int, int], bool] = {}
        self._threads, self._due_by = 0, 0
        self._has_counted = False
        self._said: set[str] = set()

    def fault(self, dodge: Dodge) -> str:
        """The name of a line, if there is one to say in this frame."""
        if dodge is not self._dodge:
            self._dodge, self._sides, self._threads, self._due_by = dodge, {}, 0, 0
        span, fault = self._span_crossed(dodge), ""
        if dodge.threads.count > self._threads:
            self._threads, self._due_by, self._has_counted = dodge.threads.count, 0, True
        elif span and dodge.grace:
            fault = "thread_hurt"
        elif span and not dodge.threads.ready:
            fault = "thread_spent"
        elif span >= LONGEST_TETHER:
            fault = "thread_wide"
        elif span:
            self._due_by = dodge.ticks + self._PATIENCE
        elif 0 < self._due_by <= dodge.ticks:
            fault, self._due_by = "thread_hurt" if dodge.grace else "thread_short", 0
        if fault in self._said:
            return ""
        if self._has_counted:
            self._said.add(fault)
        return fault

    def _span_crossed(self, dodge: Dodge) -> float:
        """How far apart the two balls are that the ship has just flown between, or else 0."""
        balls, span = [complex(x, y) for x, y, _, _ in dodge.state], 0.0
        for first, second in combinations(range(len(balls)), 2):
            tether = balls[second] - balls[first]
            seen = (complex(*dodge.ship) - balls[first]) / tether  # the balls are at 0 and 1
            side = seen.imag > 0
            if self._sides.get((first, second), side) != side and 0 < seen.real < 1:
                span = abs(tether)
            self._sides[first, second] = side
        return span if dodge.ship != dodge.previous_ship else 0.0
