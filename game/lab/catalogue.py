"""Every experiment, by topic and by name."""

from game.formats import bundled
from game.formats.codes import ExperimentValues
from game.formats.envelope import CodeError
from game.lab.experiment import Experiment
from game.lab.experiments.angled import Crash, GivenOutcome
from game.lab.experiments.billiards import Break, Split
from game.lab.experiments.chaos import Chaos
from game.lab.experiments.cradle import Cradle
from game.lab.experiments.drops import BouncingBall, Drop
from game.lab.experiments.eight import FigureEight
from game.lab.experiments.gas import IdealGas
from game.lab.experiments.impacts import HeadOn, Oblique
from game.lab.experiments.kepler import Kepler
from game.lab.experiments.rattles import CountingPi, TennisBall
from game.lab.experiments.spheres import Spheres
from game.lab.experiments.triangle import Triangle
from game.lab.scenario import LENGTH, Scenario
from game.physics import WorldError
from game.physics.validity import LARGEST, SMALLEST
from game.play.scene import Scene

TOPICS: dict[str, tuple[Experiment, ...]] = {
    "momentum": (
        HeadOn("head-on-1-2"),
        HeadOn("head-on-1-3"),
        HeadOn("sticky"),
        HeadOn("bouncy"),
        Oblique("oblique-equal"),
        Oblique("oblique-unequal"),
        GivenOutcome("given-outcome"),
        Crash("crash"),
        Spheres("spheres"),
    ),
    "energy": (
        Cradle("cradle"),
        BouncingBall("bouncing-ball"),
        Drop("drop-2-heavy-below"),
        Drop("drop-2-light-below"),
        Drop("drop-3-heavy-below"),
        Drop("drop-3-light-below"),
        TennisBall("tennis-basketball"),
    ),
    "orbits": (
        Kepler("kepler", distance=1e7, speed=8000, turns=5),
        Kepler("escape", distance=1e7, speed=9000, turns=2),
        Kepler("earth-moon", distance=3.633e8, speed=1082, turns=1.5),
        Kepler("earth-sun", distance=1.471e11, speed=30_286, turns=1.5),
        Kepler("halley", distance=8.766e10, speed=54_574, turns=1.5),
        FigureEight("figure-eight"),
        Chaos("periodic"),
        Chaos("chaotic"),
    ),
    "patterns": (
        Break("break"),
        Split("symmetric-split"),
        IdealGas("gas"),
        Triangle("triangle"),
        CountingPi("pi"),
    ),
}
EXPERIMENTS = {experiment.name: experiment for group in TOPICS.values() for experiment in group}


def scenario_of_code(shared: ExperimentValues) -> Scenario:
    """Raises CodeError unless the Lab could have made `shared`."""
    if (experiment := EXPERIMENTS.get(shared.experiment)) is None:
        raise CodeError("newer")
    ranges = {p.key: (p.low, p.high) for p in experiment.parameters()}
    ranges[LENGTH] = SMALLEST, LARGEST
    for key, value in shared.values.items():
        if key not in ranges:
            raise CodeError("newer")
        if not ranges[key][0] <= value <= ranges[key][1]:
            raise CodeError("altered")
    try:
        scenario = Scenario.of(experiment, shared.values, shared.collisions)
    except WorldError:
        raise CodeError("altered") from None
    return scenario.with_words(title=shared.title, question=shared.question)


def scenario_of_scene(scene: Scene) -> Scenario:
    """A bundled scene opens as its experiment."""
    for name in EXPERIMENTS.keys() & bundled.scene_files().keys():
        if bundled.scene(name) == scene:
            return Scenario.of(EXPERIMENTS[name])
    return Scenario(scene)
