"""What the editor draws: stars with their numbers, masses, and its own kinds of control."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.physics.world import Point, State, World
from game.play.ship import SIDE
from game.ui.graphics import icons, theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.theme import LINE, UNIT
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Look, Slider, Widget
from game.ui.views import backdrop
from game.ui.views.camera import Camera
from game.ui.views.marks import Mark

STAR_RADIUS = 12


@dataclass
class NumberedStars(Mark):
    """A level's stars: faint or, with `start`, numbered and joined in their order from there."""

    places: Sequence[Point]
    start: Point | None = None

    def draw(self, pen: Pen, camera: Camera) -> None:
        places = [camera.place(*place) for place in self.places]
        strength = 1.0 if self.start else 0.5
        for place in places:
            pen.outline(icons.STAR, place, STAR_RADIUS * camera.scale, theme.REWARD, 0.4, strength)
        if self.start is None:
            return
        pen.line([camera.place(*self.start), *places], theme.REWARD, 1, 0.22)
        middle = camera.place(0, 0)[1]
        for number, (x, y) in enumerate(places, 1):
            inward = 1 if y < middle else -1  # so that a number stays inside the box
            label = Box(x, y + inward * (STAR_RADIUS * camera.scale + 2.5 * UNIT), 0, 0).inset(
                -LINE / 2
            )
            pen.text(str(number), label, theme.SMALL, theme.REWARD)


@dataclass
class StarPath(Mark):
    """The way that a riding star will go."""

    under_balls = True
    places: Sequence[Point]

    def draw(self, pen: Pen, camera: Camera) -> None:
        pen.line([camera.place(*place) for place in self.places], theme.REWARD, 1.3, 0.6)


class ShipRing(Mark):
    """The edge of where the ship may go in a survival level."""

    under_balls = True

    def draw(self, pen: Pen, camera: Camera) -> None:
        backdrop.draw_ring(pen, camera)


@dataclass
class BirthCircle(Mark):
    """Where the selected bullets are born."""

    under_balls = True
    centre: Point
    radius: float

    def draw(self, pen: Pen, camera: Camera) -> None:
        with pen.clipped(_arena(camera)):
            pen.circle(camera.place(*self.centre), self.radius * camera.scale, theme.BULLET, 1, 0.4)


@dataclass
class LaterBalls(Mark):
    """Where the balls are at the moment of a preview's bullets."""

    world: World
    state: State

    def draw(self, pen: Pen, camera: Camera) -> None:
        for index, (ball, (x, y, _, _)) in enumerate(
            zip(self.world.balls, self.state, strict=True)
        ):
            colour = theme.ball_colour(index)
            pen.circle(camera.place(x, y), ball.radius * camera.scale, colour, alpha=0.4)


@dataclass
class MassHalo(Mark):
    """A disc that grows with a ball's mass, and a knob that slides along `rail` to change it."""

    index: int
    centre: Point
    radius: float
    rail: tuple[Point, Point]
    knob: Point
    caption: str
    number: str

    def draw(self, pen: Pen, camera: Camera) -> None:
        colour, (x, y) = theme.ball_colour(self.index), camera.place(*self.knob)
        arena = _arena(camera)
        with pen.clipped(arena):
            pen.circle(camera.place(*self.centre), self.radius * camera.scale, colour, alpha=0.13)
        pen.line(self.rail, colour, 3, 0.35, camera)
        pen.line([self.rail[0], self.knob], colour, 3, 1, camera)
        pen.icon("plus", Box(*camera.place(*self.rail[1]), 0, 0), 2.5 * UNIT, colour)
        pen.dots([(x, y)], 1.5 * UNIT, theme.WHITE)
        pen.dots([(x, y)], 0.6 * UNIT, colour)
        # The words stand beside the rail, on the side toward the middle of the arena.
        (x0, y0), (x1, y1) = self.rail
        if abs(y1 - y0) > 2 * abs(x1 - x0):
            x += 8 * UNIT if x0 < 0 else -8 * UNIT
        else:
            y += 5 * UNIT if y1 < y0 or (y1 - y0 < 1 and y0 > 0) else -5 * UNIT
        room = arena.inset(7 * UNIT, 3 * UNIT)
        x, y = max(room.x, min(room.x + room.w, x)), max(room.y, min(room.y + room.h, y))
        width = UNIT * (2 + 1.1 * max(len(self.number), 5))
        pen.fill(Box(x, y, 0, 0).inset(-width / 2, -2.7 * UNIT), theme.NIGHT, 0.6)
        pen.caption(self.caption, (x, y - 1.2 * UNIT), theme.SMALL, colour, 1)
        pen.caption(self.number, (x, y + 1.2 * UNIT), theme.SMALL, theme.WHITE, 1)


def _arena(camera: Camera) -> Box:
    return Box(*camera.place(-SIDE / 2, SIDE / 2), SIDE * camera.scale, SIDE * camera.scale)


@dataclass
class CaptionedSlider(Slider):
    """With its name and value above the rail."""

    @property
    def _rail(self) -> Box:
        rail = self.box.centred(self.box.w - 4 * UNIT, UNIT)
        return rail._replace(y=rail.y + 1.5 * UNIT)

    def draw(self, pen: Pen, look: Look) -> None:
        super().draw(pen, look)
        words = self._rail._replace(y=self._rail.y - 4.4 * UNIT, h=3 * UNIT)
        pen.text(self.name, words, theme.SMALL, theme.MUTED, "left")
        pen.text(self.value, words, theme.SMALL, theme.WHITE, "right")


@dataclass
class BallBadge(Widget):
    index: int

    def draw(self, pen: Pen, look: Look) -> None:
        pen.circle(self.box.centre, 2.2 * UNIT, theme.ball_colour(self.index))
        pen.text(str(self.index + 1), self.box, theme.CONTROL, theme.NIGHT)
