"""A panel over a dimmed screen, with a heading and a way out."""

from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.session import SessionScreen
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import PANEL_WIDTH, Page
from game.ui.toolkit.widgets import Button, Label, Plate, Scrim, Widget


class Dialog(SessionScreen):
    """A subclass gives its `size` and its `content`."""

    closing_keys: tuple[Action, ...] = (Action.BACK,)

    @property
    def heading(self) -> str:
        return self.say(f"screen.{self.name}")

    @property
    def announcement(self) -> str:
        return self.heading

    def size(self, page: Page) -> tuple[float, float]:
        """The room that the content wants."""
        raise NotImplementedError

    def content(self, box: Box, page: Page) -> list[Widget]:
        raise NotImplementedError

    def heading_widgets(self, box: Box) -> list[Widget]:
        return [Label(box.inset(UNIT, 0), self.heading, theme.HEADING, align="left")]

    def dismiss(self) -> None:
        self.session.navigator.close()

    def place(self, page: Page, width: float, height: float) -> Box:
        return page.safe.centred(width, height)

    def corner_button(self, bar: Box) -> Button:
        """The way out, at the right end of the heading's `bar`."""
        corner = bar.right(ROW)[0]
        return Button(corner, "close", "", self.dismiss, "close", shortcuts=self.closing_keys)

    def widgets(self, page: Page) -> list[Widget]:
        width, height = self.size(page)
        panel = self.place(page, width + 2 * UNIT, height + ROW + 2 * UNIT)
        bar, body = panel.inset(UNIT).top(ROW)
        way_out = self.corner_button(bar)
        heading = bar.left(bar.w - way_out.box.w)[0]
        return [
            *([] if self.previews_changes else [Scrim(page.box)]),
            Plate(panel, theme.PANEL, theme.EDGE),
            *self.heading_widgets(heading),
            *self.content(body, page),
            way_out,
        ]


NARROW = PANEL_WIDTH + 4 * UNIT
WIDE = 1.9 * PANEL_WIDTH
