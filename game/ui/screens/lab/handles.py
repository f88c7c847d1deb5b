"""The balls and arrows of an experiment that can be dragged, since a parameter stands for them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.editing.limits import snapped
from game.lab.scenario import Scenario
from game.physics import World, WorldError
from game.physics.world import Point
from game.ui.graphics import theme
from game.ui.graphics.theme import UNIT
from game.ui.screens.editor.ball_editor import BallEditor
from game.ui.screens.editor.dragging import Grip
from game.ui.views.marks import Arrow, Hoop, Mark


class ParameterHandles:
    def __init__(
        self, scenario: Callable[[], Scenario], edit: Callable[[World], object], like: BallEditor
    ) -> None:
        """The arrows' scale and the grid are those of the editor `like`."""
        self._scenario, self._edit = scenario, edit
        self._arrows, self._limits = like.arrows, like.limits

    def _draggable(self) -> list[tuple[int, bool]]:
        """Each ball, and whether it is the arrow that is meant."""
        experiment = self._scenario().experiment
        parameters = experiment.parameters() if experiment else []
        dragged = ((p.ball, p.dragged) for p in parameters if p.dragged)
        return sorted({(ball, "v" in field) for ball, field in dragged if ball is not None})

    def marks(self) -> list[Mark]:
        marks: list[Mark] = []
        for index, by_arrow in self._draggable():
            ball = self._scenario().world.balls[index]
            if by_arrow:
                start, tip = self._arrows.ends(ball)
                marks.append(Arrow(start, tip, theme.ball_colour(index), tip))
            else:
                marks.append(Hoop((ball.x, ball.y), ball.radius, theme.WHITE, 1.5 * UNIT))
        return marks

    def grips(self) -> Iterator[Grip]:
        for index, by_arrow in self._draggable():
            ball = self._scenario().world.balls[index]
            place = self._arrows.ends(ball)[1] if by_arrow else (ball.x, ball.y)
            move = partial(self._drag, index, by_arrow)
            yield Grip(place, place, 0 if by_arrow else ball.radius, lambda: None, move)

    def _drag(self, index: int, by_arrow: bool, point: Point) -> None:
        world = self._scenario().world
        balls = list(world.balls)
        if by_arrow:
            velocity = self._arrows.velocity(balls[index], point)
            vx, vy = (snapped(part, self._limits.speed_grid) for part in velocity)
            balls[index] = replace(balls[index], vx=vx, vy=vy)
        else:
            x, y = (snapped(part, self._limits.grid) for part in point)
            balls[index] = replace(balls[index], x=x, y=y)
        with suppress(WorldError):  # the ball waits where it last fitted
            self._edit(replace(world, balls=tuple(balls)))
