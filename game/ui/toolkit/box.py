"""A rectangle in points, with the cuts that layouts are made of."""

from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.w and self.y <= y < self.y + self.h

    def overlaps(self, other: "Box") -> bool:
        across = self.x < other.x + other.w and other.x < self.x + self.w
        return across and self.y < other.y + other.h and other.y < self.y + self.h

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        ends = sides if ends is None else ends
        return Box(self.x + sides, self.y + ends, self.w - 2 * sides, self.h - 2 * ends)

    def centred(self, w: float, h: float) -> "Box":
        """A box about the same centre, no larger than this one."""
        return self.inset(max(0.0, self.w - w) / 2, max(0.0, self.h - h) / 2)

    # Each cut returns the piece cut off and then the rest.

    def top(self, h: float) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, self.w, h), Box(self.x, self.y + h, self.w, self.h - h)

    def bottom(self, h: float) -> tuple["Box", "Box"]:
        rest, piece = self.top(self.h - h)
        return piece, rest

    def left(self, w: float) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, w, self.h), Box(self.x + w, self.y, self.w - w, self.h)

    def right(self, w: float) -> tuple["Box", "Box"]:
        rest, piece = self.left(self.w - w)
        return piece, rest

    def grid(self, columns: int, rows: int = 1) -> list["Box"]:
        """Equal cells, in reading order."""
        w, h = self.w / columns, self.h / rows
        return [
            Box(self.x + column * w, self.y + row * h, w, h)
            for row in range(rows)
            for column in range(columns)
        ]

    def rows(self, count: int) -> list["Box"]:
        return self.grid(1, count)
