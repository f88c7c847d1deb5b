"""What part of the world the Lab shows: enough for all seen so far, then zoomed and panned."""

from math import exp

from game.physics import World
from game.physics.world import Point, State
from game.ui.toolkit.box import Box
from game.ui.views.camera import Bounds, Camera, bounds_around

_LEAST_ZOOM, _MOST_ZOOM = 1 / 16, 512.0
_HEADROOM = 0.22
"""Of the size, added where a ball is about to leave, so that the view widens now and then only."""
_ROOM_FOR_ARROWS = 0.05
_EASING_SECONDS = 0.2
_FARTHEST_WALL = 30
"""In sizes of the starting group. A wall beyond that comes into view when a ball nears it."""


class Framing:
    def __init__(self, start: Bounds) -> None:
        self.restart(start)
        self.aspect = 1.0
        """Width over height of the box in which it was last shown."""
        self.fit()

    def restart(self, start: Bounds) -> None:
        self._wanted = self.bounds = start

    def fit(self) -> None:
        self.zoom, self.pan = 1.0, (0.0, 0.0)
        self.followed: int | None = None

    def magnify(self, factor: float) -> None:
        self.zoom = max(_LEAST_ZOOM, min(_MOST_ZOOM, self.zoom * factor))

    def shift(self, dx: float, dy: float) -> None:
        self.pan = self.pan[0] + dx, self.pan[1] + dy

    @property
    def easing(self) -> bool:
        return self.bounds != self._wanted

    def include(self, needed: Bounds) -> None:
        left, bottom, right, top = self._wanted
        width, height = right - left, top - bottom
        needed = _widened(needed, _ROOM_FOR_ARROWS * max(width, height))
        spare_x = max(0.0, height * self.aspect - width) / 2
        spare_y = max(0.0, width / self.aspect - height) / 2
        if not _within(
            needed, Bounds(left - spare_x, bottom - spare_y, right + spare_x, top + spare_y)
        ):
            more_x, more_y = _HEADROOM * width, _HEADROOM * height
            self._wanted = Bounds(
                needed.left - more_x if needed.left < left else left,
                needed.bottom - more_y if needed.bottom < bottom else bottom,
                needed.right + more_x if needed.right > right else right,
                needed.top + more_y if needed.top > top else top,
            )

    def ease(self, dt: float) -> None:
        share = 1 - exp(-dt / _EASING_SECONDS)
        gaps = [wanted - now for now, wanted in zip(self.bounds, self._wanted, strict=True)]
        self.bounds = Bounds(
            *(now + gap * share for now, gap in zip(self.bounds, gaps, strict=True))
        )
        if max(map(abs, gaps)) < 0.002 * self.size:
            self.bounds = self._wanted

    def settle(self) -> None:
        self.bounds = self._wanted

    @property
    def size(self) -> float:
        left, bottom, right, top = self.bounds
        return max(right - left, top - bottom)

    def camera(self, box: Box, shown: State) -> Camera:
        whole = Camera.showing(self.bounds, *box)
        (x, y), scale = whole.world_at(*box.centre), whole.scale * self.zoom
        if self.followed is not None:
            x, y = shown[self.followed][:2]
        x, y = x + self.pan[0], y + self.pan[1]
        return Camera(scale, box.centre[0] - x * scale, box.centre[1] + y * scale)


def _widened(bounds: Bounds, margin: float) -> Bounds:
    left, bottom, right, top = bounds
    return Bounds(left - margin, bottom - margin, right + margin, top + margin)


def _within(inner: Bounds, outer: Bounds) -> bool:
    across = outer.left <= inner.left and inner.right <= outer.right
    return across and outer.bottom <= inner.bottom and inner.top <= outer.top


def starting_bounds(world: World, shown: State, origin: Point) -> Bounds:
    """The balls as `shown`, and the walls, whose origin is seen at `origin`."""
    ox, oy = origin
    if world.box:
        x, y = 0.53 * world.box[0], 0.53 * world.box[1]
        return Bounds(ox - x, oy - y, ox + x, oy + y)
    balls = bounds_around(world, [shown])
    reach = _FARTHEST_WALL * max(balls.right - balls.left, balls.top - balls.bottom)
    # A wall is endless, and its two points may be anywhere on it, unless they are corners.
    ends = [point for wall in world.walls for point in (wall.start, wall.end)]
    points = [point for point in ends if ends.count(point) > 1]
    first = complex(world.balls[0].x, world.balls[0].y)
    for wall in world.walls:
        start, along = complex(*wall.start), complex(*wall.end) - complex(*wall.start)
        nearest = start + along * ((first - start) / along).real
        if world.uniform_gravity or abs(nearest - first) < reach:
            points.append((nearest.real, nearest.imag))
    whole = bounds_around(world, [shown], [(x + ox, y + oy) for x, y in points])
    size = max(whole.right - whole.left, whole.top - whole.bottom)
    return _widened(whole, 1.3 * _ROOM_FOR_ARROWS * size)
