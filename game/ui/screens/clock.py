"""The day and the seed that choose a run's layouts."""

import time
from datetime import UTC, date, datetime


def today() -> date:
    return datetime.now(UTC).date()


def fresh_seed() -> int:
    """From the clock, as pygbag seeds `random` alike on every visit."""
    return time.time_ns()
