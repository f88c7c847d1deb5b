"""Find a route for each of Endless's layouts at each of its speeds, for the tests to play."""

import argparse
from pathlib import Path

from game.formats import courses
from game.formats.inputs import format_inputs
from game.play.challenge import Challenge
from game.play.modes import endless
from game.play.modes.endless import ENDLESS
from game.solver import routes
from game.solver.ephemeris import follow

PROOFS = Path(__file__).parents[1] / "tests" / "solver" / "endless_routes.txt"


def drawable() -> dict[str, Challenge]:
    """Every wave that can be drawn, one way up, by its layout's name and its speed.

    Each is played as the last wave that can draw it, so it has sparks if any of them has.
    """
    pool, waves = courses.endless_pool(), {}
    for wave, names in sorted(endless.CANDIDATES.items()):
        for name in names:
            layout = endless.at_speed(pool[name], speed := endless.speed_of(wave))
            waves[f"{name}@{speed}"] = Challenge(ENDLESS, ENDLESS.rules, (layout,), wave)
    return waves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=PROOFS)
    out, lines = parser.parse_args().out, []
    for name, wave in sorted(drawable().items()):
        if (route := routes.find_route(follow(wave), routes.CALM)) is None:
            raise SystemExit(f"{name}: no route was found")
        lines.append(f"{name} {format_inputs(route)}\n")
    out.write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
