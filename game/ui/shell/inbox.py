"""Opens the codes, links and files that a player hands to the game."""

from collections.abc import Callable

from game.editing.limits import is_set_up
from game.formats import codes, opening
from game.formats.backup import is_backup
from game.formats.codes import ExperimentValues, SetUp, Shared
from game.formats.courses import level_challenge
from game.formats.envelope import CodeError
from game.physics.problem import Problem
from game.play.challenge import Replay
from game.play.track import check_playable
from game.ui.screens.dialogs.backup import offer_import
from game.ui.screens.dialogs.choices import leave, tell
from game.ui.screens.play.dare import DareScreen, ReloadScreen
from game.ui.screens.play.level import LevelScreen
from game.ui.screens.screen import Screen, place_named
from game.ui.screens.session import Session
from game.ui.screens.workshop.custom import CustomScreen
from game.ui.screens.workshop.observe import ObserveScreen


def open_text(session: Session, text: str) -> None:
    _open(session, lambda: codes.decode(text))


def open_link(session: Session, text: str) -> None:
    """A bookmark is a place's name, or else a screen's name and its codes, with spaces between."""
    screen_name, *held = text.split(" ")
    names = screen_name.split("/")
    if place := place_named(text):
        leave(session, lambda: session.navigator.go(place))
    elif names[0] in ("observe", "custom") and len(names) == 2:
        leave(session, lambda: _resume_set_up(session, *names))
    elif screen_name.startswith(("result", "dare/")) and (replays := _replays_in(held)):
        leave(session, lambda: session.navigator.show(ReloadScreen(session, names, replays)))
    else:
        _open(session, lambda: codes.decode(text), screen_name)


def _resume_set_up(session: Session, name: str, key: str) -> None:
    session.drafts.resume(key)
    session.navigator.show((CustomScreen if name == "custom" else ObserveScreen)(session))


def _replays_in(held: list[str]) -> list[Replay]:
    """A run and, if it answered a dare, the friend's."""
    try:
        return [found for found in map(codes.decode, held[:2]) if isinstance(found, Replay)]
    except CodeError:
        return []


def open_file(session: Session, name: str, content: bytes) -> None:
    if is_backup(content):
        offer_import(session, content)
    else:
        _open(session, lambda: opening.open_file(name, content))


def open_shared(session: Session, shared: Shared) -> None:
    _open(session, lambda: shared)


def _open(session: Session, read: Callable[[], Shared], screen_name: str = "") -> None:
    in_lab = (screen_name or session.navigator.base.name) in ("lab", "experiment")
    try:
        make_screen = _screen_for(session, read(), in_lab)
    except CodeError as error:
        tell(session, session.say("open.failed"), session.say(f"code.{error.reason}"))
    except Problem as error:
        tell(session, session.say("open.failed"), error.message(session.language))
    else:
        leave(session, lambda: session.navigator.show(make_screen()))


def _screen_for(session: Session, shared: Shared, in_lab: bool) -> Callable[[], Screen]:
    match shared:
        case Replay():
            return lambda: DareScreen(session, shared)
        case SetUp(scene, dodge=False, view=view) if view or scene.is_for_lab:
            return _lab_screen_for(session, shared)
        case SetUp(scene, dodge=False) if scene.is_level and not in_lab:
            check_playable(scene)
            return lambda: LevelScreen(session, level_challenge(scene))
        case SetUp(scene, dodge) if is_set_up(scene) and (dodge or not in_lab):
            return lambda: (CustomScreen if dodge else ObserveScreen)(session, scene)
        case _:
            return _lab_screen_for(session, shared)


def _lab_screen_for(session: Session, shared: SetUp | ExperimentValues) -> Callable[[], Screen]:
    # Loaded when first wanted, as in `places`.
    from game.lab.catalogue import scenario_of_code, scenario_of_scene
    from game.ui.screens.lab.experiment import ExperimentScreen

    scenario = (
        scenario_of_scene(shared.scene) if isinstance(shared, SetUp) else scenario_of_code(shared)
    )
    return lambda: ExperimentScreen(session, scenario, shared.view)
