"""What a film needs from a run. All is kept before a frame is drawn, so that the view fits it."""

from array import array
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from game.analysis.run import MAX_ROWS, LimitError
from game.analysis.trajectory import Array
from game.lab.sampling import Sample
from game.physics import Event, Tally, energy, kinetic_energy
from game.physics.world import State
from game.play.scene import Scene

MOST_WITH_TRAILS = 12
_TRAIL_SAMPLES = 3
"""In each frame, so that a trail bends smoothly."""


class Format(NamedTuple):
    name: str
    size: tuple[int, int]
    frame_rate: int
    longest: int
    """In seconds."""


class Impacts(NamedTuple):
    """An entry in each array for each collision that can be seen."""

    t: Array
    seconds: Array
    """Into the film."""
    x: Array
    y: Array
    kick: Array
    """The larger change of velocity."""
    balls: Array
    """1 for a wall, 2 for a pair."""


class Footage(Sequence[Sample]):
    """The film plays at the scene's `time_scale`. Raises LimitError if too short or long."""

    def __init__(self, scene: Scene, until: float, film_format: Format) -> None:
        self.scene, self.until, self.format = scene, until, film_format
        count, rate = len(scene.world.balls), film_format.frame_rate
        seconds, longest = (
            until / scene.time_scale,
            min(film_format.longest, MAX_ROWS // count // rate),
        )
        if seconds > longest:
            raise LimitError(
                f"the film would last {seconds:.4g} s, past its limit of {longest} s; stop by "
                f"t = {longest * scene.time_scale:g}, or raise the scene's time_scale"
            )
        if seconds * rate < 1:
            raise LimitError(
                f"the film would last {seconds:.2g} s, less than a frame; "
                "stop later, or lower the scene's time_scale"
            )
        self._frames = round(seconds * rate) + 1
        self.has_trails = count <= MOST_WITH_TRAILS
        self._samples_in_frame = _TRAIL_SAMPLES if self.has_trails else 1
        self.times = np.linspace(0, until, (self._frames - 1) * self._samples_in_frame + 1)
        self.trusted_until: float | None = None
        self._motions, self._taken = np.empty((len(self.times), count, 4)), 0
        self._tally, self._impacts = Tally(scene.world), array("d")

    def take(self, _t: float, state: State) -> None:
        self._motions[self._taken] = state
        self._taken += 1

    def note(self, events: list[Event]) -> None:
        for event in filter(self._tally.add, events):
            kick = max(map(event.kick, event.balls))
            self._impacts.extend((event.t, *event.point, kick, len(event.balls)))

    # Once the run is over.

    def __len__(self) -> int:
        return self._frames

    def __getitem__(self, frame: Any) -> Any:
        """The `Sample` that a frame shows."""
        t, state = self._sample(frame * self._samples_in_frame)
        return Sample(t, state, self.collisions_until(t))

    def time_of(self, frame: int) -> float:
        return float(self.times[frame * self._samples_in_frame])

    def path_to(self, frame: int) -> list[tuple[float, State]]:
        """The samples since the frame before."""
        last = frame * self._samples_in_frame
        return [self._sample(k) for k in range(max(0, last - self._samples_in_frame + 1), last + 1)]

    def _sample(self, index: int) -> tuple[float, State]:
        return float(self.times[index]), tuple(map(tuple, self._motions[index].tolist()))

    def extremes(self) -> list[State]:
        """Each ball's least coordinates, and its greatest."""
        return [
            tuple(map(tuple, extreme(self._motions, axis=0).tolist()))
            for extreme in (np.min, np.max)
        ]

    def collisions_until(self, t: float) -> int:
        return int(self.impacts.t.searchsorted(t, "right"))

    def energy_at(self, frame: int) -> float:
        """0 where it is only the rounding of larger terms."""
        world, (_, state) = self.scene.world, self._sample(frame * self._samples_in_frame)
        total = energy(world, state)
        return total if abs(total) > 1e-9 * kinetic_energy(world, state) else 0.0

    @cached_property
    def impacts(self) -> Impacts:
        t, x, y, kick, balls = np.array(self._impacts).reshape(-1, 5).T.copy()
        seconds = t / self.until * (self._frames - 1) / self.format.frame_rate
        return Impacts(t, seconds, x, y, kick, balls)
