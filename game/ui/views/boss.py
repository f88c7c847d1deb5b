"""What makes a boss an occasion: its entrance, its phases' cards and gauge, and its end."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, pi, sin, tau

from game.physics.world import Point
from game.play.arena import SIDE
from game.play.dodge import Dodge
from game.ui.graphics import icons, stamps, theme
from game.ui.graphics.pen import Pen
from game.ui.graphics.theme import LINE, ROW, UNIT, Colour
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Look, Widget
from game.ui.views.camera import Camera
from game.ui.views.effects import Effect, Flare, Rays, Ring, Ripple

DANGER = theme.RED
ENTRANCE_SECONDS = 2.9
DRUMS = 0.0, 0.3, 1.2
"""The beats of the entrance's sound: the band opens, then come the epithet and the name."""
CHORD_SECONDS = 1.7
"""When the sound of its defeat resolves."""
DEFEAT_SECONDS = 4.2

_STRIPE = 3 * UNIT


def _eased(seconds: float, length: float) -> float:
    """From 0 to 1 in `length` seconds, fast at first."""
    return 1 - (1 - max(0.0, min(1.0, seconds / length))) ** 3


@dataclass
class Entrance(Widget):
    """Darkens the arena, and names the boss between two rows of warning stripes."""

    name: str
    epithet: str
    age: float
    is_still: bool = False

    def draw(self, pen: Pen, look: Look) -> None:
        opened, epithet, name = (1 if self.is_still else _eased(self.age - at, 0.3) for at in DRUMS)
        whole = self.box.centred(self.box.w, 3.25 * ROW)
        band = whole.centred(whole.w, whole.h * opened)
        with pen.clipped(self.box), pen.faded((ENTRANCE_SECONDS - self.age) / 0.4):
            pen.fill(self.box, theme.NIGHT, 0.35)
            pen.fill(band, theme.NIGHT, 0.85)
            pen.haze(whole, DANGER, 0.35 + 0.45 * name)
            slide = 0 if self.is_still else 40 * self.age
            _draw_stripes(pen, band.top(2 * UNIT)[0], slide)
            _draw_stripes(pen, band.bottom(2 * UNIT)[0], -slide)
            above, below = whole.inset(2 * UNIT, 4 * UNIT).top(1.5 * LINE)
            pen.text(self.epithet, above, theme.CONTROL, theme.MUTED, alpha=epithet)
            below = below._replace(y=below.y - LINE * (1 - name))
            pen.text(self.name, below, theme.BANNER, theme.WHITE, alpha=name)


def _draw_stripes(pen: Pen, row: Box, slide: float) -> None:
    top, foot = row.y, row.y + row.h
    for index in range(-2, int(row.w / (2 * _STRIPE)) + 1):
        x = row.x + 2 * _STRIPE * index + slide % (2 * _STRIPE)
        corners = [(x, foot), (x + row.h, top), (x + row.h + _STRIPE, top), (x + _STRIPE, foot)]
        pen.polygon(corners, DANGER, 0.9)


@dataclass
class PhaseCard(Widget):
    """A phase's name and goal, between lines that shrink until it begins."""

    number: str
    name: str
    goal: str
    left: float

    def draw(self, pen: Pen, look: Look) -> None:
        with pen.faded(6 * self.left):
            pen.fill(self.box, theme.NIGHT, 0.75)
            pen.haze(self.box, DANGER, 0.4)
            for edge in self.box.top(2)[0], self.box.bottom(2)[0]:
                pen.fill(edge.centred(edge.w * self.left, edge.h), DANGER)
            number, rest = self.box.inset(2 * UNIT, UNIT).top(3 * UNIT)
            goal, name = rest.bottom(LINE)
            pen.text(self.number, number, theme.SMALL, theme.MUTED)
            pen.text(self.name, name, theme.FIGURE, theme.WHITE)
            pen.text(self.goal, goal, theme.BODY, theme.REWARD)


@dataclass
class PhaseGauge(Widget):
    """A bar for each phase, which empties as that phase is won."""

    phases: int
    phase: int
    left: float

    def draw(self, pen: Pen, look: Look) -> None:
        for number, cell in enumerate(reversed(self.box.grid(self.phases)), 1):
            bar = cell.inset(2, 0)
            pen.fill(bar, theme.EDGE, 0.6)
            if number > self.phase:
                pen.fill(bar, DANGER, 0.55)
            elif number == self.phase and self.left > 0:
                pen.fill(bar.left(bar.w * self.left)[0], DANGER)


@dataclass
class BossFrame(Widget):
    """Sets its card apart on the map, open or not."""

    def draw(self, pen: Pen, look: Look) -> None:
        pen.haze(self.box, DANGER, 0.45)
        pen.rectangle(self.box, DANGER, 2, 0.9, theme.CORNER)


@dataclass
class StarShower(Effect):
    """Bullets turn to stars, hang for a moment, and stream to `place`, the nearest first."""

    stars: Sequence[Point]
    flies: bool

    def draw(self, pen: Pen, camera: Camera, box: Box) -> None:
        (to_x, to_y), places = self.place, []
        for x, y in self.stars:
            dx, dy = x - to_x, y - to_y
            late = 0.25 + 0.35 * min(1, (dx * dx + dy * dy) ** 0.5 / SIDE)
            flown = max(0.0, (self.done - late) / 0.4) ** 2 if self.flies else 0
            if flown < 1:
                swerve = 0.2 * sin(pi * flown)
                places.append((x - dx * flown - dy * swerve, y - dy * flown + dx * swerve))
        alpha = min(1, 8 * self.done, (8 if self.flies else 3) * (1 - self.done))
        star = stamps.outline(pen.palette, pen.scale, icons.STAR, 7 * camera.scale, theme.REWARD, 1)
        pen.stamp(star, places, alpha, camera)


@dataclass
class Blaze(Effect):
    """A ball swells into a sun with a crown of rays, and burns out."""

    colour: Colour
    radius: float
    turns: bool

    def draw(self, pen: Pen, camera: Camera, box: Box) -> None:
        heat = min(self.age / CHORD_SECONDS, (1 - self.done) / 0.4, 1)
        centre, radius = camera.place(*self.place), self.radius * camera.scale
        pen.glow([centre, centre], min(6 * radius, box.w / 3), self.colour, heat)
        pen.glow([centre, centre], min(2.5 * radius, box.w / 6), theme.WHITE, heat)
        reach = radius + 70 * camera.scale * (heat if self.turns else 1)
        for index in range(16):
            angle = tau * index / 16 + (0.3 * self.age if self.turns else 0)
            ends = reach * (1 - 0.35 * (index % 2)), radius
            ray = [(centre[0] + out * cos(angle), centre[1] + out * sin(angle)) for out in ends]
            pen.ribbon(ray, self.colour, 5 * camera.scale, heat)
        pen.circle(centre, radius, theme.WHITE, alpha=heat)


def arrival(dodge: Dodge) -> list[Effect]:
    """Its balls ring out on each beat."""
    effects: list[Effect] = [Ripple((0, 0), 1.2, 420, 30, age=-DRUMS[-1])]
    for index, (x, y, _, _) in enumerate(dodge.state):
        effects += (Ring((x, y), 0.9, theme.ball_colour(index), 200, age=-at) for at in DRUMS)
    return effects


def end_of_phase(dodge: Dodge) -> list[Effect]:
    return [StarShower(dodge.start, 0.9, _bullets_in_view(dodge), flies=False)]


def defeat(dodge: Dodge, is_still: bool) -> list[Effect]:
    effects: list[Effect] = []
    for index, (ball, (x, y, _, _)) in enumerate(zip(dodge.world.balls, dodge.state, strict=True)):
        colour = theme.ball_colour(index)
        effects += (
            Blaze((x, y), DEFEAT_SECONDS, colour, ball.radius, turns=not is_still),
            Rays((x, y), 1.3, colour, 330, 28, age=-CHORD_SECONDS),
        )
    return [
        *effects,
        Ripple(dodge.ship, 1.3, 460, 34, age=-CHORD_SECONDS),
        Flare(dodge.ship, 1.2, theme.REWARD, 90, age=-CHORD_SECONDS),
        StarShower(dodge.ship, 2.6, _bullets_in_view(dodge), flies=not is_still),
    ]


def _bullets_in_view(dodge: Dodge) -> list[Point]:
    return [(x, y) for x, y in dodge.stretch.bullets.places if max(abs(x), abs(y)) < SIDE / 2]
