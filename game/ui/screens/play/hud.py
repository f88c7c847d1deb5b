"""The gauges beside the arena."""

from functools import lru_cache

from game.play.modes.level import LEVEL, par_merit
from game.play.results import Measure
from game.play.rules import Goal, Scoring
from game.play.run import Run
from game.play.ship import TICKS_PER_SECOND
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE
from game.ui.screens.play.layout import PlayLayout
from game.ui.toolkit import parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.strings import Say
from game.ui.toolkit.widgets import Description, Icon, Label, Widget
from game.ui.views.awards import ChainGauge

LAST_SECONDS = 5


def shows_chain(run: Run) -> bool:
    """Where time decides, the score and chain are not shown."""
    return run.rules.scoring is Scoring.CHAIN and run.challenge.measure is not Measure.TIME


def reading(run: Run) -> tuple[object, ...]:
    """It changes whenever the gauges do, but for the chain's slow drain."""
    return _clock(run), run.score.points, run.score.chain, run.dodge.hits, run.dodge.stars.taken


def _clock(run: Run) -> str:
    is_race = run.challenge.measure is Measure.TIME
    return f"{run.dodge.ticks / TICKS_PER_SECOND if is_race else run.seconds_left or 0:.1f}"


def gauges(say: Say, layout: PlayLayout, run: Run) -> list[Widget]:
    if run.challenge.measure is Measure.TIME:
        return _race_gauges(say, layout, run)
    mode = run.challenge.mode
    caption = say("play.lives" if mode is LEVEL else f"play.{mode.stage_word}", stage=run.stage)
    left = run.seconds_left or 0.0
    last_seconds = theme.RED if run.rules.goal is Goal.STARS else theme.GREEN
    colour = last_seconds if left <= LAST_SECONDS else theme.WHITE
    widgets = [
        *_lives(say, layout.lives, caption, run),
        *parts.gauge(layout.time, say("play.time_left"), _clock(run), colour),
        *_score_gauge(say, layout.score, run),
    ]
    if shows_chain(run):
        widgets.append(ChainGauge(layout.chain, run.score.chain, run.score.chain_left))
    return widgets


def _can_beat_par(run: Run) -> bool:
    return run.lives == run.rules.lives and not run.is_assisted


def _score_gauge(say: Say, box: Box, run: Run) -> list[Widget]:
    """With the score that the third medal takes, for as long as it can be won."""
    challenge, points = run.challenge, run.score.points
    has_medals = challenge.measure is Measure.WINNING_SCORE and challenge.is_whole
    if has_medals and _can_beat_par(run) and (par := par_merit(challenge)) is not None:
        colour = theme.GREEN if points >= par else theme.WHITE
        return parts.gauge(box, say("play.par_score", score=f"{par:,}"), f"{points:,}", colour)
    return parts.gauge(box, say("play.score"), f"{points:,}")


def _race_gauges(say: Say, layout: PlayLayout, run: Run) -> list[Widget]:
    level, elapsed = run.layout, run.dodge.ticks / TICKS_PER_SECOND
    if (run.seconds_left or 0.0) <= LAST_SECONDS:
        caption, colour = say("play.limit", seconds=f"{level.time_limit:g}"), theme.RED
    elif level.par is not None and elapsed <= level.par and _can_beat_par(run):
        caption, colour = say("play.par", seconds=f"{level.par:g}"), theme.GREEN
    else:
        caption, colour = say("play.limit", seconds=f"{level.time_limit:g}"), theme.WHITE
    return [
        *_lives(say, layout.lives, say("play.lives"), run),
        *parts.gauge(layout.time, caption, _clock(run), colour),
        *parts.gauge(
            layout.score, say("play.stars"), f"{run.dodge.stars.taken}/{len(level.stars)}"
        ),
    ]


def _lives(say: Say, box: Box, caption: str, run: Run) -> tuple[Widget, ...]:
    return _row_of_lives(box, caption, say("play.lives"), run.rules.lives or 0, run.lives or 0)


@lru_cache(maxsize=2)
def _row_of_lives(box: Box, caption: str, name: str, most: int, left: int) -> tuple[Widget, ...]:
    above, below = parts.gauge_boxes(box)
    cells = below.centred(most * LINE, LINE).grid(most)
    return (
        Label(above, caption, theme.SMALL, theme.MUTED),
        *(Icon(cell, "life", theme.SHIP) for cell in cells[:left]),
        *(Icon(cell, "lost_life", theme.EDGE) for cell in cells[left:]),
        Description(below, f"{name} {left}"),
    )
