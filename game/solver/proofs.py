"""Whether a route wins a layout, by the real rules."""

from collections.abc import Sequence
from itertools import groupby
from math import inf

from game.play.challenge import Challenge
from game.play.results import Outcome
from game.play.run import Run
from game.play.ship import TICKS_PER_SECOND, Steer
from game.solver.ships import KEYS

HOLD_TICKS = TICKS_PER_SECOND // 5
ROUTE_CLEARANCE = 6.0


def route_faults(
    challenge: Challenge, route: Sequence[Steer], clearance: float = ROUTE_CLEARANCE
) -> list[str]:
    """Why `route`, played through the real rules, does not prove a win. Empty if it does."""
    run, least = Run(challenge), inf
    for steer in route:
        if run.is_over:
            break
        run.tick(steer)
        least = min(least, run.dodge.clearance)
    # The end of the stage is not a key change, so the last hold may be short.
    holds = [len(list(hold)) for _, hold in groupby(route)][:-1]
    demands = {
        "the route does not win": run.outcome is Outcome.VICTORY,
        "the route goes on after the end": len(run.inputs) == len(route),
        "the route is not made of key presses": set(route) <= set(KEYS),
        "the route changes keys too quickly": all(hold >= HOLD_TICKS for hold in holds),
        "the route comes too close to a ball, spark or bullet": least > clearance,
    }
    return [fault for fault, met in demands.items() if not met]
