"""An experiment's data and picture, as files."""

from game.formats import trajectory_csv
from game.lab.timeline import Timeline
from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.lab.playback import Playback
from game.ui.toolkit import compositor
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Label, Widget

_SHEET = Box(0, 0, 22 * ROW, 14 * ROW)
_PIXELS_TO_A_POINT = 1.5
_MOST_PLOTS = 6


def csv(timeline: Timeline) -> bytes:
    world = timeline.world
    lines = [trajectory_csv.header(len(world.balls))]
    lines += (trajectory_csv.row(world, row.t, row.state) for row in timeline.rows)
    if timeline.cut_short:
        mark = f",{timeline.end!r}\n"
        lines = [lines[0][:-1] + ",cut_short_at\n", *(line[:-1] + mark for line in lines[1:])]
    return "".join(lines).encode()


def png(playback: Playback, title: str, warning: str) -> bytes:
    """The view as it is now, beside the plots of the whole run."""
    heading, body = _SHEET.inset(2 * UNIT).top(ROW)
    view, plots = body.left(body.w * 0.4)
    count = min(_MOST_PLOTS, len(playback.scenario.charts))
    cells = plots.grid(2, 3) if count > 3 else plots.rows(count)
    widgets: list[Widget] = [
        Label(heading, f"{title} · t = {playback.t:#.4g} s", theme.HEADING, align="left"),
        Label(heading, warning, theme.BODY, theme.YELLOW, "right"),
        playback.view.picture(view.inset(UNIT / 2)),
        *(playback.plot(n, cells[n].inset(UNIT / 2), playback.timeline.end) for n in range(count)),
    ]
    return compositor.png(widgets, _SHEET, _PIXELS_TO_A_POINT, "lab")
