"""The title's picture: the pair in a real orbit round the logo, with the ship riding between."""

from math import atan2, sqrt, tau

from game.physics import Ball, Simulation, World
from game.physics.world import State
from game.ui.graphics import theme
from game.ui.graphics.appearance import Appearance
from game.ui.graphics.detail import Detail
from game.ui.graphics.pen import Pen
from game.ui.graphics.theme import Type
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Picture
from game.ui.views.camera import Bounds, Camera
from game.ui.views.gravity import Gravity
from game.ui.views.ships import Ship
from game.ui.views.trails import Trails

BOUNDS = Bounds.about_origin(400, 400)

_FARTHEST, _RADIUS, _MASS = 180.0, 17.0, 2.6e6
_SPEED = 0.96 * sqrt(_MASS / (4 * _FARTHEST))
"""A little under that of a circular orbit, so that the two paths weave."""
_WORLD = World(
    balls=tuple(
        Ball(x=side * _FARTHEST, y=0, vy=side * _SPEED, mass=_MASS, radius=_RADIUS)
        for side in (-1, 1)
    ),
    mutual_gravity=1,
)
_TRAIL_SECONDS = 7.0
_LEAD_IN_STEP = 0.1
LOGO_WIDTH = 226
"""In the world's units, in which neither ball's edge comes within 135 of the middle."""
_GRID_SPACING = 30
_LETTERS = tuple(zip("TWO-BODY", (0.8, 1.35, 1.12, 0.62, 0.95, 1.12, 0.95, 0.85), strict=True))
"""Each with its width."""


class TitleView:
    def __init__(self, appearance: Appearance) -> None:
        self._appearance = appearance
        self._simulation, self._gravity = Simulation(_WORLD, frozen=True), Gravity(_WORLD)
        self._trails = Trails(0.0, _WORLD.start)
        self._orbit_box = Box(0, 0, 1, 1)
        while self._simulation.t < _TRAIL_SECONDS:  # so that it opens with its trails drawn
            self._advance(_LEAD_IN_STEP)

    @property
    def state(self) -> State:
        return self._simulation.state

    def update(self, dt: float) -> bool:
        """Says whether the picture has changed. With reduced motion it stays still."""
        if self._appearance.reduced_motion:
            return False
        self._advance(dt)
        return True

    def _advance(self, dt: float) -> None:
        simulation = self._simulation
        simulation.advance(simulation.t + dt)
        self._trails.extend([(simulation.t, simulation.state)], time_scale=3)

    def picture(self, page: Box, orbit_box: Box) -> Picture:
        """Space fills `page`. The orbit and the logo keep to the largest square in `orbit_box`."""
        self._orbit_box = orbit_box
        return Picture(page, self, (self._simulation.t, orbit_box))

    def draw(self, pen: Pen, box: Box) -> None:
        camera = Camera.showing(BOUNDS, *self._orbit_box)
        places = [camera.place(x, y) for x, y, _, _ in self.state]
        radii = [_RADIUS * camera.scale for _ in places]
        pen.fill_with_sky()
        if self._appearance.governor.detail is Detail.FULL:
            wells = self._gravity.wells(places, 450 * camera.scale)
            pen.grid(box, max(theme.LINE, _GRID_SPACING * camera.scale), 0.2, wells, [])
        self._trails.draw(pen, camera, places, radii, self._simulation.t, _TRAIL_SECONDS)
        self._gravity.draw_haloes(pen, places, radii)
        for index, place in enumerate(places):
            pen.balls(index, [place], radii[index])
        x, y, vx, vy = self.state[0]
        Ship((-0.93 * y, 0.93 * x), atan2(vx, -vy) / tau).draw(pen, camera)
        width = LOGO_WIDTH * camera.scale
        draw_logo(pen, self._orbit_box.centred(width, width / 2))


def draw_logo(pen: Pen, box: Box) -> None:
    """The two Os of TWO-BODY are the two bodies. `box` is twice as wide as it is high."""
    pen.haze(box.inset(-box.w / 4, -box.h / 2), theme.NIGHT, 1)
    first, second = box.top(0.38 * box.h)
    em, bodies = box.w / sum(width for _, width in _LETTERS), iter(theme.BALLS)
    for letter, width in _LETTERS:
        cell, first = first.left(width * em)
        if letter == "O":
            colour = next(bodies)
            pen.glow([cell.centre], 1.1 * em, colour, 0.9)
            pen.circle(cell.centre, 0.47 * em, colour, 0.17 * em)
        else:
            pen.text(letter, cell.inset(-em), Type(1.22 * em, display=True), theme.WHITE)
    pen.haze(second.inset(-box.w / 6, -box.h / 4), theme.ORANGE, 0.4)
    pen.text("DODGE", second.inset(-box.w / 4), Type(0.305 * box.w, display=True), theme.YELLOW)
