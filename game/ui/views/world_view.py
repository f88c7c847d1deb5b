"""The arena in motion, as it is seen."""

from collections.abc import Sequence

from game.physics import Event, World
from game.physics.world import Point, State
from game.play.arena import SIDE
from game.play.track import Waypoint
from game.ui.graphics import theme
from game.ui.graphics.appearance import Appearance
from game.ui.graphics.detail import Detail
from game.ui.graphics.pen import Pen
from game.ui.graphics.sheet import Sheet
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Picture
from game.ui.views import backdrop, trails
from game.ui.views.camera import Bounds, Camera
from game.ui.views.effects import Effect, Effects, Flare, Rays, Ring, Ripple
from game.ui.views.gravity import Gravity
from game.ui.views.marks import Mark
from game.ui.views.trails import Trails

ARENA = Bounds.about_origin(SIDE + 4, SIDE + 4)
"""The box, and room to draw its walls."""

_GRID_CELLS = 18
_GRID_ALPHA = 0.3
_SECONDS_BETWEEN_BOUNCES = 0.34
"""Bounces of the same balls that come sooner show nothing, so that a rattle does not flicker."""


class WorldView:
    """The balls with their trails and gravity, and whatever `marks` a screen puts among them."""

    bounds = ARENA

    def __init__(self, world: World, appearance: Appearance, ring: bool = False) -> None:
        self.appearance, self.ring = appearance, ring
        self.effects = Effects()
        self.marks: Sequence[Mark] = ()
        self.bullets: Sequence[Mark] = ()
        """They lie over the balls, and under the marks that do."""
        self.time_scale = 1.0
        self.hollow = False
        """Whether the balls are harmless outlines."""
        self._backdrop = Sheet()
        self._frame = 0
        self._clock = 0.0
        self._quiet_until: dict[tuple[int, ...], float] = {}
        self.change_world(world)

    def change_world(self, world: World) -> None:
        """Show `world` from its start. Effects that are playing carry on."""
        self.world, self._gravity = world, Gravity(world)
        self.jump(0.0, world.start)

    def jump(self, t: float, state: State) -> None:
        """Show `state`, with no trail leading to it."""
        self.t, self._trails = t, Trails(t, state)
        self.touch()

    def touch(self) -> None:
        """Have the picture drawn again."""
        self._frame += 1

    def follow(self, path: Sequence[Waypoint], events: Sequence[Event]) -> None:
        """Take in the outline of the balls' latest path, and show its end."""
        self._trails.extend(path, self.time_scale)
        self.t = path[-1][0]
        if self.appearance.governor.detail is not Detail.BARE:
            for event in events[-2:]:
                self._show_bounce(event)

    def _show_bounce(self, event: Event) -> None:
        if self._clock < self._quiet_until.get(event.balls, 0):
            return
        self._quiet_until[event.balls] = self._clock + _SECONDS_BETWEEN_BOUNCES
        place, radius, clash = event.point, event.contact.radius, len(event.balls) > 1
        colour = theme.WHITE if clash else theme.ball_colour(event.balls[0])
        self.effects.add(
            Flare(place, 0.4, colour, 2.5 * radius), Ring(place, 0.45, colour, 2 * radius)
        )
        if clash:
            ripple = Ripple(place, 0.9, 320, 18)
            self.show_effects([ripple, Rays(place, 0.4, colour, 3 * radius, 7)])

    def show_effects(self, effects: Sequence[Effect]) -> None:
        """With reduced motion, only those that keep to a small place."""
        if self.appearance.reduced_motion:
            effects = [effect for effect in effects if not effect.sweeps]
        if effects:
            self.effects.add(*effects)

    def animate(self, dt: float) -> None:
        self._clock += dt
        self.effects.update(dt)
        self.touch()

    @property
    def positions(self) -> list[Point]:
        """Of the balls as they are shown, which may be between two ticks."""
        return self._trails.positions(self.t)

    def camera(self, box: Box) -> Camera:
        return Camera.showing(self.bounds, *box)

    def picture(self, box: Box) -> Picture:
        return Picture(box, self, self._frame)

    def draw(self, pen: Pen, box: Box) -> None:
        if self._backdrop.renew(pen, box, self.ring):
            self._draw_backdrop(self._backdrop.pen, box)
        self._backdrop.show(pen)
        camera = scale, left, top = self.effects.shaken(self.camera(box))
        places = [(left + x * scale, top - y * scale) for x, y in self.positions]
        radii = [ball.radius * scale for ball in self.world.balls]
        self._draw_surroundings(pen, box, camera, places, radii)
        self.effects.draw(pen, camera, box)
        for mark in self.marks:
            if mark.under_balls:
                mark.draw(pen, camera)
        for index, (place, radius) in enumerate(zip(places, radii, strict=True)):
            if self.hollow:
                pen.circle(place, radius, theme.ball_colour(index), 1.5)
            else:
                pen.balls(index, [place], radius, self._gravity.heavy[index])
        for mark in (*self.bullets, *self.marks):
            if not mark.under_balls:
                mark.draw(pen, camera)

    def _draw_backdrop(self, pen: Pen, box: Box) -> None:
        camera = self.camera(box)
        backdrop.draw_field(pen, box.centred(SIDE * camera.scale, SIDE * camera.scale))
        if self.ring:
            backdrop.draw_ring(pen, camera)

    def _draw_surroundings(
        self, pen: Pen, box: Box, camera: Camera, places: list[Point], radii: list[float]
    ) -> None:
        detail, gravity = self.appearance.governor.detail, self._gravity
        size = min(box.w, box.h)
        if detail is Detail.FULL and gravity.attracts:
            wells = [] if self.appearance.reduced_motion else gravity.wells(places, size)
            pen.grid(box, size / _GRID_CELLS, _GRID_ALPHA, wells, self.effects.ripples(camera))
        if not self.hollow:
            gravity.draw_tethers(pen, places, radii, size)
        # An orbit is read from its trail, so even the slowest device keeps half of it.
        seconds = trails.SECONDS / 2 if detail is Detail.BARE else trails.SECONDS
        self._trails.draw(pen, camera, places, radii, self.t, seconds * self.time_scale)
        if detail is not Detail.BARE and not self.hollow:
            gravity.draw_haloes(pen, places, radii)
