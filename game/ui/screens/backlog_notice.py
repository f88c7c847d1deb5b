"""Says what is being worked out when the clock cannot keep up."""

from game.lab.backlog import Backlog
from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.session import Session
from game.ui.toolkit import parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import PANEL_WIDTH
from game.ui.toolkit.widgets import Label, Plate, Widget

_FEWEST_WORTH_COUNTING = 20


def backlog_notice(session: Session, view: Box, backlog: Backlog) -> list[Widget]:
    if backlog.done < _FEWEST_WORTH_COUNTING:
        return parts.notice(view, session.say("play.slowed"))
    box = view.inset(UNIT).top(1.5 * ROW)[0].centred(PANEL_WIDTH + ROW, 1.5 * ROW)
    track, words = box.inset(UNIT).bottom(UNIT)
    done, total = f"{backlog.done:,}", backlog.expected
    bar: list[Widget] = []
    if total is None:
        text = session.say("backlog.collisions", done=done)
    else:
        text = session.say("backlog.rattle", done=done, total=f"{total:,}")
        filled = track.left(max(UNIT, track.w * backlog.done / total))[0]
        bar = [Plate(track, theme.RAISED, theme.RAISED), Plate(filled, theme.YELLOW, theme.YELLOW)]
    return [Plate(box, theme.PANEL, theme.EDGE), Label(words, text, theme.BODY, theme.YELLOW), *bar]
