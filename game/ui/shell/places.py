"""The screen that each place's name stands for."""

from collections.abc import Callable

from game.ui.screens.play.course_picker import EndlessPicker, open_campaign
from game.ui.screens.play.voyage_map import VoyageScreen, open_level
from game.ui.screens.screen import Place, Screen
from game.ui.screens.session import Session
from game.ui.screens.title import TitleScreen
from game.ui.screens.workshop.custom import CustomScreen
from game.ui.screens.workshop.observe import ObserveScreen


def _lab(session: Session, came_back_from: str = "", set_up: str | None = None) -> Screen:
    """The list of experiments or, given its key, one of My set-ups."""
    # Loaded when first wanted, as the Lab is a sixth of the game's code.
    from game.lab.catalogue import scenario_of_scene
    from game.ui.screens.lab.catalogue import LabScreen
    from game.ui.screens.lab.experiment import ExperimentScreen

    if set_up is not None and (scene := session.library.get(set_up)):
        return ExperimentScreen(session, scenario_of_scene(scene))
    return LabScreen(session, came_back_from)


PLACES: dict[Place, Callable[..., Screen]] = {
    "title": TitleScreen,
    "play": open_level,
    "campaign": open_campaign,
    "voyage": VoyageScreen,
    "endless": EndlessPicker,
    "observe": ObserveScreen,
    "custom": CustomScreen,
    "lab": _lab,
}
