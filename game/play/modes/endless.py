"""Endless: sixty waves of ever harder patterns, on three lives in all."""

from collections.abc import Mapping
from dataclasses import replace

from game.play.bullets import Volley
from game.play.challenge import Challenge, Mode, essentials
from game.play.courses import pick
from game.play.orientation import ORIENTATIONS
from game.play.rules import Goal, Rules, Scoring
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND, ticks_in

WAVES = 60


class Endless(Mode):
    name = "endless"
    stage_word = "wave"
    record_version = 3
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

_PAIRS = ("pair-1", "pair-2", "pair-3")
_WALLS = ("closing", "shower", "gates")
_CROWDS = ("ripples", "rubble", "sprinklers")
_FLOWERS = ("pinwheel", "breathing", "fireworks", "fountain")
_WEBS = ("lattice", "necklace", "whirlpool")
_MIXTURES = ("tide", "triangle", "crossfire")

_ROUNDS = (
    ((1,), _PAIRS),
    ((2, 3, 4), _WALLS),
    ((5, 6, 7), _CROWDS),
    ((9, 11, 13, 15), _FLOWERS),
    ((17, 19, 21), _WEBS),
    ((23, 25, 28), _MIXTURES),
    (range(8, 17, 2), _WALLS + _CROWDS),
    ((18, 20, 22, 24, 26, 27, 29), _CROWDS + _FLOWERS),
    (range(30, 46), _WALLS + _CROWDS + _FLOWERS + _WEBS + _MIXTURES),
    (range(46, WAVES + 1), _CROWDS + _WEBS + _MIXTURES),
)
"""Some waves, and the patterns that are dealt to them in an order that depends on the seed."""
CANDIDATES = {wave: patterns for waves, patterns in _ROUNDS for wave in waves}
"""The names of the layouts that each wave may draw."""
SPEEDS = {1: 1.0, 8: 1.1, 29: 1.2}
"""From each of these waves on, how many times as fast as their files say the patterns go."""

_WAVES_BEFORE_A_REPEAT = 2


def speed_of(wave: int) -> float:
    return SPEEDS[max(first for first in SPEEDS if first <= wave)]


def at_speed(layout: Scene, speed: float) -> Scene:
    """The same pattern in less time: its volleys come sooner too."""

    def sooner(volley: Volley) -> Volley:
        return replace(
            volley,
            start=round(volley.start / speed, 2),
            every=volley.every and round(volley.every / speed, 2),
            life=volley.life and round(volley.life / speed, 2),
        )

    time_scale = round(layout.time_scale * speed, 4)
    return replace(layout, time_scale=time_scale, bullets=tuple(map(sooner, layout.bullets)))


def draw(pool: Mapping[str, Scene], seed: int) -> list[Scene]:
    """`pool` has the layouts by name. Each wave takes one that its round has dealt least."""
    names: list[str] = []
    waves = []
    for wave in range(1, WAVES + 1):
        patterns = CANDIDATES[wave]
        dealt = [name for number, name in enumerate(names, 1) if CANDIDATES[number] == patterns]
        fresh = [name for name in patterns if name not in names[-_WAVES_BEFORE_A_REPEAT:]]
        fresh = [name for name in fresh if dealt.count(name) == min(map(dealt.count, fresh))]
        names.append(fresh[pick(len(fresh), seed, wave)])
        orientation = ORIENTATIONS[pick(len(ORIENTATIONS), seed, -wave)]
        waves.append(orientation.layout(at_speed(pool[names[-1]], speed_of(wave))))
    return waves
