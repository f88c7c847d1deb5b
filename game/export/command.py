"""The work of `two-body-dodge simulate`: one pass along a path feeds every output."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from heapq import merge
from itertools import combinations, repeat
from operator import itemgetter
from pathlib import Path
from typing import BinaryIO

from game.analysis.bullets import Barrage
from game.analysis.outputs import replacing, same_file
from game.analysis.progress import OnProgress
from game.analysis.report import Report
from game.analysis.run import AnyRun, BoundedRun, LimitError, sample_times
from game.formats import bundled, trajectory_csv
from game.formats.numbers import parse_number
from game.formats.opening import read_source
from game.formats.scene_file import parse_scene
from game.physics import World, WorldError
from game.physics.world import State
from game.play.scene import Scene

_FORMATS = {"plot": ("png", "svg"), "film": ("mp4", "gif")}

Schedule = Iterator[tuple[float, Callable[[float, State], object]]]
"""Times in order, each with what to do with the state then."""


def export(
    source: str,
    until: str,
    *,
    exact: bool = False,
    check: bool = True,
    csv: Path | None = None,
    every: float | None = None,
    plot: Path | None = None,
    film: Path | None = None,
    on_progress: OnProgress | None = None,
) -> Report:
    """Run the scene in `source` and write the files asked for. If it fails, none is changed."""
    content = read_source(source)
    scene = parse_scene(content, source)
    named = {"table": csv, "plot": plot, "film": film}
    _check_outputs(source, {kind: path for kind, path in named.items() if path})
    if exact and scene.bullets:
        raise ValueError("exact arithmetic cannot fly bullets, which move in steps under gravity")
    try:
        run: AnyRun
        if exact:
            from game.analysis.exact import ExactScene

            run = ExactScene(scene.world, content, until, on_progress, check=check)
        else:
            run = BoundedRun(scene.world, parse_number(until), on_progress, check=check)
        with ExitStack() as files:
            return _write(files, scene, run, csv, every, plot, film, on_progress)
    except (LimitError, WorldError) as error:
        raise LimitError(f"{source}: {error}") from None


def _write(
    files: ExitStack,
    scene: Scene,
    run: AnyRun,
    csv: Path | None,
    every: float | None,
    plot: Path | None,
    film: Path | None,
    on_progress: OnProgress | None,
) -> Report:
    """Extras are imported and files opened first, so that a mistake shows before the wait."""
    schedules: list[Schedule] = []
    barrage = Barrage(scene, run.until, on_progress) if scene.bullets else None
    if plot:
        from game.export.plot import PlotSamples, save_plot

        picture, samples = files.enter_context(replacing(plot)), PlotSamples(scene.world)
        schedules.append(zip(samples.times(run.until), repeat(samples.take)))
        run.log.listeners.append(samples.note)
    if film:
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # or pygame greets on stdout
        from game.export.encoding import FORMATS, save_film
        from game.export.footage import Footage

        footage = Footage(scene, run.until, FORMATS[_format(film)])
        video = files.enter_context(replacing(film))
        schedules.append(zip(footage.times.tolist(), repeat(footage.take)))
        run.log.listeners.append(footage.note)
    if csv:
        table = files.enter_context(replacing(csv))
        schedules.append(_csv_rows(table, scene.world, run.until, every))

    for t, take in merge(*schedules, key=itemgetter(0)):
        take(t, run.state_at(t))
    report = run.report(scene.title)
    if barrage:
        report = replace(report, bullets=barrage.at(run.until))

    # A full disk must show before any of the files replaces an old one.
    if csv:
        table.flush()
    if plot:
        save_plot(picture, _format(plot), scene, samples.trajectory(run))
        picture.flush()
    if film:
        footage.trusted_until = run.trusted_until
        save_film(video, footage, on_progress)
        video.flush()
    return report


def _format(path: Path) -> str:
    return path.suffix.lower().removeprefix(".")


def _check_outputs(source: str, outputs: dict[str, Path]) -> None:
    scene_files = [Path(source), *bundled.scene_files().values()]
    for kind, output in outputs.items():
        if any(file.is_file() and same_file(output, file) for file in scene_files):
            raise ValueError(f"{output}: that is the scene file; write to another name")
        if kind in _FORMATS and _format(output) not in _FORMATS[kind]:
            endings = " or ".join(f".{ending}" for ending in _FORMATS[kind])
            raise ValueError(f"{output}: the name of a {kind} must end in {endings}")
    for (kind, output), (other_kind, other) in combinations(outputs.items(), 2):
        if same_file(output, other):
            raise ValueError(f"{other}: the {kind} and the {other_kind} need a file each")


def _csv_rows(file: BinaryIO, world: World, until: float, every: float | None) -> Schedule:
    def write_row(t: float, state: State) -> None:
        file.write(trajectory_csv.row(world, t, state).encode())

    times = sample_times(until, every, len(world.balls))
    file.write(trajectory_csv.header(len(world.balls)).encode())
    return zip(times, repeat(write_row))
