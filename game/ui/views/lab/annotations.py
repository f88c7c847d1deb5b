"""Draws an experiment's geometry."""

from collections.abc import Sequence
from math import cos, degrees, sin

from game.formats.numbers import format_number
from game.lab.annotations import Angle, Annotation, Curve, HeightLine, Sector, Spot, Target
from game.physics.world import Point
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.theme import LINE, UNIT
from game.ui.toolkit.box import Box
from game.ui.views.camera import Camera

_ARC_RADIUS = 6 * UNIT
_ARM = 16 * UNIT


def draw_behind(pen: Pen, box: Box, camera: Camera, annotations: Sequence[Annotation]) -> None:
    for annotation in annotations:
        match annotation:
            case HeightLine(_, y):
                height = camera.place(0, y)[1]
                for step in range(int(box.w / (2 * UNIT)) if box.contains(box.x, height) else 0):
                    pen.fill(Box(box.x + (2 * step + 1) * UNIT, height, UNIT, 1), theme.MUTED, 0.6)
            case Sector(_, points, number):
                colour = theme.VIOLET if number % 2 else theme.GREEN
                pen.polygon([camera.place(*point) for point in points], colour, 0.22)
            case Curve(_, points):
                pen.line([camera.place(*point) for point in points], theme.YELLOW, 1, 0.8)
            case Target(_, place, radius):
                pen.circle(camera.place(*place), radius * camera.scale + 1, theme.YELLOW, 1, 0.8)


def draw_in_front(pen: Pen, box: Box, camera: Camera, annotations: Sequence[Annotation]) -> None:
    for annotation in annotations:
        match annotation:
            case Spot(_, place, label, above):
                x, y = camera.place(*place)
                pen.circle((x, y), UNIT / 3, theme.YELLOW)
                tag = Box(x - LINE / 2, y - 4.5 * UNIT if above else y + 1.5 * UNIT, LINE, 3 * UNIT)
                if tag.overlaps(box):
                    pen.fill(tag, theme.FIELD)
                    pen.text(label, tag, theme.SMALL, theme.YELLOW)
            case Angle():
                _draw_angle(pen, box, camera, annotation)


def _draw_angle(pen: Pen, box: Box, camera: Camera, angle: Angle) -> None:
    x, y = camera.place(*angle.vertex)
    turn = angle.second - angle.first

    def toward(share: float, distance: float) -> Point:
        direction = angle.first + share * turn
        return x + distance * cos(direction), y - distance * sin(direction)

    pen.line([toward(0, _ARM), (x, y), toward(1, _ARM)], theme.YELLOW, 1, 0.7)
    pen.line([toward(step / 16, _ARC_RADIUS) for step in range(17)], theme.YELLOW, 1.5)
    label = Box(*toward(0.5, _ARC_RADIUS + LINE), 0, 0).inset(-1.5 * LINE, -LINE / 2)
    if label.overlaps(box):
        text = f"{format_number(round(abs(degrees(turn)), 1), 4)}°"
        pen.text(text, label, theme.BODY, theme.YELLOW)
