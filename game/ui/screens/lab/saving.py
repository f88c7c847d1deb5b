"""Keeps edits: an experiment's as a code in the save, and a free scene's among My set-ups."""

from contextlib import suppress
from dataclasses import replace

from game.formats import codes
from game.formats.envelope import CodeError
from game.formats.saves import Saved, version_key
from game.lab.catalogue import scenario_of_code
from game.lab.experiment import Experiment
from game.lab.scenario import Scenario
from game.play.scene import Scene
from game.ui.screens.session import Session


def changed_versions(saved: Saved, experiment: Experiment) -> dict[str, Scenario]:
    """The player's own, by their keys in the save, newest first."""
    versions = {}
    for key, code in reversed(saved.experiments.items()):
        if key.partition("/")[0] != experiment.name:
            continue
        with suppress(CodeError):  # a newer release wrote it
            shared = codes.decode(code)
            if isinstance(shared, codes.ExperimentValues):
                versions[key] = scenario_of_code(shared)
    return {key: version for key, version in versions.items() if version.is_changed}


class EditSaver:
    """Saves the edits of one screen. A free scene becomes a set-up at its first edit.

    An edit replaces only the version that this screen opened or saved. So editing the original, a
    friend's link, or what another window has changed meanwhile adds a version.
    """

    def __init__(self, session: Session, opened: Scenario) -> None:
        self._session, self._library = session, session.library
        self._opened = opened.scene
        self._last = opened
        self._key: str | None = None
        self._stored: Scene | None = None
        saved, experiment = session.save.refresh(), opened.experiment
        versions = changed_versions(saved, experiment) if experiment else {}
        self._version = next((key for key, other in versions.items() if other == opened), None)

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
        def change(saved: Saved) -> Saved:
            kept = {key: code for key, code in saved.experiments.items() if key != self._version}
            others = changed_versions(replace(saved, experiments=kept), experiment)
            self._version = None
            if scenario.is_changed and scenario not in others.values():
                code = codes.encode(scenario.shared())
                self._version = version_key(experiment.name, code)
                kept[self._version] = code
            return replace(saved, experiments=kept)

        self._session.save.update(change)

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
