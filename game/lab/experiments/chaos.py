"""The game's own two balls, beside a twin pair."""

from game.lab.experiment import Constant, Experiment, Measurement, Parameter, Values
from game.lab.timeline import Timeline
from game.physics import World, energy, kinetic_energy


class Chaos(Experiment):
    family = "chaos"
    charts = ("twin", "x", "y", "xy", "energy")
    overlays = ()
    seconds = 40.0
    has_twin = True
    compares_laws = True

    def parameters(self) -> list[Parameter]:
        velocities = [*self.components("vx", 5000), *self.components("vy", 5000)]
        places = [*self.components("x", 199), *self.components("y", 199)]
        return [*self.masses(1e10), *velocities, *self.radii(1, 80), *places]

    def build(self, values: Values) -> World:
        return self.with_balls(values)

    def duration(self, world: World, values: Values) -> float:
        return 16.0

    def constants(self, world: World) -> list[Constant]:
        return [Constant("G", world.mutual_gravity)]

    def measurements(self, timeline: Timeline, values: Values) -> list[Measurement]:
        world = timeline.world
        a, b = world.balls
        binding = world.mutual_gravity * a.mass * b.mass / (a.radius + b.radius)
        clashes = [event for event in timeline.events if len(event.balls) == 2]
        found = []
        if clashes:
            found.append(
                Measurement(
                    "contact_energy",
                    clashes[0].t,
                    kinetic_energy(world, clashes[0].before),
                    energy(world, world.start) + binding,
                    r"K = E + \frac{Gm_1m_2}{r_1 + r_2}",
                )
            )
        if clashes[1:]:
            found.append(Measurement("clash_interval", clashes[1].t, clashes[1].t - clashes[0].t))
        return [*found, energy_drift(timeline)]


def energy_drift(timeline: Timeline) -> Measurement:
    world, last = timeline.world, timeline.rows[-1]
    total = energy(world, world.start)
    scale = 2 * kinetic_energy(world, world.start) - total  # kinetic plus the size of potential
    drift = abs(energy(world, last.state) - total) / scale
    equation = r"E = K − Σ \frac{Gm_im_j}{r_{ij}} = const"
    return Measurement("energy_drift", last.t, drift, 0.0, equation, "≈")
