"""A `[[bullets]]` table, to and from a `Volley`."""

from dataclasses import fields as fields_of
from typing import Any

from game.formats.fields import Fields
from game.physics.problem import Problem
from game.play.bullets import Volley
from game.play.orientation import ORIENTATIONS

_WHOLE = ("count", "gaps", "rows", "times")
_REAL = (
    *("radius", "angle", "arc", "gap", "spacing", "speed", "outward"),
    *("start", "every", "turn", "life"),
)
KEYS = ("around", *_WHOLE, *_REAL, "orientation")

_AXES = [orientation.axes for orientation in ORIENTATIONS]


def volley_from_fields(fields: Fields) -> Volley:
    """`limits.check_volleys` checks the ranges."""
    values: dict[str, Any] = {"radius": fields.number("radius")}
    values |= {key: fields.number(key) for key in _REAL if key in fields}
    values |= {key: fields.whole(key) for key in _WHOLE if key in fields}
    if "around" in fields and not fields.says("around", "all"):
        try:
            values["around"] = fields.whole("around") - 1
        except Problem:
            raise fields.error(Problem("bullets_around")) from None
    if "orientation" in fields:
        if not 0 <= (way := fields.whole("orientation")) < len(_AXES):
            raise fields.error(Problem("between", key="orientation", low=0, high=len(_AXES) - 1))
        values["axes"] = _AXES[way]
    return Volley(**values)


def volley_to_table(volley: Volley) -> dict[str, float]:
    """Keys that are at their default are left out."""
    table: dict[str, float] = {} if volley.around is None else {"around": volley.around + 1}
    for field in fields_of(volley):
        if field.name in _WHOLE + _REAL and (value := getattr(volley, field.name)) != field.default:
            table[field.name] = value
    return table | {"orientation": way} if (way := _AXES.index(volley.axes)) else table
