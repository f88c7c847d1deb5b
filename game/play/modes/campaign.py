"""The campaign: survive three stages, with stars for score."""

from game.play.challenge import Challenge, Mode
from game.play.courses import Course, pick
from game.play.orientation import ORIENTATIONS, Orientation
from game.play.results import Outcome
from game.play.rules import Goal, Rules, Scoring
from game.play.ship import TICKS_PER_SECOND

STAGES = 3
_BEST_RANK_OF_A_LOSS = "C"
_SKIES = ("waltz", "comet", "storm")


class Campaign(Mode):
    name = "campaign"
    rules = Rules(
        goal=Goal.SURVIVE,
        scoring=Scoring.CHAIN,
        in_ring=True,
        lives=3,
        stage_ticks=30 * TICKS_PER_SECOND,
        stages=STAGES,
    )
    ranks = (("S", 36_000), ("A", 24_000), ("B", 12_000), ("C", 3_000), ("D", 0))
    """Each with its least score. Three stages cleared are worth C by themselves."""

    def rank(self, challenge: Challenge, outcome: Outcome, score: int) -> str | None:
        if not challenge.is_whole:
            return None
        if outcome is not Outcome.VICTORY and challenge.rules.version > 2:
            score = min(score, dict(self.ranks)[_BEST_RANK_OF_A_LOSS])
        return next(rank for rank, least in self.ranks if score >= least)

    def sky(self, challenge: Challenge, stage: int) -> str:
        return _SKIES[stage - 1]


CAMPAIGN = Campaign()


def layout_choice(course: Course, stage: int, choices: int, seed: int) -> tuple[int, Orientation]:
    """Which of a stage's layouts to play, and which way up. Only Shuffle looks at `seed`."""
    if course.day:
        # Daily walks through every layout in every orientation: 96 days for 12 layouts. Each stage
        # skips a step now and then, at most 5 in 90 days, so the three do not come round together.
        day = course.day.toordinal()
        laps, layout = divmod(day + day // (20 * stage), choices)
        return layout, ORIENTATIONS[(laps + 3 * layout) % len(ORIENTATIONS)]
    if course.repeats:
        return 0, ORIENTATIONS[0]
    return pick(choices, seed, stage), ORIENTATIONS[pick(len(ORIENTATIONS), seed, -stage)]
