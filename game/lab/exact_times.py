"""The exact times of a run's first collisions, such as 8√3/3."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import isclose

from game.exact.contacts import Body
from game.exact.run import ExactRun, ExactWorld
from game.exact.surds import Exact, Roots, TooLargeError
from game.exact.writing import recognise, with_radicals
from game.physics import Event, World, WorldError

_MOST_BALLS, _MOST_WALLS, _MOST_ROOTS, _MOST_COLLISIONS = 8, 8, 3, 200
_MOST_BITS = 200
_LONGEST_TEXT = 14


class _InexactError(Exception):
    """A value is no simple fraction or root of one, or an exact time is not the engine's."""


def exact_times(world: World, events: Sequence[Event]) -> Iterator[str]:
    """One for each of the first `events`: empty if it is too long to read.

    The engine says which balls touch next. The time is worked out here, and must agree with its.
    """
    if world.mutual_gravity or len(world.balls) > _MOST_BALLS or len(world.walls) > _MOST_WALLS:
        return
    with suppress(_InexactError, TooLargeError, WorldError):
        roots = Roots(_MOST_ROOTS)
        run = ExactRun(world, _recognised(world, roots), roots, _MOST_BITS)
        for event in events[:_MOST_COLLISIONS]:
            _follow(run, event)
            text = with_radicals(run.t) or ""
            yield text if len(text) <= _LONGEST_TEXT else ""


def _recognised(world: World, roots: Roots) -> ExactWorld:
    def read(value: float) -> Exact:
        if (number := recognise(float(value), roots)) is None:
            raise _InexactError
        return number

    return ExactWorld(
        bodies=[Body(*(read(getattr(ball, key)) for key in Body._fields)) for ball in world.balls],
        box=[*map(read, world.box or ())],
        walls=[([*map(read, wall.start)], [*map(read, wall.end)]) for wall in world.walls],
        restitution=read(0 if world.stick else world.restitution),
        wall_restitution=read(world.wall_restitution),
        uniform_gravity=read(world.uniform_gravity),
    )


def _follow(run: ExactRun, event: Event) -> None:
    for contact in run.contacts:
        wait = run.wait_for(contact) if contact.balls == event.balls else None
        if wait is not None and isclose(float(run.t + wait), event.t, rel_tol=1e-9):
            run.move(wait)
            run.strike(contact)
            return
    raise _InexactError
