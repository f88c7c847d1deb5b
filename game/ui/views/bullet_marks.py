"""Bullets, and the sparks that look like them."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from game.play import bullets, sparks
from game.play.arena import SIDE
from game.ui.graphics.pen import Pen
from game.ui.views.camera import Camera
from game.ui.views.marks import Mark

_TICKS_TO_A_LOOK = 3
"""A new bullet's picture changes this often, until it has settled."""
_FLARE_TICKS = 9
_SETTLED = 2.0
_SMALLEST_RADIUS = 1.3
"""In points, for thumbnails."""
_BORN = attrgetter("born")


@dataclass
class BulletMarks(Mark):
    """All of them in one command, which the painter moves between ticks and gives tails."""

    motions: Sequence[float]
    """Four numbers to a bullet, as in a `Swarm`."""
    runs: Sequence[tuple[int, float]]
    """How many of them in turn have each readiness."""
    ticks_on: float = 0.0
    """From `motions` to the moment shown, which is usually a little before."""
    opacity: float = 1.0

    @classmethod
    def of(cls, swarm: bullets.Swarm, ticks_on: float = 0.0) -> "BulletMarks":
        tags, runs, end = swarm.tags, [], len(swarm.tags)
        while end:
            age = swarm.tick - tags[end - 1].born
            readiness = _readiness(age, bullets.HOLLOW_TICKS)
            earliest = tags[end - 1].born - (_TICKS_TO_A_LOOK - 1 - age % _TICKS_TO_A_LOOK)
            start = 0 if readiness == _SETTLED else bisect_left(tags, earliest, key=_BORN)
            runs.append((end - start, readiness))
            end = start
        return cls(swarm.motions, runs[::-1], ticks_on)

    @classmethod
    def armed(cls, swarm: bullets.Swarm, ticks_on: float = 0.0) -> "BulletMarks":
        """All solid whatever their age, for a preview."""
        return cls(swarm.motions, [(len(swarm.tags), _SETTLED)], ticks_on)

    @classmethod
    def of_sparks(cls, flying: Sequence[sparks.Spark], ticks_on: float) -> "BulletMarks":
        motions = [number for spark in flying for number in spark[:4]]
        looks = [_readiness(max(0, spark.age - 1), sparks.HOLLOW_TICKS) for spark in flying]
        return cls(motions, [(len([*run]), look) for look, run in groupby(looks)], ticks_on)

    def disarmed(self, opacity: float) -> "BulletMarks":
        """As they fade once the stage is won."""
        return BulletMarks(self.motions, [(len(self.motions) // 4, 0.0)], self.ticks_on, opacity)

    def draw(self, pen: Pen, camera: Camera) -> None:
        if not self.motions:
            return
        radius = max(_SMALLEST_RADIUS, bullets.RADIUS * camera.scale)
        side = SIDE * camera.scale
        with pen.clipped((*camera.place(-SIDE / 2, SIDE / 2), side, side)), pen.faded(self.opacity):
            pen.bullets(self.motions, self.runs, radius, self.ticks_on, SIDE / 2, camera)


def _readiness(age: int, hollow_ticks: int) -> float:
    """From 0 to 1 while it is hollow, and on to 2 as the flare of its arming dies."""
    age -= age % _TICKS_TO_A_LOOK
    if age < hollow_ticks:
        return age / hollow_ticks
    return min(_SETTLED, 1 + (age - hollow_ticks) / _FLARE_TICKS)
