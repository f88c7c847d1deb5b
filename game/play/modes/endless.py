"""Endless: sixty waves, each faster than the last, on three lives in all."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.play.challenge import Challenge, Mode, essentials
from game.play.courses import Course, pick
from game.play.orientation import ORIENTATIONS
from game.play.rules import Goal, Rules, Scoring
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND, ticks_in

WAVES = 60


class Endless(Mode):
    name = "endless"
    stage_word = "wave"
    rules = Rules(
        goal=Goal.SURVIVE,
        scoring=Scoring.CHAIN,
        in_ring=True,
        lives=3,
        stage_ticks=15 * TICKS_PER_SECOND,
        stages=WAVES,
        glide_ticks=ticks_in(1.5),
        first_spark_stage=3,
    )

    def sky(self, challenge: Challenge, stage: int) -> str:
        return "endless"

    def layouts_to_keep(self, challenge: Challenge, stage: int) -> tuple[Scene, ...]:
        # Sixty would make a long link, and the seed gives the rest. One more than was reached is
        # kept, or a run lost on the last tick of its last wave would look cut short to win.
        return tuple(map(essentials, challenge.layouts[: stage - challenge.first_stage + 2]))


ENDLESS = Endless()

TIERS = (1, 3, 5)
"""The first wave of each tier of the pool: pairs, pairs that collide, and three balls."""

Pool = Mapping[int, Sequence[Scene]]
"""The layouts of each tier, at the speed of wave 1."""

_LAST_WAVE_WITH_EVERY_LAYOUT = 10
_LATER_SHARE = 4
_WAVES_BEFORE_A_REPEAT = 5


def speed(wave: int) -> float:
    """How many times as fast as in wave 1 the balls are. It rises ever more slowly."""
    return 1 + 2.4 * (wave - 1) / (wave + 19)


def tier_of(wave: int) -> int:
    return max(tier for tier in TIERS if tier <= wave)


def candidates(wave: int, layouts: int) -> range:
    """Which of its tier's layouts `wave` may draw.

    Each needs a proof at that wave's speed, so the late waves share the tier out between them.
    """
    if wave <= _LAST_WAVE_WITH_EVERY_LAYOUT:
        return range(layouts)
    return range(wave % _LATER_SHARE, layouts, _LATER_SHARE)


def at_speed(layout: Scene, wave: int) -> Scene:
    return replace(layout, time_scale=round(layout.time_scale * speed(wave), 4))


def challenge(pool: Pool, seed: int, course: Course | None = None) -> Challenge:
    drawn: list[Scene] = []
    waves = []
    for wave in range(1, WAVES + 1):
        tier = pool[tier_of(wave)]
        allowed = [tier[index] for index in candidates(wave, len(tier))]
        recent = drawn[-_WAVES_BEFORE_A_REPEAT:]
        fresh = [layout for layout in allowed if layout not in recent] or allowed
        drawn.append(fresh[pick(len(fresh), seed, wave)])
        orientation = ORIENTATIONS[pick(len(ORIENTATIONS), seed, -wave)]
        waves.append(orientation.layout(at_speed(drawn[-1], wave)))
    return ENDLESS.challenge(waves, course, seed)
