"""Two attracting balls on an orbit that brings them very close, solved in closed form.

RK4 would lose the orbit's energy there, since it is the small difference of two huge terms. In
Levi-Civita's coordinates nothing is huge. Write the separation as a complex number z = u², and let
a clock s run so that dt = |u|²·ds. Then u'' = (h/2)·u, where h is the orbit's energy for each unit
of reduced mass. That is a harmonic oscillator, even in a head-on fall, and h is carried along
as a number of its own.
"""

from math import inf, sqrt
from typing import NamedTuple

from game.physics.contacts import Contact, PairContact, contacts_of
from game.physics.events import Event
from game.physics.laws import LAWS
from game.physics.resolution import check_resolution
from game.physics.work import Account
from game.physics.world import Motion, State, World

SHARE_OF_AXIS, SHARE_OF_BOX = 0.25, 0.01
"""A pass is close if it comes within both these shares of the semi-major axis and of the box."""

_STEP = 0.1
"""An arc changes u by at most this share, so a few terms of a series are exact for it."""
_SERIES = [
    (2 * n * (2 * n + 1), 2 * n * (2 * n - 1), (2 * n + 2) * (2 * n + 3)) for n in range(1, 7)
]
_MOST_HALVINGS = 6
"""Of an arc near a wall. By then it is as short as an RK4 step, and those find the wall."""
_COST = 4.0


def suits(world: World) -> bool:
    return len(world.balls) == 2 and world.mutual_gravity > 0 and has_room(world)


def has_room(world: World) -> bool:
    """Whether the two smallest balls are small enough, for the box, ever to pass close."""
    first, second, *_ = *sorted(ball.radius for ball in world.balls), inf
    return first + second < SHARE_OF_BOX * min(world.box or (inf,))


class Separation(NamedTuple):
    """Ball 1 as seen from ball 2: u, du/ds and h."""

    a: float
    b: float
    da: float
    db: float
    h: float

    @classmethod
    def of(cls, x: float, y: float, vx: float, vy: float, h: float) -> "Separation":
        larger = sqrt((sqrt(x * x + y * y) + abs(x)) / 2)
        a, b = (larger, y / (2 * larger)) if x > 0 else (y / (2 * larger), larger)
        return cls(a, b, (a * vx + b * vy) / 2, (a * vy - b * vx) / 2, h)

    @property
    def distance(self) -> float:
        return self.a * self.a + self.b * self.b

    @property
    def is_closing(self) -> bool:
        return self.a * self.da + self.b * self.db < 0

    def motion(self) -> Motion:
        a, b, da, db, _ = self
        rate = 2 / self.distance
        return a * a - b * b, 2 * a * b, rate * (a * da - b * db), rate * (a * db + b * da)

    def pericentre(self, mu: float) -> float:
        """How close points would come. `mu` is G times the two masses."""
        turning = 2 * (self.a * self.db - self.b * self.da)
        square = turning * turning / mu
        return square / (1 + sqrt(max(0.0, 1 + 2 * self.h * square / mu)))

    def after(self, s: float) -> tuple["Separation", float]:
        """The separation when the clock s has run on, and the time that takes."""
        a, b, da, db, h = self
        k = h / 2
        angle_squared, sine, cosine, third = k * s * s, 1.0, 1.0, 1.0
        for for_sine, for_cosine, for_third in reversed(_SERIES):
            sine = 1 + sine * angle_squared / for_sine
            cosine = 1 + cosine * angle_squared / for_cosine
            third = 1 + third * 4 * angle_squared / for_third
        sine *= s
        # u = u0·cosine + u0'·sine, and the time is the integral of |u|².
        elapsed = (
            (a * a + b * b) * (s + cosine * sine) / 2
            + (a * da + b * db) * sine * sine
            + (da * da + db * db) * s * s * s * third / 3
        )
        u = a * cosine + da * sine, b * cosine + db * sine
        return Separation(*u, k * a * sine + da * cosine, k * b * sine + db * cosine, h), elapsed


class Pair:
    """What stays the same along the path of a world that `suits`."""

    def __init__(self, world: World) -> None:
        self.world = world
        first, second = world.balls
        total = first.mass + second.mass
        self.mu, self.reach = world.mutual_gravity * total, first.radius + second.radius
        self.shares = first.mass / total, second.mass / total
        self.contact = PairContact(world, 0, 1)
        self._walls = contacts_of(world, pairs=())

    def first_arc(self, t: float, state: State) -> "Arc | None":
        """None unless the balls are bound for a close pass, and touch nothing."""
        if self.contact.gap(state) <= self.contact.slack:
            return None
        x, y, vx, vy = relative = self.contact.relative(state)
        rough = (vx * vx + vy * vy) / 2 - self.mu / sqrt(x * x + y * y)
        if not self.passes_close(Separation.of(*relative, rough)):
            return None
        (share1, share2), (first, second) = self.shares, state
        cx, cy, cu, cv = (share1 * p + share2 * q for p, q in zip(first, second, strict=True))
        return self.arc(t, (cx, cy, cu, cv), Separation.of(*relative, self._energy(state)))

    def passes_close(self, separation: Separation) -> bool:
        nearest = max(self.reach, separation.pericentre(self.mu))
        if nearest >= SHARE_OF_BOX * min(self.world.box or (inf,)):
            return False
        return 2 * abs(separation.h) * nearest < SHARE_OF_AXIS * self.mu

    def _energy(self, state: State) -> float:
        """v²/2 − mu/r, which is (v⁴·r² − 4·mu²) / (4·r²·(v²/2 + mu/r)). The top, where digits
        cancel, is worked out in whole numbers."""
        one = 1 << 1074  # every float is a whole number of these parts

        def whole(value: float) -> int:
            top, bottom = float(value).as_integer_ratio()
            return top * one // bottom

        x, y, vx, vy = (whole(p) - whole(q) for p, q in zip(*state, strict=True))
        first, second = self.world.balls
        mu = whole(self.world.mutual_gravity) * (whole(first.mass) + whole(second.mass))
        r2, v2, one2 = x * x + y * y, vx * vx + vy * vy, one * one
        quotient = (v2 * v2 * r2 - 4 * mu * mu * one2) / (4 * r2 * one2 * one2)
        return quotient / (v2 / one2 / 2 + self.mu / sqrt(r2 / one2))

    def placed(self, centre: Motion, separation: Separation) -> State:
        (cx, cy, cu, cv), (x, y, u, v) = centre, separation.motion()
        share1, share2 = self.shares
        return (
            (cx + share2 * x, cy + share2 * y, cu + share2 * u, cv + share2 * v),
            (cx - share1 * x, cy - share1 * y, cu - share1 * u, cv - share1 * v),
        )

    def arc(self, t: float, centre: Motion, start: Separation) -> "Arc | None":
        """None if even a short one could reach a wall."""
        r, (_, _, da, db, h) = start.distance, start
        s = _STEP * sqrt(r / (da * da + db * db + abs(h) * r / 2))
        if self._walls:
            state, g = self.placed(centre, start), abs(self.world.uniform_gravity)
            gaps = [(wall.gap(state), self.shares[1 - wall.balls[0]]) for wall in self._walls]
            stride, drift = 2.5 * _STEP * r, abs(centre[2]) + abs(centre[3])
            for _ in range(_MOST_HALVINGS):
                dt = 1.25 * r * s
                if all(gap > share * stride + (drift + g * dt) * dt for gap, share in gaps):
                    break
                s, stride = s / 2, stride / 2
            else:
                return None
        if not self._has_touched(start, s):
            return Arc(self, t, centre, start, s, None)
        early = 0.0
        for _ in range(60):
            middle = (early + s) / 2
            early, s = (early, middle) if self._has_touched(start, middle) else (middle, s)
        return Arc(self, t, centre, start, early, self.contact)

    def _has_touched(self, start: Separation, s: float) -> bool:
        if not start.is_closing:
            return False  # a close orbit turns back only far away
        end, _ = start.after(s)
        return (end.distance if end.is_closing else start.pericentre(self.mu)) < self.reach

    def bounced(self, before: Separation) -> Separation:
        world, (x, y, vx, vy) = self.world, before.motion()
        law = LAWS[world.collisions]
        (u1, v1), (u2, v2) = law(*self.shares, (vx, vy), (0.0, 0.0), (x, y), world.restitution)
        u, v, h = u1 - u2, v1 - v2, before.h
        if world.restitution < 1:
            h -= ((vx - u) * (vx + u) + (vy - v) * (vy + v)) / 2
        return Separation.of(x, y, u, v, h)


class Arc:
    """A leg along which the clock s runs for `length`."""

    ends_clear = False

    def __init__(
        self,
        pair: Pair,
        t: float,
        centre: Motion,
        start: Separation,
        length: float,
        reached: Contact | None,
    ) -> None:
        self.pair, self.start_time, self._centre, self._start = pair, t, centre, start
        self.separation, self._duration = start.after(length)
        """At the end, as is `centre`."""
        self.centre = self._centre_after(self._duration)
        self.end, self.reached, self._length = t + self._duration, reached, length

    def _centre_after(self, dt: float) -> Motion:
        (x, y, vx, vy), fall = self._centre, self.pair.world.uniform_gravity * dt
        return x + vx * dt, y + (vy - fall / 2) * dt, vx, vy - fall

    def final(self) -> State:
        return self.pair.placed(self.centre, self.separation)

    def at(self, t: float) -> State:
        dt = min(t - self.start_time, self._duration)
        s = dt and self._length * dt / self._duration
        for _ in range(5):  # Newton's method. The distance, which is dt/ds, changes little.
            separation, elapsed = self._start.after(s)
            s += (dt - elapsed) / separation.distance
        return self.pair.placed(self._centre_after(dt), separation)

    def waypoints(self, after: float, before: float) -> list[tuple[float, State]]:
        return [(self.end, self.final())] if after < self.end < before else []


class ClosePasses:
    """The solver that follows one arc after another, with the bounces between the two balls. It
    hands over to `LegSolver` near a wall, and once the balls stick or their orbit has shrunk."""

    def __init__(self, first: Arc, state: State) -> None:
        self.t, self.hands_over = first.start_time, False
        self._arc, self._pair = first, first.pair
        self._known = self.t, state
        """A time and its state as they were given, which `Arc.at` would round."""

    def state(self) -> State:
        t, state = self._known
        return state if self.t == t else self._arc.at(self.t)

    def run(self, until: float, account: Account) -> bool:
        """Go on to `until`, or for as long as the budget lasts. Says whether it got there."""
        account.legs.append(self._arc)
        while self._arc.end <= until:
            if account.budget <= 0.0:
                return False
            account.budget -= _COST
            self._pass_joint(account)
            if self.hands_over:
                return False
            account.legs.append(self._arc)
        self.t = until
        return True

    def _pass_joint(self, account: Account) -> None:
        pair, arc, world = self._pair, self._arc, self._pair.world
        separation, state = arc.separation, arc.final()
        if arc.reached and state[0][:2] == state[1][:2]:
            check_resolution(world, arc.end, state)
        if arc.reached and not world.stick:
            separation, before = pair.bounced(separation), state
            state = pair.placed(arc.centre, separation)
            account.events.append(Event(arc.end, pair.contact, before, state))
            reduced_mass = world.balls[0].mass * pair.shares[1]
            account.energy_lost += reduced_mass * (arc.separation.h - separation.h)
        self.t, self._known = arc.end, (arc.end, state)
        # A plastic or grazing bounce leaves the balls sliding on each other.
        stays = arc.reached and (
            world.stick or not pair.contact.restitution or separation.is_closing
        )
        following = None
        if not stays and pair.passes_close(separation):
            following = pair.arc(arc.end, arc.centre, separation)
        self._arc, self.hands_over = following or arc, following is None
