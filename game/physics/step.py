"""The general case: one RK4 step of any number of balls, cut short at the first contact."""

from collections.abc import Sequence
from math import sqrt

from game.physics.contacts import Contact, PairContact
from game.physics.forces import Forces
from game.physics.orbit import STEP
from game.physics.world import State

PARABOLA_STEP = 0.1
"""In place of STEP where RK4 is exact, and steps need only be short enough to notice contacts."""

PRECISION = 1e-3
"""A contact is located to this share of its slack."""

DRIFT = 1e-2
"""In one step, a held contact may open or close by this share of its slack."""

ROUNDING = 1e-15
"""A gap is known no better than this share of the balls' coordinates."""

MAX_ITERATIONS = 80


class Step:
    """A leg of one step. `resting` contacts touch with no normal speed; the `held` ones push."""

    def __init__(
        self,
        t: float,
        state: State,
        forces: Forces,
        contacts: Sequence[Contact],
        resting: Sequence[Contact],
        held: Sequence[Contact],
    ) -> None:
        self._start, self._state, self._forces, self._held = t, state, forces, held
        self._first = forces.accelerations(state, held)
        self._length = self._safe_length(contacts)
        self._final = self._rk4(self._length)
        # A light ball that squirts out from under a heavy one speeds up far faster than it starts.
        while any(map(self._drifts, held)):
            self._length /= 4
            self._final = self._rk4(self._length)
        self.reached: Contact | None = None
        for contact in contacts:
            if contact not in held:
                self._stop_at(contact, contact in resting)
        self.end = t + self._length

    def _safe_length(self, contacts: Sequence[Contact]) -> float:
        """Short enough for RK4 to be accurate, and for no gap to turn more than once."""
        world = self._forces.world
        length = 1 + self._start  # when nothing moves, steps may keep doubling
        if not any(vx or vy for _, _, vx, vy in self._state) and not any(map(any, self._first)):
            return length
        for contact in contacts:
            if not isinstance(contact, PairContact):
                continue
            i, j = contact.balls
            x, y, vx, vy = contact.relative(self._state)
            ax, ay = self._first[i][0] - self._first[j][0], self._first[i][1] - self._first[j][1]
            r = sqrt(x * x + y * y)
            speed_squared, pull = vx * vx + vy * vy, sqrt(ax * ax + ay * ay)
            if contact not in self._held:
                mutual = world.mutual_gravity * (world.balls[i].mass + world.balls[j].mass)
                share, pull = STEP if mutual else PARABOLA_STEP, max(pull, mutual / (r * r))
            elif speed_squared or pull:
                share, pull = STEP, max(pull, abs(world.uniform_gravity))
            else:
                continue
            if pace := sqrt(speed_squared + pull * r):
                length = min(length, share * r / pace)
        return length

    def _drifts(self, held: Contact) -> bool:
        """Whether the step is too long to keep the gap at a `held` contact as it was."""
        allowed = DRIFT * held.slack
        for ball in held.balls:
            allowed += ROUNDING * (abs(self._final[ball][0]) + abs(self._final[ball][1]))
        return abs(held.gap(self._final) - held.gap(self._state)) > allowed

    def _rk4(self, h: float) -> State:
        state, half, sixth = self._state, h / 2, h / 6
        stage, slopes = state, [self._first]
        for dt in half, half, h:
            stage = tuple(
                [
                    (x + dt * moving[2], y + dt * moving[3], vx + dt * ax, vy + dt * ay)
                    for (x, y, vx, vy), moving, (ax, ay) in zip(
                        state, stage, slopes[-1], strict=True
                    )
                ]
            )
            slopes.append(self._forces.accelerations(stage, self._held))
        return tuple(
            [
                (
                    x + h * (vx + sixth * (a[0] + b[0] + c[0])),
                    y + h * (vy + sixth * (a[1] + b[1] + c[1])),
                    vx + sixth * (a[0] + 2 * (b[0] + c[0]) + d[0]),
                    vy + sixth * (a[1] + 2 * (b[1] + c[1]) + d[1]),
                )
                for (x, y, vx, vy), a, b, c, d in zip(state, *slopes, strict=True)
            ]
        )

    def _stop_at(self, contact: Contact, resting: bool) -> None:
        """End the step where `contact` closes, if it does."""
        gap, rate = contact.gap(self._final), contact.rate(self._final)
        if gap >= 0 and gap >= rate * self._length:
            return
        tolerance = PRECISION * contact.slack
        # A gap that starts at zero must not count as closing at once, or time would stand still.
        floor = min(0.0, contact.gap(self._state) - (10 * tolerance if resting else 0.0))
        if gap < floor:
            closed = self._length, self._final
        elif not resting and contact.rate(self._state) < 0 < rate:
            closed = self._narrowest(contact)
            if contact.gap(closed[1]) >= floor:
                return
        else:
            return
        self._length, self._final = self._closing(contact, floor, tolerance, *closed)
        self.reached = contact

    def _narrowest(self, contact: Contact) -> tuple[float, State]:
        """Where a gap that narrows and then widens is least: a graze, if it is below zero."""
        early, late = 0.0, self._length
        early_rate, late_rate = contact.rate(self._state), contact.rate(self._final)
        for _ in range(3):  # the rate is nearly linear, so false position converges at once
            h = early + (late - early) * early_rate / (early_rate - late_rate)
            state = self._rk4(h)
            if (rate := contact.rate(state)) < 0:
                early, early_rate = h, rate
            else:
                late, late_rate = h, rate
        return h, state

    def _closing(
        self, contact: Contact, floor: float, tolerance: float, late: float, closed: State
    ) -> tuple[float, State]:
        """When the gap falls to `floor`, given that it is below at `late`: bracketed Newton."""
        early = 0.0
        h, state = (early, self._state) if contact.approaching(self._state) else (late, closed)
        for _ in range(MAX_ITERATIONS):
            # Aim just above the floor, so that many bounces cannot ratchet a ball into a wall.
            miss, rate = contact.gap(state) - floor - tolerance / 2, contact.rate(state)
            if h > 0 and rate < 0 and abs(miss) <= tolerance / 2:
                return h, state
            if miss < -tolerance / 2:
                late, closed = h, state
            else:
                early = h
            h = h - miss / rate if rate < 0 else late
            if not early < h < late:
                h = (early + late) / 2
            state = self._rk4(h)
        return late, closed

    def final(self) -> State:
        return self._final

    def at(self, t: float) -> State:
        return self._rk4(t - self._start)

    def knots(self, after: float, before: float) -> list[tuple[float, State]]:
        return [(self.end, self._final)] if after < self.end < before else []
