"""Challenges made of the shipped layouts, and whether a replay was played on one."""

from collections.abc import Sequence
from datetime import date

from game.formats import bundled
from game.play.challenge import Challenge, Replay, essentials
from game.play.courses import CourseKind
from game.play.modes import campaign, endless, first_campaign, level
from game.play.orientation import ORIENTATIONS
from game.play.rules import Mode
from game.play.scene import Scene

CUSTOM = "custom"
ENDLESS = "endless"
_DAILY = f"{CourseKind.DAILY}-"
_DAILY_ENDLESS = f"{ENDLESS}-{_DAILY}"


def campaign_challenge(course: CourseKind, today: date, seed: int = 0) -> Challenge:
    layouts = []
    for stage in range(1, campaign.STAGES + 1):
        files = bundled.stage_files(stage)
        number, orientation = course.pick(stage, len(files), today, seed)
        layouts.append(orientation.layout(bundled.read(files[number])))
    return campaign.challenge(layouts, course=course.name_on(today))


def endless_pool() -> endless.Pool:
    return {tier: [*map(bundled.read, bundled.endless_files(tier))] for tier in endless.TIERS}


def endless_challenge(seed: int) -> Challenge:
    """`seed` may come straight from a clock: it is cut down to keep the link short."""
    return endless.challenge(endless_pool(), seed % 1_000_000_007, ENDLESS)


def daily_endless_challenge(today: date) -> Challenge:
    return endless.challenge(endless_pool(), today.toordinal(), f"{_DAILY_ENDLESS}{today}")


def level_challenge(scene: Scene) -> Challenge:
    """On its Voyage course if it is a level of the Voyage, par and all, and otherwise on none."""
    shipped = _as_voyage_level(scene)
    if shipped and shipped.layouts[0].par == scene.par:
        return level.challenge(scene, shipped.course)
    return level.challenge(scene)


def course_of(replay: Replay) -> str:
    """The course that `replay` was played on, or "custom" unless its layouts bear that out.

    One of "classic", "shuffle", "daily-DATE", "endless", "endless-daily-DATE" and
    "voyage/WORLD/LEVEL". The version of the rules tells one release's Classic from another's.
    """
    return rematch(replay).course or CUSTOM


def rematch(replay: Replay) -> Challenge:
    """What to play to beat `replay`. It has a course only if the replay's was true.

    On a course of this release it is whole, with the titles, routes and later waves that a replay
    leaves out.
    """
    played = replay.challenge
    if played.rules == first_campaign.RULES and _is_first_course(played):
        return played
    shipped = _as_shipped(played)
    if shipped and shipped.rules == played.rules and played.first_stage == 1:
        # Endless keeps only the waves reached, and always one more than the inputs could clear.
        kept = len(played.layouts)
        ticks = kept * (played.rules.stage_ticks or 0) + (kept - 1) * played.rules.glide_ticks
        is_complete = played.is_whole or (played.rules.glide_ticks and len(replay.inputs) < ticks)
        if is_complete and _play_alike(played.layouts, shipped.layouts[:kept]):
            return shipped
    return Challenge(played.rules, played.layouts, played.first_stage)


def _as_shipped(played: Challenge) -> Challenge | None:
    """The challenge that this release gives for the course that `played` claims."""
    claim = played.course
    if played.rules.mode is Mode.LEVEL:
        return _as_voyage_level(played.layouts[0])
    if claim == CourseKind.CLASSIC:
        return campaign_challenge(CourseKind.CLASSIC, date.min)
    if claim == CourseKind.SHUFFLE:
        return _as_shuffled(played)
    if claim == ENDLESS:
        return endless_challenge(played.seed)
    if day := _date_after(_DAILY, claim):
        return campaign_challenge(CourseKind.DAILY, day)
    if day := _date_after(_DAILY_ENDLESS, claim):
        return daily_endless_challenge(day)
    return None


def _as_voyage_level(scene: Scene) -> Challenge | None:
    wanted = essentials(scene)
    for name, path in bundled.level_files().items():
        if essentials(bundled.read(path)) == wanted:
            return level.challenge(bundled.read(path), name)
    return None


def _as_shuffled(played: Challenge) -> Challenge | None:
    found = [_shipped_layout(*pair) for pair in enumerate(played.layouts, 1)]
    if None in found:
        return None
    return campaign.challenge([*filter(None, found)], course=CourseKind.SHUFFLE.value)


def _shipped_layout(stage: int, layout: Scene) -> Scene | None:
    """The stage's own copy of `layout`, the same way up."""
    wanted = essentials(layout)
    for shipped in map(bundled.read, bundled.stage_files(stage)):
        for orientation in ORIENTATIONS:
            if orientation.layout(essentials(shipped)) == wanted:
                return orientation.layout(shipped)
    return None


def _is_first_course(played: Challenge) -> bool:
    """Whether a challenge under version 1 has the layouts that its course had in that release."""
    if not played.is_whole:
        return False
    numbers = [first_campaign.shipped_number(*pair) for pair in enumerate(played.layouts, 1)]
    if day := _date_after(_DAILY, played.course):
        return numbers == [first_campaign.daily_number(stage, day) for stage in (1, 2, 3)]
    if played.course == CourseKind.SHUFFLE:
        return None not in numbers
    return played.course == CourseKind.CLASSIC and numbers == [0, 0, 0]


def _play_alike(some: Sequence[Scene], others: Sequence[Scene]) -> bool:
    return [*map(essentials, some)] == [*map(essentials, others)]


def _date_after(prefix: str, name: str) -> date | None:
    try:
        day = date.fromisoformat(name.removeprefix(prefix))
    except ValueError:
        return None
    return day if name == f"{prefix}{day}" else None
