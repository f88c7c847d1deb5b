"""How far the editor lets each quantity go."""

from dataclasses import dataclass
from math import floor, log10

from game.physics import World
from game.physics.validity import LARGEST, MAX_BALLS, SMALLEST
from game.play import arena
from game.play import limits as level_limits
from game.play.scene import Scene

Range = tuple[float, float]


@dataclass(frozen=True, kw_only=True)
class Limits:
    ranges: dict[str, Range]
    """What may be typed, for each of a ball's fields."""
    spans: dict[str, Range]
    """What a slider covers."""
    grid: float
    """Dragged and new balls stand at multiples of this."""
    speed_grid: float
    least_balls: int
    most_balls: int

    def step(self, name: str) -> float | None:
        """Of the keypad's + and −. Masses go by factors instead."""
        if name == "mass":
            return None
        low, high = self.spans[name]
        return power_of_ten_below((high - low) / 20)

    @classmethod
    def around(cls, world: World, size: float, speed: float) -> "Limits":
        """For a free world in any units, about `size` across, where `speed` is brisk."""
        masses, radii = [b.mass for b in world.balls if b.mass], [b.radius for b in world.balls]
        xs, ys = [b.x for b in world.balls], [b.y for b in world.balls]
        signed = -LARGEST, LARGEST
        return cls(
            ranges=dict.fromkeys(("x", "y", "vx", "vy"), signed)
            | {"mass": (0.0, LARGEST), "radius": (SMALLEST, LARGEST)},
            spans={
                "x": (min(xs) - size / 2, max(xs) + size / 2),
                "y": (min(ys) - size / 2, max(ys) + size / 2),
                "vx": (-2 * speed, 2 * speed),
                "vy": (-2 * speed, 2 * speed),
                "mass": (min(masses) / 100, max(masses) * 100),
                "radius": (min(radii) / 10, max(radii) * 10),
            },
            grid=power_of_ten_below(size / 100),
            speed_grid=power_of_ten_below(speed / 20),
            least_balls=1,
            most_balls=MAX_BALLS,
        )


_HALF = arena.SIDE / 2
_ARENA_RANGES = arena.RANGES | {"x": (-_HALF, _HALF), "y": (-_HALF, _HALF), "radius": (4.0, 80.0)}

_SMOOTH_MASSES = 1e4, 3e7
"""At `time_scale` 1. Their ratio squeezes out under 200 collisions, which take a frame or two."""
_SMOOTH_SPEED = 400.0


def arena_limits(time_scale: float) -> Limits:
    """Sliders span what plays smoothly at this speed. What may be typed is the same at any."""
    # A set-up looks the same at half the speed with twice the velocities and four times the masses.
    time_scale = clamped(time_scale, (arena.TIME_SCALES[0], arena.TIME_SCALES[-1]))
    least, most = (
        clamped(significant(mass / time_scale**2, 1), _ARENA_RANGES["mass"])
        for mass in _SMOOTH_MASSES
    )
    speed = min(significant(_SMOOTH_SPEED / time_scale, 1), _ARENA_RANGES["vx"][1])
    return Limits(
        ranges=_ARENA_RANGES,
        spans=_ARENA_RANGES | {"mass": (least, most), "vx": (-speed, speed), "vy": (-speed, speed)},
        grid=1.0,
        speed_grid=power_of_ten_below(speed / 100),
        least_balls=level_limits.MIN_BALLS,
        most_balls=level_limits.MAX_BALLS,
    )


def fits_editor(scene: Scene) -> bool:
    """Whether Observe and Custom can show and change `scene`. Any other is for the Lab."""
    try:
        level_limits.check_layout(scene)
    except level_limits.UnplayableError:
        return False
    return not scene.is_for_lab


def is_simple(scene: Scene) -> bool:
    """Whether it is just two balls, with or without bullets."""
    return len(scene.world.balls) == 2 and not scene.stars and not scene.is_level


def is_set_up(scene: Scene) -> bool:
    """Whether `scene` is one that Observe and Custom could have made."""
    return (
        fits_editor(scene)
        and scene.world.mutual_gravity == 1
        and all(
            low <= getattr(ball, name) <= high
            for ball in scene.world.balls
            for name, (low, high) in _ARENA_RANGES.items()
        )
    )


def power_of_ten_below(value: float) -> float:
    return float(f"1e{floor(log10(value))}")


def snapped(value: float, grid: float) -> float:
    """The nearest multiple of `grid`, without the stray last digits of a product."""
    return significant(round(value / grid) * grid, 15)


def significant(value: float, digits: int) -> float:
    return float(f"{value:.{digits}g}") + 0.0


def clamped(value: float, limits: Range) -> float:
    return max(limits[0], min(limits[1], value))
