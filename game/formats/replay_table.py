"""Replays to and from the table in a code, and the bytes that follow it there.

Every released version is read, and only the newest is written. Version 1 has its inputs in the
table, as text. Later versions pack them into the tail.
"""

from dataclasses import replace

from game.formats.envelope import CodeError
from game.formats.inputs import parse_inputs, unpack_inputs
from game.formats.scene_table import Table, scene_from_table, scene_to_table
from game.play.challenge import Challenge, Mode, Replay
from game.play.courses import Course
from game.play.limits import MAX_SECONDS, check_layout
from game.play.modes import MODES, first_campaign
from game.play.modes.boss import BOSS
from game.play.modes.custom import CUSTOM
from game.play.modes.level import Level
from game.play.rules import RULES_VERSION, Goal, Rules
from game.play.scene import Scene
from game.play.ship import Steer, ticks_in

MAX_COURSE_NAME = 80


def replay_to_table(replay: Replay) -> Table:
    """Raises ValueError for rules that a code cannot hold, such as Custom's."""
    challenge, rules = replay.challenge, replay.challenge.rules
    table: Table = {
        "kind": "replay",
        "rules": RULES_VERSION,
        "course": challenge.course.name if challenge.course else "",
        "first_stage": challenge.first_stage,
        "layouts": [scene_to_table(layout) for layout in challenge.layouts],
        "mode": challenge.mode.name,
        "ticks": rules.stage_ticks,
    }
    if challenge.seed:
        table["seed"] = challenge.seed
    if _rules(table, _mode(table), challenge.layouts) != rules:
        raise ValueError("a replay cannot hold these rules")
    return table


def replay_from_table(table: Table, tail: bytes) -> Replay:
    """Raises CodeError, or the built-in error of whatever is malformed."""
    mode = _mode(table)
    first, count = int(table["first_stage"]), len(table["layouts"])
    course, seed = table["course"], table.get("seed", 0)
    if not (1 <= first <= first + count - 1 <= mode.rules.stages and _is_course_name(course)):
        raise CodeError("altered")
    layouts = tuple(map(scene_from_table, table["layouts"]))
    rules = _rules(table, mode, layouts)
    challenge = Challenge(mode, rules, layouts, first, Course.named(course), int(seed))
    if rules.version == 1:
        if not all(map(first_campaign.allows, layouts)):
            raise CodeError("altered")
        return Replay(challenge, parse_inputs(str(table["inputs"])))
    inputs = unpack_inputs(tail)
    for layout in layouts:
        check_layout(layout)
        if layout.ship_start is None or (isinstance(mode, Level) and not layout.is_level):
            raise CodeError("altered")
    if rules.version == 2 and _needs_rules_3(challenge, inputs):
        raise CodeError("altered")
    return Replay(challenge, inputs)


def _needs_rules_3(challenge: Challenge, inputs: tuple[Steer, ...]) -> bool:
    is_new = any(layout.bullets or layout.goal is Goal.OUTLAST for layout in challenge.layouts)
    return is_new or challenge.mode is BOSS or any(steer.slow for steer in inputs)


def _mode(table: Table) -> Mode:
    match table:
        case {"rules": int(version)} if version > RULES_VERSION:
            raise CodeError("newer")
        case {"rules": 1}:
            return first_campaign.FIRST_CAMPAIGN
        case {"rules": int(version), "mode": str(name)} if version > 1 and name != CUSTOM.name:
            if name not in MODES:
                raise CodeError("newer")
            return MODES[name]
    raise CodeError("altered")


def _rules(table: Table, mode: Mode, layouts: tuple[Scene, ...]) -> Rules:
    """The version and the mode fix all the rules but the length."""
    match table:
        case {"rules": 1}:
            return mode.rules
        case {"rules": version, "ticks": int(ticks)} if 1 <= ticks <= ticks_in(MAX_SECONDS):
            return replace(mode.rules_for(layouts), version=version, stage_ticks=ticks)
    raise CodeError("altered")


def _is_course_name(name: object) -> bool:
    return isinstance(name, str) and len(name) <= MAX_COURSE_NAME and name.isprintable()
