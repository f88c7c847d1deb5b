"""Changing a set-up's stars, its ship, and the world that they are in."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, pairwise, product
from math import dist

from game.editing.limits import clamped, snapped
from game.physics import World
from game.physics.world import Point, State
from game.play import arena, ship
from game.play.challenge import essentials
from game.play.rules import Goal
from game.play.scene import Scene
from game.play.stars import FixedStar, RidingStar, Star
from game.play.track import Waypoint

SHARE_GRID = 0.001
"""For a riding star's `along` and `across`."""

_REACTION_SECONDS = 0.5
_NEW_PLACES = [(float(x), float(y)) for x, y in product(range(-140, 141, 70), repeat=2)]


def edited(scene: Scene) -> Scene:
    """Without what was true only before an edit."""
    is_survival = scene.goal is Goal.OUTLAST
    return replace(
        scene,
        caption="",
        route=(),
        par=scene.par if scene.stars and not is_survival else None,
        par_score=scene.par_score if is_survival else None,
    )


def without_stale_par(scene: Scene, original: Scene) -> Scene:
    """Someone else's par holds only while the task is the same as in `original`.

    More time changes no race for stars, but it changes what can be scored.
    """
    if essentials(replace(scene, time_limit=original.time_limit)) != essentials(original):
        return replace(scene, par=None, par_score=None)
    return scene if scene.time_limit == original.time_limit else replace(scene, par_score=None)


def with_other_goal(scene: Scene) -> Scene:
    """A level that is won by surviving in place of one won by its stars, or the other way."""
    goal = Goal.STARS if scene.goal is Goal.OUTLAST else Goal.OUTLAST
    scene = replace(scene, goal=goal, par=None, par_score=None)
    x, y = ship_place(scene)
    return replace(scene, ship_start=(float(int(x)), float(int(y))))


def with_time_limit(scene: Scene, seconds: float) -> Scene:
    par = None if scene.par is None else min(scene.par, seconds)
    return replace(scene, time_limit=seconds, par=par)


def with_par(scene: Scene, par: float) -> Scene:
    """Seconds or, for a survival level, points. Less than 1 removes it."""
    if scene.goal is Goal.OUTLAST:
        return replace(scene, par_score=round(par) if par >= 1 else None)
    return replace(scene, par=par if par >= 1 else None)


def with_world(scene: Scene, world: World) -> Scene:
    """If a ball has gone, the stars that rode it stay behind as fixed ones, and the bullets that
    were born round it go with it."""
    before = scene.world.balls
    if len(world.balls) >= len(before):
        return replace(scene, world=world)
    numbers = {before.index(ball): index for index, ball in enumerate(world.balls)}

    def renumbered(star: Star) -> Star:
        if isinstance(star, RidingStar) and numbers.keys() >= set(star.balls):
            return replace(star, balls=(numbers[star.balls[0]], numbers[star.balls[1]]))
        return star if isinstance(star, FixedStar) else FixedStar(*_spot(star_place(scene, star)))

    bullets = tuple(
        volley if volley.around is None else replace(volley, around=numbers[volley.around])
        for volley in scene.bullets
        if volley.around is None or volley.around in numbers
    )
    return replace(scene, world=world, stars=tuple(map(renumbered, scene.stars)), bullets=bullets)


@lru_cache(maxsize=2)  # finding a safe spot takes milliseconds
def ship_place(scene: Scene) -> Point:
    return ship.confine(arena.ship_start(scene), scene.goal is Goal.OUTLAST)


def is_hit_at_once(scene: Scene, coming: Sequence[Waypoint]) -> bool:
    """Whether a ball on the path `coming` reaches the ship's start before a player can react."""
    until, place = _REACTION_SECONDS * scene.time_scale, complex(*ship_place(scene))
    start = 0.0, scene.world.start  # during a drag, `coming` may lag behind it
    for (t, before), (_, after) in chain([(start, start)], pairwise(coming)):
        if t > until:
            break
        for ball, (x0, y0, _, _), (x1, y1, _, _) in zip(
            scene.world.balls, before, after, strict=True
        ):
            step, to_ship = complex(x1 - x0, y1 - y0), place - complex(x0, y0)
            share = clamped((to_ship / step).real, (0, 1)) if step else 0
            if abs(to_ship - share * step) < ball.radius + ship.RADIUS:
                return True
    return False


def star_place(scene: Scene, star: Star, state: State | None = None) -> Point:
    """Where it is at the start, or among balls at `state`."""
    return ship.confine(star.place(state or scene.world.start), scene.goal is Goal.OUTLAST)


def star_at(scene: Scene, place: Point, rides: tuple[int, int] | None) -> Star:
    """A star that starts near `place`."""
    x, y = _spot(place)
    if rides is None:
        return FixedStar(x, y)
    first, second = (scene.world.balls[index] for index in rides)
    dx, dy, x, y = second.x - first.x, second.y - first.y, x - first.x, y - first.y
    square = dx * dx + dy * dy
    along, across = (x * dx + y * dy) / square, (y * dx - x * dy) / square
    return RidingStar(rides, snapped(along, SHARE_GRID), snapped(across, SHARE_GRID))


def pair_of(star: Star) -> tuple[int, int] | None:
    return star.balls if isinstance(star, RidingStar) else None


def with_star(scene: Scene, index: int, star: Star) -> Scene:
    return _with_stars(scene, (*scene.stars[:index], star, *scene.stars[index + 1 :]))


def with_new_star(scene: Scene, star: Star) -> Scene:
    """A level's ship stays where its maker saw it, so the first star fixes its start."""
    scene = replace(scene, ship_start=ship_place(scene))
    return _with_stars(scene, (*scene.stars, star))


def without_star(scene: Scene, index: int) -> Scene:
    return _with_stars(scene, scene.stars[:index] + scene.stars[index + 1 :])


def with_star_moved_in_order(scene: Scene, index: int, new_index: int) -> Scene:
    stars = list(scene.stars)
    stars.insert(new_index, stars.pop(index))
    return _with_stars(scene, tuple(stars))


def with_ship_at(scene: Scene, place: Point) -> Scene:
    return replace(scene, ship_start=_spot(place))


def free_place(scene: Scene) -> Point:
    """For a new star: far from the balls, the ship and the other stars."""
    taken = [(ball.x, ball.y) for ball in scene.world.balls]
    taken += [ship_place(scene), *(star_place(scene, star) for star in scene.stars)]
    return max(_NEW_PLACES, key=lambda place: min(dist(place, other) for other in taken))


def _with_stars(scene: Scene, stars: tuple[Star, ...]) -> Scene:
    """A level that is won by lasting stays so."""
    return replace(
        scene, stars=stars, goal=Goal.OUTLAST if scene.goal is Goal.OUTLAST else Goal.STARS
    )


def _spot(place: Point) -> Point:
    """The nearest whole coordinates that the ship can reach."""
    return ship.confine((snapped(place[0], 1), snapped(place[1], 1)), in_ring=False)
