"""The Table tab: the balls before and after the latest collision or, before any, as they are."""

from collections.abc import Callable, Sequence
from math import floor, log10

from game.formats.numbers import format_number
from game.lab.balance import Entry, balance
from game.lab.certainty import ALL_DIGITS
from game.lab.scenario import Scenario
from game.lab.units import with_unit
from game.physics import Event
from game.physics.world import State
from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.lab import words
from game.ui.screens.lab.paging import Block, Row, paragraph, table
from game.ui.screens.lab.playback import ScenarioPlayback
from game.ui.toolkit.box import Box
from game.ui.toolkit.strings import Say
from game.ui.toolkit.widgets import Button, Label, Widget

_DIGITS = 5


def blocks(
    say: Say, playback: ScenarioPlayback, polar: bool, toggle: Callable[[], object], width: float
) -> list[Block]:
    """With `polar`, vectors are sizes and angles. `toggle` changes that."""
    playhead, scenario = playback.playhead, playback.scenario
    hits = playhead.latest_collision()

    def heading(box: Box) -> list[Widget]:
        button, text = box.right(2.2 * ROW if len(scenario.space.axes) == 2 else 0)
        label = Label(
            text.inset(UNIT, 0), when(say, playback, hits), theme.BODY, theme.MUTED, "left"
        )
        shown, caption = say("lab.polar" if polar else "lab.by_axis"), say("lab.vectors")
        return (
            [label, Button(button, "polar", shown, toggle, caption=caption)]
            if button.w
            else [label]
        )

    warning = words.warning(say, playback, playhead.t)
    states = (hits[0].before, hits[-1].after) if hits else (playhead.now.state,)
    return [
        Block(ROW, heading),
        *([paragraph(warning, width, theme.YELLOW)] if warning else []),
        *tables(
            say, scenario, states, hits, polar, playback.timeline.certainty.digits_at(playhead.t)
        ),
    ]


def tables(
    say: Say,
    scenario: Scenario,
    states: Sequence[State],
    hits: Sequence[Event],
    polar: bool,
    known: int,
) -> list[Block]:
    """Of one state, or of two and the change between them. `known` digits of the path hold."""
    world, units = scenario.world, scenario.units
    involved = {ball for hit in hits for ball in hit.balls}
    polar = polar and len(scenario.space.axes) == 2
    found = balance(world, scenario.space, states[0], states[-1], involved, polar)
    name_share = 0.34 if any(ball.name for ball in world.balls) else 0.2

    def section(name: str, unit: str, change: str, entries: list[Entry]) -> Block:
        columns = ["lab.before", "lab.after", change] if states[1:] else ["lab.now"]
        rows = [Row((unit, *map(say, columns)), theme.MUTED)]
        largest = max(abs(n or 0) for e in entries if not e.is_angle for n in (e.before, e.after))
        for entry in entries:
            digits = ALL_DIGITS if entry.is_constant else known
            numbers = (entry.before, entry.after, entry.change)[: len(columns)]
            colour = theme.WHITE if entry.ball is None else theme.ball_colour(entry.ball)
            rows.append(
                Row(
                    (entry.symbol, *(_cell(n, entry.is_angle, digits, largest) for n in numbers)),
                    colour,
                )
            )
        return table(say(name), rows, name_share)

    sections = (
        ("lab.momenta", units.momentum, "lab.impulse", found.momenta),
        (
            "lab.velocities",
            units.velocity,
            "lab.vector_change" if polar else "lab.change",
            found.velocities,
        ),
        ("lab.kinetic", units.energy, "lab.change", [found.kinetic]),
    )
    return [
        section(name, unit, change, shown)
        for name, unit, change, entries in sections
        if (shown := [entry for entry in entries if known or entry.is_constant])
    ]


def _cell(number: float | None, is_angle: bool, known: int, largest: float) -> str:
    """Only the first `known` digits of the table's `largest` number hold, and as many places of
    the others."""
    if is_angle and known < 3:
        return words.UNKNOWN
    if number is None:
        return words.NOTHING
    if is_angle:
        return f"{format_number(round(number, min(2, known - 3)))}°"
    if known < ALL_DIGITS and largest:
        number = round(number, known - 1 - floor(log10(largest)))
    return format_number(number, _DIGITS)


def when(say: Say, playback: ScenarioPlayback, hits: Sequence[Event]) -> str:
    if not hits:
        return say("lab.no_collision")
    scenario = playback.scenario
    if not (known := playback.timeline.certainty.digits_at(hits[0].t)):
        return say("lab.possible_collision")
    t = playback.exact_time(hits[0]) or format_number(hits[0].t, known)
    t = with_unit(t, scenario.units.time)
    if len(seen := playback.timeline.visible(hits)) > 1:
        with_wall = any(len(hit.balls) == 1 for hit in seen)
        return say("lab.several_with_wall" if with_wall else "lab.several", t=t, count=len(seen))
    first, *others = (words.ball_name(say, scenario, ball) for ball in hits[0].balls)
    if others:
        return say("lab.between_balls", t=t, first=first, second=others[0])
    return say("lab.with_wall", t=t, first=first)
