"""Replays to and from the table in a code, and the bytes that follow it there.

Version 1 has its inputs in the table, as text. Later versions pack them into the tail, which
version 1 never looks at: it reads `rules`, and says that the replay is newer.
"""

from dataclasses import replace

from game.formats.envelope import CodeError
from game.formats.inputs import format_inputs, pack_inputs, parse_inputs, unpack_inputs
from game.formats.scene_table import Table, scene_from_table, scene_to_table
from game.play.challenge import Challenge, Replay
from game.play.limits import MAX_SECONDS, check_layout
from game.play.modes import campaign, endless, first_campaign, level
from game.play.rules import RULES_VERSION, Goal, Mode, Rules
from game.play.ship import ticks_in

MAX_COURSE_NAME = 80

_MODES = {rules.mode.value: rules for rules in (campaign.RULES, level.RULES, endless.RULES)}


def replay_to_table(replay: Replay) -> Table:
    """Raises ValueError for rules that a code cannot hold, such as Custom's."""
    challenge, rules = replay.challenge, replay.challenge.rules
    table: Table = {
        "kind": "replay",
        "rules": rules.version,
        "course": challenge.course,
        "first_stage": challenge.first_stage,
        "layouts": [scene_to_table(layout) for layout in challenge.layouts],
    }
    if rules.version == 1:
        table["inputs"] = format_inputs(replay.inputs)
    else:
        table |= {"mode": rules.mode.value, "ticks": rules.stage_ticks}
    if challenge.seed:
        table["seed"] = challenge.seed
    if _rules(table) != rules:
        raise ValueError("a replay cannot hold these rules")
    return table


def replay_tail(replay: Replay) -> bytes:
    return b"" if replay.challenge.rules.version == 1 else pack_inputs(replay.inputs)


def replay_from_table(table: Table, tail: bytes) -> Replay:
    """Raises CodeError, or the built-in error of whatever is malformed."""
    rules = _rules(table)
    first, count = int(table["first_stage"]), len(table["layouts"])
    course, seed = table["course"], table.get("seed", 0)
    if not (1 <= first <= first + count - 1 <= rules.stages and _is_course_name(course)):
        raise CodeError("altered")
    challenge = Challenge(
        rules, tuple(map(scene_from_table, table["layouts"])), first, course, int(seed)
    )
    if rules.version == 1:
        if not all(map(first_campaign.allows, challenge.layouts)):
            raise CodeError("altered")
        return Replay(challenge, parse_inputs(str(table["inputs"])))
    for layout in challenge.layouts:
        check_layout(layout)
        if layout.ship_start is None or (rules.goal is Goal.STARS and not layout.is_level):
            raise CodeError("altered")
    return Replay(challenge, unpack_inputs(tail))


def _rules(table: Table) -> Rules:
    """The version and the mode fix all the rules but the length."""
    match table:
        case {"rules": int(version)} if version > RULES_VERSION:
            raise CodeError("newer")
        case {"rules": 1}:
            return first_campaign.RULES
        case {"rules": 2, "mode": str(mode), "ticks": int(ticks)} if mode in _MODES:
            if 1 <= ticks <= ticks_in(MAX_SECONDS):
                return replace(_MODES[mode], stage_ticks=ticks)
        case {"rules": 2, "mode": str(mode)} if mode not in list(Mode):
            raise CodeError("newer")
    raise CodeError("altered")


def _is_course_name(name: object) -> bool:
    return isinstance(name, str) and len(name) <= MAX_COURSE_NAME and name.isprintable()
