"""A scene file run in exact arithmetic, with its numbers read as they were written."""

import tomllib
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from operator import itemgetter
from typing import Any

import sympy

from game.analysis.progress import OnProgress
from game.analysis.report import Report
from game.analysis.run import CollisionLog, LimitError
from game.exact.contacts import Body
from game.exact.rational import Rational
from game.exact.run import ExactRun, ExactWorld
from game.exact.surds import ZERO, Exact, Roots, Surd, TooLargeError, TooManyRootsError, sign
from game.formats.expressions import ExpressionError
from game.formats.numbers import read_number
from game.formats.text import decode_text
from game.physics import World
from game.physics.angles import direction
from game.physics.world import State

MAX_BALLS = 64
MAX_COLLISIONS = 5000
MAX_ROOTS = 6
"""A glancing collision can add a root, which doubles the terms that a number may have."""
MAX_DIGITS = 4000
"""In a whole number, or shared among the terms of a sum."""
MAX_WRITTEN_EXPONENT = 100


class ExactScene:
    """Stands in for `BoundedRun`. `content` is the valid scene file that gave `world`, read again
    here because `world` holds its numbers rounded."""

    def __init__(
        self,
        world: World,
        content: bytes,
        until: str,
        on_progress: OnProgress | None = None,
        *,
        check: bool = True,
    ) -> None:
        if world.mutual_gravity or world.uniform_gravity:
            raise ValueError("exact arithmetic is for scenes without gravity, and this one has it")
        if world.stick:
            raise ValueError(
                "exact arithmetic cannot turn balls that stick; for a row, use restitution = 0"
            )
        if len(world.balls) > MAX_BALLS:
            raise LimitError(f"exact arithmetic is for scenes of at most {MAX_BALLS} balls")
        self.world, self.log = world, CollisionLog(world)
        self._on_progress, self._check, self._solved = on_progress, check, False
        self._legs = [(0.0, world.start)]
        """When each straight leg begins and the state then, in floats."""
        self._times: list[Exact] = []
        self._visible: list[int] = []
        """Which of the impulses are collisions that can be seen."""
        self._roots = Roots(MAX_ROOTS)
        with self._within_limits():
            self._start = self._read_world(tomllib.loads(decode_text(content), parse_float=Decimal))
            self._until = self._read(until)
            self._run = ExactRun(world, self._start, self._roots, MAX_DIGITS * 10 // 3)
        self.until = float(self._until)

    @property
    def trusted_until(self) -> float | None:
        return self.until if self._check else None

    def state_at(self, t: float) -> State:
        """The exact path, rounded to floats at the last collision before `t`."""
        self._solve()
        since, state = self._legs[bisect_right(self._legs, t, key=itemgetter(0)) - 1]
        return tuple((x + vx * (t - since), y + vy * (t - since), vx, vy) for x, y, vx, vy in state)

    def report(self, title: str) -> Report:
        self._solve()
        impulses = zip(self._times, self.log.impulses, strict=True)
        collisions = [(written(t), balls) for t, (_, balls) in impulses]
        start, end = _energy(self._start.bodies), _energy(self._run.bodies)
        return Report(
            title=title,
            names=[ball.name for ball in self.world.balls],
            t=written(self._until),
            balls=[[written(number) for number in body[:4]] for body in self._run.bodies],
            collisions=collisions,
            visible=[collisions[index] for index in self._visible],
            start_energy=written(start),
            end_energy=written(end),
            energy_lost=None if self.world.is_elastic else written(start - end),
            trusted_until=written(self._until) if self._check else None,
        )

    def _solve(self) -> None:
        if self._solved:
            return
        with self._within_limits():
            while event := self._run.next_event(self._until):
                if len(self._times) == MAX_COLLISIONS:
                    raise LimitError(
                        f"the run passes the limit of {MAX_COLLISIONS:,} exact collisions "
                        f"at t = {event.t:.6g}; stop sooner"
                    )
                self.log.add([event])
                if len(self.log.visible) > len(self._visible):
                    self._visible.append(len(self._times))
                self._times.append(self._run.t)
                self._legs.append((event.t, event.after))
                if self._on_progress and self.until:
                    self._on_progress(event.t / self.until, self.log.progress())
        self._solved = True

    @contextmanager
    def _within_limits(self) -> Iterator[None]:
        try:
            yield
        except TooLargeError as error:
            excess = f"{MAX_DIGITS:,} digits"
            if isinstance(error, TooManyRootsError):
                excess = f"{MAX_ROOTS} different square roots"
            raise LimitError(
                f"the exact numbers pass the limit of {excess} after t = {self._legs[-1][0]:.6g}; "
                "stop sooner, or leave out --exact"
            ) from None

    def _read_world(self, table: dict[str, Any]) -> ExactWorld:
        read = self._read
        return ExactWorld(
            bodies=[self._read_ball(ball) for ball in table["ball"]],
            box=[*map(read, table.get("box", ()))],
            walls=[([*map(read, w["from"])], [*map(read, w["to"])]) for w in table.get("wall", ())],
            restitution=read(table.get("restitution", 1)),
            wall_restitution=read(table.get("wall_restitution", 1)),
        )

    def _read_ball(self, ball: dict[str, Any]) -> Body:
        body = Body(*(self._read(ball.get(key, 0)) for key in Body._fields))
        if "speed" not in ball:
            return body
        angle = self._read(ball.get("angle", 0))
        if all(angle != step * round(float(angle) / step) for step in (30, 45)):
            raise ValueError("exact arithmetic needs an angle that is a multiple of 30 or 45")
        # At those angles, the square of a sine or a cosine is a whole number of quarters.
        speed, parts = self._read(ball["speed"]), direction(float(angle))
        sizes = [speed * self._roots.sqrt(Rational(round(4 * part * part), 4)) for part in parts]
        return body.moving([s if part > 0 else -s for s, part in zip(sizes, parts, strict=True)])

    def _read(self, value: str | int | Decimal) -> Exact:
        """A number as it was written: 0.1 is one tenth."""
        if not isinstance(value, str):
            return _fraction(Decimal(value))
        return read_number(value, self._numeral, self._root)

    def _numeral(self, text: str) -> Exact:
        return _fraction(Decimal(text))

    def _root(self, square: Exact) -> Exact:
        if sign(square) < 0:
            raise ExpressionError
        return self._roots.sqrt(square)


def written(number: Exact) -> str:
    """Such as "8*sqrt(3)/3", which `sympy.sympify` reads back."""
    return str(_to_sympy(number))


def _to_sympy(number: Exact) -> object:
    if isinstance(number, Surd):
        root = sympy.sqrt(_to_sympy(number.root.square))
        return _to_sympy(number.a) + sympy.expand_mul(_to_sympy(number.b) * root)
    return sympy.Rational(number.numerator, number.denominator)


def _fraction(value: Decimal) -> Rational:
    if abs(int(value.as_tuple().exponent)) > MAX_WRITTEN_EXPONENT:
        raise ValueError(f"{value:.3g} has too many digits for exact arithmetic")
    return Rational(*value.as_integer_ratio())


def _energy(bodies: list[Body]) -> Exact:
    total: Exact = ZERO
    for body in bodies:
        total += body.mass * (body.vx * body.vx + body.vy * body.vy) / 2
    return total
