"""Keeps edits: an experiment's as a code in the save, and a free scene's among My set-ups."""

from contextlib import suppress
from dataclasses import replace

from game.formats import codes
from game.formats.envelope import CodeError
from game.formats.saves import SaveFile
from game.lab.catalogue import scenario_of_code
from game.lab.experiment import Experiment
from game.lab.scenario import Scenario
from game.play.scene import Scene
from game.ui.screens.session import Session


def saved_scenario(save: SaveFile, experiment: Experiment) -> Scenario:
    """The defaults, unless the player has changed them."""
    with suppress(CodeError):  # there is none, or a newer release wrote it
        shared = codes.decode(save.saved.experiments.get(experiment.name, ""))
        if isinstance(shared, codes.ExperimentValues):
            return scenario_of_code(shared)
    return Scenario.of(experiment)


class EditSaver:
    """Saves the edits of one screen. A free scene becomes a set-up at its first edit."""

    def __init__(self, session: Session, opened: Scenario) -> None:
        self._session, self._library = session, session.library
        self._opened = opened.scene
        self._last = opened
        self._key: str | None = None
        self._stored: Scene | None = None

    def save(self, scenario: Scenario) -> None:
        before, self._last = self._last, scenario
        if scenario.experiment:
            if before.experiment:
                self._save_values(scenario, scenario.experiment)
        elif before.experiment and scenario == before.freed():
            self._key = None  # Free edit begins another scene, and keeps nothing yet
        else:
            self._save_scene(scenario.scene)

    def _save_values(self, scenario: Scenario, experiment: Experiment) -> None:
        save = self._session.save
        if scenario != saved_scenario(save, experiment):
            entry = {experiment.name: codes.encode(scenario.shared())}
            save.update(lambda saved: replace(saved, experiments=saved.experiments | entry))

    def _save_scene(self, scene: Scene) -> None:
        session, library = self._session, self._library
        if self._stored is None:  # it may have been opened from My set-ups, or by a reload
            kept = (key for key, other in library.scenes().items() if other == self._opened)
            self._key, self._stored = next(kept, None), self._opened
        if self._key is None:
            title = scene.title or library.free_title(session.say("lab.untitled"))
            self._key = session.drafts.add(replace(scene, title=title))
        else:
            key, self._key = self._key, library.put(self._key, scene, over=self._stored)
            if self._key != key:  # another window had changed it, so this is a copy
                session.drafts.report(self._key)
        if self._key:
            self._stored = library.get(self._key)

    @property
    def title(self) -> str | None:
        """That of the free scene among My set-ups, if it is there."""
        return self._stored.title if self._key and self._stored else None
