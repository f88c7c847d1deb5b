"""Stars: where they are, and which one is live."""

from dataclasses import dataclass

from game.physics.world import Point, State
from game.play import ship
from game.play.events import StarExpired, StarTaken
from game.play.rules import Goal, Rules
from game.play.ship import TICKS_PER_SECOND

REACH = 16.0
"""The ship takes a star whose centre is this close to its own at the end of a tick."""
LIFE_TICKS = 4 * TICKS_PER_SECOND
"""How long a star waits, where stars are for score."""


@dataclass(frozen=True)
class FixedStar:
    x: float
    y: float

    def place(self, state: State) -> Point:
        return self.x, self.y


@dataclass(frozen=True)
class RidingStar:
    """With d from the first ball to the second: first + along·d + across·(d turned left)."""

    balls: tuple[int, int]
    """Indices from 0. Files count from 1."""
    along: float
    across: float = 0.0

    def place(self, state: State) -> Point:
        first, second = state[self.balls[0]], state[self.balls[1]]
        dx, dy = second[0] - first[0], second[1] - first[1]
        return (
            first[0] + self.along * dx - self.across * dy,
            first[1] + self.along * dy + self.across * dx,
        )


Star = FixedStar | RidingStar


class StarQueue:
    """A layout's stars, live one at a time in their order."""

    def __init__(self, stars: tuple[Star, ...], rules: Rules) -> None:
        self._stars, self._in_ring = stars, rules.in_ring
        self._for_score = rules.goal is Goal.SURVIVE
        self.taken = 0
        self.turn = 0
        """How many stars have been taken or have expired."""
        self.age = 0
        """Ticks for which the live star has been live."""

    @property
    def live(self) -> Star | None:
        return self._at(self.turn)

    @property
    def next(self) -> Star | None:
        return self._at(self.turn + 1)

    @property
    def life_left(self) -> float:
        """The share of its time that the live star has left. Always 1 in a level."""
        return 1 - self.age / LIFE_TICKS if self._for_score else 1.0

    def place(self, star: Star, state: State) -> Point:
        """Where `star` is among balls at `state`. It never goes where the ship cannot."""
        return ship.confine(star.place(state), self._in_ring)

    def tick(self, ship_place: Point, state: State) -> list[StarTaken | StarExpired]:
        if (star := self.live) is None:
            return []
        self.age += 1
        place = self.place(star, state)
        dx, dy = place[0] - ship_place[0], place[1] - ship_place[1]
        if dx * dx + dy * dy <= REACH * REACH:
            self.taken += 1
            self.turn, self.age = self.turn + 1, 0
            return [StarTaken(place)]
        if self._for_score and self.age >= LIFE_TICKS:
            self.turn, self.age = self.turn + 1, 0
            return [StarExpired(place)]
        return []

    def _at(self, turn: int) -> Star | None:
        if self._for_score and self._stars:
            return self._stars[turn % len(self._stars)]
        return self._stars[turn] if turn < len(self._stars) else None
