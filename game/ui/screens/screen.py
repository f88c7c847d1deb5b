"""What every screen and dialog can do."""

from typing import Literal, NamedTuple, get_args

from game.formats.codes import Shared
from game.ui.graphics.theme import ROW
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Widget

Place = Literal["title", "play", "campaign", "voyage", "endless", "observe", "custom", "lab"]
"""The screens that can be reached from anywhere: by name, so that none imports another."""


def place_named(name: str) -> Place | None:
    return next((place for place in get_args(Place) if place == name), None)


class Bookmark(NamedTuple):
    """A screen that is opened again from more than a code."""

    screen: str
    """Its name, after those of the screens that it was opened from: "result/replay"."""
    held: tuple[Shared, ...]


class Screen:
    """Lists its widgets when asked, and hears of time and of input that no widget takes.

    This is all that the navigator and the shell know of a screen. Subclass `SessionScreen`.
    """

    name: str
    """What the page's `data-screen` says while it is on top."""
    previews_changes = False
    """For a dialog whose effect should be seen at once, in the pictures of the screen behind."""
    lets_retry_through = False
    """For a dialog: whether the Retry key still restarts the screen behind."""

    came_from: "Screen | None" = None
    """Where leaving leads, if not to the title."""

    def widgets(self, page: Page) -> list[Widget]:
        """The screen as it is now, back to front."""
        raise NotImplementedError

    def update(self, dt: float) -> bool:
        """Let `dt` seconds pass, and say whether that changed anything."""
        return False

    @property
    def announcement(self) -> str:
        """What a screen reader says when the screen appears."""
        raise NotImplementedError

    @property
    def sky(self) -> str:
        """One of `skies.SKIES`. It fills the page, and its palette colours dialogs too."""
        return "title"

    @property
    def music(self) -> str | None:
        """By its name in `audio.tunes`. A dialog leaves that to the screen behind."""
        return None

    @property
    def moving(self) -> bool:
        return False

    @property
    def widgets_key(self) -> object:
        """For a screen whose pictures move in every frame while the rest seldom changes.

        Until this differs or there is input, the pictures are drawn again and `widgets` is not
        asked. None asks whenever `update` says that something has changed.
        """
        return None

    @property
    def uses_arrows(self) -> bool:
        """Whether the arrow keys move something, rather than go from control to control."""
        return False

    @property
    def ship_in_play(self) -> bool:
        return False

    @property
    def is_in_a_run(self) -> bool:
        """The browser's Back is easily pressed by accident, so it asks before ending a run."""
        return False

    @property
    def asks_before_leaving(self) -> bool:
        return self.is_in_a_run

    @property
    def takes_text(self) -> bool:
        """Whether it has an `on_text` of its own. An input method is switched on only then."""
        return type(self).on_text is not Screen.on_text

    def shared(self) -> Shared | None:
        """What Ctrl+C copies."""
        return None

    def bookmark(self) -> Bookmark | Shared | Place | None:
        """What to open again if the page is reloaded, or None for the title."""
        if self.asks_before_leaving:  # a run cannot be taken up again
            return None
        return self.shared() or place_named(self.name)

    def toast_room(self, page: Page) -> Box:
        """Where a short message hides least."""
        return page.safe.top(4 * ROW)[0]

    def on_key(self, name: str) -> bool:
        """Take a key before it is given its usual meaning."""
        return False

    def on_text(self, text: str) -> bool:
        """Take typed or pasted text."""
        return False

    def on_composing(self, text: str) -> None:
        """Show what an input method has so far."""

    def on_text_entered(self, text: str) -> None:
        """Take the whole text from the host's own text box."""

    def on_focus_lost(self) -> None:
        """The player has gone to another window, or turned the device."""

    def on_gesture_end(self) -> None:
        """Nothing is dragged or held any longer. Called in every such frame."""

    def on_return(self) -> None:
        """The dialog over this screen has closed."""
