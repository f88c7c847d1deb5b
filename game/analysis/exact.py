"""A scene file run in exact arithmetic."""

import tomllib
from bisect import bisect_right
from decimal import Decimal
from operator import itemgetter
from typing import Any

import sympy

from game.analysis.progress import OnProgress
from game.analysis.report import Report
from game.analysis.run import Collisions, LimitError, OnEvents
from game.exact.collapse import collapse
from game.exact.contacts import Body, Contact, Line, box_lines, contacts_in_order, next_contact
from game.exact.rational import Rational
from game.exact.surds import ZERO, Exact, Roots, Surd, coefficients, sign
from game.formats.expressions import ExpressionError
from game.formats.numbers import read_number
from game.formats.text import decode_text
from game.physics import Event, World
from game.physics.collapse import Burst
from game.physics.contacts import contacts_of
from game.physics.laws import LAWS
from game.physics.world import State

MAX_BALLS = 64
MAX_COLLISIONS = 5000
MAX_ROOTS = 6
"""A glancing collision can add a root, which doubles the terms that a number may have."""
MAX_DIGITS = 4000
"""In a whole number, or shared among the terms of a sum."""
MAX_WRITTEN_EXPONENT = 100

_MAX_BITS = MAX_DIGITS * 10 // 3


class ExactRun:
    """Stands in for `BoundedRun`. `content` is the valid scene file that gave `world`, read again
    here because `world` holds its numbers rounded."""

    def __init__(
        self, world: World, content: bytes, until: str, on_progress: OnProgress | None = None
    ) -> None:
        if world.mutual_gravity or world.uniform_gravity:
            raise ValueError("exact arithmetic is for scenes without gravity, and this one has it")
        if len(world.balls) > MAX_BALLS:
            raise LimitError(f"exact arithmetic is for scenes of at most {MAX_BALLS} balls")
        self.world, self._on_progress = world, on_progress
        self.collisions: Collisions = []
        self.listeners: list[OnEvents] = []
        self._legs = [(0.0, world.start)]
        """When each straight leg begins and the state then, in floats."""
        self._roots = Roots()
        self._t: Exact = ZERO
        self._times: list[Exact] = []
        self._solved = False
        self._burst, self._struck = Burst(), list[Contact]()
        """The impulses so far of one instant, as near as floats can tell instants apart."""
        table = tomllib.loads(decode_text(content), parse_float=Decimal)
        self._start = [
            Body(*(self._read(ball.get(key, 0)) for key in Body._fields)) for ball in table["ball"]
        ]
        self._bodies = list(self._start)
        self._contacts = self._contacts_in_order(table)
        self._in_floats = dict(zip(self._contacts, contacts_of(world), strict=True))
        self._until = self._read(until)
        self.until = float(self._until)

    def state_at(self, t: float) -> State:
        """The exact path, rounded to floats at the last collision before `t`."""
        self._solve()
        since, state = self._legs[bisect_right(self._legs, t, key=itemgetter(0)) - 1]
        return tuple((x + vx * (t - since), y + vy * (t - since), vx, vy) for x, y, vx, vy in state)

    def report(self, title: str) -> Report:
        self._solve()
        events = zip(self._times, self.collisions, strict=True)
        start, end = _energy(self._start), _energy(self._bodies)
        return Report(
            title=title,
            t=written(self._until),
            balls=[[written(number) for number in body[:4]] for body in self._bodies],
            collisions=[(written(t), balls) for t, (_, balls) in events],
            start_energy=written(start),
            end_energy=written(end),
            energy_lost=None if self.world.is_elastic else written(start - end),
        )

    def _read(self, value: str | int | Decimal) -> Exact:
        """A number as it was written: 0.1 is one tenth."""
        if not isinstance(value, str):
            return _fraction(Decimal(value))
        number = read_number(value, self._numeral, self._root)
        self._check_size(number)
        return number

    def _numeral(self, text: str) -> Exact:
        return _fraction(Decimal(text))

    def _root(self, square: Exact) -> Exact:
        if sign(square) < 0:
            raise ExpressionError
        root = self._roots.sqrt(square)
        self._check_size(root)
        return root

    def _contacts_in_order(self, table: dict[str, Any]) -> list[Contact]:
        lines: list[Line] = box_lines(*map(self._read, table["box"])) if "box" in table else []
        for wall in table.get("wall", []):
            lines.append((list(map(self._read, wall["from"])), list(map(self._read, wall["to"]))))
        contacts: list[Contact] = []
        law = LAWS[self.world.collisions]
        restitutions = [self._read(table.get(k, 1)) for k in ("restitution", "wall_restitution")]
        for contact in contacts_in_order(self._bodies, lines, law, self._roots, *restitutions):
            contacts.append(contact)
            self._check_size()  # a slanted wall's length may be a new root
        return contacts

    def _solve(self) -> None:
        while not self._solved:
            wait, contact = next_contact(self._contacts, self._bodies, self._until - self._t)
            self._move(wait.base - self._roots.sqrt(wait.square))
            if contact:
                self._collide(contact)
            self._solved = contact is None

    def _move(self, dt: Exact) -> None:
        self._t += dt
        self._bodies = [body.after(dt) for body in self._bodies]
        self._check_size(self._t, *(number for body in self._bodies for number in body[:2]))

    def _collide(self, contact: Contact) -> None:
        t = float(self._t)
        if len(self.collisions) == MAX_COLLISIONS:
            raise LimitError(
                f"the run passes the limit of {MAX_COLLISIONS:,} exact collisions "
                f"at t = {t:.6g}; stop sooner"
            )
        before = _rounded(self._bodies)
        if self.collisions and t != self.collisions[-1][0]:
            self._burst, self._struck = Burst(), []
        self._strike(contact)
        self._check_size(*(number for body in self._bodies for number in body[2:4]))
        after = _rounded(self._bodies)
        self._legs.append((t, after))
        for listener in self.listeners:
            listener([Event(t, self._in_floats[contact], before, after)])
        self._times.append(self._t)
        self.collisions.append((t, contact.balls))
        if self._on_progress and self.until:
            self._on_progress(t / self.until, f"simulated, {len(self.collisions):,} collisions")

    def _strike(self, contact: Contact) -> None:
        if self._burst.has_collapsed(contact):
            recurring = dict.fromkeys(self._struck[len(self._struck) // 2 :])
            self._bodies = collapse(self._bodies, [contact, *recurring], self._roots)
            self._burst, self._struck = Burst(), []
        else:
            contact.bounce(self._bodies)
            self._burst.strike(contact, float(contact.restitution))
            self._struck.append(contact)

    def _check_size(self, *numbers: Exact) -> None:
        if len(self._roots) > MAX_ROOTS:
            excess = f"{MAX_ROOTS} different square roots"
        elif any(_bits(number) > _MAX_BITS for number in numbers):
            excess = f"{MAX_DIGITS:,} digits"
        else:
            return
        raise LimitError(
            f"the exact numbers pass the limit of {excess} at t = {float(self._t):.6g}; "
            "stop sooner, or leave out --exact"
        )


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


def _bits(number: Exact) -> int:
    return sum(max(abs(c.numerator), c.denominator).bit_length() for c in coefficients(number))


def _energy(bodies: list[Body]) -> Exact:
    total: Exact = ZERO
    for body in bodies:
        total += body.mass * (body.vx * body.vx + body.vy * body.vy) / 2
    return total


def _rounded(bodies: list[Body]) -> State:
    return tuple((float(b.x), float(b.y), float(b.vx), float(b.vy)) for b in bodies)
