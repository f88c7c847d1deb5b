"""One file to a mode: its rules, how its challenges are made, and how it is ranked and shown."""

from game.play.modes.boss import BOSS
from game.play.modes.campaign import CAMPAIGN
from game.play.modes.endless import ENDLESS
from game.play.modes.level import LEVEL

MODES = {mode.name: mode for mode in (CAMPAIGN, LEVEL, BOSS, ENDLESS)}
"""Those whose runs have replays."""
