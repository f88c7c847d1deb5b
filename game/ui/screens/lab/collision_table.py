"""The Table tab: the books of the latest collision or, before any, the balls as they are."""

from game.formats.numbers import format_number
from game.lab.balance import Entry, balance
from game.ui.graphics import theme
from game.ui.screens.lab import words
from game.ui.screens.lab.paging import Block, Row, paragraph, table
from game.ui.screens.lab.playback import ScenarioPlayback
from game.ui.toolkit.strings import Say

_DIGITS = 5


def blocks(say: Say, playback: ScenarioPlayback, width: float) -> list[Block]:
    playhead, scenario = playback.playhead, playback.scenario
    hits = playhead.latest_collision()
    before, after = (hits[0].before, hits[-1].after) if hits else (playhead.now.state,) * 2
    involved = {ball for hit in hits for ball in hit.balls}
    books = balance(scenario.world, scenario.space, before, after, involved)

    def section(name: str, unit: str, change: str, entries: list[Entry]) -> Block:
        columns = (say("lab.before"), say("lab.after"), say(change)) if hits else (say("lab.now"),)
        rows = [Row((unit, *columns), theme.MUTED)]
        for symbol, ball, *numbers in entries:
            cells = (format_number(number, _DIGITS) for number in numbers[: len(columns)])
            colour = theme.WHITE if ball is None else theme.ball_colour(ball)
            rows.append(Row((symbol, *cells), colour))
        return table(say(name), rows, 0.2)

    warning = words.cut_short(say, playback.timeline) if playhead.at_end else ""
    heading = paragraph(
        warning or _when(say, playback), width, theme.YELLOW if warning else theme.MUTED
    )
    return [
        heading,
        section("lab.momenta", "kg·m/s", "lab.impulse", books.momenta),
        section("lab.velocities", "m/s", "lab.change", books.velocities),
        section("lab.kinetic", "J", "lab.change", [books.kinetic]),
    ]


def _when(say: Say, playback: ScenarioPlayback) -> str:
    if not (hits := playback.playhead.latest_collision()):
        return say("lab.no_collision")
    t = playback.exact_time() or format_number(hits[0].t)
    if len(hits) > 1:
        with_wall = any(len(hit.balls) == 1 for hit in hits)
        return say("lab.several_with_wall" if with_wall else "lab.several", t=t, count=len(hits))
    first, *others = (ball + 1 for ball in hits[0].balls)
    if others:
        return say("lab.between_balls", t=t, first=first, second=others[0])
    return say("lab.with_wall", t=t, first=first)
