"""The About tab: a question, and then the results beside their formulas as they happen."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from game.formats.numbers import format_number
from game.lab import equations
from game.lab.certainty import ALL_DIGITS, Certainty
from game.lab.experiment import Measurement
from game.lab.experiments.billiards import LATEST_REVERSAL, REVERSED_AT
from game.lab.scenario import LENGTH, Scenario
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, UNIT
from game.ui.screens.lab import words
from game.ui.screens.lab.paging import Block, Cell, Row, labels, listing, paragraph, rows_of
from game.ui.screens.lab.playback import ScenarioPlayback
from game.ui.toolkit.box import Box
from game.ui.toolkit.strings import Say
from game.ui.toolkit.widgets import Button, Description, Plate, SpokenTable, Widget
from game.ui.views.lab.equation import Equation, typeset

_NAME_SHARE = 0.46


class AboutTab:
    def __init__(self, say: Say, play: Callable[[Scenario], object]) -> None:
        """`play` makes a scenario the one on screen, and starts it."""
        self._say, self._play = say, play
        self._shows_working = False

    def blocks(self, playback: ScenarioPlayback, width: float) -> list[Block]:
        say, scenario, results = self._say, playback.scenario, playback.results()
        if objection := words.objection(say, scenario):
            return [paragraph(objection, width, theme.YELLOW), self._givens(scenario, width)]
        found = [*self._words(playback, width), *rows_of(self._buttons(playback), 2)]
        if not results:
            found.append(self._givens(scenario, width))
        if playback.answered and self._shows_working:
            return found + working_blocks(say, scenario, width)
        return found + result_blocks(say, results, playback.timeline.certainty, width)

    def _givens(self, scenario: Scenario, width: float) -> Block:
        with_law = bool(scenario.experiment and scenario.experiment.compares_laws)
        return listing(words.givens(self._say, scenario, with_law), width)

    def _words(self, playback: ScenarioPlayback, width: float) -> list[Block]:
        """Someone's own question stays beside its answer."""
        say, scenario, answered = self._say, playback.scenario, playback.answered
        texts = []
        if not answered or scenario.scene.question:
            texts.append((words.question(say, scenario), theme.GOLD))
        if answered or not words.question(say, scenario):
            texts.append((words.answer(say, playback), theme.WHITE))
        texts.append((words.warning(say, playback, playback.playhead.seen.t), theme.YELLOW))
        return [paragraph(text, width, colour) for text, colour in texts if text]

    def _buttons(self, playback: ScenarioPlayback) -> list[Cell]:
        say, scenario = self._say, playback.scenario
        buttons: list[Cell] = []
        if not playback.answered:
            buttons.append(
                partial(Button, id="reveal", text=say("lab.reveal"), on_press=playback.reveal)
            )
        elif playback.results() and scenario.derivation():
            shown = self._shows_working
            text = say("lab.results" if shown else "lab.why")
            press = partial(setattr, self, "_shows_working", not shown)
            buttons.append(partial(Button, id="why", text=text, on_press=press))
        if REVERSED_AT in scenario.values:
            buttons.append(partial(self._reverse_button, playback))
        return buttons

    def _reverse_button(self, playback: ScenarioPlayback, box: Box) -> Button:
        scenario, t = playback.scenario, playback.playhead.t
        is_reversed = bool(scenario.values[REVERSED_AT])

        def reverse() -> None:
            self._play(scenario.with_values({REVERSED_AT: 0.0 if is_reversed else t}, drop=LENGTH))

        text = self._say("lab.break_again" if is_reversed else "lab.reverse")
        return Button(
            box, "reverse", text, reverse, enabled=is_reversed or 0 < t <= LATEST_REVERSAL
        )


def working_blocks(say: Say, scenario: Scenario, width: float) -> list[Block]:
    """How the formulas follow from momentum and energy: a sentence and an equation to a step."""
    found = []
    for reason, equation in scenario.derivation():
        sentence = paragraph(say(f"step.{reason}"), width, theme.MUTED)
        height = sentence.height + _height_of(equation, width) - UNIT
        found.append(Block(height, partial(_step, sentence, equation)))
    return found


def _step(sentence: Block, equation: str, box: Box) -> Sequence[Widget]:
    above, _ = box.top(sentence.height)
    below = box.top(sentence.height - UNIT)[1].inset(2 * UNIT, 0)
    return [*sentence.fill(above), *_equation(below, equation)]


def _height_of(equation: str, width: float) -> float:
    setting = typeset(equation, width - 4 * UNIT)
    return setting.above + setting.below + UNIT


def _equation(box: Box, source: str) -> tuple[Widget, Widget]:
    return Equation(box, source), Description(box, equations.spoken(equations.parse(source)))


def result_blocks(
    say: Say, results: list[Measurement], certainty: Certainty, width: float
) -> list[Block]:
    columns = Row(("", say("lab.measured"), say("lab.formula")), theme.MUTED)
    heading = Block(LINE, lambda box: labels(box.inset(2 * UNIT, 0), columns, _NAME_SHARE))
    found = []
    for result in results:
        row = Row(
            (say(f"measurement.{result.name}"), *_sides(result, certainty.digits_at(result.t)))
        )
        height = LINE + 2 * UNIT + (_height_of(result.equation, width) if result.equation else 0)
        found.append(Block(height, partial(_card, columns, row, result.equation), heading))
    return found


def _sides(result: Measurement, known: int) -> tuple[str, str]:
    """A result that equals its formula holds whatever the path, and so does a rough one. Any other
    has only the `known` digits of the path."""
    measured, formula, relation = result.measured, result.formula, result.relation
    digits = 3 if relation == "≈" else ALL_DIGITS
    if formula and not 1e-3 <= abs(formula) < 1e5:  # the exponent needs room
        digits = min(digits, 4)
    left, right = (
        words.NOTHING if value is None else format_number(value, digits)
        for value in (measured, formula)
    )
    if measured is not None and left != right and relation != "≈" and known < digits:
        left = format_number(measured, known) if known else words.UNKNOWN
    return left, right if relation == "=" or formula is None else f"{relation} {right}"


@lru_cache(maxsize=8)
def _card(columns: Row, row: Row, equation: str, box: Box) -> Sequence[Widget]:
    plate = box.inset(UNIT / 2, UNIT / 3)
    line, rest = plate.inset(1.5 * UNIT, UNIT / 2).top(LINE)
    return [
        Plate(plate),
        SpokenTable(line, row.cells[0], (columns.cells, row.cells)),
        *labels(line, row, _NAME_SHARE),
        *(_equation(rest, equation) if equation else ()),
    ]
