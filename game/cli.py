"""The `two-body-dodge` command: play, simulate a scene, verify a replay or solve a level.

Each command imports what only it needs, so that playing never loads numpy, and of the others
only `simulate --film` loads pygame.
"""

import argparse
import json
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from io import TextIOWrapper
from pathlib import Path
from typing import NoReturn

from game.formats.courses import course_of
from game.formats.numbers import NumberError, parse_number
from game.formats.opening import open_argument
from game.formats.text import printable
from game.physics.validity import LARGEST
from game.play.challenge import Replay
from game.play.playback import verify

NAME = "two-body-dodge"
VERSION = "2.0.0"

NO_ROUTE, BAD_INPUT, INTERRUPTED, BROKEN_PIPE, TERMINATED = 1, 2, 130, 141, 143

_EXTRAS = {"matplotlib": "plot", "sympy": "exact", "av": "film", "PIL": "film"}
"""The optional packages, each with the name of its extra, which is also that of its flag."""

_USAGE = f"""{NAME} [SCENE | CODE]
       {NAME} simulate SCENE --until T [--json] [--csv FILE --every DT] [--plot FILE]
                      [--film FILE] [--exact] [--no-check]
       {NAME} verify REPLAY [--json]
       {NAME} solve LEVEL --out FILE"""


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a title may not fit the console's encoding
    try:
        with _flushing_stdout():
            options = _parse(list(sys.argv[1:] if arguments is None else arguments))
            return options.command(options) or 0
    except KeyboardInterrupt:
        print(f"{NAME}: interrupted", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        return BROKEN_PIPE
    except ModuleNotFoundError as error:
        package = str(error.name).partition(".")[0]
        if not (extra := _EXTRAS.get(package)):
            raise
        return _refuse(f'--{extra} needs {package}: in a clone, run pip install ".[{extra}]"')
    except OSError as error:
        return _refuse(f"{error.filename or 'output'}: {str(error.strerror or error).lower()}")
    except ValueError as error:
        return _refuse(str(error))


@contextmanager
def _flushing_stdout() -> Iterator[None]:
    try:
        yield
    finally:
        try:
            print(end="", flush=True)
        except OSError:
            # Python flushes stdout again as it exits, which would fail aloud and change the status.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise


@contextmanager
def _tidying_up_if_terminated() -> Iterator[None]:
    """By default SIGTERM ends the process on the spot, which would leave half-written files."""
    previous = signal.signal(signal.SIGTERM, lambda *_: sys.exit(TERMINATED))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)


def _refuse(cause: str) -> int:
    print(f"{NAME}: {printable(cause)}", file=sys.stderr)
    return BAD_INPUT


def _play(options: argparse.Namespace) -> None:
    opening = None if options.opening is None else open_argument(options.opening)
    from game.host.desktop import play

    play(opening)


def _simulate(options: argparse.Namespace) -> None:
    if options.every is not None and options.csv is None:
        raise ValueError("--every spaces the rows of a CSV file: add --csv FILE")
    from game.analysis.progress import ProgressMeter
    from game.export.command import export

    with _tidying_up_if_terminated(), ProgressMeter() as meter:
        report = export(
            options.scene,
            options.until,
            exact=options.exact,
            check=options.check,
            csv=options.csv,
            every=options.every and parse_number(options.every),
            plot=options.plot,
            film=options.film,
            on_progress=meter.show,
        )
    print(report.as_json() if options.json else report.summary(), flush=True)


def _verify(options: argparse.Namespace) -> None:
    replay = open_argument(options.replay)
    if not isinstance(replay, Replay):
        raise ValueError("that is a set-up, not a replay; verify takes a recorded run")
    result = asdict(verify(replay)) | {"course": course_of(replay)}
    lines = [
        f"{name.replace('_', ' ').capitalize():<13}{value}"
        for name, value in result.items()
        if value is not None
    ]
    print(json.dumps(result) if options.json else "\n".join(lines), flush=True)


def _solve(options: argparse.Namespace) -> int:
    from game.solver.command import NoRouteError, solve_to_file

    try:
        with _tidying_up_if_terminated():
            print(solve_to_file(options.level, options.out))
    except NoRouteError as error:
        print(f"{NAME}: {error}", file=sys.stderr)
        return NO_ROUTE
    return 0


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message} (see {self.prog} --help)")


def _parse(arguments: list[str]) -> argparse.Namespace:
    # Not argparse's subcommands, which cannot share their place with a scene's name.
    match arguments:
        case ["simulate", *rest]:
            return _simulate_parser().parse_args(rest)
        case ["verify", *rest]:
            return _verify_parser().parse_args(rest)
        case ["solve", *rest]:
            return _solve_parser().parse_args(rest)
    return _play_parser().parse_args(arguments)


def _play_parser() -> _Parser:
    parser = _Parser(
        prog=NAME,
        usage=_USAGE,
        description="Dodge two balls that attract each other by gravity.",
        epilog="simulate, verify and solve open no window. Each has its own --help.",
    )
    parser.add_argument(
        "opening",
        nargs="?",
        metavar="SCENE | CODE",
        help="a scene, replay file, share code or link to open",
    )
    parser.add_argument("--version", action="version", version=f"{NAME} {VERSION}")
    parser.set_defaults(command=_play)
    return parser


def _simulate_parser() -> _Parser:
    parser = _Parser(prog=f"{NAME} simulate", description="Run a scene without a window.")
    add = parser.add_argument
    add("scene", metavar="SCENE", help="a scene file, or the name of a bundled scene")
    add("--until", metavar="T", type=_seconds, required=True, help="simulated seconds to run for")
    add("--json", action="store_true", help="print the final state and every collision as JSON")
    add("--csv", metavar="FILE", type=Path, help="write the path as a table")
    add("--every", metavar="DT", type=_seconds, help="seconds between rows (default: T/1000)")
    add("--plot", metavar="FILE", type=Path, help="draw the path as .png or .svg")
    add("--film", metavar="FILE", type=Path, help="film the run as .mp4, with sound, or as .gif")
    add("--exact", action="store_true", help="use exact arithmetic (scenes without gravity)")
    add(
        "--check",
        action=argparse.BooleanOptionalAction,
        default=True,
        help="find which digits hold, by a second run (on by default; it triples the time)",
    )
    parser.set_defaults(command=_simulate)
    return parser


def _verify_parser() -> _Parser:
    parser = _Parser(prog=f"{NAME} verify", description="Run a replay again and print its result.")
    parser.add_argument("replay", metavar="REPLAY", help="a replay file, code or link")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.set_defaults(command=_verify)
    return parser


def _solve_parser() -> _Parser:
    description = "Find a route with no hit, and write it as a replay. Exit 1 if none is found."
    parser = _Parser(prog=f"{NAME} solve", description=description)
    parser.add_argument("level", metavar="LEVEL", help="a scene file, code or link")
    parser.add_argument("--out", metavar="FILE", type=Path, required=True, help="the replay")
    parser.set_defaults(command=_solve)
    return parser


def _seconds(text: str) -> str:
    """Checks a time but leaves it as text, from which --exact reads it without rounding."""
    try:
        parse_number(text, 0.0, LARGEST)
    except NumberError as error:
        allowed = f": give 0 to {LARGEST:g} seconds" if error.reason == "out_of_range" else ""
        raise argparse.ArgumentTypeError(f"{error}{allowed}") from None
    return text
