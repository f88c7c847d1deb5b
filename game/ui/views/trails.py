"""Where the balls have just been, which also says where they are between two ticks."""

from bisect import bisect_left
from collections import deque
from collections.abc import Sequence

from game.physics.world import Point, State
from game.play.track import Waypoint
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.views.camera import Camera

SECONDS = 2.2
"""Real time, in which a slow pair makes most of a turn."""
_JOINT_SECONDS = 0.04
_TAIL_SHARE = 0.22
_MOST_POINTS = 64
_MOST_JOINTS = 120


class Trails:
    def __init__(self, t: float, state: State) -> None:
        self._points: deque[Waypoint] = deque([(t, state)], _MOST_POINTS)
        self._joint_times = [t]
        self._placed: tuple[float, list[Point]] | None = None
        """The last answer of `positions`, which a frame asks for more than once."""
        self._joints = [[(x, y)] for x, y, _, _ in state]
        """For each ball, the points that its ribbons bend at: fewer, and going further back."""

    def extend(self, points: Sequence[Waypoint], time_scale: float) -> None:
        """More than one point at a time means a bounce or a tight curve, so all are joints."""
        self._placed = None
        spacing = 0.0 if points[1:] else _JOINT_SECONDS * time_scale
        for point in points:
            if point[0] > self._points[-1][0]:
                self._points.append(point)
            if point[0] > self._joint_times[-1] + spacing:
                self._add_joint(*point)

    def _add_joint(self, t: float, state: State) -> None:
        self._joint_times.append(t)
        del self._joint_times[:-_MOST_JOINTS]
        for joints, (x, y, _, _) in zip(self._joints, state, strict=True):
            joints.append((x, y))
            del joints[:-_MOST_JOINTS]

    def positions(self, t: float) -> list[Point]:
        if self._placed is None or self._placed[0] != t:
            self._placed = t, self._interpolated(t)
        return self._placed[1]

    def _interpolated(self, t: float) -> list[Point]:
        later_t, later = self._points[-1]
        for earlier_t, earlier in reversed(self._points):
            if earlier_t < t <= later_t:
                share = (t - earlier_t) / (later_t - earlier_t)
                return [
                    (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
                    for a, b in zip(earlier, later, strict=True)
                ]
            if earlier_t <= t:
                return [(x, y) for x, y, _, _ in earlier]
            later_t, later = earlier_t, earlier
        return [(x, y) for x, y, _, _ in later]

    def draw(
        self,
        pen: Pen,
        camera: Camera,
        heads: Sequence[Point],
        radii: Sequence[float],
        now: float,
        length: float,
    ) -> None:
        """To each of `heads`, a thread through the last `length` of time and a short, wide tail."""
        times = self._joint_times
        first, end = bisect_left(times, now - length), bisect_left(times, now)
        tail_start = bisect_left(times, now - _TAIL_SHARE * length) - first
        for index, (head, radius) in enumerate(zip(heads, radii, strict=True)):
            spine = [*self._joints[index][first:end], camera.world_at(*head)]
            colour = theme.ball_colour(index)
            # Dimmed rather than see-through, which would cost pygame a copy of the whole arena.
            pen.ribbon(spine, pen.mix(theme.PANEL, colour, 0.62), min(3.4, 0.5 * radius), 1, camera)
            pen.ribbon(spine[tail_start:], colour, 1.5 * radius, 0.2, camera)
