"""The experiment screen's tabs: caption and results, parameters, and the before-and-after table."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import ceil, hypot

from game.formats.numbers import format_number
from game.lab.experiment import Measurement, denoised
from game.lab.scenario import Scenario
from game.physics import World, kinetic_energy, momentum
from game.physics.world import Point, State
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT, Colour
from game.ui.screens.controls import law_button
from game.ui.screens.dialogs.keypad import Field, field_button
from game.ui.screens.lab import words
from game.ui.screens.lab.playback import Playback
from game.ui.screens.session import Session
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Button, Label, Plate, Widget

Row = tuple[str, str, str, Colour]

_MOST_BALL_ROWS = 6
_NOTHING = "–"


def about(session: Session, box: Box, playback: Playback) -> list[Widget]:
    say, scenario = session.say, playback.scenario
    if scenario.experiment is None:
        return [Label(box.inset(UNIT), words.caption(say, scenario), align="top")]
    caption, rest = box.top(2.4 * ROW)
    pitch = min(LINE + UNIT, (rest.h - 2 * UNIT) / (len(playback.measurements) + 1))
    rows = [(say(f"measurement.{f.name}"), *_sides(f), theme.WHITE) for f in playback.measurements]
    heading = "", say("lab.measured"), say("lab.formula"), theme.MUTED
    return [
        Label(caption.inset(UNIT, UNIT / 2), words.caption(say, scenario), align="top"),
        *(_grid(rest, (heading, *rows), pitch, 0.47) if rows else ()),
    ]


def _sides(measurement: Measurement) -> tuple[str, str]:
    measured, formula = (
        _NOTHING if value is None else format_number(value)
        for value in (measurement.measured, measurement.formula)
    )
    return measured, f"≤ {formula}" if measurement.relation == "≤" else formula


def setup(
    session: Session,
    box: Box,
    scenario: Scenario,
    change: Callable[[Scenario], None],
    undo: Callable[[], None] | None,
) -> list[Widget]:
    experiment, law = scenario.experiment, scenario.scene.world.collisions
    if experiment is None:
        return []

    def set_value(key: str, value: float) -> None:
        change(Scenario.of(experiment, scenario.values | {key: value}, law))

    parameters = experiment.parameters()
    rows = ceil(len(parameters) / 2)
    height = min(ROW + UNIT, box.h / (rows + 1))
    grid, rest = box.top(rows * height)
    widgets: list[Widget] = []
    for cell, (key, unit, low, high, _, ball) in zip(grid.grid(2, rows), parameters, strict=False):
        # Symbols such as m1 are the same in every language.
        name = key if key[-1].isdigit() else session.say(f"parameter.{key}")
        accent = None if ball is None else theme.ball_colour(ball)
        value, setter = scenario.values[key], partial(set_value, key)
        field = Field(key, f"{name} ({unit})", value, low, high, setter, accent)
        widgets.append(field_button(session, cell, field))

    law_box, rest = rest.top(height)[0].left(rest.w * 0.44)
    undo_box, defaults = rest.grid(2)
    widgets.append(Button(undo_box, "undo", session.say("lab.undo"), undo, enabled=bool(undo)))
    if experiment.compares_laws:
        set_law = partial(Scenario.of, experiment, scenario.values)
        widgets.append(law_button(session, law_box, law, lambda name: change(set_law(name))))
    text = session.say("common.defaults")
    return [*widgets, Button(defaults, "defaults", text, lambda: change(Scenario.of(experiment)))]


def table(session: Session, box: Box, playback: Playback) -> list[Widget]:
    say, world = session.say, playback.timeline.world
    if not (impulses := playback.collision()):
        return [Label(box.inset(UNIT), say("lab.no_collision"), theme.BODY, theme.MUTED, "top")]
    before, after = impulses[0].before, impulses[-1].after
    balls: Sequence[int] = range(len(world.balls))
    if len(balls) > _MOST_BALL_ROWS:
        balls = sorted({ball for event in impulses for ball in event.balls})[:_MOST_BALL_ROWS]
    axes = [a for a in (0, 1) if any(ball[2 + a] for ball in (*before, *after))] or [0]
    suffix = "xy"[axes[0]] if len(axes) == 1 else ""

    top_speed = max(hypot(*before[ball][2:]) for ball in balls)
    moving = zip(world.balls, before, strict=True)
    momenta = sum(ball.mass * hypot(vx, vy) for ball, (_, _, vx, vy) in moving)

    def row(label: str, read: Callable[[State], Sequence[float]], colour: Colour) -> Row:
        first, second = (_numbers(read(state)) for state in (before, after))
        return label, first, second, colour

    def along_axes(vector: Point, scale: float) -> list[float]:
        return [denoised(vector[axis], scale) for axis in axes]

    def velocity(ball: int, state: State) -> list[float]:
        return along_axes(state[ball][2:], top_speed)

    with_wall = any(len(event.balls) == 1 for event in impulses)
    t = format_number(impulses[0].t)
    when = say("lab.with_wall" if with_wall else "lab.between_balls", t=t)
    if playback.timeline.cut_short and playback.t >= playback.timeline.end:
        when = words.cut_short(say, playback.timeline)
    heading, box = box.top(LINE - UNIT / 2)
    rows = [
        ("", say("lab.before"), say("lab.after"), theme.MUTED),
        *(
            row(f"v{suffix}{b + 1} (m/s)", partial(velocity, b), theme.ball_colour(b))
            for b in balls
        ),
        row(
            f"p{suffix} (kg·m/s)",
            lambda state: along_axes(momentum(world, state), momenta),
            theme.WHITE,
        ),
        row(say("lab.kinetic"), partial(_kinetic, world), theme.WHITE),
    ]
    pitch = min(LINE + 2 * UNIT, (box.h - 2 * UNIT) / len(rows))
    title = Label(heading.inset(UNIT, 0), when, theme.BODY, theme.MUTED, "left")
    return [title, *_grid(box, tuple(rows), pitch, 0.27)]


def _kinetic(world: World, state: State) -> list[float]:
    return [kinetic_energy(world, state)]


def _numbers(values: Sequence[float]) -> str:
    return ", ".join(format_number(v, 6 if len(values) == 1 else 3) for v in values)


@lru_cache(maxsize=2)
def _grid(box: Box, rows: tuple[Row, ...], pitch: float, label_share: float) -> Sequence[Widget]:
    sheet = box.top(len(rows) * pitch + 2 * UNIT)[0].inset(UNIT / 2)
    widgets: list[Widget] = [Plate(sheet)]
    lines = sheet.inset(1.5 * UNIT, UNIT / 2).rows(len(rows))
    for line, (label, first, second, colour) in zip(lines, rows, strict=True):
        name, values = line.centred(line.w, LINE).left(line.w * label_share)
        widgets.append(Label(name, label, theme.BODY, colour, "left"))
        for cell, text in zip(values.grid(2), (first, second), strict=True):
            widgets.append(Label(cell.right(cell.w - UNIT)[0], text, theme.BODY, colour, "right"))
    return widgets
