"""Reading one table of a scene, with a message for each way in which it can be wrong."""

from collections.abc import Collection
from math import isfinite

from game.formats.numbers import NumberError, parse_number
from game.physics.problem import Problem
from game.physics.validity import LARGEST, SMALLEST
from game.physics.world import Point

TIME_RANGE = (SMALLEST, LARGEST)


class SceneError(Problem):
    """A scene that cannot be read. The message is one line that names the cause."""


class UnknownNameError(SceneError):
    """A key or a choice that this release lacks. In a code, it means that a newer one wrote it."""


class Fields:
    """One table's values by type. Within a `parent`, errors begin with a place: "ball 2: "."""

    def __init__(
        self,
        table: object,
        known: tuple[str, ...],
        parent: "Fields | None" = None,
        place: tuple[str, int] | None = None,
    ) -> None:
        self._known, self._parent, self._place = known, parent, place
        if not isinstance(table, dict):
            raise self.error(Problem("table"))
        self._table = table
        for key in table:
            if key not in known:
                advice = self._advice(key)
                cause = Problem("unknown_key", key=key[:40], advice=advice)
                raise self.error(cause, UnknownNameError)

    def __contains__(self, key: str) -> bool:
        return key in self._table

    def error(self, cause: Problem, kind: type[SceneError] = SceneError) -> SceneError:
        if self._place is None:
            return kind(cause.key, **cause.values)
        name, number = self._place
        return kind(f"in_{name}", number=number, cause=cause)

    def number(self, key: str, default: float | None = None) -> float:
        return self._as_number(key, self._get(key, default))

    def whole(self, key: str) -> int:
        if (value := self.number(key)) % 1:
            raise self.error(Problem("whole", key=key))
        return int(value)

    def says(self, key: str, word: str) -> bool:
        return isinstance(value := self._get(key), str) and value.strip().lower() == word

    def time(self, key: str) -> float:
        low, high = TIME_RANGE
        if not low <= (value := self.number(key)) <= high:
            raise self.error(Problem("between", key=key, low=low, high=high))
        return value

    def switch(self, key: str) -> bool:
        """False unless it is given."""
        if not isinstance(value := self._get(key, False), bool):
            raise self.error(Problem("switch", key=key))
        return value

    def point(self, key: str) -> Point:
        value = self._get(key)
        if not isinstance(value, list) or len(value) != 2:
            raise self.error(Problem("point", key=key))
        return self._as_number(key, value[0]), self._as_number(key, value[1])

    def balls(self, key: str) -> tuple[int, int]:
        """Two balls' numbers, as indices."""
        match self._get(key):
            case [int() | float() as one, int() | float() as other] if one % 1 == other % 1 == 0:
                return int(one) - 1, int(other) - 1
        raise self.error(Problem("two_balls", key=key))

    def text(self, key: str, default: str, limit: int) -> str:
        value = self._get(key, default[:limit])
        if not isinstance(value, str) or len(value) > limit:
            raise self.error(
                Problem(
                    "text",
                    key=key,
                    most=limit,
                )
            )
        return value.encode(errors="replace").decode()  # JSON allows a lone surrogate

    def choice(self, key: str, default: str, choices: Collection[str]) -> str:
        value = self._get(key, default)
        if isinstance(value, str) and value.strip().lower() in choices:
            return value.strip().lower()
        *others, last = map(repr, choices)
        cause = Problem("choice", key=key, one=", ".join(others), other=last)
        raise self.error(cause, UnknownNameError)

    def tables(self, key: str, known: tuple[str, ...]) -> list["Fields"]:
        value = self._get(key, [])
        if not isinstance(value, list):
            raise self.error(Problem("two_brackets", key=key))
        return [Fields(table, known, self, (key, n)) for n, table in enumerate(value, 1)]

    def _get(self, key: str, default: object = None) -> object:
        if (value := self._table.get(key, default)) is None:
            raise self.error(Problem("missing", key=key))
        return value

    def _as_number(self, key: str, value: object) -> float:
        if isinstance(value, str):
            try:
                value = parse_number(value)
            except NumberError as error:
                raise self.error(Problem("in_file", name=key, cause=error)) from None
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise self.error(Problem("number", key=key))
        if isinstance(value, float) and not isfinite(value):
            raise self.error(Problem("finite", key=key, value=value))
        if abs(value) > LARGEST:
            raise self.error(Problem("most", key=key, most=LARGEST))
        return float(value) + 0.0

    def _advice(self, key: str) -> Problem:
        if self._parent and key in self._parent._known:
            return Problem("move_up")
        if key.lower() in ("g", "gravity"):
            return Problem("which_gravity")
        from difflib import get_close_matches  # slow to import, and needed only for this message

        if close := get_close_matches(key[:40].lower(), self._known, n=1):
            return Problem("close_key", key=close[0])
        return Problem("keys", keys=", ".join(self._known))
