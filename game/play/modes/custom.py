"""Custom: dodge a set-up for as long as you like. `Dodge.best_streak` is what there is to beat."""

from game.play.challenge import Challenge
from game.play.rules import Goal, Mode, Rules, Scoring
from game.play.scene import Scene

RULES = Rules(
    mode=Mode.CUSTOM,
    goal=Goal.SURVIVE,
    scoring=Scoring.NONE,
    in_ring=False,
    lives=None,
    stage_ticks=None,
)


def challenge(scene: Scene) -> Challenge:
    return Challenge(RULES, (scene,))
