"""The game's own two balls, beside a ghost pair."""

from game.lab.experiment import Experiment, Figure, Quantity, Values
from game.lab.recording import Recording
from game.physics import World, energy, kinetic_energy


class Orbits(Experiment):
    charts = ("ghost", "x", "y", "xy", "energy")
    seconds = 40.0
    has_ghost = True
    compares_laws = True

    def quantities(self) -> list[Quantity]:
        velocities = [*self.velocities("vx", 5000), *self.velocities("vy", 5000)]
        return [*self.masses(1e10), *velocities, *self.radii(1, 80)]

    def build(self, values: Values) -> World:
        return self.with_balls(values)

    def duration(self, world: World) -> float:
        return 16.0

    def figures(self, recording: Recording) -> list[Figure]:
        world = recording.world
        first, second = world.balls
        total = energy(world, world.start)
        binding = world.mutual_gravity * first.mass * second.mass / (first.radius + second.radius)
        scale = 2 * kinetic_energy(world, world.start) - total  # kinetic plus the size of potential
        clashes = [event for event in recording.events if len(event.balls) == 2]
        at_contact = kinetic_energy(world, clashes[0].before) if clashes else None
        figures = [
            Figure("energy_drift", abs(energy(world, recording.rows[-1][1]) - total) / scale, 0.0),
            Figure("contact_energy", at_contact, total + binding),
        ]
        if "clash_interval" in self.known:
            period = clashes[1].t - clashes[0].t if clashes[1:] else None
            figures.append(Figure("clash_interval", period, None))
        return figures
