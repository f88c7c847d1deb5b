"""Films the game for the README and the docs: python -m tools.make_pictures

The real game runs without a window. In the film, Classic's proven route holds the keys.
"""

import os
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from game.formats.courses import campaign_challenge
from game.host.desktop import DesktopHost
from game.lab.catalogue import EXPERIMENTS
from game.lab.scenario import Scenario
from game.play.challenge import Replay
from game.play.courses import CourseKind
from game.play.playback import Playback
from game.ui.screens.lab.experiment import ExperimentScreen
from game.ui.screens.play.campaign import CampaignScreen
from game.ui.screens.play.run_player import RunPlayer
from game.ui.shell.app import App
from game.ui.toolkit.host import Viewport

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "images"
FILM_STARTS, FILM_SECONDS, FRAMES_PER_SECOND = 45, 6, 20


class Studio(DesktopHost):
    size = Viewport(700, 380)

    def viewport(self) -> Viewport:
        return self.size

    def photograph(self) -> Image.Image:
        canvas = self.painter.surface
        return Image.frombytes("RGB", canvas.size, pygame.image.tobytes(canvas, "RGB"))


def run_for(app: App, seconds: float) -> None:
    for _ in range(round(seconds * FRAMES_PER_SECOND)):
        app.frame(1 / FRAMES_PER_SECOND)


def film_play(app: App, studio: Studio) -> None:
    stage = CampaignScreen(app.session, campaign_challenge(CourseKind.CLASSIC, date.min))

    route = [steer for layout in stage.challenge.layouts for steer in layout.route]
    stage.player = RunPlayer(app.session, Playback(Replay(stage.challenge, tuple(route))))
    app.session.navigator.show(stage)
    app.session.steering.by_keys = True
    run_for(app, FILM_STARTS)
    frames = []
    for _ in range(FILM_SECONDS * FRAMES_PER_SECOND):
        app.frame(1 / FRAMES_PER_SECOND)
        frames.append(studio.photograph())
    # With one palette and no dithering, what stays still is stored once.
    palette = frames[len(frames) // 2].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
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
        film_play(app, studio)
        photograph_lab(app, studio)


if __name__ == "__main__":
    main()
