"""How a run ended, and what can be done next."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.formats import codes
from game.play.challenge import Outcome, Replay, Result
from game.play.modes.campaign import STAGES
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT, Colour
from game.ui.screens.dialogs.choices import Choice
from game.ui.screens.dialogs.dialog import NARROW, Dialog
from game.ui.screens.dialogs.sharing import offer_share, save_file
from game.ui.screens.session import Session
from game.ui.toolkit import parts
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Label, Plate, Widget

_SUMMARY_HEIGHT = 3 * ROW - UNIT
_COLUMNS = 3


class Ending(NamedTuple):
    name: str
    """Of its sound and its banner."""
    seconds: float
    colour: Colour


def ending_of(outcome: Outcome, stage: int) -> Ending | None:
    if outcome is Outcome.PLAYING:
        return None
    if outcome is Outcome.GAME_OVER:
        return Ending("over", 1.2, theme.RED)
    if stage < STAGES:  # even if it was the only stage, as in practice
        return Ending("clear", 1.8, theme.GREEN)
    return Ending("victory", 1.8, theme.YELLOW)


def share_choice(session: Session, replay: Replay) -> Choice:
    def save() -> None:
        save_file(session, "two-body-dodge.replay", codes.encode(replay).encode() + b"\n")

    as_file = Choice("file", session.say("share.replay"), save)
    return Choice(
        "share", session.say("share.heading"), lambda: offer_share(session, replay, as_file)
    )


class ResultDialog(Dialog):
    """`best` is the record before this run. Enter takes the first choice."""

    name = "result"
    lets_retry_through = True
    closing_keys = ()  # a late press of Escape, meant as a pause, would throw the replay away

    def __init__(
        self,
        session: Session,
        result: Result,
        choices: Sequence[Choice],
        best: int | None = None,
        counts: bool = False,
    ) -> None:
        super().__init__(session)
        self.result, self._choices = result, choices
        self._new_best = counts and (best is None or result.score > best)
        self._best, self._counts = result.score if self._new_best else best, counts

    @property
    def heading(self) -> str:
        ending = ending_of(self.result.outcome, self.result.stage)
        return self.say(f"play.{ending.name}" if ending else "screen.replay")

    @property
    def announcement(self) -> str:
        return f"{self.heading} " + self.say("result.spoken", **vars(self.result))

    def size(self, page: Page) -> tuple[float, float]:
        return NARROW + ROW, _SUMMARY_HEIGHT + ROW + UNIT + self._rows * ROW

    @property
    def _rows(self) -> int:
        return ceil((len(self._choices) - 1) / _COLUMNS)

    def content(self, box: Box, page: Page) -> list[Widget]:
        others, rest = box.bottom(self._rows * ROW)
        main, summary = rest.bottom(ROW + UNIT)
        cells = [main, *others.grid(min(_COLUMNS, len(self._choices) - 1), self._rows)]
        buttons = [
            Button(
                cell,
                choice.id,
                choice.text,
                choice.act,
                primary=cell is main,
                enabled=choice.enabled,
                shortcuts=(Action.CONFIRM,) if cell is main else (),
            )
            for cell, choice in zip(cells, self._choices, strict=False)
        ]
        return [*self._summary(summary.inset(UNIT / 2)), *buttons]

    def _summary(self, box: Box) -> list[Widget]:
        result, say = self.result, self.say
        badge, rest = box.left(2 * ROW + UNIT)
        caption, letter = badge.inset(UNIT).top(LINE)
        score, rest = rest.top(ROW)
        verdict, counts = rest.top(LINE)
        stage, near_misses, hits = counts.grid(3)
        colour = theme.RANKS[result.rank] if result.rank else theme.MUTED
        return [
            Plate(badge, theme.NIGHT, colour),
            Label(caption, say("result.rank"), theme.SMALL, theme.MUTED),
            Label(letter, result.rank or "−", theme.HUGE, colour),
            Label(score, f"{result.score:,}", theme.BANNER),
            Label(
                verdict,
                self._verdict(),
                theme.BODY,
                theme.YELLOW if self._new_best else theme.MUTED,
            ),
            *parts.gauge(stage, say("result.stage"), f"{result.stage}/{STAGES}"),
            *parts.gauge(near_misses, say("result.near_misses"), str(result.near_misses)),
            *parts.gauge(hits, say("play.hits"), str(result.hits)),
        ]

    def _verdict(self) -> str:
        if self._new_best:
            return self.say("result.new_best")
        best = [] if self._best is None else [f"{self.say('result.best')} {self._best:,}"]
        return " · ".join(best if self._counts else [*best, self.say("result.no_record")])
