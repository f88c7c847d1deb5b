"""Which balls are near each other, and which are joined through contacts."""

from collections.abc import Callable, Iterable, Sequence

from game.physics.contacts import SLACK, Contact, PairContact, contacts_of
from game.physics.world import State, World


def close_pairs(world: World, state: State, margin: float) -> list[tuple[int, int]]:
    """In file order, every pair that touches or has a gap under `margin`, and a few more."""
    squares = []
    for i, (ball, (x, y, _, _)) in enumerate(zip(world.balls, state, strict=True)):
        half = ball.radius * (1 + 2 * SLACK) + margin / 2
        squares.append((x - half, x + half, y - half, y + half, i))
    squares.sort()
    pairs = []
    for place, (_, right, bottom, top, i) in enumerate(squares, 1):
        for other_left, _, other_bottom, other_top, j in squares[place:]:
            if other_left > right:
                break
            if other_bottom <= top and bottom <= other_top:
                pairs.append((i, j) if i < j else (j, i))
    return sorted(pairs)


class NearbyContacts:
    """The contacts that can close before some ball has travelled `leeway`: a neighbour list.
    Those among the `known` ones stay the same objects."""

    def __init__(self, world: World, state: State, known: Sequence[Contact] = ()) -> None:
        self.leeway = sorted(ball.radius for ball in world.balls)[len(state) // 2] / 2
        walls = [c for c in known if len(c.balls) == 1] or contacts_of(world, pairs=())
        pairs = {c.balls: c for c in known}
        self.contacts = walls + [
            pairs.get(pair) or PairContact(world, *pair)
            for pair in close_pairs(world, state, 2 * self.leeway)
        ]


def cluster(ball: int, contacts_at: Callable[[int], Iterable[Contact]]) -> list[Contact]:
    """The contacts that lead from `ball` to others, from those to more, and so on."""
    found: dict[Contact, None] = {}
    reached, waiting = {ball}, [ball]
    while waiting:
        for contact in contacts_at(waiting.pop()):
            found[contact] = None
            waiting += [other for other in contact.balls if other not in reached]
            reached.update(contact.balls)
    return list(found)


def by_ball(contacts: Iterable[Contact]) -> dict[int, list[Contact]]:
    result: dict[int, list[Contact]] = {}
    for contact in contacts:
        for ball in contact.balls:
            result.setdefault(ball, []).append(contact)
    return result
