"""The View tab: zoom, arrows and the other extras."""

from functools import partial
from math import tau

from game.formats.numbers import format_number
from game.lab.sampling import MOST_BALLS_PLOTTED
from game.ui.graphics.theme import ROW
from game.ui.screens.lab.paging import Block
from game.ui.screens.lab.playback import ScenarioPlayback
from game.ui.screens.lab.transport import speed_control
from game.ui.screens.session import Session
from game.ui.toolkit import parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Button, Widget
from game.ui.views.lab import vectors
from game.ui.views.lab.lab_view import LabView


def lab_sky(session: Session) -> str:
    return "paper" if session.settings.light_lab else "lab"


class ViewOptions:
    def __init__(self, session: Session, view: LabView) -> None:
        self._session, self._say, self._view = session, session.say, view
        self._pointer = 0.0, 0.0

    def blocks(self, playback: ScenarioPlayback, with_speed: bool) -> list[Block]:
        def steppers(box: Box) -> list[Widget]:
            left, right = box.grid(2)
            zoom = f"×{format_number(self._view.framing.zoom, 3)}"
            widgets = parts.stepper(left, "zoom", self._say("view.zoom"), zoom, self._step_zoom)
            return widgets + (speed_control(self._session, right, playback) if with_speed else [])

        def row(*names: str) -> Block:
            def fill(box: Box) -> list[Widget]:
                return [
                    self._button(*pair) for pair in zip(box.grid(len(names)), names, strict=True)
                ]

            return Block(ROW, fill)

        is_3d = self._view.viewpoint.is_3d
        return [
            Block(ROW, steppers),
            row("fit", "follow"),
            row("arrows", "trails", "turn" if is_3d else "grid"),
            row("centre", "from_centre"),
            row("energy", "light"),
        ]

    def _button(self, box: Box, name: str) -> Button:
        say, view, session = self._say, self._view, self._session
        caption = say(f"view.{name}")
        match name:
            case "fit":
                return Button(box, name, caption, self._fit)
            case "turn":
                return Button(box, name, caption, partial(view.turn, tau / 24, 0))
            case "follow":
                ball = view.framing.followed
                text = say("common.off") if ball is None else self._name(ball)
                return Button(
                    box, name, text, self._follow, caption=caption, selected=ball is not None
                )
            case "arrows":
                kind = self._arrows()
                text = say(f"view.{kind}" if kind else "common.off")
                return Button(
                    box, name, text, self._next_arrows, caption=caption, selected=bool(kind)
                )
            case "light":
                on = session.settings.light_lab
                press = partial(session.change_settings, light_lab=not on)
            case "from_centre":
                on = view.viewpoint.from_centre
                press = partial(view.look_from_centre, not on)
            case _:
                on, press = name in view.overlays, partial(self.toggle, name)
        text = say("common.on" if on else "common.off")
        return Button(box, name, text, press, caption=caption, selected=on)

    def _name(self, ball: int) -> str:
        return self._view.viewpoint.world.balls[ball].name or self._say(
            "view.ball", number=ball + 1
        )

    def toggle(self, *names: str) -> None:
        self._view.overlays ^= set(names)
        self._view.touch()

    def _arrows(self) -> str:
        return next((kind for kind in vectors.KINDS if kind in self._view.overlays), "")

    def _next_arrows(self) -> None:
        world, now = self._view.viewpoint.world, self._arrows()
        kinds = ["", *vectors.KINDS]
        if not (world.mutual_gravity or world.uniform_gravity or now == "force"):
            kinds.remove("force")
        self.toggle(*filter(None, (now, kinds[(kinds.index(now) + 1) % len(kinds)])))

    def _step_zoom(self, direction: int) -> None:
        self._view.framing.magnify(2.0**direction)
        self._view.touch()

    def zoom(self, box: Box, factor: float, x: float, y: float) -> None:
        """About a place on the page, unless a ball is being followed."""
        view = self._view
        before = view.camera(box).world_at(x, y)
        view.framing.magnify(factor)
        if view.framing.followed is None:
            after = view.camera(box).world_at(x, y)
            view.framing.shift(before[0] - after[0], before[1] - after[1])
        view.touch()

    def _fit(self) -> None:
        self._view.framing.fit()
        self._view.touch()

    def _follow(self) -> None:
        framing = self._view.framing
        following = 0 if framing.followed is None else framing.followed + 1
        count = min(MOST_BALLS_PLOTTED, len(self._view.shown))
        framing.followed, framing.pan = following if following < count else None, (0.0, 0.0)
        self._view.touch()

    def drag(self, box: Box, phase: str, x: float, y: float) -> None:
        """Pans, or in three dimensions turns."""
        view = self._view
        dx, dy = x - self._pointer[0], y - self._pointer[1]
        self._pointer, view.held = (x, y), phase in ("down", "move")
        if phase == "move" and view.viewpoint.is_3d:
            view.turn(dx / box.h * tau / 4, dy / box.h * tau / 4)
        elif phase == "move":
            scale = view.camera(box).scale
            view.framing.shift(-dx / scale, dy / scale)
        view.touch()
