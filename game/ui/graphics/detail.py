"""Thins out the effects when frames come close to taking too long. The rules never notice."""

from enum import IntEnum

FRAME = 1 / 60
STRAINED, EASY = 0.75 * FRAME, 0.4 * FRAME
FRAMES_TO_DROP, FRAMES_TO_RISE = 20, 300


class Detail(IntEnum):
    BARE = 0
    LIGHT = 1
    FULL = 2


class DetailGovernor:
    def __init__(self) -> None:
        self.detail = Detail.FULL
        self._strained = self._easy = 0
        self._frames_to_rise, self._has_risen = FRAMES_TO_RISE, False

    def note(self, seconds: float) -> None:
        """Count a moving frame that took this much work. A stray slow one changes nothing."""
        self._strained = self._strained + 1 if seconds > STRAINED else max(0, self._strained - 1)
        self._easy = self._easy + 1 if seconds < EASY else max(0, self._easy - 10)
        if self._strained >= FRAMES_TO_DROP:
            self.detail, self._strained = Detail(max(Detail.BARE, self.detail - 1)), 0
            if self._has_risen:  # or the grid would come and go every few seconds
                self._frames_to_rise, self._has_risen = 4 * self._frames_to_rise, False
        elif self._easy >= self._frames_to_rise and self.detail < Detail.FULL:
            self.detail, self._easy, self._has_risen = Detail(self.detail + 1), 0, True
