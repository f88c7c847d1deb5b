"""The Python side of assets/web/scripts/fonts.js."""

import base64
import json
from collections.abc import Set

import js
import pygame

from game.ui.graphics.lettering import Lettered
from game.ui.graphics.text_runs import Run
from game.ui.graphics.theme import Colour


class PageFonts:
    def lacking(self, characters: Set[str]) -> Set[str]:
        """A browser does not tell. It draws a box of its own for each."""
        return set()

    def width(self, run: Run, size: int) -> int:
        return int(js.gamePage.measureText(json.dumps([run.text, run.right_to_left, size])))

    def draw(self, run: Run, size: int, colour: Colour) -> Lettered:
        answer = js.gamePage.drawText(json.dumps([run.text, run.right_to_left, size, colour]))
        width, height, baseline, pixels = json.loads(answer)
        surface = pygame.image.frombytes(base64.b64decode(pixels), (width, height), "RGBA")
        return Lettered(surface, baseline)
