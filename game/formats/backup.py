"""The save as a file, to keep or to take to another device."""

from dataclasses import replace

from game.formats.library import Library
from game.formats.plain import from_plain, patched, to_plain
from game.formats.saves import Saved, parse_save, version_key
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


def combined(saved: Saved, backup: Saved, library: Library) -> Saved:
    """All that either has: the better of each record, and both versions of a set-up or experiment.

    Any other conflict goes to `saved`.
    """
    joint: Saved = from_plain(Saved, patched(to_plain(backup), Saved(), saved))
    setups = library.joined(saved.setups, backup.setups)
    experiments = joint.experiments | {
        version_key(name, code): code
        for name, code in backup.experiments.items()
        if code not in joint.experiments.values()
    }
    return replace(joint.with_progress_of(backup), setups=setups, experiments=experiments)
