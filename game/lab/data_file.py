"""A run as CSV, with what was plotted and what was given beside it."""

from collections.abc import Iterator

from game.formats import trajectory_csv
from game.lab import totals
from game.lab.charts import HISTOGRAM, MOMENTA, Reading, chart
from game.lab.sampling import Sample
from game.lab.scenario import Scenario
from game.lab.timeline import Timeline

_MOST_BALLS_DESCRIBED = 16


def lines(scenario: Scenario, timeline: Timeline) -> Iterator[str]:
    """What is constant is repeated in each row, so that any reader of CSV takes the file."""
    names = _motion_names(scenario)
    plotted = {
        name: read for name, read in _plotted(scenario, timeline).items() if name not in names
    }
    given = {f"given_{name}": repr(value) for name, value in _given_values(scenario).items()}
    given["law"] = scenario.world.collisions
    trusted = timeline.certainty.trusted_until
    given["trusted_until"] = repr(timeline.end if trusted is None else trusted)
    if timeline.cut_short:
        given["cut_short_at"] = repr(timeline.end)
    yield ",".join([*names, *plotted, *given]) + "\n"
    for row in timeline.rows:
        readings = (read(row) for read in plotted.values())
        more = ("" if value is None else repr(value + 0) for value in readings)
        yield ",".join([_motion(scenario, row), *more, *given.values()]) + "\n"


def _given_values(scenario: Scenario) -> dict[str, float]:
    """An experiment's values, or those of a free scene that its first row does not show."""
    if scenario.experiment:
        return scenario.values
    world = scenario.world
    values: dict[str, float] = {}
    if len(world.balls) <= _MOST_BALLS_DESCRIBED:
        for number, ball in enumerate(world.balls, 1):
            values |= {f"m{number}": ball.mass, f"r{number}": ball.radius}
    values |= {"G": world.mutual_gravity, "g": world.uniform_gravity}
    return values | {"e": world.restitution, "e_wall": world.wall_restitution}


def _motion_names(scenario: Scenario) -> list[str]:
    count, axes = len(scenario.world.balls), scenario.space.axes
    if len(axes) == 2:
        return trajectory_csv.header(count).strip().split(",")
    balls = [f"{kind}{axis}{n + 1}" for n in range(count) for kind in ("", "v") for axis in axes]
    return ["t", *balls, "energy", "px", "py", "pz"]


def _motion(scenario: Scenario, row: Sample) -> str:
    world, space = scenario.world, scenario.space
    if len(space.axes) == 2:
        return trajectory_csv.row(world, row.t, row.state).strip()
    numbers = [row.t]
    for ball in row.state:
        numbers += *space.place(row.t, ball), *space.velocity(ball)
    numbers += totals.kinetic(world, space, row.state), *totals.momentum(world, space, row.state)
    return ",".join(map(repr, numbers))


def _plotted(scenario: Scenario, timeline: Timeline) -> dict[str, Reading]:
    columns = {}
    for name in scenario.charts:
        if name in ("xy", HISTOGRAM, MOMENTA):  # the places and velocities are there already
            continue
        drawn = chart(name, scenario.world, scenario.space, timeline=timeline)
        for series in drawn.series:
            if isinstance(series.name, int):
                columns[f"{name}{series.name + 1}"] = series.y
            elif series.name in ("only", "total"):
                columns[f"log10_{name}" if drawn.powers_of_ten else name] = series.y
            else:
                columns[series.name] = series.y
    return columns
