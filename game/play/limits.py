"""What a layout must keep to if it is to be played. It may come from a stranger."""

from typing import Literal

from game.physics import Event, Simulation, World
from game.physics.problem import Problem
from game.play.arena import SIDE
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND
from game.play.stars import RidingStar

MIN_BALLS, MAX_BALLS = 2, 5
MAX_STARS = 40
MAX_SECONDS = 120
MAX_TICKS = 60_000
"""The inputs in a replay: enough for all of Endless."""

Reason = Literal["balls", "box", "stars", "star_place", "star_balls", "time", "work"]

_LIMITS = {
    "least_balls": MIN_BALLS,
    "most_balls": MAX_BALLS,
    "side": SIDE,
    "stars": MAX_STARS,
    "seconds": MAX_SECONDS,
}


class UnplayableError(Problem):
    def __init__(self, reason: Reason, star: int = 0) -> None:
        super().__init__(f"level_{reason}", star=star, **_LIMITS)
        self.reason, self.star = reason, star


class WorkLimit:
    """Each tick gets a slice of physics budget that ordinary play fits in many times over.

    A tick that needs more borrows slices, and only so many can be owed. So a refusal comes within
    a fraction of a second of the trouble, and a replay that passes costs a bounded time a tick.
    """

    _LEGS_IN_SLICE = 40
    _MOST_OWED = 60.0
    _REPAID_EACH_TICK = 0.25

    def __init__(self) -> None:
        self._owed = 0.0

    def begin_tick(self, world: World) -> float:
        """The budget of one slice."""
        self._owed = max(0.0, self._owed - self._REPAID_EACH_TICK)
        return self._LEGS_IN_SLICE * len(world.balls) * len(world.balls)

    def overrun(self) -> None:
        """Borrow one more slice. Raises UnplayableError."""
        self._owed += 1
        if self._owed > self._MOST_OWED:
            raise UnplayableError("work")

    def advance(self, simulation: Simulation, time_scale: float) -> list[Event]:
        """Take `simulation` through one tick, to the very time that `Dodge` would."""
        until = simulation.t + time_scale / TICKS_PER_SECOND
        budget = self.begin_tick(simulation.world)
        events: list[Event] = []
        while not (progress := simulation.advance(until, budget)).finished:
            events += progress.events
            self.overrun()
        return [*events, *progress.events]


def check_layout(scene: Scene) -> None:
    """Raise UnplayableError unless `scene` keeps to the limits. It simulates nothing."""
    world = scene.world
    if not MIN_BALLS <= len(world.balls) <= MAX_BALLS:
        raise UnplayableError("balls")
    if world.box != (SIDE, SIDE) or world.walls or world.uniform_gravity:
        raise UnplayableError("box")
    if not all(
        1 <= time <= MAX_SECONDS for time in (scene.time_limit, scene.par) if time is not None
    ):
        raise UnplayableError("time")
    if len(scene.stars) > MAX_STARS:
        raise UnplayableError("stars")
    for number, star in enumerate(scene.stars, 1):
        if isinstance(star, RidingStar):
            if len(set(star.balls) & set(range(len(world.balls)))) < 2:
                raise UnplayableError("star_balls", number)
        elif max(abs(star.x), abs(star.y)) > SIDE / 2:
            raise UnplayableError("star_place", number)


def check_playable(scene: Scene) -> None:
    """As `check_layout`, and try the first half second for work. Quick enough for one frame."""
    check_layout(scene)
    simulation, work = Simulation(scene.world), WorkLimit()
    for _ in range(TICKS_PER_SECOND // 2):
        work.advance(simulation, scene.time_scale)
