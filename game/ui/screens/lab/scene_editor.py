"""The Set-up tab for a scene of one's own: any ball's values, and those of the whole scene."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.editing import balls
from game.editing.limits import power_of_ten_below
from game.formats.scene_table import MAX_BALL_NAME, MAX_UNIT
from game.lab.scenario import Scenario
from game.lab.space import from_polar, to_polar
from game.lab.units import SI, Units
from game.physics import World
from game.physics.validity import LARGEST
from game.ui.graphics import theme
from game.ui.graphics.theme import ROW
from game.ui.screens.dialogs.choices import Choice, ChoicesDialog
from game.ui.screens.dialogs.field import Field
from game.ui.screens.dialogs.keypad import field_button
from game.ui.screens.editor.ball_editor import BallEditor
from game.ui.screens.editor.world_fields import world_panel
from game.ui.screens.lab import words
from game.ui.screens.lab.paging import Block, Cell, rows_of
from game.ui.screens.lab.writing import ask_for_text, beginning, text_button
from game.ui.screens.session import Session
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Button, Widget


class SceneEditor:
    """Adds to the game's own ball editor what a textbook's problem needs."""

    def __init__(
        self,
        session: Session,
        scenario: Callable[[], Scenario],
        edit: Callable[[Scenario], object],
        ball_editor: BallEditor,
    ) -> None:
        self._session, self._scenario, self._edit = session, scenario, edit
        self._ball_editor, self._shows_world = ball_editor, False
        self._angles_at_rest: dict[int, float] = {}
        """An angle may be entered before its speed, when the ball has no direction to hold it."""

    def switch(self, box: Box) -> Widget:
        text = self._session.say("lab.balls" if self._shows_world else "lab.world")
        press = partial(setattr, self, "_shows_world", not self._shows_world)
        return Button(box, "world", text, press)

    def blocks(self, wording: list[Cell]) -> list[Block]:
        """`wording` are the buttons for the title and the question."""
        session, editor = self._session, self._ball_editor
        if not self._shows_world:
            fields = [partial(field_button, session, field=f) for f in self._polar_fields()]
            return [Block(3 * ROW, editor.panel), *rows_of([self._name, *fields], 4)]
        world = self._scenario().world
        return [
            Block(
                3 * ROW,
                lambda box: world_panel(session, box, world, self._edit_world, editor.limits),
            ),
            *rows_of([self._stick, self._units, *wording], 4),
        ]

    def _edit_world(self, world: World) -> None:
        self._edit(self._scenario().with_world(world))

    def _polar_fields(self) -> list[Field]:
        """The selected ball's speed, angle and, unless it is a probe, momentum."""
        index, say = self._ball_editor.selected, self._session.say
        ball, colour = self._scenario().world.balls[index], theme.ball_colour(index)

        def now() -> tuple[float, float]:
            speed, angle = to_polar(*self._scenario().world.start[index][2:])
            return speed, self._angles_at_rest.get(index, 0.0) if angle is None else angle

        def aim(speed: float, angle: float) -> None:
            vx, vy = from_polar(speed, angle)
            self._edit_world(balls.with_ball(self._scenario().world, index, vx=vx, vy=vy))
            self._angles_at_rest[index] = angle

        def size(key: str, factor: float) -> Field:
            def change(value: float) -> None:
                aim(value / factor, now()[1])

            brisk = factor * self._ball_editor.limits.spans["vx"][1]
            step, value = power_of_ten_below(brisk / 10), factor * now()[0]
            return Field(
                key, say(f"lab.{key}"), value, 0, LARGEST, change, colour, step, (0, brisk)
            )

        def turn(angle: float) -> None:
            aim(now()[0], angle)

        angle = Field("angle", say("lab.angle"), now()[1], -360, 360, turn, colour, 5, (-180, 180))
        return [size("speed", 1), angle, *([size("momentum", ball.mass)] if ball.mass else [])]

    def _name(self, box: Box) -> Widget:
        index, world = self._ball_editor.selected, self._scenario().world

        def rename(name: str) -> None:
            named = replace(world.balls[index], name=name)
            self._edit_world(
                replace(world, balls=(*world.balls[:index], named, *world.balls[index + 1 :]))
            )

        button = text_button(
            self._session, "name", world.balls[index].name, MAX_BALL_NAME, rename, box
        )
        return replace(button, accent=theme.ball_colour(index))

    def _stick(self, box: Box) -> Widget:
        say, world = self._session.say, self._scenario().world
        press = partial(self._edit_world, replace(world, stick=not world.stick))
        text = say("common.on" if world.stick else "common.off")
        return Button(box, "stick", text, press, caption=say("lab.stick"), selected=world.stick)

    def _units(self, box: Box) -> Widget:
        session, say, units = self._session, self._session.say, self._scenario().units

        def use(chosen: Units) -> None:
            self._edit(self._scenario().with_words(units=tuple(chosen)))

        def choice(quantity: str, unit: str) -> Choice:
            def rename(name: str) -> None:
                use(units._replace(**{quantity: name}))

            heading = say(f"lab.unit_of_{quantity}")
            ask = partial(ask_for_text, session, heading, unit, MAX_UNIT, rename)
            return Choice(f"unit-{quantity}", f"{heading}: {unit or words.NOTHING}", ask)

        choices = [
            Choice("si", ", ".join(SI), partial(use, SI)),
            *map(choice, Units._fields, units),
        ]
        dialog = partial(
            ChoicesDialog, session, "message", say("lab.units"), choices, say("lab.units_text")
        )
        text = beginning(" ".join(filter(None, units)), box)
        return Button(
            box, "units", text, lambda: session.navigator.open(dialog()), caption=say("lab.units")
        )
