"""The path that the balls are about to take, worked out a little at a time."""

from game.physics import Simulation
from game.play.dodge import Waypoint
from game.ui.toolkit import pacing
from game.ui.views.marks import Paths
from game.ui.views.trails import thinned

_STEPS_TO_A_POINT = 12
_MOST_POINTS = 700


class Forecast:
    def __init__(self, simulation: Simulation, horizon: float) -> None:
        """`horizon` is in simulated seconds. The engine's path is exact, so this is no guess."""
        self._ahead, self._horizon = simulation.copy(), horizon
        self._points: list[Waypoint] = [(simulation.t, simulation.state)]
        self._slices = 0

    def update(self, now: float) -> bool:
        """Look ahead from `now`, and say whether there is more to show."""
        while len(self._points) > 1 and self._points[1][0] <= now:
            del self._points[0]
            self._slices = 0
        until = now + self._horizon
        if self._full or self._ahead.t >= until:
            return False
        pacing.work(lambda: self._extend(until))
        return True

    @property
    def _full(self) -> bool:
        return len(self._points) > _MOST_POINTS or self._slices > _MOST_POINTS

    def _extend(self, until: float) -> bool:
        since = self._ahead.t
        progress = self._ahead.advance(until, pacing.SLICE)
        path = [*progress.waypoints(since, self._ahead.t), (self._ahead.t, self._ahead.state)]
        self._points += thinned(path, progress.events, _STEPS_TO_A_POINT)
        self._slices += 1
        return progress.finished or self._full

    def mark(self) -> Paths:
        return Paths(self._points)
