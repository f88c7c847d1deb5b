"""Where the balls have just been, which also says where they are between two ticks."""

from collections import deque
from collections.abc import Sequence
from itertools import pairwise
from math import hypot

import pygame

from game.physics import Event
from game.physics.world import Point, State
from game.play.dodge import Waypoint
from game.ui.graphics import theme
from game.ui.graphics.theme import mix
from game.ui.views.camera import Camera

SECONDS = 0.55
STEPS_TO_A_POINT = 48
_FEWEST_SEGMENTS, _MOST_SEGMENTS = 10, 20
_VIEW_POINTS_TO_A_SEGMENT = 36
_MOST_POINTS = 64
_MOST_BOUNCES_AT_ONCE = 8
_SHADES = 24
_COLOURS = [
    [mix(theme.FIELD, colour, 0.46 * (shade / _SHADES) ** 1.3) for shade in range(_SHADES + 1)]
    for colour in theme.BALLS
]


def thinned(path: Sequence[Waypoint], events: Sequence[Event], stride: int) -> list[Waypoint]:
    """Few enough points to draw, keeping the corners and the end."""
    corners = [(event.t, event.before) for event in events[-_MOST_BOUNCES_AT_ONCE:]]
    return sorted([*path[::-stride], *corners], key=lambda waypoint: waypoint[0])


def segments_for(view_size: float) -> int:
    """Segments are costly to draw, so a small view, where each is shorter, gets fewer."""
    return max(_FEWEST_SEGMENTS, min(_MOST_SEGMENTS, int(view_size / _VIEW_POINTS_TO_A_SEGMENT)))


class Trails:
    def __init__(self, t: float, state: State) -> None:
        self._points: deque[Waypoint] = deque([(t, state)], _MOST_POINTS)
        self._joints = self._points.copy()
        """The points that the ribbons bend at, which can be fewer."""

    def extend(self, points: Sequence[Waypoint], time_scale: float, segments: int) -> None:
        """More than one point at a time means a bounce or a tight curve, so all are joints."""
        spacing = 0.0 if points[1:] else SECONDS * time_scale / segments
        for point in points:
            if point[0] > self._points[-1][0]:
                self._points.append(point)
            if point[0] > self._joints[-1][0] + spacing:
                self._joints.append(point)

    def positions(self, t: float) -> list[Point]:
        later_t, later = self._points[-1]
        for earlier_t, earlier in reversed(self._points):
            if earlier_t < t <= later_t:
                share = (t - earlier_t) / (later_t - earlier_t)
                return [
                    (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
                    for a, b in zip(earlier, later, strict=True)
                ]
            if earlier_t <= t:
                return [(x, y) for x, y, _, _ in earlier]
            later_t, later = earlier_t, earlier
        return [(x, y) for x, y, _, _ in later]

    def draw(
        self,
        surface: pygame.Surface,
        camera: Camera,
        heads: Sequence[tuple[Point, float]],
        span: tuple[float, float],
        smooth: bool,
    ) -> None:
        """Ribbons over the times in `span`, to each ball's place and radius in pixels."""
        since, now = max(span[0], self._joints[0][0]), span[1]
        if now <= since:
            return
        aged = [((t - since) / (now - since), s) for t, s in self._joints if since <= t < now]
        scale, origin_x, origin_y = camera
        for index, (head, radius) in enumerate(heads):
            spine = [
                (origin_x + state[index][0] * scale, origin_y - state[index][1] * scale, youth)
                for youth, state in aged
            ]
            _ribbon(surface, [*spine, (*head, 1.0)], index, radius * 0.5, smooth)


def _ribbon(
    surface: pygame.Surface,
    spine: list[tuple[float, float, float]],
    ball: int,
    half_width: float,
    smooth: bool,
) -> None:
    colours = _COLOURS[ball % len(_COLOURS)]
    polygon, line, circle = pygame.draw.polygon, pygame.draw.aaline, pygame.draw.circle
    last_nx = last_ny = 0.0
    for (x0, y0, youth0), (x1, y1, youth1) in pairwise(spine):
        if not (length := hypot(x1 - x0, y1 - y0)):
            continue
        nx, ny = (y0 - y1) / length, (x1 - x0) / length
        w0, w1, colour = half_width * youth0, half_width * youth1, colours[int(youth1 * _SHADES)]
        if nx * last_nx + ny * last_ny < 0.9:  # a bounce: round the corner, and start afresh
            circle(surface, colour, (x0, y0), w0)
            last_nx, last_ny = nx, ny
        a, b = (x0 + last_nx * w0, y0 + last_ny * w0), (x1 + nx * w1, y1 + ny * w1)
        c, d = (x1 - nx * w1, y1 - ny * w1), (x0 - last_nx * w0, y0 - last_ny * w0)
        polygon(surface, colour, (a, b, c, d))
        if smooth and youth1 > 0.35:  # the faint end has no edge to speak of
            line(surface, colour, a, b)
            line(surface, colour, c, d)
        last_nx, last_ny = nx, ny
