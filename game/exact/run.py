"""A world without mutual gravity, taken from one impulse to the next in exact numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from game.exact.collapse import collapse
from game.exact.contacts import (
    Body,
    Contact,
    Line,
    WallContact,
    box_lines,
    contacts_in_order,
    next_contact,
)
from game.exact.surds import ZERO, Exact, Roots, TooLargeError, coefficients, sign
from game.physics import Event, World
from game.physics.collapse import Burst
from game.physics.contacts import contacts_of
from game.physics.laws import LAWS
from game.physics.neighbours import by_ball, cluster
from game.physics.world import State


class ExactWorld(NamedTuple):
    """The numbers that a `World` holds rounded."""

    bodies: list[Body]
    box: Sequence[Exact]
    """Width and height, or nothing."""
    walls: list[Line]
    restitution: Exact
    wall_restitution: Exact
    uniform_gravity: Exact = ZERO


class ExactRun:
    """Raises TooLargeError once a number has more than `most_bits`, or `roots` has too many."""

    def __init__(self, world: World, numbers: ExactWorld, roots: Roots, most_bits: int) -> None:
        self.t: Exact = ZERO
        self.bodies = list(numbers.bodies)
        self._world, self._roots, self._most_bits = world, roots, most_bits
        self._g = numbers.uniform_gravity
        self._check_size()
        lines = (box_lines(*numbers.box) if numbers.box else []) + numbers.walls
        law, restitutions = LAWS[world.collisions], (numbers.restitution, numbers.wall_restitution)
        self.contacts = list(contacts_in_order(self.bodies, lines, law, roots, *restitutions))
        self._in_floats = dict(zip(self.contacts, contacts_of(world), strict=True))
        self._burst, self._last_struck = Burst(), world.start

    def next_event(self, until: Exact) -> Event | None:
        """Go on through the next impulse, or else to `until`. Only for a world without gravity."""
        wait, contact = next_contact(self.contacts, self.bodies, until - self.t)
        self.move(wait.base - self._roots.sqrt(wait.square))
        return self.strike(contact) if contact else None

    def wait_for(self, contact: Contact) -> "Exact | None":
        """How long until `contact` closes if nothing else happens. Balls fall together, so gravity
        changes only the wait for a wall."""
        if isinstance(contact, WallContact):
            gap, (nx, ny) = contact.gap_and_normal(self.bodies, self._roots)
            if pull := self._g * ny:
                ball = self.bodies[contact.balls[0]]
                rate = ball.vx * nx + ball.vy * ny
                if sign(square := rate * rate + 2 * pull * gap) < 0:
                    return None
                return (rate + self._roots.sqrt(square)) / pull
        wait = contact.wait(self.bodies)
        return wait.base - self._roots.sqrt(wait.square) if wait else None

    def move(self, dt: Exact) -> None:
        self.t += dt
        self.bodies = [body.after(dt, self._g) for body in self.bodies]
        self._check_size()

    def strike(self, contact: Contact) -> Event:
        """Apply the impulse, or end a collapse just where the engine would."""
        rounded, before = self._in_floats[contact], self.rounded()
        if rounded.gap(self._last_struck) > rounded.slack:
            self._burst.clear()
        if self._burst.has_collapsed(contact):
            exact = {c: own for own, c in self._in_floats.items() if c.gap(before) <= c.slack}
            exact[rounded] = contact
            joined = [exact[c] for c in cluster(contact.balls[0], by_ball(exact).__getitem__)]
            self.bodies = collapse(self.bodies, joined, self._burst, self._roots)
            self._burst.clear()
        else:
            contact.bounce(self.bodies)
            self._burst.strike(contact, float(contact.restitution))
        self._check_size()
        self._last_struck = self.rounded()
        return Event(float(self.t), rounded, before, self._last_struck)

    def rounded(self) -> State:
        return tuple((float(b.x), float(b.y), float(b.vx), float(b.vy)) for b in self.bodies)

    def _check_size(self) -> None:
        for number in self.t, *(number for body in self.bodies for number in body):
            parts = coefficients(number)
            bits = sum(max(abs(part.numerator), part.denominator).bit_length() for part in parts)
            if bits > self._most_bits:
                raise TooLargeError
