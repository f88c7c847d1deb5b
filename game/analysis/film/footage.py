"""What a film needs from a run. All is kept before a frame is drawn, so that the view fits it."""

from array import array
from typing import NamedTuple

import numpy as np

from game.analysis.run import MAX_ROWS, LimitError
from game.analysis.trajectory import Array
from game.physics import Event, energy
from game.physics.world import State
from game.play.scene import Scene

MOST_WITH_TRAILS = 12
_TRAIL_SAMPLES = 6
"""In each frame, so that a trail bends smoothly."""


class Format(NamedTuple):
    name: str
    size: tuple[int, int]
    frame_rate: int
    longest: int
    """In seconds."""


class Impacts(NamedTuple):
    """An entry in each array for each collision."""

    t: Array
    x: Array
    y: Array
    kick: Array
    """The larger change of velocity."""
    balls: Array
    """1 for a wall, 2 for a pair."""


class Footage:
    """The film plays at the scene's `time_scale`. Raises LimitError if that is no fit length."""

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
        self.frames = round(seconds * rate) + 1
        self.has_trails = count <= MOST_WITH_TRAILS
        self.samples_in_frame = _TRAIL_SAMPLES if self.has_trails else 1
        self.times = np.linspace(0, until, (self.frames - 1) * self.samples_in_frame + 1)
        self.motions = np.empty((len(self.times), count, 4))
        self.energies: list[float] = []
        self._impacts = array("d")

    def take(self, _t: float, state: State) -> None:
        self.motions[len(self.energies)] = state
        self.energies.append(energy(self.scene.world, state))

    def note(self, events: list[Event]) -> None:
        for event in events:
            kick = max(map(event.kick, event.balls))
            self._impacts.extend((event.t, *event.point, kick, len(event.balls)))

    def impacts(self) -> Impacts:
        return Impacts(*np.array(self._impacts).reshape(-1, len(Impacts._fields)).T)

    def film_seconds(self, t: Array) -> Array:
        return t / self.until * (self.frames - 1) / self.format.frame_rate
