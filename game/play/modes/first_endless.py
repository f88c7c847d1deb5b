"""How rules version 2 drew Endless's waves, by which its replays are known. Never change it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.play.courses import pick
from game.play.orientation import ORIENTATIONS
from game.play.scene import Scene

TIERS = (1, 3, 5)
"""The first wave of each tier of the pool: pairs, pairs that collide, and three balls."""

_WAVES = 60
_LAST_WAVE_WITH_EVERY_LAYOUT = 10
_LATER_SHARE = 4
_WAVES_BEFORE_A_REPEAT = 5


def draw(pool: Mapping[int, Sequence[Scene]], seed: int) -> list[Scene]:
    """`pool` has the layouts of each tier, at the speed of wave 1."""
    drawn: list[Scene] = []
    waves = []
    for wave in range(1, _WAVES + 1):
        allowed = pool[max(tier for tier in TIERS if tier <= wave)]
        if wave > _LAST_WAVE_WITH_EVERY_LAYOUT:
            allowed = allowed[wave % _LATER_SHARE :: _LATER_SHARE]
        recent = drawn[-_WAVES_BEFORE_A_REPEAT:]
        fresh = [layout for layout in allowed if layout not in recent] or allowed
        drawn.append(layout := fresh[pick(len(fresh), seed, wave)])
        speed = 1 + 2.4 * (wave - 1) / (wave + 19)
        layout = replace(layout, time_scale=round(layout.time_scale * speed, 4))
        waves.append(ORIENTATIONS[pick(len(ORIENTATIONS), seed, -wave)].layout(layout))
    return waves
