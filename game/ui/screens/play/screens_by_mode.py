"""Which screen plays each mode."""

from game.play.challenge import Challenge
from game.ui.screens.play.attempt import AttemptScreen
from game.ui.screens.play.boss import BossScreen
from game.ui.screens.play.campaign import CampaignScreen
from game.ui.screens.play.endless import EndlessScreen
from game.ui.screens.play.level import LevelScreen
from game.ui.screens.play.records import Rival
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session

SCREENS: dict[str, type[AttemptScreen]] = {
    "campaign": CampaignScreen,
    "endless": EndlessScreen,
    "level": LevelScreen,
    "boss": BossScreen,
}
"""By the mode's name. A mode that is not here gets a plain `AttemptScreen`."""


def attempt_screen(
    session: Session,
    challenge: Challenge,
    rival: Rival | None = None,
    came_from: Screen | None = None,
) -> AttemptScreen:
    return SCREENS.get(challenge.mode.name, AttemptScreen)(session, challenge, rival, came_from)
