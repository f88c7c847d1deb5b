"""The whole program in a real window: from title to result, then resized and full screen."""

import subprocess
import sys

import pygame
import pytest

from game.formats import codes
from game.formats.saves import parse_save
from game.play.playback import verify
from game.play.results import Outcome
from game.resources import ASSETS
from game.ui.graphics import theme
from game.ui.toolkit.inputs import Key
from tests.host.screen import SIZE, running, virtual_screen, wait_until
from tests.ui.player import Player

PATIENCE_SECONDS = 150


class Window:
    """Finds controls by asking a windowless `twin`, which is kept on the same screen."""

    def __init__(self, screen):
        self.screen, self.twin = screen, Player()
        self.id = screen.game_window()

    @property
    def size(self):
        lines = wait_until(lambda: self.screen.xdotool("getwindowgeometry", "--shell", self.id))
        geometry = dict(line.split("=") for line in lines.split())
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def point_at(self, name):
        """Put the mouse in the control's left end, clear of its words. Returns where that is."""
        self.twin.host.size = self.size
        self.twin.send()
        box, zoom = self.twin.control(name).box, self.twin.app.display.page.zoom
        x, y = round((box.x + 2 * theme.UNIT) * zoom), round(box.centre[1] * zoom)
        self.screen.xdotool("mousemove", "--window", self.id, x, y)
        lines = self.screen.xdotool("getmouselocation", "--shell").split()
        return tuple(int(line[2:]) for line in lines[:2])

    def wait_for_main_button(self, name):
        def is_drawn():
            place = self.point_at(name)
            self.screen.xdotool("mousemove", "--window", self.id, 1, 1, "sleep", 0.2)
            picture = self.screen.picture()
            return all(
                picture.getpixel((place[0] + dx, place[1])) == theme.YELLOW for dx in (0, 60)
            )

        wait_until(is_drawn, PATIENCE_SECONDS)

    def click(self, name):
        self.point_at(name)
        self.screen.xdotool("click", 1)


@pytest.fixture
def window(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    with virtual_screen() as screen:
        environment = screen.environment(TWO_BODY_DODGE_DATA=str(tmp_path))
        with running([sys.executable, "-m", "game"], env=environment, cwd=ASSETS.parent) as game:
            yield Window(screen)
            screen.xdotool("key", "alt+F4")
            assert game.wait(PATIENCE_SECONDS) == 0
    pygame.mixer.quit()


@pytest.mark.slow
def test_a_campaign_is_played_to_its_result_then_resized_and_made_full_screen(window, tmp_path):
    screen, twin = window.screen, window.twin
    window.wait_for_main_button("play")
    screen.xdotool("sleep", 1)  # a screen ignores a click that comes as it appears
    window.click("campaign")
    screen.xdotool("sleep", 0.5, "keydown", "Left")
    twin.tap("campaign")
    twin.send(Key("ArrowLeft", True))
    twin.wait_for(lambda: twin.host.screen == "result")
    window.wait_for_main_button("retry")
    screen.xdotool("keyup", "Left")

    screen.xdotool("windowsize", window.id, 400, 700)
    wait_until(lambda: window.size == (400, 700))
    window.wait_for_main_button("retry")
    screen.xdotool("key", "F11")
    wait_until(lambda: window.size == SIZE)
    window.wait_for_main_button("retry")

    window.click("share")
    screen.xdotool("key", "Return")  # for Copy, since a click this soon would be ignored
    paste = ["xclip", "-selection", "clipboard", "-out"]
    message = wait_until(
        lambda: subprocess.run(paste, env=screen.environment(), capture_output=True).stdout
    )
    replay = codes.decode(message.decode())
    result = verify(replay)
    assert result.outcome is Outcome.GAME_OVER
    assert all(steer.x < 0 for steer in replay.inputs)
    assert parse_save((tmp_path / "player.json").read_text()).records == {
        "v2/classic": result.score
    }
