"""A level, from the Voyage or from anyone: take every star in time."""

from collections.abc import Sequence
from dataclasses import replace

from game.play.challenge import Challenge, Mode, essentials
from game.play.results import Measure, Medal, Outcome, Result
from game.play.rules import Goal, Rules, Scoring
from game.play.scene import DEFAULT_TIME_LIMIT, Scene
from game.play.ship import TICKS_PER_SECOND, ticks_in


class Level(Mode):
    name = "level"
    rules = Rules(
        goal=Goal.STARS,
        scoring=Scoring.CHAIN,
        in_ring=False,
        lives=3,
        stage_ticks=ticks_in(DEFAULT_TIME_LIMIT),
    )

    def rules_for(self, layouts: Sequence[Scene]) -> Rules:
        return replace(self.rules, stage_ticks=ticks_in(layouts[0].time_limit))

    def measure(self, challenge: Challenge) -> Measure:
        return Measure.TIME

    def medal(self, challenge: Challenge, result: Result) -> Medal:
        """The best that `result` earns. A time equal to par beats it."""
        if result.outcome is not Outcome.VICTORY:
            return Medal.NONE
        if result.hits:
            return Medal.CLEARED
        par = challenge.layouts[0].par
        if par is None or result.ticks / TICKS_PER_SECOND > par:
            return Medal.NO_HIT
        return Medal.UNDER_PAR

    def sky(self, challenge: Challenge, stage: int) -> str:
        return f"world-{challenge.course.chapter if challenge.course else 1}"

    def layouts_to_keep(self, challenge: Challenge, stage: int) -> tuple[Scene, ...]:
        """With what the card of a dare shows."""
        return tuple(
            replace(essentials(layout), title=layout.title, par=layout.par)
            for layout in challenge.layouts
        )


LEVEL = Level()
