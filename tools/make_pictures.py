"""Films the game for the README and the docs: python -m tools.make_pictures

The real game runs without a window. In the film, the levels' proven routes hold the keys.
"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from game.formats import voyage
from game.formats.saves import Saved
from game.host.desktop import DesktopHost
from game.lab.catalogue import EXPERIMENTS
from game.lab.scenario import Scenario
from game.play.challenge import Replay
from game.play.playback import Playback
from game.play.ship import ticks_in
from game.ui.graphics.detail import DetailGovernor
from game.ui.screens.lab.experiment import ExperimentScreen
from game.ui.screens.play.run_player import RunPlayer
from game.ui.screens.play.screens_by_mode import attempt_screen
from game.ui.screens.play.tutor import LESSONS
from game.ui.shell.app import App
from game.ui.toolkit.host import Viewport

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "images"
FRAMES_PER_SECOND = 20
CLIPS = (("50-galaxy", 1, 8.0), ("49-stretch", 1, 6.5), ("41-triangle", 1, 4.5))
"""Each level, its phase, and the second at which its part of the film starts."""
CLIP_SECONDS = 2.6


class Studio(DesktopHost):
    size = Viewport(700, 380)

    def viewport(self) -> Viewport:
        return self.size

    def photograph(self) -> Image.Image:
        canvas = self.painter.surface
        return Image.frombytes("RGB", canvas.size, pygame.image.tobytes(canvas, "RGB"))


class FullDetail(DetailGovernor):
    def note(self, seconds: float) -> None:
        """Filming is slow, and that must not thin the effects."""


def run_for(app: App, seconds: float) -> None:
    for _ in range(round(seconds * FRAMES_PER_SECOND)):
        app.frame(1 / FRAMES_PER_SECOND)


def film_clip(app: App, studio: Studio, key: str, phase: int, start: float) -> list[Image.Image]:
    level = next(level for level in voyage.levels() if level.key == key)
    screen = attempt_screen(app.session, level.challenge)
    screen.player = RunPlayer(app.session, Playback(Replay.of_route(level.challenge, phase)), None)
    app.session.navigator.show(screen)
    app.session.steering.by_keys = True
    while screen.run.dodge.ticks < ticks_in(start):
        app.frame(1 / FRAMES_PER_SECOND)
    frames = []
    for _ in range(round(CLIP_SECONDS * FRAMES_PER_SECOND)):
        app.frame(1 / FRAMES_PER_SECOND)
        frames.append(studio.photograph())
    # With one palette and no dithering, what stays still is stored once.
    palette = frames[len(frames) // 2].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def film_play(app: App, studio: Studio) -> None:
    app.session.save.add_progress(Saved(lessons=dict.fromkeys(LESSONS, True)))
    first, *rest = (frame for clip in CLIPS for frame in film_clip(app, studio, *clip))
    duration = 1000 // FRAMES_PER_SECOND
    first.save(FOLDER / "play.gif", save_all=True, append_images=rest, duration=duration, loop=0)


def photograph_lab(app: App, studio: Studio) -> None:
    studio.size = Viewport(1040, 620)
    lab = ExperimentScreen(app.session, Scenario.of(EXPERIMENTS["oblique-unequal"]))
    app.session.navigator.show(lab)
    lab.view.overlays.add("trails")
    lab.playback.toggle()
    run_for(app, 6.5)
    studio.photograph().save(FOLDER / "lab.png", optimize=True)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory() as saves:
        os.environ.update(
            SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", TWO_BODY_DODGE_DATA=saves
        )
        studio = Studio()
        app = App(studio)
        app.session.change_settings(language="en")
        app.session.appearance.governor = FullDetail()
        film_play(app, studio)
        photograph_lab(app, studio)


if __name__ == "__main__":
    main()
