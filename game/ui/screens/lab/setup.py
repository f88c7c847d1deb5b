"""The Set-up tab, and the handles that it puts in the view."""

from collections.abc import Callable, Sequence
from functools import partial

from game.editing.history import History
from game.editing.limits import Limits, power_of_ten_below
from game.lab.experiment import Parameter
from game.lab.scenario import LENGTH, Scenario
from game.physics import World
from game.physics.validity import LARGEST, SMALLEST
from game.ui.graphics import theme
from game.ui.graphics.theme import ROW
from game.ui.screens.controls import law_button
from game.ui.screens.dialogs.field import Field
from game.ui.screens.dialogs.keypad import field_button
from game.ui.screens.lab import words
from game.ui.screens.lab.handles import ParameterHandles
from game.ui.screens.lab.paging import Block
from game.ui.screens.session import Session
from game.ui.screens.workshop.ball_editor import BallEditor
from game.ui.screens.workshop.velocity_arrows import LinearArrows
from game.ui.screens.workshop.world_fields import world_panel
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Button, Widget
from game.ui.views.lab import vectors
from game.ui.views.lab.lab_view import LabView

Cell = Callable[[Box], Widget]

_FEWEST_NARROW_FIELDS = 8


class SetUpTab:
    """An experiment is edited through its parameters, and any other scene ball by ball."""

    def __init__(
        self, session: Session, history: History[Scenario], view: LabView, show: Callable[[], None]
    ) -> None:
        """`show` is called when the history's scenario has changed."""
        self._session, self._history, self._view, self._show = session, history, view, show
        self._shows_world = False
        self._editor = BallEditor(
            session, lambda: history.now.world, self._edit_world, *self._scales(), view.touch
        )

    def _scales(self) -> tuple[Limits, LinearArrows]:
        scenario, size = self._history.now, self._view.framing.size
        world = scenario.world
        speed = vectors.usual_size("velocity", world, world.start, size) or size / scenario.duration
        return Limits.around(world, size, speed), LinearArrows(size / 12 / speed, size / 25)

    def rescale(self) -> None:
        """Fit the arrows and sliders to the values, once no finger is on them."""
        self._editor.limits, self._editor.arrows = self._scales()

    def _edit(self, scenario: Scenario) -> None:
        self._history.change(scenario)
        self._show()

    def _edit_world(self, world: World) -> None:
        self._edit(self._history.now.with_world(world))

    def blocks(self, width: float) -> list[Block]:
        session, scenario = self._session, self._history.now
        length: Cell = partial(field_button, session, field=self._length())
        if (experiment := scenario.experiment) is None:
            return [*_rows([*self._actions(), length, self._switch], 4), Block(3 * ROW, self._free)]
        parameters = experiment.parameters()
        symbols = list(filter(words.is_symbol, parameters))
        narrow = symbols if len(symbols) >= _FEWEST_NARROW_FIELDS else []
        wide = [*self._fields([p for p in parameters if p not in narrow]), length]
        if experiment.compares_laws:
            wide.append(self._law)
        return [*_rows(self._actions(), 4), *_rows(self._fields(narrow), 4), *_rows(wide, 2)]

    def _fields(self, parameters: list[Parameter]) -> list[Cell]:
        return [partial(field_button, self._session, field=self._field(p)) for p in parameters]

    def _law(self, box: Box) -> Widget:
        scenario = self._history.now

        def choose(law: str) -> None:
            assert scenario.experiment
            self._edit(Scenario.of(scenario.experiment, scenario.values, law))

        return law_button(self._session, box, scenario.world.collisions, choose)

    def _switch(self, box: Box) -> Widget:
        text = self._session.say("lab.balls" if self._shows_world else "lab.world")
        press = partial(setattr, self, "_shows_world", not self._shows_world)
        return Button(box, "world", text, press)

    def _free(self, box: Box) -> list[Widget]:
        if not self._shows_world:
            return self._editor.panel(box)
        world, limits = self._history.now.world, self._editor.limits
        return world_panel(self._session, box, world, self._edit_world, limits)

    def _actions(self) -> list[Cell]:
        say, history, scenario = self._session.say, self._history, self._history.now

        def move(step: Callable[[], None]) -> None:
            step()
            self._show()

        actions: list[Cell] = [
            partial(
                Button,
                id=name,
                on_press=partial(move, step),
                icon=name,
                enabled=can,
                name=say(f"lab.{name}"),
                shortcuts=(Action(name),),
            )
            for name, step, can in (
                ("undo", history.undo, history.can_undo),
                ("redo", history.redo, history.can_redo),
            )
        ]
        if experiment := scenario.experiment:
            reset = partial(self._edit, Scenario.of(experiment))
            actions.append(
                partial(Button, id="defaults", text=say("common.defaults"), on_press=reset)
            )
        if experiment and not self._view.viewpoint.is_3d:  # there, all is a parameter already
            free = partial(self._edit, Scenario(scenario.scene))
            actions.append(partial(Button, id="free", text=say("lab.free"), on_press=free))
        return actions

    def _field(self, parameter: Parameter) -> Field:
        key, unit, low, high, default, ball, _ = parameter

        def change(value: float) -> None:
            self._edit(self._history.now.with_values({key: value}))

        name = words.parameter_name(self._session.say, parameter)
        size = abs(default) or (high - low) / 20
        if low > 0:
            factor = 1000 if unit == "kg" else 10
            span = max(low, size / factor), min(high, size * factor)
        else:
            reach = 4 * max(size, 1) if unit == "m/s" and high > 1 else high - low
            span = max(low, -reach), min(high, reach)
        step = None if low > 0 else power_of_ten_below((span[1] - span[0]) / 10)
        accent = None if ball is None else theme.ball_colour(ball)
        caption, value = f"{name} ({unit})" if unit else name, self._history.now.values[key]
        return Field(key, caption, value, low, high, change, accent, step, span)

    def _length(self) -> Field:
        scenario = self._history.now
        seconds = scenario.scene.time_scale

        def change(value: float) -> None:
            self._edit(self._history.now.with_length(value))

        caption, span = self._session.say("lab.length"), (seconds, 200 * seconds)
        return Field(LENGTH, caption, scenario.duration, SMALLEST, LARGEST, change, span=span)

    def handles(self) -> BallEditor | ParameterHandles:
        """What can be dragged in the view."""
        scenario, editor = self._history.now, self._editor
        if scenario.experiment is None:
            return editor
        return ParameterHandles(lambda: self._history.now, self._edit_world, editor)


def _rows(cells: Sequence[Cell], columns: int) -> list[Block]:
    def fill(row: Sequence[Cell], box: Box) -> list[Widget]:
        return [cell(room) for cell, room in zip(row, box.grid(columns), strict=False)]

    starts = range(0, len(cells), columns)
    return [Block(ROW, partial(fill, cells[start : start + columns])) for start in starts]
