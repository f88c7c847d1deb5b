"""The names of a scene's units, and of those that follow from them."""

from math import isclose
from typing import NamedTuple

from game.play.scene import Scene

_G_IN_SI = 6.674e-11


class Units(NamedTuple):
    """A unit is empty if it is not named, or if it follows from one that is not."""

    length: str = ""
    mass: str = ""
    time: str = ""

    @property
    def velocity(self) -> str:
        return f"{self.length}/{self.time}" if self.length and self.time else ""

    @property
    def acceleration(self) -> str:
        return self.velocity and f"{self.velocity}²"

    @property
    def momentum(self) -> str:
        return f"{self.mass}·{self.velocity}" if all(self) else ""

    @property
    def angular_momentum(self) -> str:
        return f"{self.mass}·{self.length}²/{self.time}" if all(self) else ""

    @property
    def energy(self) -> str:
        return "J" if self == SI else self.angular_momentum and f"{self.angular_momentum}²"

    @property
    def gravitation(self) -> str:
        """That of G."""
        return f"{self.length}³/({self.mass}·{self.time}²)" if all(self) else ""


SI = Units("m", "kg", "s")


def units_of(scene: Scene) -> Units:
    """A scene that names none has none, unless its G is the one that holds in SI units."""
    if not any(scene.units) and isclose(scene.world.mutual_gravity, _G_IN_SI, rel_tol=1e-3):
        return SI
    return Units(*scene.units)


def with_unit(number: str, unit: str) -> str:
    """Such as "2 kg" or "45°"."""
    return number + unit if unit in ("", "°") else f"{number} {unit}"


def labelled(name: str, unit: str) -> str:
    """Such as "Energy (J)"."""
    return f"{name} ({unit})" if unit else name
