"""Brief signs of what just happened. None is solid, and all lie under the balls.

Places and reaches are in the world's units.
"""

from dataclasses import dataclass, field
from functools import cached_property
from math import cos, sin, tau

from game.physics.world import Point
from game.ui.graphics import icons, theme
from game.ui.graphics.pen import Bend, Pen
from game.ui.graphics.theme import Colour, Type
from game.ui.toolkit.box import Box
from game.ui.views.camera import Camera

_MOST = 24
_MOST_RIPPLES = 3
_SMALL_REACH = 60
_JOLT_SECONDS = 0.4
_SHAKE_POINTS = 7
_UPRIGHT_STAR = [(x, -y) for x, y in (*icons.STAR, icons.STAR[0])]
_GOLDEN_TURN = 0.381966
"""Steps of this share of a turn scatter evenly and never line up."""


@dataclass
class Effect:
    place: Point
    seconds: float
    age: float = field(default=0.0, kw_only=True)
    """Negative until it starts."""

    @property
    def sweeps(self) -> bool:
        """Whether it moves far or fast enough to be left out for reduced motion."""
        return False

    @property
    def done(self) -> float:
        return self.age / self.seconds

    @property
    def spread(self) -> float:
        """From 0 to 1, fast at first."""
        return 1 - (1 - self.done) ** 3

    def draw(self, pen: Pen, camera: Camera, box: Box) -> None:
        raise NotImplementedError


@dataclass
class Ring(Effect):
    colour: Colour
    reach: float

    @property
    def sweeps(self) -> bool:
        return self.reach > _SMALL_REACH

    def draw(self, pen: Pen, camera: Camera, box: Box) -> None:
        radius = min(self.reach * camera.scale, box.w) * (0.2 + 0.8 * self.spread)
        fade = 1 - self.done
        pen.circle(camera.place(*self.place), radius, self.colour, 0.5 + 1.5 * fade, 0.7 * fade)


@dataclass
class StarRing(Ring):
    def draw(self, pen: Pen, camera: Camera, box: Box) -> None:
        size = self.reach * camera.scale * (0.25 + 0.75 * self.spread)
        placing = size, *camera.place(*self.place)
        pen.line(_UPRIGHT_STAR, self.colour, 1.5, 1 - self.done, placing)


@dataclass
class Flare(Effect):
    """A soft light that dies away."""

    colour: Colour
    reach: float

    def draw(self, pen: Pen, camera: Camera, box: Box) -> None:
        radius = min(self.reach * camera.scale, box.w / 4)
        pen.glow([camera.place(*self.place)], radius, self.colour, 0.8 * (1 - self.done) ** 2)


@dataclass
class Rays(Effect):
    """Slivers of light that fly outward. They are lines, since a dot would pass for a spark."""

    colour: Colour
    reach: float
    count: int

    @property
    def sweeps(self) -> bool:
        return True

    def draw(self, pen: Pen, camera: Camera, box: Box) -> None:
        head, done = min(self.reach * camera.scale, box.w) * self.spread, self.done
        placing = head, *camera.place(*self.place)
        width, alpha = min(1.6, 1.1 * camera.scale), 0.85 * (1 - done * done)
        pen.dashes(self._spokes, self.colour, width, alpha, placing, (0.45 + 0.55 * done, 1))

    @cached_property
    def _spokes(self) -> list[Point]:
        """Both ends of each ray's whole way, for a reach of 1."""
        ends: list[Point] = []
        for index in range(self.count):
            angle, speed = tau * _GOLDEN_TURN * index + self.place[0], 1 - 0.5 * index / self.count
            ends += (0, 0), (cos(angle) * speed, -sin(angle) * speed)
        return ends


@dataclass
class Caption(Effect):
    """A figure that floats up from where it was earned."""

    colour: Colour
    text: str
    style: Type = theme.CONTROL
    lift: float = theme.LINE
    """In points above `place`."""

    def draw(self, pen: Pen, camera: Camera, box: Box) -> None:
        x, y = camera.place(*self.place)
        half = 0.4 * self.style.size * len(self.text) + theme.UNIT
        x = max(box.x + half, min(box.x + box.w - half, x))
        y = max(box.y + theme.LINE, y - self.lift - theme.LINE / 2 * self.spread)
        pen.caption(self.text, (x, y), self.style, self.colour, min(1, 2.5 * (1 - self.done)))


@dataclass
class Ripple(Effect):
    """A wave through the grid."""

    reach: float
    height: float

    @property
    def sweeps(self) -> bool:
        return True

    def draw(self, pen: Pen, camera: Camera, box: Box) -> None:
        """It shows only in the grid that it bends."""

    def bend(self, camera: Camera) -> Bend:
        radius, height = self.reach * self.done, self.height * (1 - self.done)
        return (*camera.place(*self.place), radius * camera.scale, height * camera.scale)


class Effects:
    """The effects that are playing in one view."""

    def __init__(self) -> None:
        self._playing: list[Effect] = []
        self._jolt = 0.0

    @property
    def active(self) -> bool:
        return bool(self._playing) or self._jolt > 0

    def add(self, *effects: Effect) -> None:
        """A caption takes the place of the last one at its height, which it might overlap."""
        lifts = [effect.lift for effect in effects if isinstance(effect, Caption)]
        kept = [e for e in self._playing if not (isinstance(e, Caption) and e.lift in lifts)]
        self._playing = [*kept, *effects][-_MOST:]

    def jolt(self) -> None:
        """Shake the picture and redden its border."""
        self._jolt = _JOLT_SECONDS

    def update(self, dt: float) -> None:
        self._jolt = max(0.0, self._jolt - dt)
        for effect in self._playing:
            effect.age += dt
        self._playing = [effect for effect in self._playing if effect.age < effect.seconds]

    def shaken(self, camera: Camera) -> Camera:
        if not self._jolt:
            return camera
        size = _SHAKE_POINTS * (self._jolt / _JOLT_SECONDS) ** 2
        dx, dy = size * sin(self._jolt * 90), size * cos(self._jolt * 70)
        return Camera(camera.scale, camera.origin_x + dx, camera.origin_y + dy)

    def ripples(self, camera: Camera) -> list[Bend]:
        started = [e for e in self._playing if isinstance(e, Ripple) and e.age >= 0]
        return [ripple.bend(camera) for ripple in started[-_MOST_RIPPLES:]]

    def draw(self, pen: Pen, camera: Camera, box: Box) -> None:
        if self._jolt:
            for depth in 1, 2.5, 5:
                for edge in box.top, box.bottom, box.left, box.right:
                    strip = edge(depth * theme.UNIT)[0]
                    pen.fill(strip, theme.RED, 0.6 / depth * self._jolt / _JOLT_SECONDS)
        for effect in self._playing:
            if effect.age >= 0:
                effect.draw(pen, camera, box)
