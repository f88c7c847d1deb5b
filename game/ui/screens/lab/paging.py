"""A panel's content as blocks, split into pages where they do not all fit."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import chain
from typing import NamedTuple

from game.ui.graphics import lettering, theme
from game.ui.graphics.theme import LINE, ROW, UNIT, Colour
from game.ui.toolkit import parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Label, Plate, SpokenTable, Widget

Cell = Callable[[Box], Widget]


class Block(NamedTuple):
    height: float
    fill: Callable[[Box], Sequence[Widget]]
    heading: "Block | None" = None
    """Stands above the first of the blocks that share it, on each page."""
    split: "Callable[[float], list[Block]] | None" = None
    """Makes parts that are no taller than a height, for a block that no page can hold."""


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
    fitting = (b.split(height) if b.split and b.height > height else [b] for b in blocks)
    for block in chain.from_iterable(fitting):
        headed = [block.heading, block] if block.heading else [block]
        added = [block] if block.heading in pages[-1] else headed
        if pages[-1] and sum(each.height for each in pages[-1] + added) > height + 0.5:
            pages.append(headed)
        else:
            pages[-1] += added
    return pages


def paragraph(text: str, width: float, colour: Colour = theme.WHITE) -> Block:
    size = round(theme.BODY.size)
    pitch = size * lettering.LINE_HEIGHT
    lines = lettering.fit(
        text, size, size, False, int(width - 3 * UNIT), 2 * size * (len(text) + 1)
    ).lines

    def block(words: str, count: int) -> Block:
        return Block(
            count * pitch + 2 * UNIT,
            lambda box: [Label(box.inset(UNIT), words, theme.BODY, colour, "top")],
        )

    def split(height: float) -> list[Block]:
        count = max(1, int((height - 2 * UNIT) / pitch))
        parts = (lines[start : start + count] for start in range(0, len(lines), count))
        return [block("\n".join(part), len(part)) for part in parts]

    return block(text, len(lines))._replace(split=split)


@lru_cache(maxsize=4)
def listing(items: tuple[str, ...], width: float) -> Block:
    """A muted paragraph whose lines break only between items, and at each empty one."""
    face, lines = lettering.font(round(theme.BODY.size), False), [""]
    for item in items:
        if not lines[-1]:
            lines[-1] = item
        elif item and face.size(longer := f"{lines[-1]},  {item}")[0] < width - 4 * UNIT:
            lines[-1] = longer
        else:
            lines.append(item)
    return paragraph("\n".join(lines).strip(), width, theme.MUTED)


def rows_of(cells: Sequence[Cell], columns: int, height: float = ROW) -> list[Block]:
    def fill(row: Sequence[Cell], box: Box) -> list[Widget]:
        return [cell(room) for cell, room in zip(row, box.grid(columns), strict=False)]

    starts = range(0, len(cells), columns)
    return [Block(height, partial(fill, cells[start : start + columns])) for start in starts]


def stacked(blocks: Sequence[Block]) -> Block:
    def fill(box: Box) -> list[Widget]:
        widgets: list[Widget] = []
        for block in blocks:
            room, box = box.top(block.height)
            widgets += block.fill(room)
        return widgets

    return Block(sum(block.height for block in blocks), fill)


def side_by_side(*blocks: Block) -> Block:
    def fill(box: Box) -> list[Widget]:
        pairs = zip(blocks, box.grid(len(blocks)), strict=True)
        return [widget for block, room in pairs for widget in block.fill(room)]

    return Block(max(block.height for block in blocks), fill)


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
