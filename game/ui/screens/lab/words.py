"""What is said about a scenario, so that it fits the values on screen."""

from game.formats.numbers import format_number
from game.lab.data_file import given_values
from game.lab.experiment import Parameter
from game.lab.scenario import LENGTH, Scenario
from game.lab.timeline import Timeline
from game.ui.toolkit.strings import Say


def title(say: Say, scenario: Scenario) -> str:
    experiment = scenario.experiment
    if experiment is None:
        return scenario.scene.title or say("lab.untitled")
    if scenario.has_defaults:
        return say(f"scene.{experiment.name}")
    masses = [format_number(ball.mass, 3) for ball in scenario.world.balls[:3]]
    return say(f"family.{experiment.family}", masses=" : ".join(masses))


def question(say: Say, scenario: Scenario) -> str:
    assert scenario.experiment
    return say(f"question.{scenario.experiment.family}")


def caption(say: Say, scenario: Scenario) -> str:
    experiment = scenario.experiment
    if experiment is None:
        return scenario.scene.caption or say("lab.own_text")
    if scenario.has_defaults:
        return say(f"caption.{experiment.name}")
    return say(f"principle.{experiment.family}")


def is_symbol(parameter: Parameter) -> bool:
    """Such as m1, which is the same in every language."""
    return parameter.key[-1].isdigit()


def parameter_name(say: Say, parameter: Parameter) -> str:
    return parameter.key if is_symbol(parameter) else say(f"parameter.{parameter.key}")


def values(say: Say, scenario: Scenario, with_law: bool) -> tuple[str, ...]:
    """All that was given, such as "m1 = 2 kg"."""
    parameters = scenario.experiment.parameters() if scenario.experiment else []
    named = {p.key: (parameter_name(say, p), p.unit) for p in parameters}
    parts = []
    for key, value in given_values(scenario).items():
        name, unit = named.get(key, (key, ""))
        if key != LENGTH:
            parts.append(f"{name} = {format_number(value)} {unit}".strip())
    if with_law:
        parts.append(f"{say('law.caption')}: {say(f'law.{scenario.world.collisions}')}")
    return tuple(parts)


def cut_short(say: Say, timeline: Timeline) -> str:
    """Empty for a run that is whole."""
    if not timeline.cut_short:
        return ""
    return say(
        "lab.too_far" if timeline.error else "lab.cut_short", t=format_number(timeline.end, 4)
    )
