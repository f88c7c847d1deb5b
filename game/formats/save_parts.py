"""The two texts that a save is stored as.

The first release, which may still be open in another window, calls a save damaged if it has one
setting more, and drops the keys that it does not know. So the base has exactly what that release
reads, and the additions, which it never opens, have all the rest.
"""

from game.formats.scene_table import Table

VERSION = 1
NAME, ADDITIONS = "save", "save-additions"

_BASE_SETTINGS = (
    *("language", "sound", "volume", "keyboard"),
    *("reduced_motion", "drag_steering", "keys"),
)
_BASE_SCENE_KEYS = {
    *("title", "caption", "mutual_gravity", "collisions", "box"),
    *("time_scale", "duration", "ship_start", "ball"),
}


def join(parts: dict[str, Table]) -> Table:
    base, additions = parts[NAME], parts[ADDITIONS]
    return base | additions | {"settings": _settings(additions) | _settings(base)}


def split(table: Table, sound: Table, earlier_setup: object) -> dict[str, Table]:
    """`sound` is `table` as this release reads it. Only such values go in the base."""
    base = {
        "version": VERSION,
        "settings": {name: sound["settings"][name] for name in _BASE_SETTINGS},
        "records": sound["records"],
        "stage_reached": sound["stage_reached"],
    }
    additions = {name: value for name, value in table.items() if name not in base}
    later = {name: value for name, value in _settings(table).items() if name not in _BASE_SETTINGS}
    setup = sound["setup"]
    if table.get("setup") is None or (setup and _fits_base(setup)):
        additions.pop("setup", None)
    else:
        setup = earlier_setup
    # The additions are written first, so that what moves there is never in neither part.
    return {
        ADDITIONS: {"version": VERSION, "settings": later} | additions,
        NAME: base | {"setup": setup},
    }


def _settings(table: Table) -> Table:
    settings = table.get("settings")
    return settings if isinstance(settings, dict) else {}


def _fits_base(setup: Table) -> bool:
    radii = [ball["radius"] for ball in setup["ball"]]
    shape = (setup.get("box"), setup.get("mutual_gravity"), radii)
    return set(setup) <= _BASE_SCENE_KEYS and shape == ([400, 400], 1, [20, 20])
