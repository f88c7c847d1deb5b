"""The longest that the ship has gone without a hit, on each set-up flown in Custom."""

import hashlib

from game.formats.saves import Saved, SaveFile
from game.formats.scene_file import format_scene
from game.play.challenge import essentials
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND


def fingerprint(scene: Scene) -> str:
    """The same for set-ups that play alike, whatever they are called and wherever they are kept."""
    return hashlib.sha256(format_scene(essentials(scene)).encode()).hexdigest()[:12]


class Streaks:
    """In ticks, by fingerprint. A record grows at every tick, so it is stored at each whole
    second, since a page gets no frame before a reload, and by `flush`."""

    def __init__(self, save: SaveFile) -> None:
        self._save = save
        self._unsaved: dict[str, int] = {}

    def longest(self, set_up: str) -> int:
        return max(self._unsaved.get(set_up, 0), self._save.saved.streaks.get(set_up, 0))

    def note(self, set_up: str, ticks: int) -> None:
        if ticks > self.longest(set_up):
            self._unsaved[set_up] = ticks
            if ticks % TICKS_PER_SECOND == 0:
                self.flush()

    def flush(self) -> None:
        if self._unsaved:
            self._save.add_progress(Saved(streaks=self._unsaved))
            self._unsaved = {}
