"""Which layouts a run gets."""

import hashlib
from datetime import date
from enum import StrEnum


class Course(StrEnum):
    CLASSIC = "classic"
    SHUFFLE = "shuffle"
    DAILY = "daily"

    def record_name(self, today: date) -> str:
        """Each day's Daily is a course of its own."""
        return f"{self}-{today.isoformat()}" if self is Course.DAILY else str(self)

    def pick(self, stage: int, choices: int, today: date, seed: int) -> int:
        """Which of a stage's layouts to play. Only Shuffle looks at `seed`."""
        if self is Course.CLASSIC:
            return 0
        # A hash, as `random` does not promise the same numbers in every Python.
        source = today.isoformat() if self is Course.DAILY else seed
        return int.from_bytes(hashlib.sha256(f"{source}/{stage}".encode()).digest()) % choices
