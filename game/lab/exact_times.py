"""The exact times of a run's first collisions, such as 8√3/3."""

from collections.abc import Iterator, Sequence
from math import isclose

from game.exact.contacts import Body, Contact, Line, WallContact, box_lines, contacts_in_order
from game.exact.surds import ZERO, Exact, Roots, coefficients, sign
from game.exact.writing import recognise, with_radicals
from game.physics import Event, World
from game.physics.laws import LAWS

_MOST_BALLS, _MOST_WALLS, _MOST_ROOTS, _MOST_COLLISIONS = 8, 8, 3, 200
_MOST_BITS = 100
_LONGEST_TEXT = 14


class _InexactError(Exception):
    """A value is no simple fraction or root of one, or the numbers have grown unreadable."""


def exact_times(world: World, events: Sequence[Event]) -> Iterator[str]:
    """One for each of the first `events`: empty if it is too long to read.

    The engine says which balls touch next. The time is worked out here, and must agree with its.
    """
    if world.mutual_gravity or len(world.balls) > _MOST_BALLS or len(world.walls) > _MOST_WALLS:
        return
    try:
        run = _ExactRun(world)
        for event in events[:_MOST_COLLISIONS]:
            text = with_radicals(run.collide(event)) or ""
            yield text if len(text) <= _LONGEST_TEXT else ""
    except _InexactError:
        return


class _ExactRun:
    def __init__(self, world: World) -> None:
        self._roots = Roots()
        self._t: Exact = ZERO
        read = self._read
        self._bodies = [Body(*(read(getattr(b, key)) for key in Body._fields)) for b in world.balls]
        self._g = read(world.uniform_gravity)
        lines: list[Line] = box_lines(*map(read, world.box)) if world.box else []
        lines += (([*map(read, wall.start)], [*map(read, wall.end)]) for wall in world.walls)
        elasticities = read(world.restitution), read(world.wall_restitution)
        law, self._contacts = LAWS[world.collisions], []
        for contact in contacts_in_order(self._bodies, lines, law, self._roots, *elasticities):
            self._contacts.append(contact)
            self._check_size()

    def _read(self, value: float) -> Exact:
        if (number := recognise(float(value), self._roots)) is None:
            raise _InexactError
        self._check_size()
        return number

    def collide(self, event: Event) -> Exact:
        """Go on through `event`, and return its time."""
        for contact in self._contacts:
            wait = self._wait(contact) if contact.balls == event.balls else None
            if wait is not None and isclose(float(self._t + wait), event.t, rel_tol=1e-9):
                self._t += wait
                self._bodies = [self._fallen(body.after(wait), wait) for body in self._bodies]
                contact.bounce(self._bodies)
                self._check_size(self._t, *(n for body in self._bodies for n in body[:4]))
                return self._t
        raise _InexactError

    def _wait(self, contact: Contact) -> "Exact | None":
        """Balls fall together, so gravity changes only the wait for a wall."""
        if isinstance(contact, WallContact):
            gap, (nx, ny) = contact.gap_and_normal(self._bodies, self._roots)
            if pull := self._g * ny:
                ball = self._bodies[contact.balls[0]]
                rate = ball.vx * nx + ball.vy * ny
                if sign(square := rate * rate + 2 * pull * gap) < 0:
                    return None
                return (rate + self._roots.sqrt(square)) / pull
        wait = contact.wait(self._bodies)
        return wait.base - self._roots.sqrt(wait.square) if wait else None

    def _fallen(self, body: Body, dt: Exact) -> Body:
        return body._replace(y=body.y - self._g * dt * dt / 2, vy=body.vy - self._g * dt)

    def _check_size(self, *numbers: Exact) -> None:
        parts = [part for number in numbers for part in coefficients(number)]
        bits = [max(abs(part.numerator), part.denominator).bit_length() for part in parts]
        if len(self._roots) > _MOST_ROOTS or max(bits, default=0) > _MOST_BITS:
            raise _InexactError
