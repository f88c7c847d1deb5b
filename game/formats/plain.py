"""Dataclasses to and from plain JSON values, led by their type annotations.

The types may be bool, int, float, str, Enum, Literal, `X | None`, `dict[str, X]`, `tuple[X, ...]`,
and other such dataclasses. `Annotated` adds a `Valid` or a `Merged` to any of them.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, fields, is_dataclass, replace
from enum import Enum
from sys import float_info
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin


@dataclass(frozen=True)
class Valid:
    """A stored value that fails `test` is read as if it were missing."""

    test: Callable[[Any], bool]


@dataclass(frozen=True)
class Merged:
    """Where two windows disagree, `better(one, other)` is kept."""

    better: Callable[[Any, Any], Any]


def between(low: float, high: float) -> Valid:
    return Valid(lambda value: low <= value <= high)


def to_plain(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, tuple):
        return [to_plain(item) for item in value]
    if (members := _members(value)) is not None:
        return {name: to_plain(member) for name, member in members.items()}
    return value


def from_plain(kind: Any, plain: Any) -> Any:
    """The value of type `kind`, without the members that cannot be read. Raises ValueError."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        value = from_plain(arguments[0], plain)
        if all(mark.test(value) for mark in arguments if isinstance(mark, Valid)):
            return value
    elif origin in (Union, UnionType):
        return None if plain is None else from_plain(arguments[0], plain)
    elif origin is Literal:
        if plain in arguments:
            return plain
    elif origin is dict:
        if isinstance(plain, dict):
            return _readable(dict.fromkeys(plain, arguments[1]), plain)
    elif origin is tuple:
        if isinstance(plain, list):
            items = dict(enumerate(plain))
            return tuple(_readable(dict.fromkeys(items, arguments[0]), items).values())
    elif issubclass(kind, Enum):
        return kind(plain)
    elif kind is float:
        if type(plain) in (int, float) and abs(plain) <= float_info.max:
            return float(plain)
    elif kind is int and type(plain) is float and plain.is_integer():
        return int(plain)  # JSON has one kind of number, and some programs write 40 as 40.0
    elif type(plain) is kind:
        return plain
    elif isinstance(kind, type) and is_dataclass(kind) and isinstance(plain, dict):
        with suppress(TypeError):  # a field with no default is missing
            return kind(**_readable(_field_types(kind), plain))
    raise ValueError(f"not a {kind}")


def patched(plain: Any, before: Any, after: Any) -> Any:
    """`plain` with the changes from `before` to `after`. All else in it stays, known or not."""
    if before == after:
        return plain
    old, new = _members(before), _members(after)
    if old is None or new is None or not isinstance(plain, dict):
        return to_plain(after)
    result = {name: member for name, member in plain.items() if name in new or name not in old}
    for name, member in new.items():
        if name not in old:
            result[name] = to_plain(member)
        elif member != old[name]:
            result[name] = patched(plain.get(name), old[name], member)
    return result


def merged(ours: Any, theirs: Any) -> Any:
    """The dataclass `ours`, with the better of the two values wherever its types say `Merged`."""
    changes = {}
    for name, kind in _field_types(type(ours)).items():
        mine, other = getattr(ours, name), getattr(theirs, name)
        if better := _better(kind):
            changes[name] = better(mine, other)
        elif get_origin(kind) is dict and (better := _better(get_args(kind)[1])):
            shared = {key: better(mine[key], other[key]) for key in mine if key in other}
            changes[name] = mine | other | shared
    return replace(ours, **changes)


def _better(kind: Any) -> Callable[[Any, Any], Any] | None:
    return next((mark.better for mark in get_args(kind) if isinstance(mark, Merged)), None)


def _members(value: Any) -> dict[str, Any] | None:
    if isinstance(value, dict):
        return value
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    return None


def _field_types(kind: Any) -> dict[str, Any]:
    return {field.name: field.type for field in fields(kind)}


def _readable(kinds: dict[Any, Any], plain: dict[Any, Any]) -> dict[Any, Any]:
    values = {}
    for name, kind in kinds.items():
        if name in plain:
            with suppress(ValueError):
                values[name] = from_plain(kind, plain[name])
    return values
