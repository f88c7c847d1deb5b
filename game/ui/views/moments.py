"""The effects that each of the rules' events gets."""

from math import cos, sin

from game.physics.world import Point
from game.play.events import (
    ChainChanged,
    GameEvent,
    Grazed,
    Hit,
    NearMiss,
    SparksThrown,
    StageCleared,
    StarExpired,
    StarTaken,
    Threaded,
)
from game.play.score import MAX_CHAIN
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, RED, REWARD, WHITE
from game.ui.views.effects import Caption, Effect, Flare, Rays, Ring, Ripple, StarRing

_FIREWORKS = 7
_FIREWORK_SECONDS = 0.34
"""Which keeps them under three flashes a second."""


def effects_of(event: GameEvent, ship: Point) -> list[Effect]:
    match event:
        case Hit(place):
            return [
                Flare(place, 0.6, RED, 60),
                Ripple(place, 0.8, 330, 26),
                Ring(place, 0.7, RED, 90),
                Ring(place, 0.45, WHITE, 48),
                Rays(place, 0.8, WHITE, 100, 12),
            ]
        case NearMiss(place):
            return [Ring(place, 0.4, WHITE, 20)]
        case Grazed(place):
            between = (place[0] + ship[0]) / 2, (place[1] + ship[1]) / 2
            return [Ring(place, 0.3, REWARD, 15), Rays(between, 0.3, WHITE, 26, 6)]
        case StarTaken(place):
            return [
                Flare(place, 0.4, REWARD, 40),
                StarRing(place, 0.55, REWARD, 46),
                Rays(place, 0.5, REWARD, 52, 6),
                Ripple(place, 0.5, 110, 9),
            ]
        case StarExpired(place):
            return [StarRing(place, 0.35, theme.MUTED, 14)]
        case Threaded(place):
            rings = [Ring(place, 0.5, REWARD, 40 + 30 * k, age=-0.1 * k) for k in range(2)]
            return [*rings, Ripple(place, 0.7, 220, 14)]
        case SparksThrown(place):
            return [Flare(place, 0.4, theme.BULLET, 50)]
        case StageCleared():
            return [Ring(ship, 1.0, theme.ACCENT, 380), Ripple(ship, 1.0, 420, 22)]
    return []


def score_effects(event: GameEvent, ship: Point) -> list[Effect]:
    match event:
        case Hit(place, points=points) if points:
            return [Caption(place, 0.8, RED, f"−{-points}")]
        case NearMiss() | StarTaken() | Threaded() if event.points:
            return [Caption(event.place, 0.8, REWARD, f"+{event.points}")]
        case ChainChanged(multiplier) if multiplier > 1:
            return _chain(ship, multiplier)
    return []


def fireworks(ship: Point) -> list[Effect]:
    """For a victory, when nothing can hit any more."""
    effects: list[Effect] = [StarRing(ship, 1.0, REWARD, 130), Rays(ship, 1.2, REWARD, 240, 18)]
    for index in range(_FIREWORKS):
        place, age = (135 * cos(2.4 * index), 135 * sin(2.4 * index)), -_FIREWORK_SECONDS * index
        colour = (REWARD, theme.ACCENT, WHITE)[index % 3]
        effects += (
            Flare(place, 0.7, colour, 70, age=age),
            Rays(place, 1, colour, 85, 16, age=age),
        )
    return effects


def _chain(ship: Point, multiplier: int) -> list[Effect]:
    colour = theme.CHAIN[multiplier - 1]
    style = theme.HEADING if multiplier == MAX_CHAIN else theme.CONTROL
    effects: list[Effect] = [
        Caption(ship, 0.9, colour, f"×{multiplier}", style, lift=-1.4 * LINE),
        Flare(ship, 0.6, colour, 14 * multiplier),
    ]
    if multiplier == MAX_CHAIN:
        effects += Ripple(ship, 0.9, 360, 18), Ring(ship, 0.7, colour, 150)
    return effects
