"""One RK4 step of all the balls: how long it may be, and the path within it."""

from collections.abc import Sequence
from math import sqrt

from game.physics.contacts import Contact, PairContact
from game.physics.forces import Forces
from game.physics.orbit import STEP
from game.physics.work import Work, finish
from game.physics.world import Point, State

PARABOLA_STEP = 0.1
"""In place of STEP where RK4 is exact, and steps need only be short enough to notice contacts."""

DRIFT = 1e-2
"""In one step, a held contact may open or close by this share of its slack."""

ROUNDING = 1e-15
"""A gap is known no better than this share of the balls' coordinates."""

Slopes = list[list[Point]]
"""Every ball's acceleration at each of the four stages."""


class Rk4Path:
    """The motion from `start` while the `held` contacts push. Call `begin`, then `extend`."""

    def __init__(self, forces: Forces, start: State, held: Sequence[Contact]) -> None:
        self._forces, self._held = forces, held
        self.start = self.final = start
        self.length = 0.0
        self._slopes: Slopes = []

    def begin(self) -> Work[None]:
        self._slopes = [(yield from self._forces.accelerations(self.start, self._held))]

    def extend(self, length: float) -> Work[None]:
        """Take a step of `length`, or a shorter one if a held gap would drift."""
        while True:
            self._slopes = yield from self._slopes_over(length)
            self.length, self.final = length, self._combined(self._slopes, length)
            # A light ball that squirts out from under a heavy one speeds up faster than it starts.
            if not any(map(self._drifts, self._held)):
                return
            length /= 4

    def after(self, h: float) -> State:
        return self._combined(finish(self._slopes_over(h)), h)

    def safe_length(
        self, contacts: Sequence[Contact], longest: float, step_scale: float, leeway: float | None
    ) -> float:
        """Short enough for RK4 to be accurate, for no gap to turn more than once, and for no ball
        to travel further than `leeway`."""
        world, first, length = self._forces.world, self._slopes[0], longest
        if not any(vx or vy for _, _, vx, vy in self.start) and not any(map(any, first)):
            return length
        bonds = self._forces.clumps.bonds
        held = {*self._held, *bonds}
        for contact in [*contacts, *bonds]:
            if not isinstance(contact, PairContact):
                continue
            i, j = contact.balls
            x, y, vx, vy = contact.relative(self.start)
            ax, ay = first[i][0] - first[j][0], first[i][1] - first[j][1]
            r = sqrt(x * x + y * y)
            speed_squared, pull = vx * vx + vy * vy, sqrt(ax * ax + ay * ay)
            if contact not in held:
                mutual = world.mutual_gravity * (world.balls[i].mass + world.balls[j].mass)
                share, pull = STEP if mutual else PARABOLA_STEP, max(pull, mutual / (r * r))
            elif speed_squared or pull:
                share, pull = STEP, max(pull, abs(world.uniform_gravity))
            else:
                continue
            if pace := sqrt(speed_squared + pull * r):
                length = min(length, step_scale * share * r / pace)
        if leeway:
            for (_, _, vx, vy), (ax, ay) in zip(self.start, first, strict=True):
                if pace := sqrt(vx * vx + vy * vy + (abs(ax) + abs(ay)) * leeway):
                    length = min(length, leeway / (2 * pace))
        return length

    def _drifts(self, held: Contact) -> bool:
        allowed = DRIFT * held.slack
        for ball in held.balls:
            allowed += ROUNDING * (abs(self.final[ball][0]) + abs(self.final[ball][1]))
        return abs(held.gap(self.final) - held.gap(self.start)) > allowed

    def _slopes_over(self, h: float) -> Work[Slopes]:
        stage, slopes = self.start, self._slopes[:1]
        for dt in h / 2, h / 2, h:
            stage = tuple(
                [
                    (x + dt * moving[2], y + dt * moving[3], vx + dt * ax, vy + dt * ay)
                    for (x, y, vx, vy), moving, (ax, ay) in zip(
                        self.start, stage, slopes[-1], strict=True
                    )
                ]
            )
            slopes.append((yield from self._forces.accelerations(stage, self._held)))
        return slopes

    def _combined(self, slopes: Slopes, h: float) -> State:
        sixth = h / 6
        return tuple(
            [
                (
                    x + h * (vx + sixth * (a[0] + b[0] + c[0])),
                    y + h * (vy + sixth * (a[1] + b[1] + c[1])),
                    vx + sixth * (a[0] + 2 * (b[0] + c[0]) + d[0]),
                    vy + sixth * (a[1] + 2 * (b[1] + c[1]) + d[1]),
                )
                for (x, y, vx, vy), a, b, c, d in zip(self.start, *slopes, strict=True)
            ]
        )


class InterpolatedPath(Rk4Path):
    """For many balls, whose forces are too costly to find again for a time within the step."""

    def after(self, h: float) -> State:
        """RK4's continuous extension for the velocity, and its integral for the position."""
        s = h / self.length
        middle, last = h * s * (1 - 2 * s / 3), h * s * (2 * s / 3 - 1 / 2)
        first = h - 2 * middle - last
        middle_x, last_x = h * h * s * (2 - s) / 6, h * h * s * (s - 1) / 6
        first_x = h * h / 2 - 2 * middle_x - last_x
        return tuple(
            [
                (
                    x + (h * vx + first_x * a[0] + middle_x * (b[0] + c[0]) + last_x * d[0]),
                    y + (h * vy + first_x * a[1] + middle_x * (b[1] + c[1]) + last_x * d[1]),
                    vx + (first * a[0] + middle * (b[0] + c[0]) + last * d[0]),
                    vy + (first * a[1] + middle * (b[1] + c[1]) + last * d[1]),
                )
                for (x, y, vx, vy), a, b, c, d in zip(self.start, *self._slopes, strict=True)
            ]
        )
