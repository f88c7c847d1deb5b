"""Follows one world's path, which is the same however the caller slices time."""

from copy import copy
from math import inf, isfinite
from typing import NamedTuple, Self

from game.physics import close_pass, gas
from game.physics.events import Event
from game.physics.journal import JournalEvent
from game.physics.leg_solver import LegSolver
from game.physics.legs import Leg
from game.physics.validity import check
from game.physics.work import Account
from game.physics.world import State, World

_COST_OF_CHANGE = 10
"""For each ball."""


class Progress(NamedTuple):
    """What one call of `Simulation.advance` went through."""

    events: list[Event]
    finished: bool
    """False if the budget ran out first. Call `advance` again to go on."""
    legs: list[Leg]

    def waypoints(self, after: float, before: float) -> list[tuple[float, State]]:
        """The engine's own steps and contacts between two times, so close that the path of
        attracting balls is straight from one to the next."""
        points = [point for leg in self.legs for point in leg.waypoints(after, before)]
        if legless := {e.t: e for e in self.events if isinstance(e, JournalEvent)}:
            points += [(t, event.after) for t, event in legless.items() if after < t < before]
            points.sort()
        return points


class Simulation:
    """A world in motion. `t` and `state` say where it has got to.

    A `step_scale` under 1 shortens every RK4 step, to see how far the path depends on their length.
    Play is `frozen`: it keeps the arithmetic that replays were recorded with, which takes close
    passes in RK4 steps like any other and never stops over energy.
    Raises WorldError for a world that cannot be simulated.
    """

    def __init__(self, world: World, *, step_scale: float = 1.0, frozen: bool = False) -> None:
        if not 0 < step_scale <= 1:
            raise ValueError(f"step_scale must be greater than 0 and at most 1, not {step_scale}")
        check(world)
        self.world = world
        self.t = 0.0
        self.energy_lost = 0.0
        """The kinetic energy that inelastic collisions have taken so far."""
        self._state: State | None = world.start
        self._step_scale, self._frozen = step_scale, frozen
        self._solver = self._best_solver(0.0, world.start)

    @property
    def state(self) -> State:
        if self._state is None:
            self._state = self._solver.state()
        return self._state

    def copy(self) -> Self:
        """An independent simulation at the same moment."""
        return copy(self)

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _solver=copy(self._solver))
        return twin

    def advance(self, until: float, budget: float = inf) -> Progress:
        """Move on to time `until`, taking in any collisions at exactly that time.

        Work stops early once `budget` is spent, in units of a few microseconds. A budget bounds the
        time and memory of one call, and never changes the path.
        """
        if not (isfinite(until) and until >= self.t):
            raise ValueError(f"cannot advance from t = {self.t} to t = {until}")
        account = Account(budget, energy_lost=self.energy_lost)
        finished = self._solver.run(until, account)
        while self._solver.hands_over:
            self._change_solver()
            account.budget -= _COST_OF_CHANGE * len(self.world.balls)
            finished = self._solver.run(until, account)
        self.t, self._state, self.energy_lost = self._solver.t, None, account.energy_lost
        return Progress(account.events, finished, account.legs)

    def _change_solver(self) -> None:
        t, state = self._solver.t, self._solver.state()
        if isinstance(self._solver, LegSolver):
            self._solver = self._best_solver(t, state)
        else:
            self._solver = LegSolver(self.world, t, state, self._step_scale, self._frozen)

    def _best_solver(self, t: float, state: State) -> gas.Gas | close_pass.ClosePasses | LegSolver:
        world = self.world
        if gas.suits(world):
            return gas.Gas(world, t, state)
        pair = close_pass.Pair(world) if close_pass.suits(world) and not self._frozen else None
        if pair and (arc := pair.first_arc(t, state)):
            return close_pass.ClosePasses(arc, state)
        return LegSolver(world, t, state, self._step_scale, self._frozen)
