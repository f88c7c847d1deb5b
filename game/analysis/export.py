"""The work of `two-body-dodge simulate`: one pass along a path feeds every output."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from heapq import merge
from itertools import repeat
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from game.analysis.outputs import replacing, same_file
from game.analysis.report import Report
from game.analysis.run import MAX_CORNERS, BoundedRun, LimitError, OnProgress, sample_times
from game.analysis.trajectory import Trajectory, tabulate
from game.formats import bundled, trajectory_csv
from game.formats.numbers import parse_number
from game.formats.opening import read_source
from game.formats.scene_file import parse_scene
from game.physics import World, energy
from game.physics.world import State

if TYPE_CHECKING:
    from game.analysis.exact import ExactRun

PLOT_FORMATS = ("png", "svg")
PLOT_INTERVALS = 5000

Schedule = Iterator[tuple[float, Callable[[float, State], object]]]
"""Times in order, each with what to do with the state then."""


def export(
    source: str,
    until: str,
    *,
    exact: bool = False,
    csv: Path | None = None,
    every: float | None = None,
    plot: Path | None = None,
    on_progress: OnProgress | None = None,
) -> Report:
    """Run the scene in `source` and write the files asked for. If it fails, none is changed."""
    content = read_source(source)
    scene = parse_scene(content, source)
    world = scene.world
    _check_outputs(source, csv, plot)
    if plot:
        from game.analysis.plot import save_plot  # a missing extra should show before the wait

    with ExitStack() as files:
        run: BoundedRun | ExactRun
        if exact:
            from game.analysis import exact as exactly

            run = exactly.ExactRun(world, content, until, on_progress)
        else:
            run = BoundedRun(world, parse_number(until), on_progress)
        schedules: list[Schedule] = []
        samples: list[tuple[float, State]] = []
        if csv:
            table = files.enter_context(replacing(csv))
            schedules.append(_csv_rows(table, world, run.until, every))
        if plot:
            picture = files.enter_context(replacing(plot))
            schedules.append(_plot_samples(samples, run.until))

        try:
            for t, take in merge(*schedules, key=itemgetter(0)):
                take(t, run.state_at(t))
            report = (
                _report(run, scene.title)
                if isinstance(run, BoundedRun)
                else run.report(scene.title)
            )
        except LimitError as error:
            raise LimitError(f"{source}: {error}") from None
        if csv:
            table.flush()  # a full disk must show before the plot replaces anything
        if plot:
            save_plot(picture, _format(plot), scene, _with_corners(run, samples))
    return report


def _format(plot: Path) -> str:
    return plot.suffix.lower().removeprefix(".")


def _check_outputs(source: str, csv: Path | None, plot: Path | None) -> None:
    scene_files = [Path(source), *bundled.scene_files().values()]
    for output in csv, plot:
        if output and any(file.is_file() and same_file(output, file) for file in scene_files):
            raise ValueError(f"{output}: that is the scene file; write to another name")
    if plot and _format(plot) not in PLOT_FORMATS:
        raise ValueError(f"{plot}: the name of a plot must end in .png or .svg")
    if csv and plot and same_file(csv, plot):
        raise ValueError(f"{plot}: the table and the plot need a file each")


def _csv_rows(file: BinaryIO, world: World, until: float, every: float | None) -> Schedule:
    def write_row(t: float, state: State) -> None:
        file.write(trajectory_csv.row(world, t, state).encode())

    times = sample_times(until, every, len(world.balls))
    file.write(trajectory_csv.header(len(world.balls)).encode())
    return zip(times, repeat(write_row))


def _plot_samples(samples: list[tuple[float, State]], until: float) -> Schedule:
    times = sample_times(until, until / PLOT_INTERVALS or None, ball_count=1)
    return zip(times, repeat(lambda t, state: samples.append((t, state))))


def _with_corners(run: "BoundedRun | ExactRun", samples: list[tuple[float, State]]) -> Trajectory:
    """Samples alone would cut the corner of every bounce."""
    corners = run.corners if len(run.corners) < MAX_CORNERS else []
    return tabulate(run.world, merge(corners, samples, key=itemgetter(0)), run.collisions)


def _report(run: BoundedRun, title: str) -> Report:
    state = run.state_at(run.until)
    return Report(
        title=title,
        t=run.until,
        balls=state,
        collisions=run.collisions,
        start_energy=energy(run.world, run.world.start),
        end_energy=energy(run.world, state),
        energy_lost=None if run.world.is_elastic else run.energy_lost,
    )
