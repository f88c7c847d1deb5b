"""The Python side of assets/web/scripts/music.js."""

import json
from collections.abc import Sequence

import js

from game.ui.audio.tracks import SPLICE, Levels, Loop


class PageMusic:
    def start(self, track: str, loops: Sequence[Loop]) -> bool:
        return bool(js.gameMusic.start(track, json.dumps(loops), SPLICE))

    def set_levels(self, levels: Levels) -> None:
        js.gameMusic.setLevels(*levels)

    def stop(self) -> None:
        js.gameMusic.stop()
