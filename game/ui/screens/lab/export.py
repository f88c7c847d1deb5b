"""An experiment's data and picture, as files named after it."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil

from game.formats.scene_file import format_scene
from game.formats.text import file_stem
from game.lab import data_file
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.dialogs.choices import Choice
from game.ui.screens.dialogs.sharing import offer_share, save_file
from game.ui.screens.lab import about, transport, words
from game.ui.screens.lab.paging import listing
from game.ui.screens.lab.playback import ScenarioPlayback
from game.ui.screens.lab.plots import Plots
from game.ui.screens.session import Session
from game.ui.toolkit import compositor, pacing
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import PANEL_WIDTH
from game.ui.toolkit.widgets import Label, Widget
from game.ui.views.lab.lab_view import LabView

_WIDTH, _LEAST_VIEW_HEIGHT, _PLOT_HEIGHT = 22 * ROW, 8 * ROW, 4.5 * ROW
_PIXELS_TO_A_POINT = 1.5


def offer(session: Session, playback: ScenarioPlayback, view: LabView, sky: str) -> None:
    say, scenario = session.say, playback.scenario
    name = (
        scenario.experiment.name
        if scenario.experiment
        else file_stem(scenario.scene.title, "scene")
    )

    def choice(kind: str, text: str, parts: Callable[[], Iterator[bytes]]) -> Choice:
        return Choice(kind, text, lambda: _save(session, playback, f"{name}.{kind}", parts()))

    def csv() -> Iterator[bytes]:
        return map(str.encode, data_file.lines(scenario, playback.timeline))

    def png() -> Iterator[bytes]:
        yield compositor.png(*sheet(session, playback, view), _PIXELS_TO_A_POINT, sky)

    choices = [choice("csv", say("share.csv"), csv), choice("png", say("share.png"), png)]
    if not view.viewpoint.is_3d:
        content = format_scene(scenario.scene).encode()
        save = partial(save_file, session, f"{name}.toml", content)
        choices.append(Choice("file", say("share.scene"), save))
    offer_share(session, scenario.shared(), *choices)


def _save(session: Session, playback: ScenarioPlayback, name: str, parts: Iterator[bytes]) -> None:
    """A little in each frame, on whatever screen the player has gone to."""
    made: list[bytes] = []

    def make_part() -> bool:
        made.append(next(parts, b""))
        return not made[-1]

    def job() -> bool:
        if done := playback.work() and pacing.work(make_part):
            save_file(session, name, b"".join(made))
        return done

    session.jobs.append(job)
    if not playback.ready:
        session.notify(session.say("lab.saving"))


def sheet(session: Session, playback: ScenarioPlayback, view: LabView) -> tuple[list[Widget], Box]:
    """The values, the view as it is now, the results, and every plot of the whole run."""
    say, scenario, timeline = session.say, playback.scenario, playback.timeline
    values = listing(words.values(say, scenario, with_law=True), _WIDTH - 4 * UNIT)
    results = about.result_blocks(say, playback.measurements, PANEL_WIDTH + ROW)
    if results and results[0].heading:
        results.insert(0, results[0].heading)
    columns = 2 if len(scenario.charts) in (2, 4) else 3
    rows = ceil(len(scenario.charts) / columns)
    middle = max(_LEAST_VIEW_HEIGHT, sum(block.height for block in results))
    page = Box(0, 0, _WIDTH, ROW + values.height + middle + rows * _PLOT_HEIGHT + 4 * UNIT)

    heading, rest = page.inset(2 * UNIT).top(ROW)
    title, warning = heading.inset(UNIT, 0).grid(2)
    given, rest = rest.top(values.height)
    stage, below = rest.top(middle)
    side, stage = stage.right(PANEL_WIDTH + ROW if results else 0)
    clock, picture = stage.inset(UNIT / 2).top(LINE)
    widgets: list[Widget] = [
        Label(title, words.title(say, scenario), theme.HEADING, align="left"),
        Label(warning, words.cut_short(say, timeline), theme.BODY, theme.YELLOW, "right"),
        *values.fill(given),
        *transport.readout(session, clock, playback),
        view.picture(picture),
    ]
    for block in results:
        room, side = side.top(block.height)
        widgets += block.fill(room)
    plots = Plots(playback, say)
    for name, cell in zip(scenario.charts, below.grid(columns, rows), strict=False):
        widgets.append(plots.picture(name, cell.inset(UNIT / 2), timeline.samples[-1]))
    return widgets, page
