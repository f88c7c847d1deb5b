"""A run's figures, as the result, a dare's card and a saved picture show them."""

from math import inf
from typing import NamedTuple

from game.play.challenge import Challenge
from game.play.results import Measure, Result
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.play import wording
from game.ui.toolkit import parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.strings import Say
from game.ui.toolkit.widgets import Description, Label, Plate, Widget
from game.ui.views.awards import Medals

HEIGHT = 4 * ROW


class Verdict(NamedTuple):
    """How a run compares with a friend's, or with the player's own best."""

    text: str = ""
    is_good_news: bool = False


def against_friend(say: Say, measure: Measure, result: Result, friends_merit: int) -> Verdict:
    if (worth := measure.merit(result)) is None:
        return Verdict(say("dare.lost"))
    lead = worth - friends_merit
    if lead == 0:
        return Verdict(say("dare.tied"), is_good_news=True)
    if measure is Measure.PROGRESS:
        return Verdict(say("dare.won" if lead > 0 else "dare.lost"), is_good_news=lead > 0)
    key = "dare.won_by" if lead > 0 else "dare.lost_by"
    return Verdict(say(key, amount=wording.amount(say, measure, lead)), is_good_news=lead > 0)


def against_best(say: Say, measure: Measure, result: Result, best: int | None) -> Verdict:
    """`best` is the record before this run. A score of 0 is never worth a cheer."""
    worth = measure.merit(result)
    if worth and (best is None or worth > best):
        return Verdict(say("result.new_best"), is_good_news=True)
    if best is None:
        return Verdict()
    return Verdict(say("result.best", amount=wording.amount(say, measure, best)))


class Scorecard(NamedTuple):
    course: str
    challenge: Challenge
    result: Result
    verdict: Verdict

    @property
    def medals(self) -> int:
        return self.challenge.mode.medal(self.challenge, self.result) or 0

    def figure(self, say: Say) -> str:
        return wording.figure(say, self.challenge, self.result)

    def spoken(self, say: Say, heading: str = "", remark: str = "") -> str:
        rank = f"{say('result.rank')} {self.result.rank}" if self.result.rank else ""
        phrases = heading, self.course, self.figure(say), rank, self.verdict.text, remark
        return " ".join(text if text[-1] in ".!。！" else f"{text}." for text in phrases if text)

    def widgets(self, say: Say, box: Box, age: float = inf) -> list[Widget]:
        course, rest = box.centred(box.w, HEIGHT).inset(UNIT / 2).top(LINE + UNIT)
        if self.challenge.mode.medal(self.challenge, self.result) is not None:
            details, rest = rest.bottom(1.75 * ROW)
            extras = self._medals(say, details, age)
        else:
            details, rest = rest.bottom(ROW + UNIT)
            badge, rest = rest.left(2 * ROW)
            extras = [*self._badge(say, badge.inset(UNIT / 2)), *self._counts(say, details)]
        verdict, figure = rest.bottom(LINE)
        return [
            Label(course, self.course, theme.BODY, theme.MUTED),
            Label(figure, self.figure(say), theme.BANNER),
            Label(
                verdict,
                self.verdict.text,
                theme.BODY,
                theme.YELLOW if self.verdict.is_good_news else theme.MUTED,
            ),
            *extras,
        ]

    def _badge(self, say: Say, box: Box) -> list[Widget]:
        """The rank, or how far the run came where there is none."""
        result = self.result
        if result.rank:
            caption, text, colour = "result.rank", result.rank, theme.RANKS[result.rank]
        else:
            caption = f"result.{self.challenge.mode.stage_word}"
            text, colour = str(result.stage), theme.BLUE
        above, below = box.inset(UNIT / 2).top(3 * UNIT)
        return [
            Plate(box, theme.NIGHT, colour),
            Label(above, say(caption), theme.SMALL, theme.MUTED),
            Label(below, text, theme.HUGE, colour),
        ]

    def _counts(self, say: Say, box: Box) -> list[Widget]:
        result = self.result
        counts = {"result.near_misses": str(result.near_misses), "play.hits": str(result.hits)}
        if result.rules > 1:
            feats = {"play.stars": str(result.stars), "result.threads": str(result.threads)}
            counts = feats | counts
        cells = zip(box.centred(box.w, ROW).grid(len(counts)), counts.items(), strict=True)
        return [
            widget for cell, (key, text) in cells for widget in parts.gauge(cell, say(key), text)
        ]

    def _medals(self, say: Say, box: Box, age: float) -> list[Widget]:
        level = self.challenge.layouts[0]
        won = self.medals
        par = (
            say("medal.no_par") if level.par is None else say("play.par", seconds=f"{level.par:g}")
        )
        names = say("medal.cleared"), say("medal.no_hit"), par
        captions, row = box.centred(len(names) * (box.h - 3 * UNIT), box.h).bottom(3 * UNIT)
        cells = enumerate(zip(captions.grid(len(names)), names, strict=True))
        return [
            Medals(row, won, age),
            *(
                Label(c, name, theme.SMALL, theme.WHITE if n < won else theme.MUTED)
                for n, (c, name) in cells
            ),
            Description(row, say("medal.count", won=won, most=len(names))),
        ]
