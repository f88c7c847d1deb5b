"""How a run compares with a friend's, or with the player's own best."""

from typing import NamedTuple

from game.play.challenge import Result
from game.play.merit import merit
from game.ui.screens.play.wording import amount
from game.ui.toolkit.strings import Say


class Verdict(NamedTuple):
    text: str = ""
    is_good_news: bool = False


def against_friend(say: Say, result: Result, friends_merit: int) -> Verdict:
    if (worth := merit(result)) is None:
        return Verdict(say("dare.lost"))
    lead = worth - friends_merit
    if lead == 0:
        return Verdict(say("dare.tied"), is_good_news=True)
    key = "dare.won_by" if lead > 0 else "dare.lost_by"
    return Verdict(say(key, amount=amount(say, result.mode, lead)), is_good_news=lead > 0)


def against_best(say: Say, result: Result, best: int | None) -> Verdict:
    """`best` is the record before this run. A score of 0 is never worth a cheer."""
    worth = merit(result)
    if worth and (best is None or worth > best):
        return Verdict(say("result.new_best"), is_good_news=True)
    if best is None:
        return Verdict()
    return Verdict(say("result.best", amount=amount(say, result.mode, best)))
