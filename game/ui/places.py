"""The screens that can be reached from anywhere. They go there by name, not by importing them."""

from collections.abc import Callable

from game.ui.screen import Screen
from game.ui.screens.campaign import CampaignScreen
from game.ui.screens.custom import CustomScreen
from game.ui.screens.lab import LabScreen
from game.ui.screens.observe import ObserveScreen
from game.ui.screens.title import TitleScreen
from game.ui.session import Place

PLACES: dict[Place, Callable[..., Screen]] = {
    "title": TitleScreen,
    "campaign": CampaignScreen,
    "observe": ObserveScreen,
    "custom": CustomScreen,
    "lab": LabScreen,
}
