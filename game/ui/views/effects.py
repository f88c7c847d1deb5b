"""Brief, thin marks for what just happened. None is solid, so none looks like a hazard."""

from collections import deque
from dataclasses import dataclass
from math import cos, sin, tau

import pygame

from game.physics.world import Point
from game.ui.graphics import lettering, theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.shapes import stamp
from game.ui.graphics.theme import Colour, mix
from game.ui.views.camera import Camera

_MOST = 10
_JOLT_SECONDS = 0.3
_SHAKE_POINTS = 7


@dataclass
class Burst:
    """A ring that widens and fades, perhaps with rays and a word. `reach` is in world units."""

    place: Point
    colour: Colour
    reach: float
    seconds: float
    rays: int = 0
    text: str = ""
    age: float = 0.0

    def draw(self, pen: Pen, camera: Camera) -> None:
        done = self.age / self.seconds
        x, y = camera.place(*self.place)
        radius = min(self.reach * camera.scale, pen.surface.width) * (1 - 0.8 * (1 - done) ** 3)
        colour = mix(self.colour, theme.FIELD, done)
        if radius > 2:
            pygame.draw.aacircle(pen.surface, colour, (x, y), radius, pen.pixels(1.5))
        for ray in range(self.rays):
            dx, dy = cos(ray * tau / self.rays) * radius, sin(ray * tau / self.rays) * radius
            inner = 1.15 + 0.35 * done
            start, end = (x + dx * inner, y + dy * inner), (x + dx * 1.55, y + dy * 1.55)
            pygame.draw.line(pen.surface, colour, start, end, pen.pixels(1.5))

    def draw_text(self, pen: Pen, camera: Camera) -> None:
        x, y = camera.place(*self.place)
        sprite, _ = lettering.render(self.text, pen.pixels(theme.CONTROL.size), True, self.colour)
        stamp(pen.surface, sprite, x, y - pen.pixels(theme.LINE * (1 + self.age / self.seconds)))


class Effects:
    def __init__(self) -> None:
        self._bursts: deque[Burst] = deque(maxlen=_MOST)
        self._jolt = 0.0

    @property
    def active(self) -> bool:
        return bool(self._bursts) or self._jolt > 0

    def add(self, burst: Burst) -> None:
        self._bursts.append(burst)

    def jolt(self) -> None:
        """Shake the picture and flash its border."""
        self._jolt = _JOLT_SECONDS

    def update(self, dt: float) -> None:
        self._jolt = max(0.0, self._jolt - dt)
        for burst in self._bursts:
            burst.age += dt
        self._bursts = deque((b for b in self._bursts if b.age < b.seconds), _MOST)

    def shaken(self, camera: Camera, pen: Pen) -> Camera:
        if not self._jolt:
            return camera
        size = pen.scale * _SHAKE_POINTS * self._jolt / _JOLT_SECONDS
        dx, dy = size * sin(self._jolt * 90), size * cos(self._jolt * 70)
        return Camera(camera.scale, camera.origin_x + dx, camera.origin_y + dy)

    def draw_under_balls(self, pen: Pen, camera: Camera) -> None:
        for burst in self._bursts:
            burst.draw(pen, camera)

    def draw_over_balls(self, pen: Pen, camera: Camera, rect: pygame.Rect) -> None:
        for burst in self._bursts:
            if burst.text:
                burst.draw_text(pen, camera)
        if self._jolt:
            band = pen.pixels(theme.UNIT / 2)
            for step in range(5):
                colour = mix(theme.OUTSIDE, theme.RED, self._jolt / _JOLT_SECONDS * 0.55**step)
                pygame.draw.rect(pen.surface, colour, rect.inflate((-2 * band * step,) * 2), band)
