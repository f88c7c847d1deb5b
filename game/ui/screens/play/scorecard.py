"""A run's figures, as the result, a dare's card and a saved picture show them."""

from math import inf
from typing import NamedTuple

from game.play.challenge import Challenge
from game.play.modes.boss import BOSS
from game.play.modes.level import LEVEL, par_merit
from game.play.results import Measure, Medal, Result
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.play import phases, wording
from game.ui.toolkit import parts
from game.ui.toolkit.box import Box
from game.ui.toolkit.strings import Say
from game.ui.toolkit.widgets import Description, Label, Plate, Widget
from game.ui.views.awards import Medals

_NOTE_HEIGHT = 3 * UNIT
HEIGHT = 4 * ROW + _NOTE_HEIGHT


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
    is_practice: bool = False

    @property
    def _medal(self) -> Medal | None:
        return None if self.is_practice else self.challenge.mode.medal(self.challenge, self.result)

    @property
    def medals(self) -> int:
        return self._medal or 0

    def note(self, say: Say) -> str:
        """What the figure and the medals leave unsaid."""
        challenge, result, notes = self.challenge, self.result, []
        if challenge.mode is BOSS and not result.outcome.is_won:
            notes.append(phases.place(say, challenge, result.stage))
        if result.grazes:
            notes.append(say("result.grazes", count=result.grazes))
        if self.medals and result.hits:
            par, merit = par_merit(challenge), challenge.measure.merit(result)
            is_par = challenge.is_whole and par is not None and merit is not None and merit >= par
            notes.append(
                say("result.par_needs_no_hit" if is_par else "result.hits", count=result.hits)
            )
        return wording.joined(*notes)

    def figure(self, say: Say) -> str:
        return wording.figure(say, self.challenge, self.result)

    def spoken(self, say: Say, heading: str = "", remark: str = "") -> str:
        rank = f"{say('result.rank')} {self.result.rank}" if self.result.rank else ""
        phrases = (
            heading,
            self.course,
            self.figure(say),
            rank,
            self.verdict.text,
            self.note(say),
            remark,
        )
        return " ".join(text if text[-1] in ".!。！" else f"{text}." for text in phrases if text)

    def widgets(self, say: Say, box: Box, age: float = inf) -> list[Widget]:
        course, rest = box.centred(box.w, HEIGHT).inset(UNIT / 2).top(LINE + UNIT)
        if self._medal is not None:
            details, rest = rest.bottom(1.75 * ROW)
            note, rest = rest.bottom(_NOTE_HEIGHT)
            extras = self._medals(say, details, age)
        else:
            note, rest = rest.bottom(_NOTE_HEIGHT)
            details, rest = rest.bottom(ROW + UNIT)
            extras = self._counts(say, details)
            if self.challenge.mode is not LEVEL:
                badge, rest = rest.left(2 * ROW)
                extras = [*self._badge(say, badge.inset(UNIT / 2)), *extras]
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
            Label(note, self.note(say), theme.SMALL, theme.REWARD),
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
        won, names = self.medals, (say("medal.cleared"), say("medal.no_hit"), self._par(say))
        captions, row = box.centred(len(names) * 2 * ROW, box.h).bottom(3 * UNIT)
        cells = enumerate(zip(captions.grid(len(names)), names, strict=True))
        return [
            Medals(row, won, age, spread=True),
            *(
                Label(c, name, theme.SMALL, theme.WHITE if n < won else theme.MUTED)
                for n, (c, name) in cells
            ),
            Description(row, say("medal.count", won=won, most=len(names))),
        ]

    def _par(self, say: Say) -> str:
        challenge = self.challenge
        if not challenge.is_whole:
            return say("medal.par")
        if (par := par_merit(challenge)) is None:
            return say("medal.no_par")
        if challenge.measure is Measure.TIME:
            return say("play.par", seconds=f"{challenge.layouts[0].par:g}")
        return say("play.par_score", score=f"{par:,}")
