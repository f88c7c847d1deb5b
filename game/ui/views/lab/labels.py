"""Where a ball's label goes, so that it is in view and covers no ball."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from game.editing.limits import clamped
from game.ui.graphics.theme import LINE, UNIT
from game.ui.toolkit.box import Box


class Disc(NamedTuple):
    """A ball as it is drawn, in points."""

    x: float
    y: float
    radius: float

    def touches(self, box: Box) -> bool:
        x, y = clamped(self.x, (box.x, box.x + box.w)), clamped(self.y, (box.y, box.y + box.h))
        return hypot(x - self.x, y - self.y) < self.radius


def label_box(disc: Disc, discs: Sequence[Disc], width: float, gap: float, view: Box) -> Box:
    """The first clear side of `disc`: below it, or beside it if it stands in a column of balls."""
    x, y, radius = disc
    across, down = radius + gap + width / 2, radius + gap + (LINE - UNIT) / 2
    ends, sides = [(x, y + down), (x, y - down)], [(x + across, y), (x - across, y)]
    in_column = sum(other.x == x for other in discs) > 1
    centres = sides + ends if in_column else [ends[0], *sides, ends[1]]
    if view.contains(x, y):  # the label of a ball that is out of view goes with it
        room = view.inset((width + UNIT) / 2, LINE / 2)
        spans = (room.x, room.x + room.w), (room.y, room.y + room.h)
        centres = [(clamped(cx, spans[0]), clamped(cy, spans[1])) for cx, cy in centres]
    boxes = [Box(cx - width / 2, cy - LINE / 2, width, LINE) for cx, cy in centres]
    # A line is taller than its letters.
    return min(boxes, key=lambda box: sum(d.touches(box.inset(0, UNIT / 2)) for d in discs))
