"""What all screens share: the host, the save, the words, and which screens are open."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Literal

from game.formats.saves import SaveFile, Settings
from game.lab.study import Study
from game.play.courses import Course
from game.play.scene import Scene
from game.ui.drawing.detail import DetailGovernor
from game.ui.input.actions import bindings
from game.ui.input.steering import Steering
from game.ui.ports import Host
from game.ui.runs import Run
from game.ui.screen import Screen
from game.ui.sound import Speaker
from game.ui.strings import closest_language, strings

Place = Literal["title", "campaign", "observe", "custom", "lab"]

TOAST_SECONDS = 2.0
"""Plus some time for each character."""
SETUP_SAVE_SECONDS = 0.4


class Session:
    def __init__(self, host: Host, places: Mapping[Place, Callable[..., Screen]]) -> None:
        self.host, self.places = host, places
        self.save = SaveFile(host.storage)
        self.speaker = Speaker()
        self.steering = Steering()
        self.governor = DetailGovernor()
        self.course = Course.CLASSIC
        self.last_run: Run | None = None
        self.studies: dict[str, Study] = {}
        """The Lab's experiments, as the player left them."""
        self.chores: list[Callable[[], bool]] = []
        """The first is called once a frame, on whatever screen, until it says that it is done."""
        self.setup = self.save.saved.setup
        """The set-up that Observe and Custom share."""
        self.stack: list[Screen] = []
        """A screen, then the dialogs over it."""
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
        if self.chores:
            chore = self.chores.pop(0)
            if not chore():
                self.chores.insert(0, chore)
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
        self.host.claim_keys(frozenset(self.bindings))

    @property
    def reduced_motion(self) -> bool:
        chosen = self.settings.reduced_motion
        return self.host.prefers_reduced_motion if chosen is None else chosen

    def say(self, key: str, **values: object) -> str:
        text = strings(self.language)[key]
        return text.format(**values) if values else text

    def notify(self, text: str) -> None:
        self.toast, self._toast_seconds = text, TOAST_SECONDS + len(text) / 40
        self.host.announce(text)

    def show(self, *screens: Screen) -> None:
        self.stack = list(screens)
        self.steering.forget()

    def go(self, place: Place, *arguments: object) -> None:
        self.show(self.places[place](self, *arguments))

    def open(self, dialog: Screen) -> None:
        self.stack.append(dialog)

    def close(self) -> None:
        self.stack.pop()
        self.steering.forget()
        self.stack[-1].on_return()
