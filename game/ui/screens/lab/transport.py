"""The clock, and the controls that move the playhead."""

from game.formats.numbers import format_number
from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.controls import speed_stepper
from game.ui.screens.lab import words
from game.ui.screens.lab.playback import ScenarioPlayback
from game.ui.screens.session import Session
from game.ui.toolkit import parts
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Button, Label, Slider, Widget

SPEEDS = (0.01, 0.03, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0)
_HOUR, _DAY = 3600, 86_400


def has_speed(box: Box) -> bool:
    return box.w >= 11 * ROW


def transport(session: Session, box: Box, playback: ScenarioPlayback) -> list[Widget]:
    say, playhead, duration = session.say, playback.playhead, playback.timeline.duration
    if box.h > ROW:
        slider, buttons = box.rows(2)
    else:
        buttons, slider = box.left(4 * ROW)
    speed: list[Widget] = []
    if has_speed(box):
        room, slider = slider.right(3.2 * ROW)
        speed = speed_control(session, room, playback)
    rewind, play, frame, impulse = buttons.grid(4)
    icon, can_step = "pause" if playback.playing else "play", not playhead.at_end
    return [
        Button(rewind, "rewind", "", playback.rewind, "retry", shortcuts=(Action.RETRY,)),
        parts.main_button(play, "play", "", playback.toggle, icon),
        Button(
            frame, "frame", "", playback.step_frame, "next", enabled=can_step, name=say("lab.frame")
        ),
        Button(
            impulse,
            "step",
            "",
            playback.step_impulse,
            "step",
            enabled=can_step,
            name=say("lab.step"),
        ),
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
    t, count = playback.playhead.t, playback.playhead.now.collisions
    text = f"t = {t:#.4g} s" if t == 0 or 1e-3 <= t < 1000 else f"t = {format_number(t, 4)} s"
    if count and playback.timeline.events[count - 1].t == t and playback.exact_time():
        return f"t = {playback.exact_time()} = {text.removeprefix('t = ')}"
    if t >= 2 * _DAY:
        return f"{text} = {format_number(t / _DAY, 3)} d"
    return f"{text} = {t / _HOUR:.1f} h" if t >= _HOUR else text


def readout(session: Session, row: Box, playback: ScenarioPlayback) -> list[Widget]:
    count = playback.playhead.now.collisions
    collisions, time = row.inset(UNIT / 2, 0).right(min(2.8 * ROW, 0.42 * row.w))
    counted = f"{session.say('measurement.collisions')} {count:,}" if count else ""
    return [
        Label(time, clock(playback), theme.BODY, theme.YELLOW, "left"),
        Label(collisions, counted, theme.BODY, theme.MUTED, "right"),
    ]


def notice(session: Session, view: Box, playback: ScenarioPlayback) -> list[Widget]:
    timeline = playback.timeline
    if playback.playhead.at_end and timeline.cut_short:
        return parts.notice(view, words.cut_short(session.say, timeline))
    if playback.slowed:
        percent = int(100 * timeline.end / timeline.duration)
        return parts.notice(view, session.say("lab.working", percent=percent))
    return []
