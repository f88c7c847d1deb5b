"""A scene's bullets, flown a tick at a time as the game flies them."""

from math import floor

from game.analysis.progress import OnProgress
from game.analysis.run import LimitError
from game.physics import Simulation
from game.play.bullets import Ballistics, Swarm
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND

MAX_TICKS = 60_000


class Barrage:
    """Raises LimitError if `until` is too many ticks away.

    It simulates the balls for itself, with no limit: ask only for times that a run has reached.
    """

    def __init__(self, scene: Scene, until: float, on_progress: OnProgress | None = None) -> None:
        self.tick_length = scene.time_scale / TICKS_PER_SECOND
        self._ticks, self._on_progress = self._ticks_in(until), on_progress
        if self._ticks > MAX_TICKS:
            raise LimitError(
                f"bullets are flown for at most {MAX_TICKS:,} ticks; "
                f"stop by t = {MAX_TICKS * self.tick_length:g}"
            )
        self._simulation = Simulation(scene.world)
        self._ballistics = Ballistics(scene.bullets, scene.world, scene.time_scale)
        self._swarm = self._ballistics.first()

    def at(self, t: float) -> Swarm:
        """As of the last whole tick by `t`, which may not be earlier than last time."""
        simulation = self._simulation
        for tick in range(self._swarm.tick, self._ticks_in(t)):
            simulation.advance(simulation.t + self.tick_length)
            self._swarm = self._ballistics.after(self._swarm, simulation.state)
            if self._on_progress:
                self._on_progress(tick / self._ticks, "of the bullets' ticks")
        return self._swarm

    def _ticks_in(self, t: float) -> int:
        """A tick that ends at `t` counts, whichever way the division rounds."""
        return floor(t / self.tick_length * (1 + 1e-12))
