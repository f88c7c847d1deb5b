"""Every experiment, by the name of its bundled scene."""

from game.formats import bundled
from game.formats.codes import Trial
from game.formats.envelope import CodeError
from game.lab.drops import Drop
from game.lab.experiment import Experiment
from game.lab.impacts import Cradle, HeadOn, Oblique
from game.lab.orbits import Orbits
from game.lab.rattles import CountingPi, TennisBall
from game.lab.scenario import Scenario
from game.lab.triangle import Triangle
from game.physics import WorldError
from game.play.scene import Scene

EXPERIMENTS: dict[str, Experiment] = {
    experiment.name: experiment
    for experiment in (
        Orbits("periodic"),
        Orbits("chaotic"),
        HeadOn("head-on-1-2"),
        HeadOn("head-on-1-3"),
        Oblique("oblique-equal"),
        Oblique("oblique-unequal"),
        Drop("drop-2-heavy-below"),
        Drop("drop-2-light-below"),
        Drop("drop-3-heavy-below"),
        Drop("drop-3-light-below"),
        Cradle("cradle"),
        Triangle("triangle"),
        TennisBall("tennis-basketball"),
        CountingPi("pi"),
    )
}


def scenario_of_code(trial: Trial) -> Scenario:
    """Raises CodeError unless the Lab could have made `trial`."""
    if (experiment := EXPERIMENTS.get(trial.experiment)) is None:
        raise CodeError("newer")
    ranges = {q.key: (q.low, q.high) for q in experiment.parameters()}
    for key, value in trial.values.items():
        if key not in ranges:
            raise CodeError("newer")
        if not ranges[key][0] <= value <= ranges[key][1]:
            raise CodeError("altered")
    try:
        return Scenario.of(experiment, trial.values, trial.collisions)
    except WorldError:
        raise CodeError("altered") from None


def scenario_of_scene(scene: Scene) -> Scenario:
    """A bundled scene opens as its experiment."""
    for name, experiment in EXPERIMENTS.items():
        if bundled.scene(name) == scene:
            return Scenario.of(experiment)
    return Scenario(scene)
