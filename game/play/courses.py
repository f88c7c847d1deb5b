"""Which layouts a campaign run gets."""

from datetime import date
from enum import StrEnum

from game.play.chance import draw
from game.play.orientation import ORIENTATIONS, Orientation


class CourseKind(StrEnum):
    CLASSIC = "classic"
    SHUFFLE = "shuffle"
    DAILY = "daily"

    def name_on(self, today: date) -> str:
        """Each day's Daily is a course of its own."""
        return f"{self}-{today.isoformat()}" if self is CourseKind.DAILY else str(self)

    def pick(self, stage: int, choices: int, today: date, seed: int) -> tuple[int, Orientation]:
        """Which of a stage's layouts to play, and which way up. Only Shuffle looks at `seed`."""
        if self is CourseKind.CLASSIC:
            return 0, ORIENTATIONS[0]
        if self is CourseKind.SHUFFLE:
            return draw(choices, seed, stage), ORIENTATIONS[draw(len(ORIENTATIONS), seed, -stage)]
        # Daily walks through every layout in every orientation: 96 days for 12 layouts. Each stage
        # skips a step now and then, at most 5 in 90 days, so the three do not come round together.
        day = today.toordinal()
        laps, layout = divmod(day + day // (20 * stage), choices)
        return layout, ORIENTATIONS[(laps + 3 * layout) % len(ORIENTATIONS)]
