"""The general solver: all balls move together along one leg after another."""

from collections.abc import Iterator
from typing import Any

from game.physics import close_pass, few_body, gas, orbit
from game.physics.collapse import Burst, collapse
from game.physics.contacts import NOISE, Contact, PairContact, contacts_of
from game.physics.events import Event
from game.physics.forces import Forces
from game.physics.legs import Flight, Leg
from game.physics.measures import energy_lost
from game.physics.neighbours import NearbyContacts, by_ball, cluster
from game.physics.resolution import EnergyDrift, check_resolution
from game.physics.resting import lies_on, settle
from game.physics.rk4 import InterpolatedPath, Rk4Path
from game.physics.step import Step
from game.physics.work import FEW, Account, Work
from game.physics.world import State, World

MANY = 64
"""Past this many balls, only the pairs that are near each other are watched."""

_LEGS_TO_A_LOOK = 16
"""Balls that cannot pass close lose energy slowly, so it need not be looked at after each leg."""


class LegSolver:
    """Follows a world from one joint to the next. At a joint, it takes the impulses that are due
    one at a time, and then picks the cheapest kind of leg that can go on from there.

    It hands over to `Gas`, in a world which that suits, as soon as no ball lies on a wall, and to
    `ClosePasses` as soon as two balls are bound for one.
    """

    def __init__(
        self, world: World, t: float, state: State, step_scale: float, frozen: bool
    ) -> None:
        self.t, self.hands_over = t, False
        self._world, self._step_scale = world, step_scale
        self._forces = Forces(world)
        self._nearby = NearbyContacts(world, state) if len(state) > MANY else None
        self._contacts = self._nearby.contacts if self._nearby else contacts_of(world)
        self._relieves_gas = gas.suits(world)
        self._fast_path: orbit.TwoBodies | few_body.FewBodies | None = None
        if orbit.suits(world):
            self._fast_path = orbit.TwoBodies(world, step_scale)
        elif few_body.suits(world):
            self._fast_path = few_body.FewBodies(world, step_scale, frozen)
        has_gravity = bool(world.mutual_gravity or world.uniform_gravity)
        self._accelerates = has_gravity or world.stick
        self._may_stray = has_gravity and world.box is None
        self._pair = close_pass.Pair(world) if close_pass.suits(world) and not frozen else None
        self._drift = (
            EnergyDrift.at(self._forces, state) if world.mutual_gravity and not frozen else None
        )
        self._legs_to_a_look = 1 if close_pass.has_room(world) else _LEGS_TO_A_LOOK
        self._is_few = len(state) <= FEW
        self._fixed_cost = float(len(state) * len(state) if self._is_few else len(state))
        # Between legs there is no leg, only the joint: a time, a state and what touches then.
        self._leg: Leg | None = None
        self._joint_time, self._joint = t, state
        self._touching = [c for c in self._contacts if c.gap(state) <= c.slack]
        self._burst = Burst()
        # The legs since the energy was last looked at, and where the first of them began.
        self._unseen_legs, self._unseen_from = 0, state
        self._pieces: Iterator[Leg | Event | float] | None = None

    def __getstate__(self) -> dict[str, Any]:
        """A copy starts any paused work afresh from the joint, which gives the same result."""
        return vars(self) | {"_pieces": None, "_burst": Burst(self._burst)}

    def state(self) -> State:
        return self._leg.at(self.t) if self._leg else self._joint

    def run(self, until: float, account: Account) -> bool:
        """Go on to `until`, or for as long as the budget lasts. Says whether it got there."""
        # Put back only on a return, since an exception such as Ctrl+C ends a generator for good.
        pieces, self._pieces = self._pieces or self._depart(), None
        leg, elastic = self._leg, self._world.is_elastic
        if leg:
            account.legs.append(leg)
        while leg is None or leg.end <= until:
            if leg:
                self._arrive(leg)
                leg = None
            if account.budget <= 0.0 or self.hands_over:
                self._leg, self.t, self._pieces = None, self._joint_time, pieces
                return False
            piece = next(pieces)
            if isinstance(piece, float):
                if not self._is_few:
                    account.budget -= piece
                continue
            account.budget -= self._fixed_cost
            if isinstance(piece, Event):
                account.events.append(piece)
                if not elastic:
                    after = dict(enumerate(piece.after))
                    account.energy_lost += energy_lost(self._world, piece.before, after)
            else:
                leg = piece
                account.legs.append(leg)
        self._leg, self.t, self._pieces = leg, until, pieces
        return True

    def _arrive(self, leg: Leg) -> None:
        state = leg.final()
        if self._may_stray:
            check_resolution(self._world, leg.end, state)
        if self._drift:
            self._unseen_legs += 1
            if self._unseen_legs >= self._legs_to_a_look or not leg.ends_clear:
                self._drift = self._drift.after_legs(
                    self._forces, self._unseen_from, state, leg.end
                )
                self._unseen_legs = 0
        self._joint_time, self._joint = leg.end, state
        if self._nearby:
            self._nearby = NearbyContacts(self._world, state, self._contacts)
            self._contacts = self._unstuck(self._nearby.contacts)
        self._touching = touching = []
        if not leg.ends_clear:
            for contact in self._contacts:
                if contact is leg.reached or contact.gap(state) <= contact.slack:
                    touching.append(contact)
        self._burst.clear()
        if self._relieves_gas:
            self.hands_over = not any(lies_on(self._world, c, state) for c in touching)
        elif self._pair and not (touching or self._forces.clumps.bonds):
            self.hands_over = self._pair.first_arc(leg.end, state) is not None

    def _depart(self) -> Iterator[Leg | Event | float]:
        """From each joint in turn: the cost of the work, and then one impulse or the next leg."""
        burst, accelerates, sticks = self._burst, self._accelerates, self._world.stick
        while True:
            t, state, touching = self._joint_time, self._joint, self._touching
            forces, fast_path = self._forces, self._fast_path
            if sticks:
                state = forces.clumps.made_rigid(state)
                pairs = (c for c in touching if isinstance(c, PairContact))
                if meeting := next((c for c in pairs if not c.parting(state)), None):
                    yield self._stick(t, meeting, state)
                    continue
            resting: list[Contact] = []
            if accelerates and touching:
                state, resting = yield from settle(forces, state, touching)
            for contact in touching:
                if contact.approaching(state) and contact not in resting:
                    break
            else:
                if not self._unseen_legs:
                    self._unseen_from = state
                if not accelerates:
                    yield Flight(t, state, 0.0, self._contacts)
                elif fast_path and not resting and (leg := fast_path.leg(t, state)):
                    yield leg
                else:
                    yield (yield from self._general_leg(t, state, resting))
                continue

            if burst and burst.has_collapsed(contact):
                joined = cluster(
                    contact.balls[0], by_ball([*touching, *forces.clumps.bonds]).__getitem__
                )
                joined = self._unstuck(joined)
                changed = yield from collapse(forces, state, joined)
                burst.clear()
            else:
                changed = forces.bounce(contact, state) if sticks else contact.bounce(state)
                if contact.restitution < 1.0:
                    burst.strike(contact, contact.restitution)
            after = [*state]
            for ball in changed:
                after[ball] = changed[ball]
            self._joint = tuple(after)
            yield Event(t, contact, state, self._joint)

    def _stick(self, t: float, contact: PairContact, state: State) -> Event | float:
        """Join two balls for good. It is no collision if they already move as one body."""
        self._forces, self._fast_path = self._forces.with_bond(contact), None
        self._contacts, self._touching = (
            self._unstuck(self._contacts),
            self._unstuck(self._touching),
        )
        self._joint = after = self._forces.clumps.made_rigid(state)
        clump = self._forces.clumps.of(contact.balls[0])
        fastest = max([abs(state[i][2]) + abs(state[i][3]) for i in clump])
        event = Event(t, contact, state, after)
        return event if max(map(event.kick, clump)) > NOISE * fastest else self._fixed_cost

    def _unstuck(self, contacts: list[Contact]) -> list[Contact]:
        """Without those between two balls of one clump."""
        clumps = self._forces.clumps
        return [c for c in contacts if not clumps.together(c.balls)] if clumps.bonds else contacts

    def _general_leg(self, t: float, state: State, resting: list[Contact]) -> Work[Leg]:
        world, forces, contacts = self._world, self._forces, self._contacts
        held = (yield from forces.pressed(state, resting)) if resting else resting
        if not (held or world.mutual_gravity or self._nearby or forces.clumps.are_turning(state)):
            return Flight(t, state, world.uniform_gravity, contacts)
        path = (Rk4Path if self._is_few else InterpolatedPath)(forces, state, held)
        yield from path.begin()
        longest = 1 + t  # when nothing moves, steps may keep doubling
        leeway = self._nearby.leeway if self._nearby else None
        length = path.safe_length(contacts, longest, self._step_scale, leeway)
        yield len(contacts) / 2
        yield from path.extend(length)
        pushing = set(held)
        step = Step(t, path, [c for c in contacts if c not in pushing], resting)
        yield len(contacts) / 2
        return step
