"""The player's settings, as they take effect on this device."""

from dataclasses import replace
from typing import Any

from game.formats.saves import SaveFile, Settings
from game.ui.toolkit.actions import Action, bindings
from game.ui.toolkit.host import Host
from game.ui.toolkit.strings import closest_language


class Preferences:
    """Reads and changes the saved settings. What was never chosen follows the system."""

    language: str
    bindings: dict[str, Action]
    reduced_motion: bool

    def __init__(self, save: SaveFile, host: Host) -> None:
        self._save, self._host = save, host
        self.reload()

    @property
    def settings(self) -> Settings:
        return self._save.saved.settings

    def change(self, **changes: Any) -> None:
        self._save.update(lambda saved: replace(saved, settings=replace(saved.settings, **changes)))

    def reload(self) -> None:
        settings, host = self.settings, self._host
        self.language = closest_language(settings.language or host.language)
        self.bindings = bindings(settings.keys, settings.keyboard)
        chosen = settings.reduced_motion
        self.reduced_motion = host.prefers_reduced_motion if chosen is None else chosen
