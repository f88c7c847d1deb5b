"""A panel's content as blocks, split into pages where they do not all fit."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.ui.graphics import lettering, theme
from game.ui.graphics.theme import LINE, ROW, UNIT, Colour
from game.ui.toolkit import parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Label, Plate, SpokenTable, Widget


class Block(NamedTuple):
    height: float
    fill: Callable[[Box], Sequence[Widget]]
    heading: "Block | None" = None
    """Stands above the first of the blocks that share it, on each page."""


class Pager:
    def __init__(self) -> None:
        self.page = 0

    def widgets(self, box: Box, blocks: Callable[[float], list[Block]]) -> list[Widget]:
        """`blocks` makes the content for a width."""
        pages, widgets = _pages(blocks(box.w), box.h), []
        if len(pages) > 1:
            buttons, box = box.right(ROW)
            pages = _pages(blocks(box.w), box.h)
            widgets = parts.page_turner(buttons, self.page, len(pages), self._turn, "page")
        for block in pages[self.page % len(pages)]:
            room, box = box.top(min(block.height, box.h))
            widgets += block.fill(room)
        return widgets

    def _turn(self, step: int) -> None:
        self.page += step


def _pages(blocks: list[Block], height: float) -> list[list[Block]]:
    pages: list[list[Block]] = [[]]
    for block in blocks:
        headed = [block.heading, block] if block.heading else [block]
        added = [block] if block.heading in pages[-1] else headed
        if pages[-1] and sum(each.height for each in pages[-1] + added) > height + 0.5:
            pages.append(headed)
        else:
            pages[-1] += added
    return pages


def paragraph(text: str, width: float, colour: Colour = theme.WHITE) -> Block:
    size = round(theme.BODY.size)
    lines = lettering.fit(text, size, size, False, int(width - 3 * UNIT), 100 * size).lines
    height = len(lines) * size * lettering.LINE_HEIGHT + 2 * UNIT
    return Block(height, lambda box: [Label(box.inset(UNIT), text, theme.BODY, colour, "top")])


@lru_cache(maxsize=4)
def listing(items: tuple[str, ...], width: float) -> Block:
    """A muted paragraph whose lines break only between items."""
    face, lines = lettering.font(round(theme.BODY.size), False), [items[0]]
    for item in items[1:]:
        if face.size(longer := f"{lines[-1]},  {item}")[0] < width - 4 * UNIT:
            lines[-1] = longer
        else:
            lines.append(item)
    return paragraph("\n".join(lines), width, theme.MUTED)


class Row(NamedTuple):
    cells: tuple[str, ...]
    colour: Colour = theme.WHITE


def table(name: str, rows: Sequence[Row], first_share: float) -> Block:
    """The first row and the first column are headings."""
    return Block(
        len(rows) * LINE + 2 * UNIT, lambda box: _table(box, name, tuple(rows), first_share)
    )


@lru_cache(maxsize=6)
def _table(box: Box, name: str, rows: tuple[Row, ...], first_share: float) -> Sequence[Widget]:
    plate = box.inset(UNIT / 2)
    widgets: list[Widget] = [
        Plate(plate),
        SpokenTable(plate, name, tuple(row.cells for row in rows)),
    ]
    for line, row in zip(plate.inset(1.5 * UNIT, UNIT / 2).rows(len(rows)), rows, strict=True):
        widgets += labels(line, row, first_share)
    return widgets


def labels(line: Box, row: Row, first_share: float) -> list[Widget]:
    (first, *others), (name, rest) = row.cells, line.left(line.w * first_share)
    cells = zip(rest.grid(len(others)), others, strict=True)
    return [
        Label(name, first, theme.BODY, row.colour, "left"),
        *(
            Label(cell.left(UNIT / 2)[1], text, theme.BODY, row.colour, "right")
            for cell, text in cells
        ),
    ]
