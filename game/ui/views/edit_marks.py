"""What the editor draws: stars with their numbers, and a ball on its button."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.physics.world import Point
from game.ui.graphics import icons, theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.theme import LINE, UNIT
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Look, Widget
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


@dataclass
class BallBadge(Widget):
    index: int

    def draw(self, pen: Pen, look: Look) -> None:
        pen.circle(self.box.centre, 2.2 * UNIT, theme.ball_colour(self.index))
        pen.text(str(self.index + 1), self.box, theme.CONTROL, theme.NIGHT)
