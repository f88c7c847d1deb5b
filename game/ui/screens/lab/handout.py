"""A page to print: the question sheet, or its answer key."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import sqrt

from game.formats.codes import ViewSettings
from game.lab.playhead import Playhead
from game.physics import Event
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.lab import about, collision_table, words
from game.ui.screens.lab.paging import Block, listing, paragraph, rows_of, side_by_side, stacked
from game.ui.screens.lab.playback import ScenarioPlayback
from game.ui.screens.lab.plots import Plots
from game.ui.toolkit.box import Box
from game.ui.toolkit.strings import Say
from game.ui.toolkit.widgets import Label, Plate, Widget
from game.ui.views.lab.lab_view import LabView

Handout = tuple[list[Widget], Box]

_MARGIN = 0.75 * ROW
_SHEET_WIDTH, _KEY_WIDTH = 15 * ROW, 21 * ROW
"""On A4 paper, the text comes out at about 12 and 9 printer's points."""
_PLOT_HEIGHT = 3.6 * ROW
_WRITING_LINE = 0.8 * ROW


def question_sheet(say: Say, playback: ScenarioPlayback, settings: ViewSettings) -> Handout:
    """The question, all that is given, the start, and room to write. It shows no outcome."""
    scenario, width = playback.scenario, _SHEET_WIDTH - 2 * _MARGIN
    start = replace(settings, zoom=1.0, pan_x=0.0, pan_y=0.0, followed=0)
    view = LabView(scenario, Playhead(playback.timeline), say, start)
    view.annotations = playback.annotations
    asked = [say(f"measurement.{name}") for name in _asked(playback)]
    blocks = [
        *_opening(say, playback, say("lab.pupil"), width),
        Block(6.5 * ROW, lambda box: [view.picture(box.inset(UNIT))]),
        *(
            Block(_WRITING_LINE, partial(_blanks, asked[n : n + 2]))
            for n in range(0, len(asked), 2)
        ),
        Block(_WRITING_LINE, partial(_heading, say("lab.your_working"))),
    ]
    left = sqrt(2) * _SHEET_WIDTH - 2 * _MARGIN - sum(block.height for block in blocks)
    lines = [Block(_WRITING_LINE, _rule)] * max(4, int(left / _WRITING_LINE))
    return _page(blocks + lines, _SHEET_WIDTH)


def answer_key(say: Say, playback: ScenarioPlayback, settings: ViewSettings) -> Handout:
    """The question again, the run as it is on screen, the results, the table and every plot."""
    scenario, width = playback.scenario, _KEY_WIDTH - 2 * _MARGIN
    view = LabView(scenario, playback.playhead, say, settings)
    view.annotations = playback.annotations
    whole = Playhead(playback.timeline)
    whole.move_to(playback.timeline.end)
    plots, half = Plots(playback, say), width / 2
    clock = f"t = {words.time(scenario, playback.playhead.t)}"
    texts = (
        (words.answer(say, playback), theme.WHITE),
        (words.warning(say, playback, playback.timeline.end), theme.YELLOW),
    )
    has_answer = scenario.experiment or scenario.scene.question
    results = about.result_blocks(say, playback.measurements, playback.timeline.certainty, half)
    picture = [
        paragraph(clock, half, theme.MUTED),
        Block(5.5 * ROW, lambda box: [view.picture(box.inset(UNIT / 2))]),
    ]
    working = about.working_blocks(say, scenario, half) if results else []
    tables = _tables(say, playback, "polar" in settings.options, half)
    columns = (
        ([*picture, *tables], [results[0].heading or results[0], *results, *working])
        if results
        else (picture, tables)
    )
    across = 4 if len(scenario.charts) > 6 else 2 if len(scenario.charts) == 4 else 3
    cells = [partial(_plot, plots, name, whole) for name in scenario.charts]
    blocks = [
        *_opening(say, playback, say("lab.answer_key"), width),
        *(paragraph(text, width, colour) for text, colour in texts[not has_answer :] if text),
        side_by_side(*map(stacked, columns)),
        *rows_of(cells, across, _PLOT_HEIGHT),
    ]
    return _page(blocks, _KEY_WIDTH)


def _asked(playback: ScenarioPlayback) -> list[str]:
    """The results that a formula gives. Someone's own question asks for other things."""
    experiment = playback.scenario.experiment
    if experiment is None or playback.scenario.scene.question:
        return []
    known = (result for result in playback.measurements if result.formula is not None)
    return [r.name for r in known if r.name not in (*experiment.not_asked, "energy_drift")]


def _opening(say: Say, playback: ScenarioPlayback, corner: str, width: float) -> list[Block]:
    scenario = playback.scenario

    def heading(box: Box) -> list[Widget]:
        right, left = box.inset(UNIT, 0).right(4.6 * ROW)
        return [
            Label(left, words.title(say, scenario), theme.HEADING, align="left"),
            Label(right, corner, theme.BODY, theme.MUTED, "right"),
        ]

    asked = words.question(say, scenario) or scenario.scene.caption
    texts = (asked, theme.WHITE), (words.objection(say, scenario), theme.YELLOW)
    with_law = bool(scenario.experiment and scenario.experiment.compares_laws)
    return [
        Block(ROW, heading),
        *(paragraph(text, width, colour) for text, colour in texts if text),
        listing(words.givens(say, scenario, with_law), width),
    ]


def _tables(say: Say, playback: ScenarioPlayback, polar: bool, width: float) -> list[Block]:
    scenario, timeline = playback.scenario, playback.timeline
    if hits := _collision_asked_about(playback):
        end = hits[-1].t
        heading, states = (
            collision_table.when(say, playback, hits),
            (hits[0].before, hits[-1].after),
        )
    else:
        end = timeline.certainty.trusted_until or timeline.end
        heading = say("lab.start_and_end", t=words.time(scenario, end))
        states = timeline.world.start, timeline.state_at(end)
    tables = collision_table.tables(
        say, scenario, states, hits, polar, timeline.certainty.digits_at(end)
    )
    return [paragraph(heading, width, theme.MUTED), *tables]


def _collision_asked_about(playback: ScenarioPlayback) -> Sequence[Event]:
    """The one that was stepped to, or else an experiment's first, or a scene's only one."""
    timeline = playback.timeline
    if playback.playhead.at_collision:
        return playback.playhead.latest_collision()
    if not timeline.events:
        return []
    first = next((n for n, event in enumerate(timeline.events) if len(event.balls) == 2), 0)
    hits = timeline.instant(first)
    return hits if playback.scenario.experiment or len(hits) == len(timeline.events) else []


def _plot(plots: Plots, name: str, whole: Playhead, box: Box) -> Widget:
    return plots.picture(name, box.inset(UNIT / 2), whole)


def _heading(text: str, box: Box) -> list[Widget]:
    return [Label(box.inset(UNIT, 0).bottom(LINE)[0], text, theme.BODY, theme.MUTED, "left")]


def _rule(box: Box, colour: theme.Colour = theme.RAISED) -> list[Widget]:
    return [Plate(box.inset(UNIT, 0).bottom(1)[0], colour, colour)]


def _blanks(names: Sequence[str], box: Box) -> list[Widget]:
    widgets: list[Widget] = []
    for name, cell in zip(names, box.grid(2), strict=False):
        label, blank = cell.left(0.55 * cell.w)
        widgets.append(Label(label.inset(UNIT, 0).bottom(LINE)[0], name, align="left"))
        widgets += _rule(blank, theme.MUTED)
    return widgets


def _page(blocks: list[Block], width: float) -> Handout:
    """In the proportions of A4, or longer if it must be."""
    content = stacked(blocks)
    page = Box(0, 0, width, max(sqrt(2) * width, content.height + 2 * _MARGIN))
    return [*content.fill(page.inset(_MARGIN))], page
