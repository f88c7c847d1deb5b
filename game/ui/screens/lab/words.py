"""What is said about a scenario, so that it fits the values on screen."""

from collections.abc import Callable

from game.formats.numbers import format_number
from game.lab.scenario import Scenario
from game.lab.timeline import Timeline
from game.ui.graphics.lettering import can_draw

Say = Callable[..., str]


def title(say: Say, scenario: Scenario) -> str:
    experiment, own = scenario.experiment, scenario.scene.title
    if experiment is None:
        return own if own and can_draw(own) else say("lab.untitled")
    if scenario.has_defaults:
        return say(f"scene.{experiment.name}")
    masses = [format_number(ball.mass, 3) for ball in scenario.scene.world.balls[:3]]
    return say(f"family.{experiment.family}", masses=" : ".join(masses))


def caption(say: Say, scenario: Scenario) -> str:
    experiment, own = scenario.experiment, scenario.scene.caption
    if experiment is None:
        return own if own and can_draw(own) else say("lab.own_text")
    if scenario.has_defaults:
        return say(f"caption.{experiment.name}")
    return say(f"principle.{experiment.family}")


def cut_short(say: Say, timeline: Timeline) -> str:
    """Empty for a run that is whole."""
    return say("lab.cut_short", t=format_number(timeline.end, 4)) if timeline.cut_short else ""
