"""A second solver that shares nothing with the engine: SciPy's DOP853, and a scan for contacts."""

import numpy as np
from scipy.integrate import DOP853
from scipy.optimize import brentq

SCAN_POINTS = 100
TOUCH = 1e-9


class Reference:
    """For worlds without resting contact. No step is longer than `max_step`."""

    def __init__(self, world, max_step):
        self.world, self.max_step, self.count = world, max_step, len(world.balls)
        self.mass = np.array([ball.mass for ball in world.balls], float)
        self.radius = np.array([ball.radius for ball in world.balls], float)
        self.start = np.array([[(b.x, b.y), (b.vx, b.vy)] for b in world.balls], float)
        self.start = self.start.transpose(1, 0, 2)  # (position or velocity, ball, axis)

        planes = []
        if world.box:
            x, y = np.divide(world.box, 2)
            planes = [((-x, 0), (1, 0)), ((x, 0), (1, 0)), ((0, -y), (0, 1)), ((0, y), (0, 1))]
        for wall in world.walls:
            dx, dy = np.subtract(wall.end, wall.start)
            planes.append((wall.start, np.array([-dy, dx]) / np.hypot(dx, dy)))
        self.owner = np.repeat(np.arange(self.count), len(planes))
        planes = np.array(planes * self.count, float).reshape(-1, 2, 2)
        self.anchor, normal = planes[:, 0], planes[:, 1]
        side = np.sign(((self.start[0][self.owner] - self.anchor) * normal).sum(-1))
        self.normal = normal * side[:, None]
        self.first, self.second = np.triu_indices(self.count, 1)

    def solve(self, until):
        """The final positions, and (time, balls) for each collision."""
        t, state, events = 0.0, self.start, []
        while t < until:
            t, state, contact = self._next_contact(t, state, until)
            if contact is not None:
                events.append((t, self._bounce(state, contact)))
        return state[0], events

    def _slope(self, _, flat):
        position, velocity = flat.reshape(2, self.count, 2)
        towards = position[None] - position[:, None]
        distance = np.linalg.norm(towards, axis=-1)
        np.fill_diagonal(distance, np.inf)
        pull = (towards * (self.mass / distance**3)[..., None]).sum(1)
        acceleration = self.world.mutual_gravity * pull - (0, self.world.uniform_gravity)
        return np.concatenate([velocity, acceleration]).ravel()

    def _gaps(self, path, times):
        """Shape (time, contact), with the walls first."""
        p = path(times).T.reshape(-1, 2, self.count, 2)[:, 0]
        walls = ((p[:, self.owner] - self.anchor) * self.normal).sum(-1) - self.radius[self.owner]
        apart = np.linalg.norm(p[:, self.first] - p[:, self.second], axis=-1)
        return np.hstack([walls, apart - self.radius[self.first] - self.radius[self.second]])

    def _next_contact(self, t, state, until):
        solver = DOP853(
            self._slope, t, state.ravel(), until, rtol=1e-13, atol=1e-13, max_step=self.max_step
        )
        while solver.status == "running":
            solver.step()
            path, times = solver.dense_output(), np.linspace(solver.t_old, solver.t, SCAN_POINTS)
            closed = self._gaps(path, times) < -TOUCH
            if closed.any():
                late = closed.any(1).argmax()
                span = times[late - 1 : late + 1]
                t, contact = min((self._when(path, c, *span), c) for c in closed[late].nonzero()[0])
                return t, path(t).reshape(state.shape), contact
        return until, solver.y.reshape(state.shape), None

    def _when(self, path, contact, early, late):
        def gap(t):
            return self._gaps(path, np.array([t]))[0, contact]

        return early if gap(early) <= 0 else brentq(gap, early, late, xtol=1e-16)

    def _bounce(self, state, contact):
        position, velocity = state
        if contact < len(self.owner):
            ball, normal = self.owner[contact], self.normal[contact]
            velocity[ball] -= (1 + self.world.wall_restitution) * (velocity[ball] @ normal) * normal
            return (ball,)
        pair = [self.first[contact - len(self.owner)], self.second[contact - len(self.owner)]]
        # Seen from the centre of mass, a bounce reverses the velocities, or their normal parts.
        relative = velocity[pair] - np.average(velocity[pair], 0, self.mass[pair])
        if self.world.collisions == "normal":
            line = position[pair[0]] - position[pair[1]]
            relative = np.outer(relative @ line, line) / (line @ line)
        velocity[pair] -= (1 + self.world.restitution) * relative
        return tuple(pair)
