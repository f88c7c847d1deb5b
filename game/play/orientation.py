"""Quarter turns and mirrors, which make eight layouts of one."""

from dataclasses import replace
from typing import NamedTuple

from game.physics import Ball
from game.physics.world import Point
from game.play.bullets import Volley
from game.play.scene import Scene
from game.play.ship import Steer
from game.play.stars import FixedStar, RidingStar, Star


class Orientation(NamedTuple):
    """A mirror that swaps left and right, or none, and then quarter turns anticlockwise."""

    mirrored: bool
    turns: int

    def point(self, x: float, y: float) -> Point:
        if self.mirrored:
            x = -x
        for _ in range(self.turns):
            x, y = -y, x
        return x + 0.0, y + 0.0  # a replay does not keep the sign of a zero

    @property
    def axes(self) -> tuple[Point, Point]:
        return self.point(1.0, 0.0), self.point(0.0, 1.0)

    def layout(self, scene: Scene) -> Scene:
        """For a scene that keeps to `limits`. Its route is turned with it."""
        steers = {steer: self._steer(steer) for steer in set(scene.route)}
        return replace(
            scene,
            world=replace(scene.world, balls=tuple(map(self._ball, scene.world.balls))),
            ship_start=scene.ship_start and self.point(*scene.ship_start),
            stars=tuple(map(self._star, scene.stars)),
            bullets=tuple(map(self._volley, scene.bullets)),
            route=tuple(steers[steer] for steer in scene.route),
        )

    def _ball(self, ball: Ball) -> Ball:
        (x, y), (vx, vy) = self.point(ball.x, ball.y), self.point(ball.vx, ball.vy)
        return replace(ball, x=x, y=y, vx=vx, vy=vy)

    def _star(self, star: Star) -> Star:
        if isinstance(star, RidingStar):
            return replace(star, across=0.0 - star.across) if self.mirrored else star
        return FixedStar(*self.point(star.x, star.y))

    def _volley(self, volley: Volley) -> Volley:
        """The rule for gaps is not its own mirror image, so each bullet is turned at its birth."""
        x_axis, y_axis = volley.axes
        return replace(volley, axes=(self.point(*x_axis), self.point(*y_axis)))

    def _steer(self, steer: Steer) -> Steer:
        x, y = self.point(steer.x, steer.y)
        return steer._replace(x=int(x), y=int(y))


ORIENTATIONS = tuple(
    Orientation(mirrored, turns) for mirrored in (False, True) for turns in range(4)
)
"""The first changes nothing."""
