"""The Set-up tab, and the handles that it puts in the view."""

from collections.abc import Callable
from functools import partial

from game.editing.history import History
from game.editing.limits import Limits, power_of_ten_below
from game.formats.scene_table import MAX_CAPTION, MAX_TITLE
from game.lab.experiment import Parameter
from game.lab.scenario import LENGTH, Scenario
from game.lab.units import labelled
from game.physics import World
from game.physics.validity import LARGEST, SMALLEST
from game.ui.graphics import theme
from game.ui.screens.controls import law_button
from game.ui.screens.dialogs.field import Field
from game.ui.screens.dialogs.keypad import field_button
from game.ui.screens.editor.ball_editor import BallEditor
from game.ui.screens.editor.velocity_arrows import LinearArrows
from game.ui.screens.lab import words
from game.ui.screens.lab.handles import ParameterHandles
from game.ui.screens.lab.paging import Block, Cell, rows_of
from game.ui.screens.lab.scene_editor import SceneEditor
from game.ui.screens.lab.writing import text_button
from game.ui.screens.session import Session
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Button, Widget
from game.ui.views.lab import vectors
from game.ui.views.lab.lab_view import LabView

_FEWEST_NARROW_FIELDS = 8


class SetUpTab:
    """An experiment is edited through its parameters, and any other scene ball by ball."""

    def __init__(
        self, session: Session, history: History[Scenario], view: LabView, show: Callable[[], None]
    ) -> None:
        """`show` is called when the history's scenario has changed."""
        self._session, self._history, self._view, self._show = session, history, view, show
        self._editor = BallEditor(
            session, lambda: history.now.world, self._edit_world, *self._scales(), view.touch
        )
        self._scene_editor = SceneEditor(session, lambda: history.now, self._edit, self._editor)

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
        wording = [self._text("title", MAX_TITLE), self._text("question", MAX_CAPTION)]
        if (experiment := scenario.experiment) is None:
            first_row = rows_of([*self._actions(), length, self._scene_editor.switch], 4)
            return first_row + self._scene_editor.blocks(wording)
        parameters = experiment.parameters()
        symbols = self._fields([p for p in parameters if words.is_symbol(p)])
        narrow = symbols if len(symbols) >= _FEWEST_NARROW_FIELDS else []
        wide = self._fields([p for p in parameters if not (narrow and words.is_symbol(p))])
        wide += [length, self._law] if experiment.compares_laws else [length]
        return [*rows_of(self._actions(), 4), *rows_of(narrow, 4), *rows_of(wide + wording, 2)]

    def _fields(self, parameters: list[Parameter]) -> list[Cell]:
        """A ball that has a speed and an angle can be given a momentum instead."""
        fields = []
        for parameter in parameters:
            fields.append(self._field(parameter))
            if parameter.unit == "°" and words.is_symbol(parameter):
                fields.append(self._momentum(parameter.key[-1], speed=fields[-2]))
        return [partial(field_button, self._session, field=field) for field in fields]

    def _momentum(self, number: str, speed: Field) -> Field:
        mass, key = self._history.now.values[f"m{number}"], f"p{number}"
        brisk = mass * (speed.span or (0, speed.high))[1]

        def change(value: float) -> None:
            speed.set(min(speed.high, value / mass))

        caption, step = labelled(key, "N·s"), power_of_ten_below(brisk / 10)
        value, high = mass * speed.value, mass * speed.high
        return Field(key, caption, value, 0, high, change, speed.accent, step, (0, brisk))

    def _text(self, key: str, limit: int) -> Cell:
        def change(text: str) -> None:
            self._edit(self._history.now.with_words(**{key: text}))

        text = getattr(self._history.now.scene, key)
        return partial(text_button, self._session, key, text, limit, change)

    def _law(self, box: Box) -> Widget:
        scenario = self._history.now

        def choose(law: str) -> None:
            self._edit(scenario.with_values({}, law))

        return law_button(self._session, box, scenario.world.collisions, choose)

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
            actions.append(partial(Button, id="free", text=say("lab.free"), on_press=self._free))
        return actions

    def _free(self) -> None:
        self._edit(self._history.now.freed())

    def _field(self, parameter: Parameter) -> Field:
        key, unit, low, high, default, ball, _, whole = parameter

        def change(value: float) -> None:
            self._edit(self._history.now.with_values({key: value}))

        name = words.parameter_name(self._session.say, parameter)
        size = abs(default) or min(high - low, 100) / 20
        if low > 0:
            factor = 1000 if unit == "kg" else 10
            span = max(low, size / factor), min(high, size * factor)
        else:
            reach = 4 * max(size, 1) if unit == "m/s" and high > 1 else high - low
            span = max(low, -reach), min(high, reach)
        step = None if low > 0 else power_of_ten_below((span[1] - span[0]) / 10)
        if unit == "°":
            span, step = (-180, 180), 5
        elif whole:
            step = power_of_ten_below(size / 10)
        accent = None if ball is None else theme.ball_colour(ball)
        caption, value = labelled(name, unit), self._history.now.values[key]
        return Field(key, caption, value, low, high, change, accent, step, span)

    def _length(self) -> Field:
        scenario = self._history.now
        seconds = scenario.time_scale

        def change(value: float) -> None:
            self._edit(self._history.now.with_length(value))

        caption, span = (
            labelled(self._session.say("lab.length"), scenario.units.time),
            (seconds, 200 * seconds),
        )
        return Field(LENGTH, caption, scenario.duration, SMALLEST, LARGEST, change, span=span)

    def handles(self) -> BallEditor | ParameterHandles:
        """What can be dragged in the view."""
        scenario, editor = self._history.now, self._editor
        if scenario.experiment is None:
            return editor
        return ParameterHandles(lambda: self._history.now, self._edit_world, editor)
