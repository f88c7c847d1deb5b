"""A picture that is kept between frames, so that only what is added to it costs anything."""

from game.ui.graphics.commands import Drawing
from game.ui.graphics.pen import Pen, Rect
from game.ui.graphics.stamps import Stamp


class Sheet:
    """For a backdrop, a plot or a lasting trail. It is opaque, and starts as the sky behind it.

    if sheet.renew(pen, box, axes):
        draw_axes(sheet.pen)
    sheet.pen.line(newest_points, colour)
    sheet.show(pen)
    """

    pen: Pen
    """Draws on the sheet, in the page's coordinates."""

    def __init__(self) -> None:
        self._made_for: object = None

    def renew(self, pen: Pen, box: Rect, depends_on: object = None) -> bool:
        """Start afresh if the box, scale, sky or `depends_on` has changed, and say if so."""
        wanted = box, pen.scale, pen.palette, pen.sky, depends_on
        if wanted == self._made_for:
            return False
        rect = pen.rect(box)
        self._made_for = wanted
        self.pen = Pen(pen.scale, pen.palette, rect.topleft, pen.sky)
        self._stamp = Stamp.of([(Drawing(rect.size, self.pen.commands), 0, 0)])
        self._corner = [
            (round(box[0] * pen.scale) / pen.scale, round(box[1] * pen.scale) / pen.scale)
        ]
        self.pen.fill_with_sky()
        return True

    def clear(self) -> None:
        """Make the next `renew` start afresh."""
        self._made_for = None

    def show(self, pen: Pen) -> None:
        pen.stamp(self._stamp, self._corner)
