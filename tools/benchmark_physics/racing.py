"""Timing rivals side by side, and printing the results."""

import os
import subprocess
import sys
from collections.abc import Callable, Mapping
from math import inf
from pathlib import Path
from time import process_time
from typing import NamedTuple, TypeVar

from game.physics import Simulation, World
from game.physics.world import Point

Answer = TypeVar("Answer")

OURS = "Two-Body Dodge"
BUDGET = 1000
"""The game and the command line both advance the engine a slice at a time."""


class Target(NamedTuple):
    name: str
    ratio: float
    least: float = 0.0
    most: float = inf

    @property
    def met(self) -> bool:
        return self.least <= self.ratio <= self.most

    def cells(self) -> list[str]:
        bound = f"at least {self.least:g}×" if self.least else f"at most {self.most:g}×"
        return [self.name, f"{self.ratio:.2f}×", bound, "met" if self.met else "MISSED"]


def race(
    runners: Mapping[str, Callable[[], Answer]], repeats: int
) -> tuple[dict[str, Answer], dict[str, float]]:
    """Each runner's answer and least CPU time. They take turns, so that noise falls on all."""
    answers, seconds = {}, dict.fromkeys(runners, inf)
    for _ in range(repeats):
        for name, runner in runners.items():
            start = cpu_time()
            answers[name] = runner()
            seconds[name] = min(seconds[name], cpu_time() - start)
    return answers, seconds


def engine(world: World, until: float) -> tuple[list[Point], list[float]]:
    """The final positions, and the time of every collision."""
    simulation, times, finished = Simulation(world), [], False
    while not finished:
        events, finished, _ = simulation.advance(until, BUDGET)
        times += [event.t for event in events]
    return [(x, y) for x, y, _, _ in simulation.state], times


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.1f} ms"


def timing(seconds: Mapping[str, float], name: str) -> list[str]:
    return [milliseconds(seconds[name]), f"{seconds[name] / seconds[OURS]:.2f}×"]


def print_table(heading: list[str], rows: list[list[str]]) -> None:
    for cells in heading, ["---"] * len(heading), *rows:
        print("| " + " | ".join(cells) + " |")
    print(flush=True)


def cpu_time() -> float:
    """Of this process, and of the children that it has waited for."""
    times = os.times()
    return process_time() + times.children_user + times.children_system


def python(folder: Path, *arguments: str) -> str:
    """What Python prints when run in `folder`, whose packages come before any installed."""
    environment = os.environ | {"PYTHONPATH": str(folder)}
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, cwd=folder, env=environment, text=True)
