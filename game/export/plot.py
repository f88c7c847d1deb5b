"""A picture of a run: the paths in space, and position, velocity and energy against time."""

import warnings
from collections.abc import Iterator
from heapq import merge
from operator import itemgetter
from typing import Any, BinaryIO

import numpy as np
from matplotlib import colormaps, font_manager, rc_context
from matplotlib.axes import Axes
from matplotlib.collections import PatchCollection
from matplotlib.figure import Figure
from matplotlib.patches import Circle, Rectangle
from matplotlib.typing import ColorType, LineStyleType

from game.analysis.run import AnyRun, sample_times
from game.analysis.trajectory import Trajectory, tabulate
from game.formats.text import printable
from game.physics import Event, World
from game.physics.world import State
from game.play.scene import Scene

MOST_IN_LEGEND = 10
MOST_FOLLOWED = 64
"""Among more balls than this, only those in the legend get their lines."""
MAX_INTERVALS = 5000
MAX_CORNERS = 20_000
"""Beyond this many, collisions are too dense for a plot to show one by one."""
MAX_MOTIONS = 400_000
"""Balls times samples, and balls times corners."""

_FONT = "DejaVu Sans"
_WALL_COLOUR = "0.3"
_FIRST_COLOURS = (
    *("tab:blue", "tab:red", "tab:green", "tab:orange", "tab:purple"),
    *("tab:brown", "tab:pink", "tab:gray", "tab:olive", "tab:cyan"),
)
_DASHES: tuple[LineStyleType, ...] = "-", (0, (5, 2)), (0, (1, 1.2)), (0, (6, 1.5, 1, 1.5))
_MARKERS = "os^Dv<>P*Xh"
"""With the dashes, these tell any two of 44 lines apart without their colours."""
_PANELS = [["paths", "x", "vx"], ["paths", "y", "vy"], ["paths", "energy", "collisions"]]


class PlotSamples:
    """What a plot shows of a run: even samples, and the corners that collisions put between."""

    def __init__(self, world: World) -> None:
        self._world, self._most = world, MAX_MOTIONS // len(world.balls)
        self._samples: list[tuple[float, State]] = []
        self._corners: list[tuple[float, State]] | None = []

    def times(self, until: float) -> Iterator[float]:
        return sample_times(until, until / min(MAX_INTERVALS, self._most) or None, ball_count=1)

    def take(self, t: float, state: State) -> None:
        self._samples.append((t, state))

    def note(self, events: list[Event]) -> None:
        if self._corners is None:
            return
        if len(self._corners) + 2 * len(events) >= min(MAX_CORNERS, self._most):
            self._corners = None
            return
        for event in events:
            self._corners += (event.t, event.before), (event.t, event.after)

    def trajectory(self, run: AnyRun) -> Trajectory:
        samples = merge(self._corners or [], self._samples, key=itemgetter(0))
        return tabulate(self._world, samples, run)


def save_plot(file: BinaryIO, image_format: str, scene: Scene, trajectory: Trajectory) -> None:
    # An SVG keeps its text as text, so the viewer's fonts serve where this computer has none.
    settings = {"svg.fonttype": "none", "text.usetex": False, "agg.path.chunksize": 5000}
    with rc_context(settings), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        draw(scene, trajectory).savefig(file, format=image_format, dpi=120)


def draw(scene: Scene, trajectory: Trajectory) -> Figure:
    figure = Figure(figsize=(14, 6.6), layout="constrained")
    panels = figure.subplot_mosaic(_PANELS, width_ratios=[1.45, 1, 1])  # type: ignore[arg-type]
    title = printable(scene.title)
    figure.suptitle(title, parse_math=False, fontsize=15, fontfamily=_fonts_for(title))
    count = len(scene.world.balls)
    colours = _colours(count if count <= MOST_FOLLOWED else MOST_IN_LEGEND)
    _draw_paths(panels.pop("paths"), scene.world, trajectory, colours)

    t, positions, velocities = trajectory.t, trajectory.positions, trajectory.velocities
    for ball, colour in enumerate(colours):
        series = *positions[:, ball].T, *velocities[:, ball].T
        for name, values in zip(("x", "y", "vx", "vy"), series, strict=True):
            panels[name].plot(t, values, color=colour, **_line_style(ball))
    kinetic = (velocities**2).sum(axis=2) @ [ball.mass for ball in scene.world.balls] / 2
    panels["energy"].plot(t, kinetic, color="0.5", linewidth=1, linestyle="--", label="kinetic")
    panels["energy"].plot(t, trajectory.energy, color="black", linewidth=1, label="total")
    panels["energy"].axhline(0, color="0.8", linewidth=0.8)  # or rounding would fill the scale
    panels["energy"].legend(loc="lower right", bbox_to_anchor=(1, 0.97), ncols=2, frameon=False)
    times = np.array([collision.t for collision in trajectory.collisions])
    panels["collisions"].step(t, times.searchsorted(t, "right"), where="post", color="black", lw=1)
    panels["collisions"].locator_params(axis="y", integer=True)

    for name, axes in panels.items():
        axes.set(xlabel="t", ylabel=name)
        axes.margins(x=0)
        axes.grid(alpha=0.25)
    if (trusted := trajectory.trusted_until) is not None and trusted < t[-1]:
        for axes in panels.values():
            axes.axvspan(trusted, t[-1], color="0.5", alpha=0.15, linewidth=0)
            axes.axvline(trusted, color="black", linewidth=0.8, linestyle=":")
        panels["x"].set_title(f"trusted only until t = {trusted:g}; shaded after", fontsize=10)
    elif trusted is not None:
        panels["x"].set_title("trusted to the end", fontsize=10)
    return figure


def _draw_paths(axes: Axes, world: World, trajectory: Trajectory, colours: list[ColorType]) -> None:
    ends = trajectory.positions[-1]
    rest = [Circle(ends[i], world.balls[i].radius) for i in range(len(colours), len(ends))]
    axes.add_collection(PatchCollection(rest, color="0.8", linewidth=0))
    trusted, lines = trajectory.trusted_until, []
    known = trajectory.t.searchsorted(np.inf if trusted is None else trusted, "right")
    for index, (ball, colour) in enumerate(zip(world.balls, colours, strict=False)):
        path = trajectory.positions[:, index]
        lines += axes.plot(*path[:known].T, color=colour, **_line_style(index))
        if known < len(path):
            axes.plot(*path[known - 1 :].T, color=colour, alpha=0.2, **_line_style(index))
        axes.add_patch(Circle(path[0], ball.radius, color=colour, fill=False))
        axes.add_patch(Circle(path[-1], ball.radius, color=colour, alpha=0.5))
    if world.box:
        width, height = world.box
        corner = -width / 2, -height / 2
        axes.add_patch(Rectangle(corner, width, height, fill=False, color=_WALL_COLOUR, lw=2))
    for wall in world.walls:
        # A line's two points widen the view, so give it the one nearest to the balls instead.
        along = np.subtract(wall.end, wall.start)
        reach = (trajectory.positions[0, 0] - wall.start) @ along / (along @ along)
        slope = along[1] / along[0] if along[0] else np.inf
        axes.axline(tuple(wall.start + reach * along), slope=slope, color=_WALL_COLOUR, lw=2)
    axes.set(xlabel="x", ylabel="y")
    axes.margins(0.25 if world.walls else 0.05)
    faint = "; faint where not trusted" if known < len(trajectory.t) else ""
    axes.set_title(f"hollow at the start, filled at the end{faint}", fontsize=10)
    axes.set_aspect("equal", adjustable="datalim")
    if len(colours) <= MOST_IN_LEGEND:
        names = [
            printable(b.name) or f"ball {n}" for n, b in enumerate(world.balls[: len(lines)], 1)
        ]
        key = axes.legend(
            lines,
            names,
            loc="upper center",
            bbox_to_anchor=(0.5, -0.08),
            ncols=max(1, min(4, 50 // (8 + max(map(len, names))))),
            frameon=False,
            handlelength=3.5,
        )
        for text in key.get_texts():
            text.set(parse_math=False, fontfamily=_fonts_for(text.get_text()))


def _line_style(ball: int) -> dict[str, Any]:
    """Each ball's marks are staggered, so that lines which coincide still show."""
    return {
        "linewidth": 1.1,
        "linestyle": _DASHES[ball % len(_DASHES)],
        "marker": _MARKERS[ball % len(_MARKERS)],
        "markersize": 4,
        "markevery": (90 + 137 * ball % 600, 701),
    }


def _colours(count: int) -> list[ColorType]:
    """Ball 1 is blue and ball 2 is red, as in the game."""
    spectrum = colormaps["turbo"]
    rest = [spectrum(index / count) for index in range(len(_FIRST_COLOURS), count)]
    return [*_FIRST_COLOURS[:count], *rest]


def _fonts_for(text: str) -> list[str]:
    """Installed fonts that between them have the characters of `text`."""
    families, missing = [], set(map(ord, text))
    regular = [
        font
        for font in font_manager.fontManager.ttflist
        # Matplotlib's Last Resort font claims every character, and draws a box for each.
        if (font.style, font.weight) == ("normal", 400) and "Last Resort" not in font.name
    ]
    for font in sorted(regular, key=lambda f: (f.name != _FONT, "Sans" not in f.name, f.name)):
        if not missing:
            break
        if found := missing & font_manager.get_font(font.fname).get_charmap().keys():
            families.append(font.name)
            missing -= found
    return families or [_FONT]
