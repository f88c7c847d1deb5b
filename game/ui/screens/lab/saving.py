"""The experiments as the player left them, kept in the save as share codes."""

from dataclasses import replace

from game.formats import codes
from game.formats.envelope import CodeError
from game.formats.saves import SaveFile
from game.lab.catalogue import scenario_of_code
from game.lab.experiment import Experiment
from game.lab.scenario import Scenario


def saved_scenario(save: SaveFile, experiment: Experiment) -> Scenario:
    """The defaults, unless the player has changed them."""
    try:
        shared = codes.decode(save.saved.experiments.get(experiment.name, ""))
        if isinstance(shared, codes.Trial):
            return scenario_of_code(shared)
    except CodeError:  # there is none, or a newer release wrote it
        pass
    return Scenario.of(experiment)


def save_scenario(save: SaveFile, scenario: Scenario) -> None:
    experiment = scenario.experiment
    if experiment and scenario != saved_scenario(save, experiment):
        entry = {experiment.name: codes.encode(scenario.shared())}
        save.update(lambda saved: replace(saved, experiments=saved.experiments | entry))
