"""Sharing an experiment: its link, and its data and handouts as files named after it."""

from collections.abc import Callable, Iterator
from functools import partial

from game.formats.codes import ViewSettings
from game.formats.scene_file import format_scene
from game.formats.text import file_stem
from game.lab import data_file
from game.lab.scenario import Scenario
from game.ui.screens.dialogs.choices import Choice
from game.ui.screens.dialogs.sharing import offer_share, save_file
from game.ui.screens.lab import handout
from game.ui.screens.lab.playback import ScenarioPlayback
from game.ui.screens.session import Session
from game.ui.toolkit import compositor, pacing

_PIXELS_TO_A_POINT = 2.0


def offer(session: Session, playback: ScenarioPlayback, settings: ViewSettings) -> None:
    say, scenario = session.say, playback.scenario
    stem = _stem(scenario)

    def choice(key: str, text: str, name: str, parts: Callable[[], Iterator[bytes]]) -> Choice:
        return Choice(key, text, lambda: _save(session, playback, name, parts()))

    def csv() -> Iterator[bytes]:
        return map(str.encode, data_file.lines(scenario, playback.timeline))

    def question() -> Iterator[bytes]:
        yield _printed(handout.question_sheet(say, playback, settings))

    def answers() -> Iterator[bytes]:
        yield _printed(handout.answer_key(say, playback, settings))

    choices = [choice("sheet", say("lab.save_sheet"), f"{stem}-question.png", question)]
    if playback.answered:
        choices.append(choice("key", say("lab.save_key"), f"{stem}-answers.png", answers))
    choices.append(choice("csv", say("share.csv"), f"{stem}.csv", csv))
    if len(scenario.space.axes) == 2:
        content = format_scene(scenario.scene).encode()
        save = partial(save_file, session, f"{stem}.toml", content)
        choices.append(Choice("file", say("share.scene"), save))
    offer_share(session, scenario.shared(settings), *choices)


def _stem(scenario: Scenario) -> str:
    """An experiment's name tells its values, so it fits only as long as they are unchanged."""
    untitled = "scene"
    if experiment := scenario.experiment:
        untitled = experiment.name if scenario.has_defaults else experiment.family.replace("_", "-")
    return file_stem(scenario.scene.title, untitled)


def _printed(page: handout.Handout) -> bytes:
    return compositor.png(*page, _PIXELS_TO_A_POINT, "paper")


def _save(session: Session, playback: ScenarioPlayback, name: str, parts: Iterator[bytes]) -> None:
    """A little in each frame, on whatever screen the player has gone to."""
    made: list[bytes] = []

    def make_part() -> bool:
        made.append(next(parts, b""))
        return not made[-1]

    def job() -> bool:
        if done := playback.work() and pacing.work(make_part):
            save_file(session, name, b"".join(made))
        return done

    session.jobs.append(job)
    if not playback.ready:
        session.notify(session.say("lab.saving"))
