"""Plays a scenario: in time, by frames or collisions either way, or from any moment."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from operator import attrgetter
from time import perf_counter

from game.lab.annotations import Annotation
from game.lab.exact_times import exact_times
from game.lab.experiment import Measurement
from game.lab.playhead import Playhead
from game.lab.scenario import Scenario
from game.physics import Event
from game.ui.screens.timeline_player import TimelinePlayer
from game.ui.toolkit import pacing

FRAME = 1 / 60
_MOST_BALLS_RUN_AHEAD = 64
_AMPLE_LEAD = 0.5
"""Seconds on screen. With this much worked out, playing leaves most of a frame for drawing."""
_SPARE_SHARE = 0.06
"""What the work then gets of a frame, on average."""


class ScenarioPlayback(TimelinePlayer[Playhead]):
    """Adds what only a run with an end has: seeking, steps, and results that are worked out ahead
    of the playhead, a few milliseconds in each frame."""

    def __init__(self, scenario: Scenario, speed: float = 1.0) -> None:
        self.scenario, self.timeline = scenario, scenario.timeline()
        super().__init__(Playhead(self.timeline), speed * scenario.time_scale)
        self._speed, self._asked = speed, False
        world = scenario.world
        self._is_gas = len(world.balls) > _MOST_BALLS_RUN_AHEAD and not world.uniform_gravity
        self.measurements: list[Measurement] = []
        self.remark = ""
        self.annotations: list[Annotation] = []
        self.ready = False
        """Whether the run and all that follows from it have been worked out."""
        self._exact_times: list[str] = []
        self._work = self._steps()
        self._move: Callable[[], bool] | None = None
        """A jump or step, tried at each frame until the timeline has got that far."""
        self._passed: list[Event] = []
        self._allowance = 0.0

    def _steps(self) -> Iterator[None]:
        while not (self.timeline.extend() and self.timeline.check()):
            yield
        self.measurements = self.scenario.measurements(self.timeline)
        self.remark = self.scenario.remark(self.timeline, self.measurements)
        yield
        self.annotations = self.scenario.annotations(self.timeline)
        if len(self.scenario.space.axes) == 2:
            for text in exact_times(self.timeline.world, self.timeline.events):
                self._exact_times.append(text)
                yield
        self.ready = True

    def work(self, dt: float = 0.0) -> bool:
        """Do a frame's share, and say whether all is ready."""
        if self.playing and self._is_gas and not self.timeline.finished:
            return False  # working ahead simulates the run twice, which is too slow here
        started = perf_counter()
        self._allowance = min(0.0, self._allowance) + _SPARE_SHARE * max(dt, FRAME)
        while not self.ready and (spent := perf_counter() - started) < pacing.PHYSICS_SECONDS:
            if self._can_wait() and spent >= self._allowance:
                self._allowance -= spent
                break
            next(self._work, None)
        return self.ready

    def _can_wait(self) -> bool:
        lead = self.timeline.end - self.playhead.t
        return self.playing and (self.timeline.finished or lead > _AMPLE_LEAD * self.time_scale)

    @property
    def speed(self) -> float:
        """As a multiple of the scene's own time scale."""
        return self._speed

    @speed.setter
    def speed(self, speed: float) -> None:
        self._speed, self.time_scale = speed, speed * self.scenario.time_scale

    def update(self, dt: float) -> bool:
        """Let `dt` seconds pass, and say whether there is anything new to show."""
        was_ready, changed = self.ready, self.playing or self._move is not None or self.slowed
        self.work(dt)
        if self._move:
            held_up = not self._move()
            self._move = self._move if held_up else None
            self.note_delay(dt, held_up)
        else:
            self._passed += self.play(dt).events
        return changed or self.ready != was_ready

    def take_passed(self) -> list[Event]:
        """The collisions played or stepped through since the last call."""
        passed, self._passed = self._passed, []
        return passed

    def toggle(self) -> None:
        if self.playhead.at_end:
            self.playhead.move_to(0)
        self.playing, self._move = not self.playing, None

    def seek(self, t: float) -> None:
        def move() -> bool:
            self.playhead.move_to(t)
            return self.timeline.finished or self.playhead.t >= t

        self._move = move

    def rewind(self) -> None:
        self.playing, self._move = False, None
        self.playhead.move_to(0)

    def reveal(self) -> None:
        self.playing, self._asked = False, True
        self.seek(self.timeline.duration)

    def step_frame(self, direction: int) -> None:
        self.playing = False
        self.seek(self.playhead.t + direction * FRAME * self.time_scale)

    def step_on(self) -> None:
        """To the next collision, or to the end if there is none."""

        def move() -> bool:
            if impulses := self.playhead.next_collision():
                self._passed += impulses
            elif self.timeline.finished:
                self.playhead.move_to(self.timeline.end)
            return bool(impulses) or self.timeline.finished

        self.playing, self._move = False, move

    def step_back(self) -> None:
        """To the previous collision, or to the start if there is none."""

        def move() -> bool:
            self.playhead.previous_collision()
            return True

        self.playing, self._move = False, move

    def results(self) -> list[Measurement]:
        """Those that have happened."""
        return [found for found in self.measurements if self.playhead.has_seen(found.t)]

    @property
    def answered(self) -> bool:
        experiment = self.scenario.experiment
        if experiment and not experiment.answers_question(self.scenario.values):
            return self._asked
        if self.playhead.has_seen_all:
            return self.ready or experiment is None
        return 0 < len(self.measurements) == len(self.results())

    def exact_time(self, impulse: Event) -> str:
        """Empty if it is not known, or if it is a whole number."""
        if not self._exact_times or impulse.t > self.timeline.events[len(self._exact_times) - 1].t:
            return ""
        text = self._exact_times[bisect_left(self.timeline.events, impulse.t, key=attrgetter("t"))]
        return "" if text.isdigit() else text
