"""What is said about a scenario, so that it fits the values on screen."""

from collections.abc import Iterator

from game.formats.numbers import format_number
from game.formats.text import printable
from game.lab.experiment import Parameter
from game.lab.scenario import Scenario
from game.lab.space import to_polar
from game.lab.units import with_unit
from game.physics.world import Point
from game.ui.screens.lab.playback import ScenarioPlayback
from game.ui.toolkit.strings import Say

NOTHING, UNKNOWN = "–", "?"
_MOST_LISTED = 16
"""Of a scene's balls, or of its walls."""
_MOST_DIGITS_TYPED = 10
_LONGEST_VERSION_NAME = 36


def title(say: Say, scenario: Scenario) -> str:
    experiment = scenario.experiment
    if scenario.scene.title or experiment is None:
        return scenario.scene.title or say("lab.untitled")
    if scenario.has_defaults:
        return say(f"scene.{experiment.name}")
    masses = [format_number(ball.mass, 3) for ball in scenario.world.balls[:3]]
    return say(f"family.{experiment.family}", masses=" : ".join(masses))


def version_name(say: Say, scenario: Scenario) -> str:
    """What tells a changed experiment from others: its own words, or else its changed values."""
    assert scenario.experiment
    usual = givens(say, Scenario.of(scenario.experiment), with_law=True)
    changed = [given for given in givens(say, scenario, with_law=True) if given not in usual]
    scene = scenario.scene
    name = printable(scene.title or scene.question or ", ".join(changed))
    if len(name) > _LONGEST_VERSION_NAME:
        return name[: _LONGEST_VERSION_NAME - 1] + "…"
    return name or time(scenario, scenario.duration)


def question(say: Say, scenario: Scenario) -> str:
    """Empty for a scene that asks none."""
    if scenario.scene.question or scenario.experiment is None:
        return scenario.scene.question
    return say(f"question.{scenario.experiment.family}")


def objection(say: Say, scenario: Scenario) -> str:
    """Empty unless no run has the values that were given."""
    key = scenario.experiment.objection(scenario.values) if scenario.experiment else ""
    return key and say(f"objection.{key}")


def answer(say: Say, playback: ScenarioPlayback) -> str:
    scenario = playback.scenario
    if (experiment := scenario.experiment) is None:
        return scenario.scene.caption or ("" if scenario.scene.question else say("lab.own_text"))
    if playback.remark:
        return objection(say, scenario) or say(f"remark.{playback.remark}")
    if scenario.has_defaults:
        return say(f"caption.{experiment.name}")
    return say(f"principle.{experiment.family}")


def warning(say: Say, playback: ScenarioPlayback, until: float) -> str:
    """What is amiss with the run up to that time, if anything is."""
    timeline, sentences = playback.timeline, []
    if (trusted := timeline.certainty.doubted_by(until)) is not None:
        key = "lab.fewer_digits" if timeline.certainty.digits_at(until) else "lab.no_digits"
        sentences.append(say(key, t=time(playback.scenario, trusted, 2)))
    if timeline.cut_short and until >= timeline.end:
        cause = (
            timeline.error.message(say("lab.language")) if timeline.error else say("lab.too_much")
        )
        sentences.append(say("lab.cut_short", t=time(playback.scenario, timeline.end), cause=cause))
    return "\n".join(sentences)


def time(scenario: Scenario, t: float, digits: int = 4) -> str:
    return with_unit(format_number(t, digits), scenario.units.time)


def ball_name(say: Say, scenario: Scenario, ball: int) -> str:
    return scenario.world.balls[ball].name or say("lab.ball", number=ball + 1)


def is_symbol(parameter: Parameter) -> bool:
    """Such as m1, which is the same in every language."""
    return parameter.key[-1].isdigit()


def parameter_name(say: Say, parameter: Parameter) -> str:
    key = parameter.key
    return key.replace("angle", "α") if is_symbol(parameter) else say(f"parameter.{key}")


def givens(say: Say, scenario: Scenario, with_law: bool) -> tuple[str, ...]:
    """All that was given, such as "m1 = 2 kg". An empty item ends a line."""
    world = scenario.world
    if experiment := scenario.experiment:
        parts = [
            *(
                _given(parameter_name(say, p), scenario.values[p.key], p.unit)
                for p in experiment.parameters()
            ),
            *(_given(*constant) for constant in experiment.constants(world)),
        ]
    else:
        parts = [*_givens_of_balls(say, scenario), *_givens_of_world(say, scenario)]
    if with_law or world.collisions != "normal":
        parts.append(f"{say('law.caption')}: {say(f'law.{world.collisions}')}")
    return tuple(parts)


def _given(name: str, value: float, unit: str = "") -> str:
    return f"{name} = {with_unit(_as_typed(value), unit)}"


def _as_typed(value: float) -> str:
    """In full if someone could have typed it. Otherwise, such as for 2/3, rounded."""
    is_short = float(f"{value:.{_MOST_DIGITS_TYPED}g}") == float(f"{value:.14g}")
    return format_number(value, _MOST_DIGITS_TYPED if is_short else 6)


def _givens_of_balls(say: Say, scenario: Scenario) -> Iterator[str]:
    units, balls = scenario.units, scenario.world.balls
    for n, ball in enumerate(balls[:_MOST_LISTED], 1):
        mass = _given(f"m{n}", ball.mass, units.mass)
        yield f"{ball.name}: {mass}" if ball.name else mass
        for symbol, length in ("r", ball.radius), ("x", ball.x), ("y", ball.y):
            yield _given(f"{symbol}{n}", length, units.length)
        speed, angle = to_polar(ball.vx, ball.vy)
        if angle is None:
            yield _given(f"v{n}", 0)
        elif len(_as_typed(speed) + _as_typed(angle)) < len(
            _as_typed(ball.vx) + _as_typed(ball.vy)
        ):
            # It was most likely given this way.
            yield f"{_given(f'v{n}', speed, units.velocity)} ∠ {_as_typed(angle)}°"
        else:
            yield _given(f"vx{n}", ball.vx, units.velocity)
            yield _given(f"vy{n}", ball.vy, units.velocity)
        yield ""
    if balls[_MOST_LISTED:]:
        yield from (say("lab.more_balls", count=len(balls) - _MOST_LISTED), "")


def _givens_of_world(say: Say, scenario: Scenario) -> Iterator[str]:
    units, world = scenario.units, scenario.world

    def point(place: Point) -> str:
        return f"({_as_typed(place[0])}, {_as_typed(place[1])})"

    if world.mutual_gravity:
        yield _given("G", world.mutual_gravity, units.gravitation)
    if world.uniform_gravity:
        yield _given("g", world.uniform_gravity, units.acceleration)
    if len(world.balls) > 1:
        yield say("lab.they_stick") if world.stick else _given("e", world.restitution)
    if world.box:
        size = with_unit(" × ".join(map(_as_typed, world.box)), units.length)
        yield say("lab.box", size=size)
    for wall in world.walls[:_MOST_LISTED]:
        yield say("lab.wall", start=point(wall.start), end=point(wall.end))
    if world.all_walls:
        yield _given(say("lab.wall_e"), world.wall_restitution)
