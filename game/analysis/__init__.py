"""Whole runs: checked, as arrays and in exact arithmetic. Never imported on the way to playing."""

from game.analysis.run import LimitError, trusted_until
from game.analysis.trajectory import Collision, Trajectory, simulate
from game.formats.opening import load_scene

__all__ = ["Collision", "LimitError", "Trajectory", "load_scene", "simulate", "trusted_until"]
