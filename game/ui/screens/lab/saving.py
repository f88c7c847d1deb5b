"""The experiments as the player left them, kept in the save as share codes."""

from contextlib import suppress
from dataclasses import replace

from game.editing.history import History
from game.formats import codes
from game.formats.envelope import CodeError
from game.formats.saves import SaveFile
from game.lab.catalogue import scenario_of_code
from game.lab.experiment import Experiment
from game.lab.scenario import Scenario

_OWN = "own scene"
"""Where the free scene that was last edited is kept."""


def saved_scenario(save: SaveFile, experiment: Experiment) -> Scenario:
    """The defaults, unless the player has changed them."""
    return _read(save, experiment.name) or Scenario.of(experiment)


def saved_own_scene(save: SaveFile) -> Scenario | None:
    return _read(save, _OWN)


def _read(save: SaveFile, name: str) -> Scenario | None:
    with suppress(CodeError):  # there is none, or a newer release wrote it
        match codes.decode(save.saved.experiments.get(name, "")):
            case codes.ExperimentValues() as values:
                return scenario_of_code(values)
            case codes.SetUp(scene):
                return Scenario(scene)
    return None


class EditSaver:
    """Saves the edits of one screen. The save has room for one free scene, so undoing all the edits
    of a free scene puts back the one that they replaced."""

    def __init__(self, save: SaveFile) -> None:
        self._save = save
        self._replaced: Scenario | None = None
        self._has_replaced = False

    def save(self, history: History[Scenario]) -> None:
        if history.now.experiment is None and history.can_undo:
            if not self._has_replaced:
                self._replaced, self._has_replaced = saved_own_scene(self._save), True
            _store(self._save, history.now)
            return
        if history.now.experiment:
            _store(self._save, history.now)
        if self._replaced:
            _store(self._save, self._replaced)
        self._replaced, self._has_replaced = None, False


def _store(save: SaveFile, scenario: Scenario) -> None:
    experiment = scenario.experiment
    if experiment and scenario == saved_scenario(save, experiment):
        return
    with suppress(CodeError):  # a scene too large for a code can still be saved as a file
        entry = {experiment.name if experiment else _OWN: codes.encode(scenario.shared())}
        save.update(lambda saved: replace(saved, experiments=saved.experiments | entry))
