"""What a simulation is working through while its clock all but stands still."""

from collections.abc import Iterable

from game.lab import wedge
from game.physics import Event, World

_LEAST_RATTLE = 4


class Backlog:
    """The collisions since the simulation last kept up with the screen."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.clear()

    def clear(self) -> None:
        self.done = 0
        self._latest: list[tuple[int, ...]] = []

    def add(self, events: Iterable[object]) -> None:
        contacts = [event.balls for event in events if isinstance(event, Event)]
        self.done += len(contacts)
        self._latest = (self._latest + contacts)[-_LEAST_RATTLE:]

    @property
    def expected(self) -> int | None:
        """About how many there will be, if a light ball is rattling between a wall and another."""
        kinds = sorted(set(self._latest), key=len)
        if len(self._latest) < _LEAST_RATTLE or list(map(len, kinds)) != [1, 2]:
            return None
        (inner,), pair = kinds
        if inner not in pair:
            return None
        outer = pair[0] if pair[1] == inner else pair[1]
        balls = self._world.balls
        total = wedge.collisions(wedge.angle(balls[outer].mass, balls[inner].mass))
        return total if total >= self.done else None
