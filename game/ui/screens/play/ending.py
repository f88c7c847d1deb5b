"""How the end of a stage or a run is announced."""

from typing import NamedTuple

from game.play.results import Outcome
from game.play.run import Run
from game.ui.graphics import theme
from game.ui.graphics.theme import Colour
from game.ui.screens.play import phases
from game.ui.views.boss import CHORD_SECONDS, DEFEAT_SECONDS


class Ending(NamedTuple):
    banner: str
    """The key of its words."""
    sound: str
    seconds: float
    """How long the last moment stays in view before anything covers it."""
    colour: Colour
    banner_delay: float = 0.0


def ending_of(run: Run) -> Ending | None:
    if run.outcome is Outcome.PLAYING:
        return None
    if run.outcome is Outcome.GAME_OVER:
        return Ending("play.out_of_time" if run.lives else "play.over", "over", 1.5, theme.RED)
    if phases.is_boss(run):
        is_last = run.stage == phases.count(run.challenge)
        words = "boss.defeated" if is_last else "play.level_clear"
        return Ending(words, "boss-defeated", DEFEAT_SECONDS, theme.REWARD, CHORD_SECONDS)
    if run.layout.is_level:
        return Ending("play.level_clear", "level", 1.1, theme.GREEN)
    if run.outcome is Outcome.VICTORY and run.challenge.is_whole:
        return Ending("play.victory", "victory", 2.6, theme.REWARD)
    return Ending("play.clear", "clear", 1.8, theme.GREEN)
