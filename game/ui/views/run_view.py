"""A run of any mode, as it is seen."""

from collections.abc import Sequence
from math import atan2, tau

from game.physics.world import Point
from game.play.dodge import Dodge
from game.play.events import GameEvent, StageCleared
from game.play.modes.boss import BOSS
from game.play.results import Measure, Outcome
from game.play.rules import Scoring
from game.play.run import Run
from game.play.score import MAX_CHAIN
from game.play.ship import Steer
from game.ui.graphics import theme
from game.ui.graphics.appearance import Appearance
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Picture
from game.ui.views import boss, moments
from game.ui.views.camera import Bounds, Camera
from game.ui.views.effects import Effect, Ring
from game.ui.views.marks import Mark
from game.ui.views.play_marks import Reticle, SlowedSky
from game.ui.views.ship_view import ShipView
from game.ui.views.ships import GhostShip, turned_toward
from game.ui.views.world_view import WorldView

_RETICLE_SECONDS = 0.5
_SLOWING_SECONDS = 0.15
_DISARMING_SECONDS = 0.8


class RunView:
    """Call `follow` after each tick, and `animate` and then `show` in each frame.

    It only reads the run, and keeps up by itself when a new stage or wave begins.
    """

    def __init__(self, run: Run, appearance: Appearance) -> None:
        self._run = run
        self.world_view = WorldView(run.layout.world, appearance, ring=run.rules.in_ring)
        self._scored = (
            run.challenge.measure is not Measure.TIME and run.rules.scoring is not Scoring.NONE
        )
        self._ghost: GhostShip | None = None
        self._seconds_decided = 0.0
        self._slowness = 0.0
        """From 0 to 1 as the picture of Focus sets in."""
        self._ship_view = ShipView(self.world_view, run.dodge, self._scored)
        self._show_present()

    @property
    def bounds(self) -> Bounds:
        return self.world_view.bounds

    def camera(self, box: Box) -> Camera:
        return self.world_view.camera(box)

    def picture(self, box: Box) -> Picture:
        return self.world_view.picture(box)

    def follow(self, steer: Steer, events: Sequence[GameEvent]) -> None:
        played = self._ship_view.dodge
        self._follow_stage()
        self._ship_view.follow(steer, events)
        if any(isinstance(event, StageCleared) for event in events):
            self.world_view.show_effects(self._celebration(played))

    def _celebration(self, cleared: Dodge) -> list[Effect]:
        is_victory = self._run.outcome is Outcome.VICTORY
        if self._run.challenge.mode is not BOSS:
            return moments.fireworks(cleared.ship) if is_victory else []
        is_still = self.world_view.appearance.reduced_motion
        return boss.defeat(cleared, is_still) if is_victory else boss.end_of_phase(cleared)

    def animate(self, dt: float) -> None:
        is_playing = self._run.outcome is Outcome.PLAYING
        self._seconds_decided = 0.0 if is_playing else self._seconds_decided + dt
        change = dt if is_playing and self._ship_view.steer.slow else -dt
        self._slowness = max(0.0, min(1.0, self._slowness + change / _SLOWING_SECONDS))
        self.world_view.animate(dt)

    def show(
        self,
        share: float,
        ghost: Point | None = None,
        beacon: bool = False,
        marks: Sequence[Mark] = (),
    ) -> None:
        """Show the moment `share` of the way through the last tick. `beacon` rings the ship."""
        self._follow_stage()
        run, outcome = self._run, self._run.outcome
        if outcome is not Outcome.PLAYING:
            share = 1.0
        ship = self._ship_view.between_ticks(share)
        ship.charge = (run.score.chain - 1) / (MAX_CHAIN - 1)
        is_won = outcome.is_won
        shown = [*marks, *self._ghost_at(ghost)]
        if self._slowness:
            shown.insert(0, SlowedSky(ship.place, self._slowness))
        if not is_won and not run.dodge.balls_hollow:
            shown += self._ship_view.surroundings(ship.place)
        if beacon:
            shown.append(Reticle(ship.place, theme.SHIP))
        if run.lives == 0:
            ship.grace = 0
            is_still = self.world_view.appearance.reduced_motion
            arrival = 1 if is_still else min(1, self._seconds_decided / _RETICLE_SECONDS)
            shown.append(Reticle(ship.place, theme.WHITE, arrival))
        bullets = self._ship_view.bullets(share)
        if is_won:
            opacity = 1 - self._seconds_decided / _DISARMING_SECONDS
            bullets = [marks.disarmed(opacity) for marks in bullets if opacity > 0]
        self.world_view.bullets = bullets
        self.world_view.hollow = is_won or run.dodge.balls_hollow
        self.world_view.marks = [*shown, ship]
        self.world_view.touch()

    def _follow_stage(self) -> None:
        dodge, view = self._run.dodge, self.world_view
        if dodge is self._ship_view.dodge:
            return
        for index, (place, ball) in enumerate(zip(view.positions, view.world.balls, strict=True)):
            view.effects.add(Ring(place, 0.5, theme.ball_colour(index), 3 * ball.radius))
        view.change_world(dodge.world)
        view.ring = dodge.in_ring
        heading = self._ship_view.heading
        self._ship_view = ShipView(view, dodge, self._scored)
        self._ship_view.heading = heading
        self._show_present()

    def _show_present(self) -> None:
        dodge = self._run.dodge
        self.world_view.time_scale = dodge.time_scale
        self.world_view.jump(dodge.stretch.t, dodge.state)
        self.world_view.bullets = self._ship_view.bullets(1)

    def _ghost_at(self, place: Point | None) -> list[GhostShip]:
        if place is None:
            return []
        before = self._ghost or GhostShip(place)
        dx, dy, heading = place[0] - before.place[0], place[1] - before.place[1], before.heading
        if dx or dy:
            heading = turned_toward(heading, atan2(dy, dx) / tau)
        self._ghost = GhostShip(place, heading)
        return [self._ghost]
