"""A level, from the Voyage or from anyone: take every star in time."""

from dataclasses import replace
from enum import IntEnum

from game.play.challenge import Challenge, Outcome, Result
from game.play.rules import Goal, Mode, Rules, Scoring
from game.play.scene import DEFAULT_TIME_LIMIT, Scene
from game.play.ship import TICKS_PER_SECOND, ticks_in

RULES = Rules(
    mode=Mode.LEVEL,
    goal=Goal.STARS,
    scoring=Scoring.CHAIN,
    in_ring=False,
    lives=3,
    stage_ticks=ticks_in(DEFAULT_TIME_LIMIT),
)


class Medal(IntEnum):
    """Each includes those before it, so its value is the number of medals won."""

    NONE = 0
    CLEARED = 1
    NO_HIT = 2
    UNDER_PAR = 3


def challenge(scene: Scene, course: str = "") -> Challenge:
    rules = replace(RULES, stage_ticks=ticks_in(scene.time_limit))
    return Challenge(rules, (scene,), course=course)


def medal(scene: Scene, result: Result) -> Medal:
    """The best medal that `result` earns. A time equal to par beats it."""
    if result.outcome is not Outcome.VICTORY:
        return Medal.NONE
    if result.hits:
        return Medal.CLEARED
    if scene.par is None or result.ticks / TICKS_PER_SECOND > scene.par:
        return Medal.NO_HIT
    return Medal.UNDER_PAR
