"""The campaign: survive three stages, with stars for score."""

from collections.abc import Sequence
from dataclasses import replace

from game.play.challenge import Challenge
from game.play.rules import Goal, Mode, Rules, Scoring
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND

STAGES = 3

RULES = Rules(
    mode=Mode.CAMPAIGN,
    goal=Goal.SURVIVE,
    scoring=Scoring.CHAIN,
    in_ring=True,
    lives=3,
    stage_ticks=30 * TICKS_PER_SECOND,
    stages=STAGES,
    # Three stages cleared are worth C by themselves.
    ranks=(("S", 36_000), ("A", 24_000), ("B", 12_000), ("C", 3_000), ("D", 0)),
)


def challenge(layouts: Sequence[Scene], first_stage: int = 1, course: str = "") -> Challenge:
    return Challenge(RULES, tuple(layouts), first_stage, course)


def continued(whole: Challenge, stage: int) -> Challenge:
    """From `stage` to the end. On no course, so it sets no record."""
    layouts = whole.layouts[stage - whole.first_stage :]
    return replace(whole, layouts=layouts, first_stage=stage, course="")
