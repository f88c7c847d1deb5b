"""Paths as arrays, exports and exact arithmetic. Never imported on the way to playing."""

from game.analysis.run import Collision, LimitError
from game.analysis.trajectory import Trajectory, simulate
from game.analysis.trust import trusted_until
from game.formats.opening import load_scene

__all__ = ["Collision", "LimitError", "Trajectory", "load_scene", "simulate", "trusted_until"]
