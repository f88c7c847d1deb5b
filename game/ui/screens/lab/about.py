"""The About tab: a question, and then the results beside their formulas as they happen."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from game.formats.numbers import format_number
from game.lab import equations
from game.lab.experiment import Measurement
from game.lab.experiments.billiards import LATEST_REVERSAL, REVERSED_AT
from game.lab.scenario import LENGTH, Scenario
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.lab import words
from game.ui.screens.lab.paging import Block, Row, labels, listing, paragraph
from game.ui.screens.lab.playback import ScenarioPlayback
from game.ui.toolkit.box import Box
from game.ui.toolkit.strings import Say
from game.ui.toolkit.widgets import Button, Description, Plate, SpokenTable, Widget
from game.ui.views.lab.equation import Equation, typeset

_NOTHING = "–"
_NAME_SHARE = 0.46


def blocks(
    say: Say, playback: ScenarioPlayback, play: Callable[[Scenario], object], width: float
) -> list[Block]:
    scenario, buttons = playback.scenario, []
    if playback.answered or scenario.experiment is None:
        found = [paragraph(words.caption(say, scenario), width)]
    else:
        found = [paragraph(words.question(say, scenario), width, theme.GOLD)]
        buttons.append(
            partial(Button, id="reveal", text=say("lab.reveal"), on_press=playback.reveal)
        )
    if REVERSED_AT in scenario.values:
        buttons.append(partial(_reverse_button, say, playback, play))
    if buttons:
        found.append(
            Block(ROW, lambda box: [b(cell) for b, cell in zip(buttons, box.grid(2), strict=False)])
        )
    if scenario.experiment and not playback.results():
        found.append(listing(words.values(say, scenario, scenario.experiment.compares_laws), width))
    if playback.timeline.cut_short and playback.playhead.has_seen_all:
        found.append(paragraph(words.cut_short(say, playback.timeline), width, theme.YELLOW))
    return found + result_blocks(say, playback.results(), width)


def _reverse_button(
    say: Say, playback: ScenarioPlayback, play: Callable[[Scenario], object], box: Box
) -> Button:
    scenario, t = playback.scenario, playback.playhead.t
    is_reversed = bool(scenario.values[REVERSED_AT])

    def reverse() -> None:
        assert scenario.experiment
        values = {key: value for key, value in scenario.values.items() if key != LENGTH}
        play(Scenario.of(scenario.experiment, values | {REVERSED_AT: 0.0 if is_reversed else t}))

    text = say("lab.break_again" if is_reversed else "lab.reverse")
    return Button(box, "reverse", text, reverse, enabled=is_reversed or 0 < t <= LATEST_REVERSAL)


def result_blocks(say: Say, results: list[Measurement], width: float) -> list[Block]:
    columns = Row(("", say("lab.measured"), say("lab.formula")), theme.MUTED)
    heading = Block(LINE, lambda box: labels(box.inset(2 * UNIT, 0), columns, _NAME_SHARE))
    found = []
    for result in results:
        row = Row((say(f"measurement.{result.name}"), *_sides(result)))
        height = LINE + 2 * UNIT
        if result.equation:
            setting = typeset(result.equation, width - 4 * UNIT)
            height += setting.above + setting.below + UNIT
        found.append(Block(height, partial(_card, columns, row, result.equation), heading))
    return found


def _sides(result: Measurement) -> tuple[str, str]:
    digits = 3 if result.relation == "≈" else 6
    if abs(result.formula or 0) >= 1e5:  # the exponent needs the room
        digits = 4
    measured, formula = (
        _NOTHING if value is None else format_number(value, digits)
        for value in (result.measured, result.formula)
    )
    return measured, formula if result.relation == "=" else f"{result.relation} {formula}"


@lru_cache(maxsize=8)
def _card(columns: Row, row: Row, equation: str, box: Box) -> Sequence[Widget]:
    plate = box.inset(UNIT / 2, UNIT / 3)
    line, rest = plate.inset(1.5 * UNIT, UNIT / 2).top(LINE)
    widgets = [
        Plate(plate),
        SpokenTable(line, row.cells[0], (columns.cells, row.cells)),
        *labels(line, row, _NAME_SHARE),
    ]
    if equation:
        spoken = equations.spoken(equations.parse(equation))
        widgets += Equation(rest, equation), Description(rest, spoken)
    return widgets
