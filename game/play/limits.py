"""What a layout must keep to if it is to be played. It may come from a stranger."""

from game.physics import World
from game.physics.problem import Problem
from game.play import bullets
from game.play.bullets import Volley
from game.play.scene import Scene
from game.play.ship import SIDE, TICKS_PER_SECOND, ticks_in
from game.play.stars import RidingStar

MIN_BALLS, MAX_BALLS = 2, 5
MAX_STARS = 40
MAX_SECONDS = 120
MAX_TICKS = 60_000
"""The inputs in a replay: enough for all of Endless."""
MAX_VOLLEYS = 16
MAX_BIRTHS_A_SECOND = 600
VOLLEY_RANGES = {
    "radius": (1, 600),
    "count": (1, bullets.MAX_ALIVE),
    "angle": (-1e6, 1e6),
    "arc": (-3600, 3600),
    "gaps": (0, 180),
    "gap": (0, 360),
    "rows": (1, 100),
    "spacing": (-300, 300),
    "speed": (-100, 100),
    "outward": (-100, 100),
    "start": (0, 3600),
    "every": (0.01, 3600),
    "times": (1, 1e6),
    "turn": (-1e6, 1e6),
    "life": (0.01, 3600),
}

_LIMITS = {
    "least_balls": MIN_BALLS,
    "most_balls": MAX_BALLS,
    "side": SIDE,
    "stars": MAX_STARS,
    "seconds": MAX_SECONDS,
    "volleys": MAX_VOLLEYS,
    "births": MAX_BIRTHS_A_SECOND,
}


class UnplayableError(Problem):
    """Its message is `level_REASON`, which may quote any of the limits."""

    def __init__(self, reason: str, **values: object) -> None:
        super().__init__(f"level_{reason}", **_LIMITS, **values)


def check_layout(scene: Scene) -> None:
    """Raise UnplayableError unless `scene` keeps to the limits. It simulates nothing."""
    world = scene.world
    if not MIN_BALLS <= len(world.balls) <= MAX_BALLS:
        raise UnplayableError("balls")
    if world.box != (SIDE, SIDE) or world.walls or world.uniform_gravity:
        raise UnplayableError("box")
    if world.stick or not all(ball.mass for ball in world.balls):
        raise UnplayableError("sticks")
    if not all(
        1 <= time <= MAX_SECONDS for time in (scene.time_limit, scene.par) if time is not None
    ):
        raise UnplayableError("time")
    if scene.bullets:
        check_volleys(scene)
    if len(scene.stars) > MAX_STARS:
        raise UnplayableError("stars")
    for number, star in enumerate(scene.stars, 1):
        if isinstance(star, RidingStar):
            if len(set(star.balls) & set(range(len(world.balls)))) < 2:
                raise UnplayableError("star_balls", star=number)
        elif max(abs(star.x), abs(star.y)) > SIDE / 2:
            raise UnplayableError("star_place", star=number)


def check_volleys(scene: Scene) -> None:
    """Raise UnplayableError unless the scene's bullets can be flown with bounded work."""
    world = scene.world
    if world.box != (SIDE, SIDE) or world.walls or world.uniform_gravity:
        raise UnplayableError("bullets_box")
    if world.mutual_gravity <= 0:
        raise UnplayableError("bullets_gravity")
    if len(world.balls) > MAX_BALLS or len(scene.bullets) > MAX_VOLLEYS:
        raise UnplayableError("bullets_count")
    births = 0.0
    for number, volley in enumerate(scene.bullets, 1):
        if cause := _fault_of(volley, world):
            raise UnplayableError("volley", number=number, cause=cause)
        if volley.every:
            births += volley.count * volley.rows * TICKS_PER_SECOND / ticks_in(volley.every)
    if births > MAX_BIRTHS_A_SECOND:
        raise UnplayableError("births")


def _fault_of(volley: Volley, world: World) -> Problem | None:
    for key, (low, high) in VOLLEY_RANGES.items():
        if (value := getattr(volley, key)) is not None and not low <= value <= high:
            return Problem("between", key=key, low=low, high=high)
    if volley.around is not None and volley.around not in range(len(world.balls)):
        return Problem("bullets_around")
    if not bullets.centre_of(volley, world, world.start)[0]:
        return Problem("bullets_no_mass")
    if volley.count * volley.rows > bullets.MAX_ALIVE:
        return Problem("bullets_size", most=bullets.MAX_ALIVE)
    if volley.radius + (volley.rows - 1) * volley.spacing < 1:
        return Problem("bullets_inner_row")
    if volley.every is None and (volley.times or 1) > 1:
        return Problem("bullets_times")
    return None
