"""Scenes to and from plain tables: the form they have in files, codes and saves."""

from typing import Any

from game.formats import volley_table
from game.formats.fields import Fields, SceneError
from game.formats.inputs import format_inputs, parse_inputs
from game.physics import Ball, Wall, World, WorldError
from game.physics.laws import LAWS
from game.physics.problem import Problem
from game.physics.validity import check
from game.physics.world import Point
from game.play.limits import UnplayableError, check_layout, check_volleys
from game.play.rules import Goal
from game.play.scene import DEFAULT_TIME_LIMIT, Scene
from game.play.ship import Steer
from game.play.stars import FixedStar, RidingStar, Star

Table = dict[str, Any]

MAX_TITLE, MAX_CAPTION, MAX_BALL_NAME, MAX_UNIT = 200, 2000, 40, 12

_BALL_NUMBERS = ("x", "y", "vx", "vy", "mass", "radius")
_BALL_KEYS = (*_BALL_NUMBERS, "speed", "angle", "name")
_STAR_KEYS = ("x", "y", "rides", "along", "across")
_RESTITUTIONS = ("restitution", "wall_restitution")
_UNITS = ("length_unit", "mass_unit", "time_unit")
_SCENE_KEYS = (
    *("title", "caption", "question", *_UNITS),
    *("mutual_gravity", "uniform_gravity", "collisions", "box"),
    *(*_RESTITUTIONS, "stick"),
    *("time_scale", "duration", "ship_start", "route", "goal", "time_limit", "par", "par_score"),
    *("ball", "wall", "star", "bullets"),
)


def scene_from_table(table: object, default_title: str = "") -> Scene:
    fields = Fields(table, _SCENE_KEYS)
    world = World(
        balls=tuple(map(_ball, fields.tables("ball", _BALL_KEYS))),
        walls=tuple(map(_wall, fields.tables("wall", ("from", "to")))),
        box=fields.point("box") if "box" in fields else None,
        mutual_gravity=fields.number("mutual_gravity", 0.0),
        uniform_gravity=fields.number("uniform_gravity", 0.0),
        collisions=fields.choice("collisions", "normal", LAWS),
        restitution=fields.number("restitution", 1.0),
        wall_restitution=fields.number("wall_restitution", 1.0),
        stick=fields.switch("stick"),
    )
    try:
        check(world)
    except WorldError as error:
        raise fields.error(error) from None
    length, mass, time = (fields.text(key, "", MAX_UNIT).strip() for key in _UNITS)
    scene = Scene(
        world=world,
        title=fields.text("title", default_title, MAX_TITLE),
        caption=fields.text("caption", "", MAX_CAPTION),
        question=fields.text("question", "", MAX_CAPTION),
        units=(length, mass, time),
        time_scale=fields.time("time_scale") if "time_scale" in fields else 1.0,
        duration=fields.time("duration") if "duration" in fields else None,
        ship_start=fields.point("ship_start") if "ship_start" in fields else None,
        route=_route(fields),
        stars=tuple(map(_star, fields.tables("star", _STAR_KEYS))),
        goal=Goal(fields.choice("goal", Goal.STARS, [goal.value for goal in Goal])),
        time_limit=fields.number("time_limit", DEFAULT_TIME_LIMIT),
        par=fields.number("par") if "par" in fields else None,
        par_score=fields.whole("par_score") if "par_score" in fields else None,
        bullets=tuple(
            map(volley_table.volley_from_fields, fields.tables("bullets", volley_table.KEYS))
        ),
    )
    if "goal" in fields and scene.goal is Goal.STARS and not scene.stars:
        raise SceneError("no_star")
    if scene.par_score is not None and scene.par_score < 1:
        raise SceneError("least", name="par_score", least=1)
    try:
        if scene.stars or scene.is_level:
            check_layout(scene)
        elif scene.bullets:
            check_volleys(scene)
    except UnplayableError as error:
        raise fields.error(error) from None
    return scene


def scene_to_table(scene: Scene) -> Table:
    """Keys that are at their default are left out."""
    world = scene.world
    table = {
        "title": scene.title,
        "caption": scene.caption,
        "question": scene.question,
        **dict(zip(_UNITS, scene.units, strict=True)),
        "mutual_gravity": _tidy(world.mutual_gravity),
        "uniform_gravity": _tidy(world.uniform_gravity),
        "collisions": world.collisions,
        "stick": world.stick,
        "box": _tidy_point(world.box),
        "time_scale": _tidy(scene.time_scale),
        "duration": scene.duration,
        "ship_start": _tidy_point(scene.ship_start),
        "route": format_inputs(scene.route),
        "goal": None if scene.goal is Goal.STARS else scene.goal.value,
        "time_limit": None if scene.time_limit == DEFAULT_TIME_LIMIT else _tidy(scene.time_limit),
        "par": scene.par and _tidy(scene.par),
        "par_score": scene.par_score,
        "ball": [_ball_to_table(ball) for ball in world.balls],
        "wall": [{"from": _tidy_point(w.start), "to": _tidy_point(w.end)} for w in world.walls],
        "star": [_star_to_table(star) for star in scene.stars],
        "bullets": [
            {key: _tidy(value) for key, value in volley_table.volley_to_table(volley).items()}
            for volley in scene.bullets
        ],
    }
    restitutions = {key: _tidy(getattr(world, key)) for key in _RESTITUTIONS}
    inelastic = {key: value for key, value in restitutions.items() if value != 1}
    return {key: value for key, value in table.items() if value} | inelastic


def _tidy(value: float) -> float:
    return int(value) if value == int(value) and abs(value) < 1e15 else value


def _tidy_point(point: Point | None) -> list[float] | None:
    return None if point is None else [_tidy(point[0]), _tidy(point[1])]


def _ball(fields: Fields) -> Ball:
    defaults = {"vx": 0.0, "vy": 0.0}
    numbers = {key: fields.number(key, defaults.get(key)) for key in _BALL_NUMBERS}
    ball = Ball(**numbers, name=fields.text("name", "", MAX_BALL_NAME).strip())
    if "speed" not in fields and "angle" not in fields:
        return ball
    if "vx" in fields or "vy" in fields:
        raise fields.error(Problem("two_velocities"))
    if (speed := fields.number("speed")) < 0:
        raise fields.error(Problem("negative_speed"))
    return ball.aimed(speed, fields.number("angle", 0.0))


def _ball_to_table(ball: Ball) -> Table:
    name: Table = {"name": ball.name} if ball.name else {}
    return name | {key: _tidy(getattr(ball, key)) for key in _BALL_NUMBERS}


def _wall(fields: Fields) -> Wall:
    return Wall(fields.point("from"), fields.point("to"))


def _star(fields: Fields) -> Star:
    if not any(key in fields for key in ("rides", "along", "across")):
        return FixedStar(fields.number("x"), fields.number("y"))
    if "x" in fields or "y" in fields:
        raise fields.error(Problem("star_kind"))
    return RidingStar(fields.balls("rides"), fields.number("along"), fields.number("across", 0.0))


def _star_to_table(star: Star) -> Table:
    if isinstance(star, FixedStar):
        return {"x": _tidy(star.x), "y": _tidy(star.y)}
    table = {"rides": [ball + 1 for ball in star.balls], "along": _tidy(star.along)}
    return table | {"across": _tidy(star.across)} if star.across else table


def _route(fields: Fields) -> tuple[Steer, ...]:
    text = fields.text("route", "", 100_000)
    try:
        return parse_inputs(text)
    except ValueError:
        raise SceneError("route") from None
