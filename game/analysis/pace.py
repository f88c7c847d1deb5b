"""Whether a run's work so far foretells the rest, so that a hopeless one can be refused early."""

from math import dist, inf, sqrt

from game.physics import Simulation, kinetic_energy

_STEADY_CROSSINGS = 50
"""Balls that have crossed their range this often are taken to go on at the same pace."""


class Pace:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation, balls = simulation, simulation.world.balls
        self._range = max(ball.radius for ball in balls)
        self._energy_lost = 0.0
        masses = [ball.mass for ball in balls if ball.mass]
        self._mass = sum(masses)
        # A heavy ball that squeezes a light one makes about π·√(mass ratio) collisions at once.
        self._longest_burst = 10 * len(balls) * sqrt(max(masses) / min(masses))

    def doubt(self, steps: int, collisions: int) -> float:
        """By what factor the work per simulated second might yet fall. It has no bound for balls
        that fly apart or lose energy, or during one burst of collisions: all those end cheaply."""
        simulation, world = self._simulation, self._simulation.world
        for ball, (x, y, _, _) in zip(world.balls, simulation.state, strict=True):
            self._range = max(self._range, dist((ball.x, ball.y), (x, y)))
        lost_before, self._energy_lost = self._energy_lost, simulation.energy_lost
        if self._energy_lost > lost_before:
            return inf
        travelled = simulation.t * sqrt(2 * kinetic_energy(world, simulation.state) / self._mass)
        if travelled > _STEADY_CROSSINGS * self._range:
            return 2.0
        in_burst = steps / 2 < collisions < self._longest_burst
        if world.box and world.is_elastic and travelled and not in_burst:
            # At worst they began in a knot, which will thin out over the whole box.
            spread = max(world.box) / travelled
            return 2.0 + 10 * spread * spread
        return inf
