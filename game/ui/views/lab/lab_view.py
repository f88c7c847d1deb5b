"""The picture of a Lab run at the playhead."""

from collections.abc import Sequence
from dataclasses import replace
from math import hypot, pi

from game.formats.codes import ViewSettings
from game.lab.annotations import Annotation
from game.lab.charts import HISTOGRAM
from game.lab.playhead import Playhead, samples_until
from game.lab.sampling import Sample
from game.lab.scenario import Scenario
from game.lab.space import Viewpoint, plus
from game.physics.world import Point, State
from game.ui.graphics import theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.sheet import Sheet
from game.ui.graphics.theme import UNIT
from game.ui.toolkit.box import Box
from game.ui.toolkit.strings import Say
from game.ui.toolkit.widgets import Picture
from game.ui.views.camera import Bounds, Camera, bounds_around
from game.ui.views.lab import annotations, room, vectors
from game.ui.views.lab.balls import Balls
from game.ui.views.lab.energy_bars import EnergyBars
from game.ui.views.lab.framing import Framing, starting_bounds
from game.ui.views.marks import Mark, twins

_EXTRAS = {"trails", "grid", "centre", "energy", "polar"}
_MOST_ARROWS = 64
_SHORTEST_FORCE = 1.5 * UNIT
"""So that a faint pull still shows its direction."""
_POINTS_IN_A_MOVING_TRAIL = 240


class LabView:
    """`overlays` names the extras: a kind of arrow, "trails", "grid", "centre" and "energy".

    It also holds "polar" if vectors are to be read as sizes and angles.
    """

    def __init__(
        self, scenario: Scenario, playhead: Playhead, say: Say, settings: ViewSettings | None = None
    ) -> None:
        self._say = say
        self.overlays = set(scenario.experiment.overlays if scenario.experiment else ["velocity"])
        self.handles: Sequence[Mark] = ()
        """The editor's marks, which take the arrows' place."""
        self.held = False
        """Whether a drag is moving the view."""
        self._sheet, self._trail_end, self._frame = Sheet(), 0, 0
        self.viewpoint = Viewpoint(scenario.world, scenario.space)
        self.framing = Framing(Bounds.about_origin(1, 1))
        if settings:
            self._apply(settings)
        self.show(scenario, playhead)
        self.reframe()

    def settings(self) -> ViewSettings:
        """Those that belong to the picture."""
        framing, viewpoint = self.framing, self.viewpoint
        options = self.overlays | {"from_centre"} if viewpoint.from_centre else self.overlays
        return ViewSettings(
            options=tuple(sorted(options)),
            followed=0 if framing.followed is None else framing.followed + 1,
            zoom=framing.zoom,
            pan_x=framing.pan[0],
            pan_y=framing.pan[1],
            yaw=viewpoint.yaw - Viewpoint.yaw,
            pitch=viewpoint.pitch - Viewpoint.pitch,
        )

    def _apply(self, settings: ViewSettings) -> None:
        options = set(settings.options)
        kinds = [kind for kind in vectors.KINDS if kind in options]
        self.overlays = options & _EXTRAS | set(kinds[:1])
        self.viewpoint = replace(self.viewpoint, from_centre="from_centre" in options)
        self.turn(settings.yaw, settings.pitch)
        self.framing.magnify(settings.zoom)
        self.framing.shift(settings.pan_x, settings.pan_y)
        self.framing.followed = int(settings.followed) - 1 if settings.followed >= 1 else None

    def show(self, scenario: Scenario, playhead: Playhead) -> None:
        """Another run in the same frame, so that nothing moves under a finger that is editing."""
        self._world, self._playhead, self._framed = scenario.world, playhead, 1
        self._is_gas = HISTOGRAM in scenario.charts
        self._bars = EnergyBars(scenario.world, scenario.space, scenario.units.energy, self._say)
        self._units = scenario.units
        self.annotations: Sequence[Annotation] = ()
        self.viewpoint = replace(self.viewpoint, world=scenario.world, space=scenario.space)
        if (self.framing.followed or 0) >= len(scenario.world.balls):
            self.framing.followed = None
        self._sheet.clear()
        self.update(0)

    def reframe(self) -> None:
        start, self._framed = self._playhead.timeline.samples[0], 1
        if self.viewpoint.is_3d:
            self.framing.restart(self._needed([start]))
        else:
            shown = self.viewpoint.state(0, start.state)
            self.framing.restart(starting_bounds(self._world, shown, self._origin(start)))
        self.update(0)
        self.framing.settle()

    def look_from_centre(self, from_centre: bool) -> None:
        self.viewpoint = replace(self.viewpoint, from_centre=from_centre)
        self.reframe()

    def turn(self, yaw: float, pitch: float) -> None:
        old = self.viewpoint
        tilt = max(-pi / 2, min(pi / 2, old.pitch + pitch))
        self.viewpoint = replace(old, yaw=old.yaw + yaw, pitch=tilt)
        self.touch()

    def touch(self) -> None:
        """Have the picture drawn again."""
        self._frame += 1

    def update(self, dt: float) -> None:
        """Take in the playhead's place."""
        samples, now = self._playhead.timeline.samples, self._playhead.now
        self._trail = samples_until(samples, now.t, now.impulses)
        if self._trail > self._framed and (self.viewpoint.from_centre or not self._world.box):
            fresh = samples[self._framed : self._trail]
            self.framing.include(self._needed([*fresh[:: 1 + len(fresh) // 100], now]))
            self._framed = self._trail
        self.framing.ease(dt)
        self.shown = self.viewpoint.state(now.t, now.state)
        self.touch()

    def _needed(self, samples: list[Sample]) -> Bounds:
        viewpoint = self.viewpoint
        if not viewpoint.is_3d:
            return bounds_around(self._world, [viewpoint.state(s.t, s.state) for s in samples])
        # A ball about the origin, which looks the same from every side.
        reach = max(hypot(*place) for s in samples for place in viewpoint.places(s.t, s.state))
        side = 2 * (reach + max(ball.radius for ball in self._world.balls))
        return Bounds.about_origin(side, side)

    def _origin(self, sample: Sample) -> Point:
        return self.viewpoint.flatten(self.viewpoint.origin(sample.t, sample.state))

    def camera(self, box: Box) -> Camera:
        return self.framing.camera(box, self.shown)

    def picture(self, box: Box) -> Picture:
        self.framing.aspect = box.w / box.h
        return Picture(box, self, self._frame)

    def draw(self, pen: Pen, box: Box) -> None:
        now, camera = self._playhead.now, self.camera(box)
        room_camera = Camera(camera.scale, *camera.place(*self._origin(now)))
        happened = [note for note in self.annotations if self._has_happened(note.t)]
        self._draw_sheet(pen, box, camera, room_camera, happened)
        balls = Balls(pen, camera, self.viewpoint, now, self.shown)
        with pen.clipped(box):
            balls.draw(by_speed=self._is_gas)
            for twin in twins(self._world, now.twin) if now.twin and now.t else ():
                twin.draw(pen, room_camera)
            if not self.viewpoint.from_centre:
                annotations.draw_in_front(pen, box, camera, happened)
            for handle in self.handles:
                handle.draw(pen, camera)
            if not self.handles and len(self.shown) <= _MOST_ARROWS:
                self._draw_arrows(balls, min(box.h, box.w / 1.5) / 5, camera)
            gap = 2 * UNIT if self.handles else UNIT
            balls.draw_labels(box, gap, self._units.mass if now.t == 0 else None)
            if "centre" in self.overlays:
                balls.draw_centre()
            if "energy" in self.overlays:
                self._bars.draw(pen, box, now.state)
        pen.rectangle(box, theme.RAISED, 1)

    def _has_happened(self, t: float) -> bool:
        return t <= self._playhead.t and self._playhead.has_seen(t)

    def _draw_sheet(
        self, pen: Pen, box: Box, camera: Camera, room_camera: Camera, notes: list[Annotation]
    ) -> None:
        """What changes seldom, and the trails, which only grow."""
        viewpoint, now, sheet = self.viewpoint, self._playhead.now, self._sheet
        has_trails, has_grid = "trails" in self.overlays, "grid" in self.overlays
        has_room = bool(self._world.all_walls or has_grid or viewpoint.is_3d)
        moving = self.held or self.framing.easing or self.framing.followed is not None
        if self._trail < self._trail_end and has_trails:
            sheet.clear()
        key = camera, has_room and room_camera, viewpoint, has_trails, has_grid, len(notes), moving
        if sheet.renew(pen, box, key):
            self._trail_end = 0
            sheet.pen.fill(box, theme.FIELD)
            if viewpoint.is_3d:
                room.draw_floor(sheet.pen, camera, viewpoint, viewpoint.origin(now.t, now.state))
            elif has_grid:
                room.draw_grid(sheet.pen, box, room_camera)
            room.draw_walls(sheet.pen, box, room_camera, self._world)
            if not viewpoint.from_centre:
                annotations.draw_behind(sheet.pen, box, camera, notes)
            room.draw_scale(sheet.pen, box, camera, self._units.length)
        if has_trails:
            fresh = self._playhead.timeline.samples[max(0, self._trail_end - 1) : self._trail]
            stride = 1 + len(fresh) // _POINTS_IN_A_MOVING_TRAIL if moving else 1
            self._draw_trails(sheet.pen, camera, [*fresh[:-1:stride], *fresh[-1:]])
            self._trail_end = self._trail
        sheet.show(pen)

    def _draw_trails(self, pen: Pen, camera: Camera, samples: list[Sample]) -> None:
        states: list[State] = [self.viewpoint.state(sample.t, sample.state) for sample in samples]
        for ball in range(1 if self._is_gas else min(len(self.shown), _MOST_ARROWS)):
            colour = pen.mix(theme.FIELD, theme.ball_colour(ball), 0.7)
            pen.line([camera.place(*state[ball][:2]) for state in states], colour, 1.4)

    def _draw_arrows(self, balls: Balls, length: float, camera: Camera) -> None:
        world, viewpoint = self._world, self.viewpoint
        hits = self._playhead.latest_collision() if self._playhead.at_collision else []
        balls.draw_rings({ball for hit in hits for ball in hit.balls})
        for kind in self.overlays.intersection(vectors.KINDS):
            start = viewpoint.state(0, world.start)
            usual = vectors.usual_size(kind, world, start, self.framing.size)
            arrows = vectors.vectors(kind, world, self.shown)
            if kind == "force":
                length = min(length, camera.scale * vectors.room_for_forces(world))
            scale = vectors.scale(arrows, usual, length)
            balls.draw_arrows(arrows, scale, shortest=_SHORTEST_FORCE if kind == "force" else 0)
            for hit in hits[:1] if kind == "momentum" else ():
                before = vectors.vectors(kind, world, viewpoint.state(hit.t, hit.before))
                impulses = [plus(new, old, -1) for old, new in zip(before, arrows, strict=True)]
                balls.draw_arrows(impulses, scale, theme.YELLOW)
