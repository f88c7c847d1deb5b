"""What all screens share: the host, the save, the words, and which screens are open."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from game.formats.saves import SaveFile, Settings
from game.lab.study import Study
from game.play.courses import Course
from game.play.scene import Scene
from game.ui.audio.speaker import Speaker
from game.ui.graphics.appearance import Appearance
from game.ui.screens.navigator import Navigator, Place
from game.ui.screens.runs import Run
from game.ui.screens.screen import Screen
from game.ui.toolkit.actions import bindings
from game.ui.toolkit.host import Host
from game.ui.toolkit.steering import Steering
from game.ui.toolkit.strings import closest_language, strings

TOAST_SECONDS = 2.0
"""Plus some time for each character."""
SETUP_SAVE_SECONDS = 0.4


class Session:
    def __init__(self, host: Host, places: Mapping[Place, Callable[..., Screen]]) -> None:
        self.host = host
        self.save = SaveFile(host.storage)
        self.speaker = Speaker()
        self.steering = Steering()
        self.appearance = Appearance()
        self.navigator = Navigator(
            lambda place, *arguments: places[place](self, *arguments), self.steering.forget
        )
        self.course = Course.CLASSIC
        self.last_run: Run | None = None
        self.studies: dict[str, Study] = {}
        """The Lab's experiments, as the player left them."""
        self.jobs: list[Callable[[], bool]] = []
        """The first is called once a frame, on whatever screen, until it says that it is done."""
        self.setup = self.save.saved.setup
        """The set-up that Observe and Custom share."""
        self.toast, self._toast_seconds = "", 0.0
        self._save_setup_in: float | None = None
        self._told_of: set[str] = set()
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.save.saved.settings

    def change_settings(self, **changes: Any) -> None:
        self.save.update(lambda saved: replace(saved, settings=replace(saved.settings, **changes)))
        self._apply_settings()

    def keep_setup(self, scene: Scene) -> None:
        """It is saved once the edits pause, not at every step of a drag."""
        self.setup, self._save_setup_in = scene, SETUP_SAVE_SECONDS

    def flush(self) -> None:
        if self._save_setup_in is not None:
            self._save_setup_in = None
            self.save.update(lambda saved: replace(saved, setup=self.setup))

    def update(self, dt: float) -> bool:
        """Let `dt` seconds pass, and say whether the toast has changed."""
        toast = self.toast
        self.speaker.update(dt)
        if self.jobs:
            job = self.jobs.pop(0)
            if not job():
                self.jobs.insert(0, job)
        if self._save_setup_in is not None:
            self._save_setup_in -= dt
            if self._save_setup_in <= 0:
                self.flush()
        self._toast_seconds -= dt
        if (trouble := self.save.trouble) and trouble not in self._told_of:
            self._told_of.add(trouble)
            self.notify(self.say(f"save.{trouble}"))
        elif self._toast_seconds <= 0:
            self.toast = ""
        return self.toast != toast

    def _apply_settings(self) -> None:
        settings = self.settings
        self.language = closest_language(settings.language or self.host.language)
        self.bindings = bindings(settings.keys, settings.keyboard)
        self.speaker.set_volume(settings.volume / 100 if settings.sound else 0)
        reduced = settings.reduced_motion
        self.appearance.reduced_motion = (
            self.host.prefers_reduced_motion if reduced is None else reduced
        )
        self.host.claim_keys(frozenset(self.bindings))

    def say(self, key: str, **values: object) -> str:
        text = strings(self.language)[key]
        return text.format(**values) if values else text

    def notify(self, text: str) -> None:
        self.toast, self._toast_seconds = text, TOAST_SECONDS + len(text) / 40
        self.host.announce(text)
