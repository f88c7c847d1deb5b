"""Work that is counted against a budget, and that can pause when the budget runs out."""

from collections.abc import Generator
from dataclasses import dataclass, field
from typing import TypeVar

from game.physics.events import Event
from game.physics.legs import Leg

FEW = 5
"""Up to this many balls, a leg or an impulse is quick: it has a fixed cost, and never pauses."""

Result = TypeVar("Result")

Work = Generator[float, None, Result]
"""A long calculation. It yields the cost of each piece as it goes, and returns its result.
A unit of cost is a few microseconds."""


def finish(work: Work[Result]) -> Result:
    """Do all of `work` at once."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: Result = done.value
        return result


@dataclass(slots=True)
class Account:
    """What one call of `Simulation.advance` has left to spend, and what it has gone through."""

    budget: float
    events: list[Event] = field(default_factory=list)
    legs: list[Leg] = field(default_factory=list)
    energy_lost: float = 0.0
