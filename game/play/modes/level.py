"""A level, from the Voyage or from anyone: take every star in time, or outlast the clock."""

from collections.abc import Sequence
from dataclasses import replace
from math import floor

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
        return self.with_goal_of(layouts[0], self.rules)

    @staticmethod
    def with_goal_of(layout: Scene, rules: Rules) -> Rules:
        rules = replace(rules, stage_ticks=ticks_in(layout.time_limit))
        if layout.goal is Goal.OUTLAST:
            return replace(rules, goal=Goal.SURVIVE, in_ring=True)
        return rules

    def measure(self, challenge: Challenge) -> Measure:
        return Measure.WINNING_SCORE if challenge.layouts[0].goal is Goal.OUTLAST else Measure.TIME

    def medal(self, challenge: Challenge, result: Result) -> Medal:
        """The best that `result` earns. A run that equals par beats it."""
        if result.outcome is not Outcome.VICTORY:
            return Medal.NONE
        if result.hits or result.assisted:
            return Medal.CLEARED
        par, merit = par_merit(challenge), challenge.measure.merit(result)
        return Medal.PAR if par is not None and merit is not None and merit >= par else Medal.NO_HIT

    def sky(self, challenge: Challenge, stage: int) -> str:
        return f"world-{challenge.course.chapter if challenge.course else 1}"

    def layouts_to_keep(self, challenge: Challenge, stage: int) -> tuple[Scene, ...]:
        """With what the card of a dare shows."""
        return tuple(
            replace(
                essentials(layout), title=layout.title, par=layout.par, par_score=layout.par_score
            )
            for layout in challenge.layouts
        )


LEVEL = Level()


def par_merit(challenge: Challenge) -> int | None:
    """What the third medal takes, in the challenge's measure. None if it has no par."""
    if challenge.measure is Measure.TIME:
        par = challenge.layouts[0].par
        return None if par is None else -floor(par * TICKS_PER_SECOND + 1e-9)
    total = 0
    for layout in challenge.layouts:
        if layout.par_score is None:
            return None
        total += layout.par_score
    return total
