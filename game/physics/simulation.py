"""Follows one world's path, which is the same however the caller slices time."""

from copy import copy
from math import inf, isfinite
from typing import NamedTuple, Self

from game.physics import few_body, orbit
from game.physics.contacts import Contact, contacts_of
from game.physics.flight import Flight
from game.physics.forces import Forces
from game.physics.legs import Event, Leg
from game.physics.resting import settle
from game.physics.step import Step
from game.physics.validity import check
from game.physics.world import State, World


class Progress(NamedTuple):
    """What one call of `Simulation.advance` went through."""

    events: list[Event]
    finished: bool
    """False if the budget ran out first. Call `advance` again to go on."""
    legs: list[Leg]

    def waypoints(self, after: float, before: float) -> list[tuple[float, State]]:
        """The engine's own steps and contacts between two times, so close that the path of
        attracting balls is straight from one to the next."""
        return [knot for leg in self.legs for knot in leg.knots(after, before)]


class Simulation:
    """A world in motion. `t` and `state` say where it has got to.

    Raises WorldError for a world that cannot be simulated.
    """

    def __init__(self, world: World) -> None:
        check(world)
        self.world = world
        self.t = 0.0
        self.state: State = world.start
        self._contacts = contacts_of(world)
        self._forces = Forces(world)
        self._has_gravity = bool(world.mutual_gravity or world.uniform_gravity)
        self._orbits = orbit.suits(world)
        self._few = few_body.FewBodies(world, few_body.STEP) if few_body.suits(world) else None
        self._cost_of_leg = float(len(world.balls) * len(world.balls))
        # Between legs there is no leg, only the joint: a time, a state and what touches then.
        self._leg: Leg | None = None
        self._joint_time, self._joint = 0.0, self.state
        self._touching = [c for c in self._contacts if c.gap(self.state) <= c.slack]

    def copy(self) -> Self:
        """An independent simulation at the same moment. Cheap, as nothing shared is mutated."""
        return copy(self)

    def advance(self, until: float, budget: float = inf) -> Progress:
        """Move on to time `until`, taking in any collisions at exactly that time.

        Work stops early once `budget` is spent; each leg or impulse costs the number of balls
        squared. A budget bounds the time and memory of one call, and never changes the path.
        """
        if not (isfinite(until) and until >= self.t):
            raise ValueError(f"cannot advance from t = {self.t} to t = {until}")
        events: list[Event] = []
        leg = self._leg
        legs = [leg] if leg else []
        while leg is None or leg.end <= until:
            if leg:
                self._arrive(leg)
            if budget <= 0.0:
                self._leg, self.t, self.state = None, self._joint_time, self._joint
                return Progress(events, False, legs)
            budget -= self._cost_of_leg
            leg = self._depart(events)
            if leg:
                legs.append(leg)
        self._leg, self.t, self.state = leg, until, leg.at(until)
        return Progress(events, True, legs)

    def _arrive(self, leg: Leg) -> None:
        self._joint_time = leg.end
        self._joint = state = leg.final()
        self._touching = touching = []
        for contact in self._contacts:
            if contact is leg.reached or contact.gap(state) <= contact.slack:
                touching.append(contact)

    def _depart(self, events: list[Event]) -> Leg | None:
        """Start the next leg, unless a contact still approaches: then take that one impulse."""
        resting: list[Contact] = []
        if self._has_gravity and self._touching:
            self._joint, resting = settle(self._forces, self._joint, self._touching)
        t, state = self._joint_time, self._joint
        for contact in self._touching:
            if contact.approaching(state) and contact not in resting:
                self._joint = contact.bounce(state)
                events.append(Event(t, contact, state, self._joint))
                return None

        held = self._forces.pressed(state, resting) if resting else resting
        if not (held or self.world.mutual_gravity):
            return Flight(t, state, self.world.uniform_gravity, self._contacts)
        if self._orbits and not resting and (leg := orbit.Orbit(t, state, self.world)).steps:
            return leg
        if self._few and not resting and (few := few_body.FewBodyOrbit(t, state, self._few)).steps:
            return few
        return Step(t, state, self._forces, self._contacts, resting, held)
