"""The save as a file, to keep or to take to another device."""

import json

from game.formats.plain import patched
from game.formats.saves import Saved, format_save, parse_save
from game.formats.text import decode_text
from game.physics.problem import Problem

FILE_NAME = "two-body-dodge-save.json"


def is_backup(content: bytes) -> bool:
    """By its first character, so that a damaged one is still known for what it is."""
    try:
        return decode_text(content).lstrip().startswith("{")
    except Problem:
        return False


def read_backup(content: bytes) -> Saved:
    """Raises ValueError, or NewerSaveError for a newer release's."""
    return parse_save(decode_text(content))


def combined(saved: Saved, backup: Saved) -> Saved:
    """All that either has, with the better of each record. Any other conflict goes to `saved`."""
    table = patched(json.loads(format_save(backup)), Saved(), saved)
    return parse_save(json.dumps(table)).with_progress_of(backup)
