"""The clock, and the controls that move the playhead."""

from collections.abc import Callable
from functools import partial

from game.formats.numbers import format_number
from game.lab.charts import RATE, bounce_rate
from game.lab.units import with_unit
from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.controls import speed_stepper
from game.ui.screens.lab import words
from game.ui.screens.lab.playback import ScenarioPlayback
from game.ui.screens.session import Session
from game.ui.toolkit import parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Button, Label, Slider, Widget

SPEEDS = (0.01, 0.03, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0)
_HOUR, _DAY, _YEAR = 3600, 86_400, 365.25 * 86_400


def has_speed(box: Box) -> bool:
    return box.w >= 12.5 * ROW


def transport(session: Session, box: Box, playback: ScenarioPlayback) -> list[Widget]:
    """Rewind and the speed are left out where they would squeeze the slider."""
    say, playhead, duration = session.say, playback.playhead, playback.timeline.duration
    slider, buttons = box.rows(2) if box.h > ROW else (box, None)
    widgets: list[Widget] = []
    if buttons or box.w >= 9 * ROW:
        room, slider = slider.left(ROW)
        widgets.append(Button(room, "rewind", "", playback.rewind, "retry"))
    if buttons is None:
        buttons, slider = slider.left(5 * ROW)
    if has_speed(box):
        room, slider = slider.right(3.2 * ROW)
        speed = speed_control(session, room, playback)
    else:
        speed = []

    def step(room: Box, name: str, icon: str, press: Callable[[], None], can: bool) -> Button:
        return Button(room, name, "", press, icon, enabled=can, name=say(f"lab.{name}"))

    far_back, back, play, on, far_on = buttons.grid(5)
    has_begun, has_more = playhead.now != playback.timeline.samples[0], not playhead.at_end
    return [
        *widgets,
        step(far_back, "step_back", "step_back", playback.step_back, has_begun),
        step(back, "frame_back", "back", partial(playback.step_frame, -1), has_begun),
        parts.main_button(
            play, "play", "", playback.toggle, "pause" if playback.playing else "play"
        ),
        step(on, "frame", "next", partial(playback.step_frame, 1), has_more),
        step(far_on, "step", "step", playback.step_on, has_more),
        Slider(
            slider,
            "time",
            round(playhead.t / duration, 2 if playback.playing else 3),
            lambda share: playback.seek(share * duration),
            name=say("lab.time"),
            value="" if playback.playing else clock(playback),
        ),
        *speed,
    ]


def speed_control(session: Session, box: Box, playback: ScenarioPlayback) -> list[Widget]:
    def step(direction: int) -> None:
        playback.speed = parts.neighbour(SPEEDS, playback.speed, direction)

    return speed_stepper(session, box, playback.speed, step)


def clock(playback: ScenarioPlayback) -> str:
    t, count, unit = (
        playback.playhead.t,
        playback.playhead.now.impulses,
        playback.scenario.units.time,
    )
    text = with_unit(f"{t:#.4g}" if t == 0 or 1e-3 <= t < 1000 else format_number(t, 4), unit)
    for impulse in playback.timeline.events[max(0, count - 1) : count]:
        if impulse.t == t and (exact := playback.exact_time(impulse)):
            return f"t = {exact} = {text}"
    for least, length, name in (2 * _YEAR, _YEAR, "yr"), (2 * _DAY, _DAY, "d"), (_HOUR, _HOUR, "h"):
        if unit == "s" and t >= least:
            return f"t = {text} = {format_number(t / length, 3)} {name}"
    return f"t = {text}"


def readout(session: Session, row: Box, playback: ScenarioPlayback) -> list[Widget]:
    playhead, say = playback.playhead, session.say
    counted = (
        f"{say('measurement.collisions')} {playhead.collisions:,}" if playhead.collisions else ""
    )
    if counted and not playback.timeline.certainty.digits_at(playhead.t):
        counted = f"{say('measurement.collisions')} ≈ {format_number(playhead.collisions, 2)}"
    share = 0.42
    if RATE in playback.scenario.charts and (
        rate := bounce_rate(playback.timeline.events, playhead.now)
    ):
        counted = say("lab.rate", count=f"{playhead.collisions:,}", rate=format_number(rate, 2))
        share = 0.68
    collisions, time = row.inset(UNIT / 2, 0).right(share * row.w)
    return [
        Label(time, clock(playback), theme.BODY, theme.YELLOW, "left"),
        Label(collisions, counted, theme.BODY, theme.MUTED, "right"),
    ]


def notice(session: Session, view: Box, playback: ScenarioPlayback) -> list[Widget]:
    say, timeline = session.say, playback.timeline
    if words.objection(say, playback.scenario):
        return parts.notice(view, say("lab.impossible"))
    if playback.playhead.at_end and timeline.cut_short:
        return parts.notice(
            view, say("lab.cut_short_at", t=words.time(playback.scenario, timeline.end))
        )
    if playback.slowed:
        percent = int(100 * timeline.end / timeline.duration)
        return parts.notice(view, say("lab.working", percent=percent))
    return []
