"""Sending a run to a friend: as a line with its link, as a file, or as a picture."""

from game.formats import codes
from game.play.run import Run
from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.dialogs.choices import Choice
from game.ui.screens.dialogs.sharing import offer_share, picture_choice, save_file
from game.ui.screens.play import scorecard, wording
from game.ui.screens.play.scorecard import Scorecard, Verdict
from game.ui.screens.session import Session
from game.ui.toolkit.box import Box
from game.ui.toolkit.compositor import png
from game.ui.toolkit.widgets import Label
from game.ui.views.orbit_picture import OrbitPicture, trace_orbits

_SHEET = Box(0, 0, 800, 420)
_PIXELS_TO_A_POINT = 1.5
"""That makes 1200 × 630, the shape in which chat apps show a picture whole."""


def offer_run(session: Session, run: Run, card: Scorecard) -> None:
    replay = run.replay()

    def save() -> None:
        save_file(session, "two-body-dodge.replay", codes.encode(replay).encode() + b"\n")

    offer_share(
        session,
        replay,
        Choice("file", session.say("share.replay"), save),
        picture_choice(session, "two-body-dodge.png", _picture(session, run, card)),
        line=wording.headline(session.say, run.challenge, card.result),
    )


def _picture(session: Session, run: Run, card: Scorecard) -> bytes:
    orbit, rest = _SHEET.inset(2 * UNIT).left(_SHEET.h - 4 * UNIT)
    heading, figures = rest.inset(3 * UNIT, 0).centred(rest.w, scorecard.HEIGHT + ROW).top(ROW)
    trace_orbits([run.layout], whole=True)
    widgets = [
        OrbitPicture(orbit, run.layout, run.flight()),
        Label(heading, session.say("screen.title"), theme.FIGURE, theme.YELLOW),
        *card._replace(verdict=Verdict()).widgets(session.say, figures),
    ]
    return png(
        widgets, _SHEET, _PIXELS_TO_A_POINT, run.challenge.mode.sky(run.challenge, run.stage)
    )
