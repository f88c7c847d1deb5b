"""Which control the keyboard or gamepad is on."""

from collections.abc import Sequence

from game.ui.toolkit.actions import Action
from game.ui.toolkit.widgets import Button, Control, Slider


class Focus:
    def __init__(self) -> None:
        self.id: str | None = None

    def control(self, controls: Sequence[Control]) -> Control | None:
        return next((control for control in controls if control.id == self.id), None)

    def cycle(self, controls: Sequence[Control], step: int) -> None:
        if ids := [control.id for control in _reachable(controls)]:
            if self.id in ids:
                self.id = ids[(ids.index(self.id) + step) % len(ids)]
            else:
                self.id = ids[0] if step > 0 else ids[-1]

    def move(self, controls: Sequence[Control], dx: int, dy: int) -> None:
        """To the nearest control that way (y up), starting from the one that Enter would press."""
        reachable = _reachable(controls)
        here = self.control(reachable) or shortcut(reachable, Action.CONFIRM)
        if here is None:
            self.cycle(controls, 1)
        elif isinstance(here, Slider) and dx:
            here.nudge(dx)
        else:
            ahead = [(cost, c.id) for c in reachable if (cost := _distance(here, c, dx, -dy))]
            self.id = min(ahead, key=lambda pair: pair[0])[1] if ahead else here.id


def shortcut(controls: Sequence[Control], action: Action) -> Button | None:
    return next((c for c in controls if isinstance(c, Button) and action in c.shortcuts), None)


def _reachable(controls: Sequence[Control]) -> list[Control]:
    return [c for c in controls if isinstance(c, Slider) or (isinstance(c, Button) and not c.holds)]


def _distance(here: Control, there: Control, dx: int, dy: int) -> float | None:
    """From edge to edge, with sideways distance counting more. None if `there` is not that way."""
    a, b = here.box, there.box
    apart_x, apart_y = b.centre[0] - a.centre[0], b.centre[1] - a.centre[1]
    gap_x, gap_y = abs(apart_x) - (a.w + b.w) / 2, abs(apart_y) - (a.h + b.h) / 2
    along, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
    if apart_x * dx + apart_y * dy <= 0 or along < -1:
        return None
    return 2 + along + 3 * max(0.0, aside + 1) + (abs(apart_x) + abs(apart_y)) / 1000
