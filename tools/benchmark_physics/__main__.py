"""The engine beside its peers and the release: error and CPU time in one run, as Markdown tables.

    python -m tools.benchmark_physics [--repeats N] [--only PART]

Exits with 1 if a target is missed.
"""

import argparse
import platform

from tools.benchmark_physics import collisions, orbits, ticks
from tools.benchmark_physics.racing import print_table

PARTS = {
    "orbits": orbits.compare,
    "pi": collisions.compare_on_pi,
    "gas": collisions.compare_on_gases,
    "ticks": ticks.compare,
}


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the physics engine beside its peers.")
    parser.add_argument("--repeats", type=int, default=7, help="runs of each; the quickest counts")
    parser.add_argument("--only", choices=PARTS, help="run one part")
    options = parser.parse_args()
    if options.repeats < 1:
        parser.error("--repeats must be at least 1")
    platform_name = f"Python {platform.python_version()} on {platform.machine()}"
    print(f"{platform_name}, best of {options.repeats}.\n")
    parts = [options.only] if options.only else list(PARTS)
    targets = [target for part in parts for target in PARTS[part](options.repeats)]
    print_table(["Target", "Measured", "Wanted", "Result"], [target.cells() for target in targets])
    return 0 if all(target.met for target in targets) else 1


if __name__ == "__main__":
    raise SystemExit(main())
