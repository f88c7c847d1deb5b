"""What a layout must keep to if it is to be played. It may come from a stranger."""

from typing import Literal

from game.physics.problem import Problem
from game.play.arena import SIDE
from game.play.scene import Scene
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
