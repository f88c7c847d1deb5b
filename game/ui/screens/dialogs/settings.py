"""Sound, controls, Assist, motion, language and the backup."""

from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.controls import switch
from game.ui.screens.dialogs.backup import offer_backup
from game.ui.screens.dialogs.dialog import NARROW, Dialog
from game.ui.screens.dialogs.keys import KeysDialog
from game.ui.toolkit import parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.requests import ToggleFullscreen
from game.ui.toolkit.strings import languages
from game.ui.toolkit.widgets import Button, Widget

_VOLUME_STEP = 10


class SettingsDialog(Dialog):
    name = "settings"

    def size(self, page: Page) -> tuple[float, float]:
        return NARROW + ROW, 6 * (ROW + UNIT)

    def content(self, box: Box, page: Page) -> list[Widget]:
        session, say = self.session, self.say
        settings = session.settings
        volume, music, sound, keyboard, keys, touch, *cells = box.grid(2, 6)
        assist, motion, language, backup, fullscreen, _ = cells
        widgets: list[Widget] = [
            *parts.stepper(
                volume, "volume", say("settings.volume"), f"{settings.volume}%", self._step_volume
            ),
            *parts.stepper(
                music, "music", say("settings.music"), f"{settings.music_volume}%", self._step_music
            ),
            switch(session, sound, "sound"),
            switch(session, keyboard, "keyboard"),
            Button(
                keys,
                "keys",
                say("screen.keys"),
                lambda: session.navigator.open(KeysDialog(session)),
            ),
            Button(
                touch,
                "drag_steering",
                say("settings.drag" if settings.drag_steering else "settings.arrows"),
                lambda: session.change_settings(drag_steering=not settings.drag_steering),
                caption=say("settings.touch"),
            ),
            switch(session, assist, "assist"),
            switch(session, motion, "reduced_motion", session.appearance.reduced_motion),
            Button(
                language,
                "language",
                say("language.name"),
                self._next_language,
                caption=say("settings.language"),
            ),
            Button(backup, "backup", say("backup.heading"), lambda: offer_backup(session)),
        ]
        if session.host.can_go_fullscreen:
            words = say("settings.fullscreen")
            widgets.append(Button(fullscreen, "fullscreen", words, request=ToggleFullscreen()))
        return widgets

    def _step_volume(self, direction: int) -> None:
        self.session.change_settings(volume=_stepped(self.session.settings.volume, direction))
        self.session.speaker.play_note("bounce", 0)

    def _step_music(self, direction: int) -> None:
        volume = _stepped(self.session.settings.music_volume, direction)
        self.session.change_settings(music_volume=volume)

    def _next_language(self) -> None:
        following = languages().index(self.session.language) + 1
        self.session.change_settings(language=languages()[following % len(languages())])


def _stepped(volume: int, direction: int) -> int:
    return max(0, min(100, volume + direction * _VOLUME_STEP))
