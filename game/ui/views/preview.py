"""What a set-up will do, shown while it is edited: the balls' paths, and its bullets in motion."""

from dataclasses import replace
from itertools import combinations
from math import dist, hypot, sqrt

from game.physics.problem import Problem
from game.play.bullets import Volley, centre_of
from game.play.scene import Scene
from game.play.ship import TICKS_PER_SECOND, ticks_in
from game.play.track import Cursor, Dynamics, Stretch, Track
from game.ui.toolkit import pacing
from game.ui.views.bullet_marks import BulletMarks
from game.ui.views.edit_marks import LaterBalls
from game.ui.views.marks import Mark, Paths

GLIMPSE_SECONDS = 3
"""During a drag the bullets are shown as they will be this long after the start."""
LOOP_SECONDS = 8

_PATH_LENGTH = 1100.0
"""About once round the arena."""
_PATH_SECONDS = 3.0, 16.0
_MOST_POINTS = 700
_STRIDES = 10, 6, 5, 4, 3, 2
"""In ticks. Each goes into a second."""
_MOST_TURN = 0.15
"""Radians of its orbit that a bullet may cover in one stride."""
_LOOP_SECONDS_A_FRAME = pacing.PHYSICS_SECONDS / 2


class _Sketch:
    """A track that is read to its end in few ticks, each `stride` times as long as the game's.

    The balls take the same path at any stride. Bullets stray a little from theirs.
    """

    def __init__(self, scene: Scene, seconds: float, stride: int, has_bullets: bool) -> None:
        self.scene, self._stride, self.has_bullets = scene, stride, has_bullets
        volleys = tuple(_hastened(volley, stride) for volley in scene.bullets if has_bullets)
        dynamics = Dynamics(scene.world, scene.time_scale * stride, volleys)
        self._cursor = Cursor(Track(dynamics, has_end=False))
        self._ticks_left = ticks_in(seconds / stride)
        self.points = [(0.0, scene.world.start)]

    @property
    def finished(self) -> bool:
        return self._ticks_left == 0 or len(self.points) >= _MOST_POINTS

    @property
    def end(self) -> Stretch:
        return self._cursor.stretch

    def extend(self) -> bool:
        """Do one slice of work, and say whether that was the last."""
        try:
            if self._cursor.step():
                self.points += self.end.outline
                self._ticks_left -= self.end.ends_tick
        except Problem:
            self._ticks_left = 0
        return self.finished

    def bullets(self) -> BulletMarks:
        return BulletMarks.armed(self.end.bullets.sped_up(1 / self._stride))


def _hastened(volley: Volley, stride: int) -> Volley:
    every, life = (time and time / stride for time in (volley.every, volley.life))
    return replace(volley, start=volley.start / stride, every=every, life=life)


def _bullet_stride(scene: Scene) -> int:
    """The longest that follows the tightest orbit, and keeps the rhythm of a stream."""
    world = scene.world

    def suits(volley: Volley, stride: int) -> bool:
        radius = min(volley.radius, volley.radius + (volley.rows - 1) * volley.spacing)
        rate = sqrt(world.mutual_gravity * centre_of(volley, world, world.start)[0] / radius**3)
        every = ticks_in(volley.every or 0)
        keeps_rhythm = every % stride == 0 or every >= 20 * stride
        return keeps_rhythm and rate * stride * scene.time_scale <= _MOST_TURN * TICKS_PER_SECOND

    return next((s for s in _STRIDES if all(suits(volley, s) for volley in scene.bullets)), 1)


def path_seconds(scene: Scene) -> float:
    """Real seconds of path to show: more for a slow set-up, so that a whole orbit is seen."""
    balls, gravity = scene.world.balls, scene.world.mutual_gravity
    speeds = [hypot(ball.vx, ball.vy) for ball in balls] + [
        sqrt(gravity * (a.mass + b.mass) / dist((a.x, a.y), (b.x, b.y)))
        for a, b in combinations(balls, 2)
    ]
    least, most = _PATH_SECONDS
    return max(least, _PATH_LENGTH / max(max(speeds) * scene.time_scale, _PATH_LENGTH / most))


class Preview:
    """At rest, the bullets fly their first seconds over and over, exactly as they will in play.

    During a drag they stand at one later moment, so that only the drag moves them.
    Each picture of a drag stays until the next is whole, so a slow device shows fewer of them.
    """

    def __init__(self, scene: Scene, is_still: bool) -> None:
        """`is_still` is for reduced motion: the bullets always stand at that later moment."""
        self._is_still = is_still
        self._scene, self.is_dragged = scene, False
        self._shown = self._coming = self._sketch()
        self._restart_loop()

    def follow(self, scene: Scene) -> None:
        """During a drag."""
        is_first = not self.is_dragged
        has_other_balls = len(scene.world.balls) != len(self._scene.world.balls)
        self._scene, self.is_dragged = scene, True
        if is_first or has_other_balls:
            self._coming = self._sketch()
        if has_other_balls:
            self._shown = self._coming

    def rest_on(self, scene: Scene) -> None:
        self._scene, self.is_dragged = scene, False
        self._coming = self._sketch()
        self._restart_loop()

    def _restart_loop(self) -> None:
        self._loop, self._ticks = Cursor.on(Dynamics.of(self._scene), has_end=False), 0.0

    @property
    def is_looping(self) -> bool:
        return bool(self._scene.bullets) and not (self.is_dragged or self._is_still)

    @property
    def is_glimpse(self) -> bool:
        """Whether the bullets shown are those of GLIMPSE_SECONDS from the start."""
        return self._wants_glimpse and self._shown.has_bullets and self._shown.finished

    @property
    def _wants_glimpse(self) -> bool:
        return bool(self._scene.bullets) and not self.is_looping

    def _sketch(self) -> _Sketch:
        scene = self._scene
        if self._wants_glimpse:
            return _Sketch(scene, GLIMPSE_SECONDS, _bullet_stride(scene), has_bullets=True)
        seconds = path_seconds(scene)
        stride = int(seconds if self.is_dragged else seconds / 2)
        return _Sketch(scene, seconds, stride, has_bullets=False)

    def update(self, dt: float) -> bool:
        """Let `dt` seconds pass, and say whether there is more to show."""
        if self._coming.finished and self._coming.scene is not self._scene:
            self._coming = self._sketch()
        coming, changed = self._coming, False
        if not coming.finished:
            is_outdated = not self.is_dragged and self._shown.scene is not coming.scene
            if pacing.work(coming.extend) or is_outdated:
                self._shown = coming
            changed = self._shown is coming
        if self.is_looping:
            self._play(dt)
        return changed or self.is_looping

    def _play(self, dt: float) -> None:
        self._ticks += dt * TICKS_PER_SECOND
        loop = self._loop

        def catch_up() -> bool:
            return loop.stretch.bullets.tick >= self._ticks or not loop.step()

        try:
            pacing.work(catch_up, _LOOP_SECONDS_A_FRAME)
        except Problem:
            self._restart_loop()
        self._ticks = min(self._ticks, loop.stretch.bullets.tick)
        if self._ticks >= ticks_in(LOOP_SECONDS):
            self._restart_loop()

    @property
    def paths(self) -> Paths:
        return Paths(self._shown.points)

    def bullets(self) -> list[Mark]:
        """With a shadow of each ball where it is at their moment."""
        if not self._scene.bullets:
            return []
        if self.is_glimpse:
            shown = self._shown
            return [LaterBalls(shown.scene.world, shown.end.state), shown.bullets()]
        now = self._loop.stretch
        return [
            LaterBalls(self._loop.dynamics.world, now.state),
            BulletMarks.armed(now.bullets, self._ticks - now.bullets.tick),
        ]
