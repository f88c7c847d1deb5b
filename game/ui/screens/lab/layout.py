"""Where the parts of an experiment's screen go."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page, wide_split


class LabLayout(NamedTuple):
    bar: Box
    readout: Box
    view: Box
    transport: Box
    tabs: Box
    panel: Box
    plots: Box | None
    """None where they have to be a tab."""


@lru_cache(maxsize=2)
def lab_layout(page: Page, tall: bool, folded: bool) -> LabLayout:
    """A `tall` run, such as a drop, has its plots beside it. `folded` leaves only the tabs."""
    height = ROW if folded else max(6 * ROW, 0.42 * page.safe.h)
    bar, stage, panel = wide_split(page, height)
    tabs, panel = panel.top(ROW)
    transport, stage = stage.bottom(ROW if stage.w >= 7 * ROW else 2 * ROW)
    plots = None
    if page.roomy and page.landscape and tall:
        plots, stage = stage.right(stage.w * 0.56)
    elif page.roomy and page.landscape:
        plots, stage = stage.bottom(max(3 * ROW, stage.h * 0.36))
    readout, view = stage.inset(UNIT / 2).top(LINE)
    return LabLayout(bar, readout, view, transport, tabs, panel, plots)
