"""The engine beside its peers: error and CPU time in one run, as Markdown tables.

    python -m tools.benchmark_physics [--repeats N] [--only PART] [--against REV]

`--against` also times a game tick beside that of a revision from git's history.
Exits with 1 if a target is missed.
"""

import argparse
import platform

from tools.benchmark_physics import checks, collisions, orbits, ticks
from tools.benchmark_physics.racing import print_table

PARTS = {
    "orbits": orbits.compare,
    "pi": collisions.compare_on_pi,
    "gas": collisions.compare_on_gases,
    "check": checks.compare,
}


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the physics engine beside its peers.")
    parser.add_argument("--repeats", type=int, default=7, help="runs of each; the quickest counts")
    parser.add_argument("--only", choices=[*PARTS, "ticks"], help="run one part")
    parser.add_argument("--against", metavar="REV", help="the revision for the part `ticks`")
    options = parser.parse_args()
    if options.repeats < 1:
        parser.error("--repeats must be at least 1")
    if options.only == "ticks" and not options.against:
        parser.error("--only ticks needs --against REV")
    platform_name = f"Python {platform.python_version()} on {platform.machine()}"
    print(f"{platform_name}, best of {options.repeats}.\n")
    parts = [compare for name, compare in PARTS.items() if options.only in (None, name)]
    targets = [target for compare in parts for target in compare(options.repeats)]
    if options.against and options.only in (None, "ticks"):
        ticks.compare(options.repeats, options.against)
    if targets:
        print_table(["Target", "Measured", "Wanted", "Result"], [t.cells() for t in targets])
    return 0 if all(target.met for target in targets) else 1


if __name__ == "__main__":
    raise SystemExit(main())
