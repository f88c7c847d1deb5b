"""Brings what earlier releases stored up to today's format.

Saves and backups both pass through `upgraded`. To change what a stored value means, raise
`VERSION` and add a step to `_STEPS`. A step may meet a value of any type, and leaves alone what it
cannot read.
"""

from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise

from game.formats.codes import SetUp, encode
from game.formats.scene_table import Table, scene_from_table

VERSION = 2

RELEASED_NAMES = ("save", "save-additions")
"""Version 1 was stored as two texts, or as the first alone. They are read, and never written."""

UNNAMED = ""
"""The key of the two-ball set-up that Presets and Randomise replace."""
_LAB_SCENE = "0"
"""The key for the one free scene that version 1 kept. It sorts as the oldest."""

_FIRST_LEVELS = """
    first-light carousel the-gate see-saw wanderers
    lagrange moon comet same-year slingshot
    daisy skipping-stones stitches four-walls clockwork
    criss-cross two-to-one two-suns trojans figure-eight
    broken-triangle double-double clover butterfly orrery
"""
_FIRST_VOYAGE = [
    f"voyage/{index // 5 + 1}/{index + 1:02}-{name}"
    for index, name in enumerate(_FIRST_LEVELS.split())
]
"""Version 1's levels in their order, in which clearing one opened the next."""


def upgraded(table: Table) -> Table:
    for version in range(table["version"], VERSION):
        table = _STEPS[version](table) | {"version": version + 1}
    return table


def joined(base: Table, additions: Table) -> Table:
    """The two texts of version 1 as one table, like its backups."""
    settings = _part(additions, "settings") | _part(base, "settings")
    return base | additions | {"settings": settings}


def _from_version_1(table: Table) -> Table:
    """The unnamed set-up and the Lab's free scene join the named set-ups, and the levels
    that were open stay open in the Voyage's new order."""
    table = dict(table)
    medals = _part(table, "medals")
    for level, following in pairwise(_FIRST_VOYAGE):
        if medals.get(level):
            medals.setdefault(following, 0)
    setups, experiments = _part(table, "setups"), _part(table, "experiments")
    with suppress(ValueError):
        setups[UNNAMED] = encode(SetUp(scene_from_table(table.pop("setup", None))))
    if "own scene" in experiments:
        setups[_LAB_SCENE] = experiments.pop("own scene")
    return table | {"setups": setups, "experiments": experiments, "medals": medals}


_STEPS: dict[int, Callable[[Table], Table]] = {1: _from_version_1}
"""By the version that each starts from."""


def _part(table: Table, name: str) -> Table:
    """A copy of a table within `table`, or an empty one."""
    part = table.get(name)
    return dict(part) if isinstance(part, dict) else {}
