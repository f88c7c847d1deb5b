"""Controls that several screens share, and that need the player's words or settings."""

from collections.abc import Callable

from game.physics.laws import LAWS
from game.ui.screens.session import Session
from game.ui.toolkit.box import Box
from game.ui.toolkit.parts import stepper
from game.ui.toolkit.widgets import Button, Widget


def speed_stepper(
    session: Session, box: Box, speed: float, step: Callable[[int], object]
) -> list[Widget]:
    return stepper(box, "speed", session.say("common.speed"), f"×{speed:.2g}", step)


def law_button(session: Session, box: Box, law: str, choose: Callable[[str], object]) -> Button:
    laws = list(LAWS)
    following = laws[(laws.index(law) + 1) % len(laws)]
    caption = session.say("law.caption")
    return Button(box, "law", session.say(f"law.{law}"), lambda: choose(following), caption=caption)


def switch(session: Session, box: Box, setting: str, on: bool | None = None) -> Button:
    """An On/Off button for one of the settings."""
    state = getattr(session.settings, setting) if on is None else on
    return Button(
        box,
        setting,
        session.say("common.on" if state else "common.off"),
        lambda: session.change_settings(**{setting: not state}),
        caption=session.say(f"settings.{setting}"),
    )
