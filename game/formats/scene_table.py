"""Scenes to and from plain tables: the form they have in files, codes and saves."""

from dataclasses import asdict
from math import isfinite
from typing import Any

from game.formats.inputs import format_inputs, parse_inputs
from game.formats.numbers import NumberError, parse_number
from game.physics import Ball, Wall, World, WorldError
from game.physics.validity import LARGEST, check
from game.physics.world import Point
from game.play.limits import UnplayableError, check_layout
from game.play.rules import Goal
from game.play.scene import DEFAULT_TIME_LIMIT, Scene
from game.play.ship import Steer
from game.play.stars import FixedStar, RidingStar, Star

Table = dict[str, Any]

MAX_TITLE, MAX_CAPTION = 200, 2000
TIME_RANGE = (1e-9, 1e12)

_BALL_KEYS = ("x", "y", "vx", "vy", "mass", "radius")
_STAR_KEYS = ("x", "y", "rides", "along", "across")
_RESTITUTIONS = ("restitution", "wall_restitution")
_SCENE_KEYS = (
    *("title", "caption", "mutual_gravity", "uniform_gravity", "collisions", "box"),
    *_RESTITUTIONS,
    *("time_scale", "duration", "ship_start", "route", "goal", "time_limit", "par"),
    *("ball", "wall", "star"),
)


class SceneError(ValueError):
    """A scene that cannot be read. The message is one line that names the cause."""


def scene_from_table(table: object, default_title: str = "") -> Scene:
    fields = _Fields(table, "", _SCENE_KEYS)
    world = World(
        balls=tuple(map(_ball, fields.tables("ball", _BALL_KEYS))),
        walls=tuple(map(_wall, fields.tables("wall", ("from", "to")))),
        box=fields.point("box") if "box" in fields else None,
        mutual_gravity=fields.number("mutual_gravity", 0.0),
        uniform_gravity=fields.number("uniform_gravity", 0.0),
        collisions=fields.text("collisions", "normal", MAX_TITLE).strip().lower(),
        restitution=fields.number("restitution", 1.0),
        wall_restitution=fields.number("wall_restitution", 1.0),
    )
    try:
        check(world)
    except WorldError as error:
        raise SceneError(str(error)) from None
    scene = Scene(
        world=world,
        title=fields.text("title", default_title, MAX_TITLE),
        caption=fields.text("caption", "", MAX_CAPTION),
        time_scale=fields.time("time_scale") if "time_scale" in fields else 1.0,
        duration=fields.time("duration") if "duration" in fields else None,
        ship_start=fields.point("ship_start") if "ship_start" in fields else None,
        route=_route(fields),
        stars=tuple(map(_star, fields.tables("star", _STAR_KEYS))),
        goal=_goal(fields),
        time_limit=fields.number("time_limit", DEFAULT_TIME_LIMIT),
        par=fields.number("par") if "par" in fields else None,
    )
    if "goal" in fields and scene.goal is Goal.STARS and not scene.stars:
        raise SceneError('goal is "stars", but there is no [[star]]')
    if scene.stars:
        try:
            check_layout(scene)
        except UnplayableError as error:
            raise SceneError(str(error)) from None
    return scene


def scene_to_table(scene: Scene) -> Table:
    """Keys that are at their default are left out."""
    world = scene.world
    table = {
        "title": scene.title,
        "caption": scene.caption,
        "mutual_gravity": _tidy(world.mutual_gravity),
        "uniform_gravity": _tidy(world.uniform_gravity),
        "collisions": world.collisions,
        "box": _tidy_point(world.box),
        "time_scale": _tidy(scene.time_scale),
        "duration": scene.duration,
        "ship_start": _tidy_point(scene.ship_start),
        "route": format_inputs(scene.route),
        "goal": None if scene.goal is Goal.STARS else scene.goal.value,
        "time_limit": None if scene.time_limit == DEFAULT_TIME_LIMIT else _tidy(scene.time_limit),
        "par": scene.par and _tidy(scene.par),
        "ball": [{key: _tidy(value) for key, value in asdict(b).items()} for b in world.balls],
        "wall": [{"from": _tidy_point(w.start), "to": _tidy_point(w.end)} for w in world.walls],
        "star": [_star_to_table(star) for star in scene.stars],
    }
    restitutions = {key: _tidy(getattr(world, key)) for key in _RESTITUTIONS}
    inelastic = {key: value for key, value in restitutions.items() if value != 1}
    return {key: value for key, value in table.items() if value} | inelastic


def _tidy(value: float) -> float:
    return int(value) if value == int(value) and abs(value) < 1e15 else value


def _tidy_point(point: Point | None) -> list[float] | None:
    return None if point is None else [_tidy(point[0]), _tidy(point[1])]


def _ball(fields: "_Fields") -> Ball:
    defaults = {"vx": 0.0, "vy": 0.0}
    return Ball(**{key: fields.number(key, defaults.get(key)) for key in _BALL_KEYS})


def _wall(fields: "_Fields") -> Wall:
    return Wall(fields.point("from"), fields.point("to"))


def _star(fields: "_Fields") -> Star:
    if not any(key in fields for key in ("rides", "along", "across")):
        return FixedStar(fields.number("x"), fields.number("y"))
    if "x" in fields or "y" in fields:
        raise fields.error("give either x and y, or rides and along")
    return RidingStar(fields.balls("rides"), fields.number("along"), fields.number("across", 0.0))


def _star_to_table(star: Star) -> Table:
    if isinstance(star, FixedStar):
        return {"x": _tidy(star.x), "y": _tidy(star.y)}
    table = {"rides": [ball + 1 for ball in star.balls], "along": _tidy(star.along)}
    return table | {"across": _tidy(star.across)} if star.across else table


def _goal(fields: "_Fields") -> Goal:
    try:
        return Goal(fields.text("goal", Goal.STARS, MAX_TITLE).strip().lower())
    except ValueError:
        raise SceneError('goal must be "stars" or "survive"') from None


def _route(fields: "_Fields") -> tuple[Steer, ...]:
    text = fields.text("route", "", 100_000)
    try:
        return parse_inputs(text)
    except ValueError as error:
        raise SceneError(f"route: {error}") from None


class _Fields:
    """One table's values by type. Errors begin with `place`, such as "ball 2: "."""

    def __init__(self, table: object, place: str, known: tuple[str, ...]) -> None:
        if not isinstance(table, dict):
            raise SceneError(f"{place}expected a table of keys and values")
        self._table, self._place = table, place
        for key in table:
            if key not in known:
                raise self.error(f"unknown key {key[:40]!r}; {_advice(key, known)}")

    def __contains__(self, key: str) -> bool:
        return key in self._table

    def error(self, message: str) -> SceneError:
        return SceneError(self._place + message)

    def _get(self, key: str, default: object = None) -> object:
        if (value := self._table.get(key, default)) is None:
            raise self.error(f"{key} is missing")
        return value

    def _as_number(self, key: str, value: object) -> float:
        if isinstance(value, str):
            try:
                value = parse_number(value)
            except NumberError as error:
                raise self.error(f"{key}: {error}") from None
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise self.error(f"{key} must be a number")
        if isinstance(value, float) and not isfinite(value):
            raise self.error(f"{key} must be a finite number, not {value}")
        if abs(value) > LARGEST:
            raise self.error(f"{key} must be no larger than {LARGEST:g}")
        return float(value) + 0.0

    def number(self, key: str, default: float | None = None) -> float:
        return self._as_number(key, self._get(key, default))

    def time(self, key: str) -> float:
        low, high = TIME_RANGE
        if not low <= (value := self.number(key)) <= high:
            raise self.error(f"{key} must be between {low:g} and {high:g}")
        return value

    def point(self, key: str) -> Point:
        value = self._get(key)
        if not isinstance(value, list) or len(value) != 2:
            raise self.error(f"{key} must be two numbers, such as [400, 300]")
        return self._as_number(key, value[0]), self._as_number(key, value[1])

    def balls(self, key: str) -> tuple[int, int]:
        """Two balls' numbers, as indices."""
        match self._get(key):
            case [int() | float() as first, int() | float() as second] if (
                first % 1 == second % 1 == 0
            ):
                return int(first) - 1, int(second) - 1
        raise self.error(f"{key} must be the numbers of two balls, such as [1, 2]")

    def text(self, key: str, default: str, limit: int) -> str:
        value = self._get(key, default[:limit])
        if not isinstance(value, str) or len(value) > limit:
            raise self.error(f"{key} must be text in quotes, of at most {limit} characters")
        return value.encode(errors="replace").decode()  # JSON can smuggle in half a character

    def tables(self, key: str, known: tuple[str, ...]) -> list["_Fields"]:
        value = self._get(key, [])
        if not isinstance(value, list):
            raise self.error(f"write [[{key}]], with two brackets, above each {key}")
        return [_Fields(table, f"{key} {n}: ", known) for n, table in enumerate(value, 1)]


def _advice(key: str, known: tuple[str, ...]) -> str:
    if key in _SCENE_KEYS:
        return "move it above the first [[ball]], [[wall]] or [[star]]"
    from difflib import get_close_matches  # slow to import, and needed only for this message

    close = get_close_matches(key[:40].lower(), known, n=1)
    return f"did you mean {close[0]!r}?" if close else f"the keys are {', '.join(known)}"
