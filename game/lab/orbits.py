"""The game's own two balls, beside a ghost pair."""

from game.lab.experiment import Experiment, Measurement, Parameter, Values
from game.lab.timeline import Timeline
from game.physics import World, energy, kinetic_energy


class Orbits(Experiment):
    family = "chaos"
    charts = ("ghost", "x", "y", "xy", "energy")
    seconds = 40.0
    has_ghost = True
    compares_laws = True

    def parameters(self) -> list[Parameter]:
        velocities = [*self.velocities("vx", 5000), *self.velocities("vy", 5000)]
        return [*self.masses(1e10), *velocities, *self.radii(1, 80)]

    def build(self, values: Values) -> World:
        return self.with_balls(values)

    def duration(self, world: World) -> float:
        return 16.0

    def measurements(self, timeline: Timeline) -> list[Measurement]:
        world = timeline.world
        first, second = world.balls
        total = energy(world, world.start)
        binding = world.mutual_gravity * first.mass * second.mass / (first.radius + second.radius)
        scale = 2 * kinetic_energy(world, world.start) - total  # kinetic plus the size of potential
        clashes = [event for event in timeline.events if len(event.balls) == 2]
        at_contact = kinetic_energy(world, clashes[0].before) if clashes else None
        measurements = [
            Measurement(
                "energy_drift", abs(energy(world, timeline.rows[-1].state) - total) / scale, 0.0
            ),
            Measurement("contact_energy", at_contact, total + binding),
        ]
        if self.name == "periodic":
            period = clashes[1].t - clashes[0].t if clashes[1:] else None
            measurements.append(Measurement("clash_interval", period, None))
        return measurements
