"""Plays a scenario's timeline: forward, by collisions, or from any moment."""

from collections.abc import Callable
from math import hypot

from game.lab.charts import chart
from game.lab.experiment import Measurement
from game.lab.scenario import Scenario
from game.physics import Event
from game.physics.world import State
from game.ui.audio.listener import Listener
from game.ui.graphics import theme
from game.ui.screens.session import Session
from game.ui.toolkit import pacing
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Picture
from game.ui.views.camera import Bounds, bounds_around
from game.ui.views.marks import Arrow, Cross, Mark, Paths, ghosts
from game.ui.views.plot import Plot
from game.ui.views.world_view import WorldView

_MOST_EVENTS_SHOWN_AT_ONCE = 64
_ARROW_SHARE_OF_VIEW = 0.12


class Playback:
    def __init__(self, session: Session, scenario: Scenario, speed: float = 1.0) -> None:
        self._session, self.scenario, self.speed = session, scenario, speed
        self.timeline = scenario.timeline()
        self.measurements: list[Measurement] = []
        self.t, self.playing = 0.0, False
        self.waiting = False
        """Whether playback has caught up with a timeline that is still being made."""
        self._plots: dict[str, Plot] = {}
        self.view = WorldView(scenario.scene.world, session.appearance)
        self._listener = Listener(session.speaker, scenario.scene.world.start)
        self._record()
        self._frame_the_run()

    def _record(self) -> None:
        if pacing.work(self.timeline.extend):
            self._frame_the_run()
            self.measurements = self.scenario.measurements(self.timeline)

    def once_recorded(self, then: Callable[[], object]) -> None:
        def job() -> bool:
            if not self.timeline.finished:
                self._record()
                return False
            then()
            return True

        self._session.jobs.append(job)
        if not self.timeline.finished:
            self._session.notify(self._session.say("lab.timeline"))

    def _frame_the_run(self) -> None:
        world, samples = self.timeline.world, self.timeline.samples
        if world.box:
            self.view.bounds = Bounds.about_origin(world.box[0] * 1.04, world.box[1] * 1.04)
        else:
            # A wall is endless, and its two points may be anywhere on it, unless they are corners.
            corners = [point for wall in world.walls for point in (wall.start, wall.end)]
            shared = [point for point in corners if corners.count(point) > 1]
            self.view.bounds = bounds_around(world, [s.state for s in samples], shared)
        self._top_speed = max(hypot(*ball[2:]) for s in samples for ball in s.state) or 1.0
        self._jump(self.t)

    def update(self, dt: float) -> bool:
        timeline = self.timeline
        changed = not timeline.finished or self.playing or self.view.effects.active
        if not timeline.finished:
            self._record()
        self.waiting = False
        if self.playing:
            self.view.time_scale = self.scenario.scene.time_scale * self.speed
            self._play_until(min(timeline.end, self.t + dt * self.view.time_scale))
            if self.t >= timeline.end:
                self.playing = self.waiting = not timeline.finished
        if changed:
            self.view.animate(dt)
        return changed

    def _play_until(self, t: float) -> None:
        timeline = self.timeline
        events = timeline.events[timeline.count_until(self.t) : timeline.count_until(t)]
        state = timeline.state_at(t)
        self.t = t
        self.view.follow([(t, state)], events)
        self._listener.hear(events, state, self.view.bounds.span, self.view.time_scale)
        self._mark(state)

    def _jump(self, t: float) -> None:
        state = self.timeline.state_at(t) if t else self.timeline.world.start
        self.t = t
        self.view.jump(t, state)
        self._mark(state)

    def toggle(self) -> None:
        if self.timeline.finished and self.t >= self.timeline.end:
            self._jump(0.0)
        self.playing = not self.playing

    def seek(self, share: float) -> None:
        self._jump(min(self.timeline.end, share * self.timeline.duration))

    @property
    def can_step(self) -> bool:
        return self.timeline.count_until(self.t) < len(self.timeline.events)

    def step(self) -> None:
        """Stop at the next collision."""
        collision = self.timeline.events[self.timeline.count_until(self.t)]
        self.playing = False
        self._play_until(collision.t)
        self._jump(collision.t)

    def collision(self) -> list[Event]:
        """The impulses of the latest collision, or of the first if none has happened yet."""
        timeline = self.timeline
        latest = max(0, timeline.count_until(self.t) - 1)
        return timeline.instant(latest) if timeline.events else []

    def _mark(self, state: State) -> None:
        timeline, bounds = self.timeline, self.view.bounds
        world = timeline.world
        marks: list[Mark] = []
        if len(world.balls) == 1 and not world.uniform_gravity:
            bounces = timeline.events[: timeline.count_until(self.t)][-_MOST_EVENTS_SHOWN_AT_ONCE:]
            start = [(0.0, world.start)] if len(bounces) < _MOST_EVENTS_SHOWN_AT_ONCE else []
            path = [*start, *((event.t, event.before) for event in bounces), (self.t, state)]
            marks.append(Paths(path, fading=False))
        if ghost := timeline.ghost_at(self.t):
            marks += ghosts(world, ghost)
        elif not world.mutual_gravity:
            size = max(bounds.right - bounds.left, bounds.top - bounds.bottom)
            marks += self._arrows(state, _ARROW_SHARE_OF_VIEW * size / self._top_speed)
        if len(timeline.events) == timeline.count_until(self.t) == 1:
            marks.append(Cross(timeline.events[0].point))  # more than one would be clutter
        self.view.marks = marks

    def _arrows(self, state: State, seconds: float) -> list[Arrow]:
        """Velocities, from each ball's edge."""
        arrows = []
        for index, (x, y, vx, vy) in enumerate(state):
            if (speed := hypot(vx, vy)) > 0.01 * self._top_speed:
                edge = self.timeline.world.balls[index].radius / speed
                start, tip = ((x + vx * t, y + vy * t) for t in (edge, edge + seconds))
                arrows.append(Arrow(start, tip, theme.ball_colour(index)))
        return arrows

    def plot(self, index: int, box: Box, until: float | None = None) -> Picture:
        """The scenario's charts go round, so any `index` is one of them."""
        timeline, charts = self.timeline, self.scenario.charts
        name = charts[index % len(charts)]
        if name not in self._plots:
            span = 0.0, timeline.duration
            self._plots[name] = Plot(chart(name, timeline.world), span, self._session.say)
        return self._plots[name].picture(box, timeline.samples, until or self.t)
