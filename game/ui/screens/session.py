"""What all screens share: the host, the save, the words, and which screens are open."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from game.formats.library import Library
from game.formats.saves import SaveFile, Settings
from game.formats.streaks import Streaks
from game.ui.audio.speaker import Speaker
from game.ui.graphics.appearance import Appearance
from game.ui.screens.drafts import Drafts
from game.ui.screens.navigator import Navigator
from game.ui.screens.preferences import Preferences
from game.ui.screens.screen import Place, Screen
from game.ui.toolkit.actions import Action
from game.ui.toolkit.host import Host
from game.ui.toolkit.jobs import Jobs
from game.ui.toolkit.steering import Steering
from game.ui.toolkit.strings import strings
from game.ui.toolkit.toast import Toast


class Session:
    """One visit to the game. Every screen has it, and reaches the rest through it."""

    def __init__(self, host: Host, places: Mapping[Place, Callable[..., Screen]]) -> None:
        self.host = host
        self.save = SaveFile(host.storage)
        self.preferences = Preferences(self.save, host)
        self.toast, self.jobs = Toast(), Jobs()
        self.speaker = Speaker(host.music)
        self.steering = Steering()
        self.appearance = Appearance()
        self.navigator = Navigator(
            lambda place, *arguments: places[place](self, *arguments), self.steering.forget
        )
        self.library = Library(self.save, lambda: self.say("set_ups.stem"))
        self.drafts = Drafts(self.save, self.library, self.say, self.notify)
        self.streaks = Streaks(self.save)
        self.losses: Counter[str] = Counter()
        """In a row, in this visit, by what was played."""
        self._troubles_told: set[str] = set()
        self.apply_settings()

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def language(self) -> str:
        return self.preferences.language

    @property
    def bindings(self) -> Mapping[str, Action]:
        return self.preferences.bindings

    def change_settings(self, **changes: Any) -> None:
        self.preferences.change(**changes)
        self.apply_settings()

    def _update_sound(self, dt: float) -> None:
        base, music = self.navigator.base, self.speaker.music
        music.tune = base.music
        music.ducked = base.ship_in_play and self.navigator.top is not base
        self.speaker.update(dt)

    def apply_settings(self) -> None:
        """Put the save's settings into effect."""
        self.preferences.reload()
        settings = self.settings
        volume = settings.volume if settings.sound else 0
        self.speaker.set_volume(volume / 100, settings.music_volume / 100)
        self.appearance.reduced_motion = self.preferences.reduced_motion
        self.steering.bindings = self.bindings
        self.host.claim_keys(frozenset(self.bindings))

    def flush(self) -> None:
        """Save what has been edited. Called once a press or a drag is over, not at each step."""
        self.drafts.flush()
        if not self.navigator.top.ship_in_play:  # a write may take longer than a frame
            self.streaks.flush()
        self.navigator.base.on_gesture_end()

    def update(self, dt: float) -> bool:
        """Let `dt` seconds pass, and say whether the toast has changed."""
        self._update_sound(dt)
        self.jobs.work()
        if (trouble := self.save.trouble) and trouble not in self._troubles_told:
            self._troubles_told.add(trouble)
            self.notify(self.say(f"save.{trouble}"))
        return self.toast.update(dt)

    def say(self, key: str, /, **values: object) -> str:
        text = strings(self.language)[key]
        return text.format(**values) if values else text

    def notify(self, text: str) -> None:
        self.toast.show(text)
        self.host.announce(text)


class SessionScreen(Screen):
    """A screen or a dialog, with the session through which it reaches everything else."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.say = session.say

    @property
    def announcement(self) -> str:
        return self.say(f"screen.{self.name}")
