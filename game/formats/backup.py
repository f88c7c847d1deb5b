"""The save as a file, to keep or to take to another device."""

import json
from codecs import BOM_UTF8

from game.formats.plain import patched
from game.formats.saves import Saved, format_save, parse_save

FILE_NAME = "two-body-dodge-save.json"


def is_backup(content: bytes) -> bool:
    """By its first character, so that a damaged one is still known for what it is."""
    return content.removeprefix(BOM_UTF8).lstrip().startswith(b"{")


def read_backup(content: bytes) -> Saved:
    """Raises ValueError, or NewerSaveError for a newer release's."""
    return parse_save(content.decode("utf-8-sig"))


def combined(saved: Saved, backup: Saved) -> Saved:
    """All that either has, with the better of each record. Any other conflict goes to `saved`."""
    table = patched(json.loads(format_save(backup)), Saved(), saved)
    return parse_save(json.dumps(table)).with_progress_of(backup)
