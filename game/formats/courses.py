"""Challenges made of the shipped layouts, and whether a replay was played on one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date

from game.formats import bundled, voyage
from game.play.challenge import Challenge, Mode, Replay, essentials
from game.play.courses import Course, CourseKind
from game.play.modes import MODES, campaign, endless, first_campaign, first_endless
from game.play.modes.boss import BOSS
from game.play.modes.campaign import CAMPAIGN
from game.play.modes.endless import ENDLESS
from game.play.modes.first_campaign import FIRST_CAMPAIGN
from game.play.modes.level import LEVEL
from game.play.orientation import ORIENTATIONS
from game.play.rules import RULES_VERSION
from game.play.scene import Scene


def campaign_challenge(kind: CourseKind, today: date, seed: int = 0) -> Challenge:
    course, layouts = Course.drawn(kind, today), []
    for stage in range(1, campaign.STAGES + 1):
        files = bundled.stage_files(stage)
        number, orientation = campaign.layout_choice(course, stage, len(files), seed)
        layouts.append(orientation.layout(bundled.read(files[number])))
    return CAMPAIGN.challenge(layouts, course)


def endless_pool() -> dict[str, Scene]:
    """Each layout's title is its name."""
    return {name: bundled.read(path) for name, path in bundled.endless_files().items()}


def endless_challenge(
    kind: CourseKind, today: date, seed: int = 0, version: int = RULES_VERSION
) -> Challenge:
    """The waves that rules of that version draw. A clock's `seed` is cut down for a short link."""
    course = Course.drawn(kind, today, ENDLESS.name)
    seed = today.toordinal() if course.day else seed % 1_000_000_007
    if version > 2:
        return ENDLESS.challenge(endless.draw(endless_pool(), seed), course, seed)
    tiers = first_endless.TIERS
    pool = {tier: [*map(bundled.read, bundled.first_endless_files(tier))] for tier in tiers}
    return ENDLESS.challenge(first_endless.draw(pool, seed), course, seed)


def level_challenge(scene: Scene) -> Challenge:
    """On its Voyage course if it is a level of the Voyage, name and par and all."""
    shipped = _as_voyage_level(LEVEL.challenge([scene]))
    if shipped and (shipped.layouts[0].par, shipped.layouts[0].par_score) == (
        scene.par,
        scene.par_score,
    ):
        return LEVEL.challenge([scene], shipped.course)
    return LEVEL.challenge([scene])


def confirmed(replay: Replay) -> Challenge:
    """What `replay` was played on, under its own rules. It has a course only if that was true.

    On a course it is whole, with the titles, routes and later waves that a replay leaves out.
    """
    played = replay.challenge
    as_shipped = _AS_SHIPPED.get(played.mode)
    shipped = as_shipped(played) if as_shipped and played.first_stage == 1 else None
    if shipped and replace(shipped.rules, version=played.rules.version) == played.rules:
        kept = len(played.layouts)
        is_complete = kept == len(shipped.layouts) or _has_waves_enough(replay)
        if is_complete and _play_alike(played.layouts, shipped.layouts[:kept]):
            return replace(shipped, rules=played.rules)
    return replace(played, course=None, seed=0)


def _has_waves_enough(replay: Replay) -> bool:
    """Endless keeps only the waves reached, and always one more than the inputs could clear."""
    played, kept = replay.challenge, len(replay.challenge.layouts)
    ticks = kept * (played.rules.stage_ticks or 0) + (kept - 1) * played.rules.glide_ticks
    return played.mode.name == ENDLESS.name and len(replay.inputs) < ticks


def course_of(replay: Replay) -> str:
    """The name of the course that `replay` was played on, or "custom" if it was on none."""
    course = confirmed(replay).course
    return course.name if course else "custom"


def rematch(played: Challenge) -> Challenge:
    """What to play to beat a run of a `confirmed` challenge: its layouts, under today's rules."""
    mode = MODES[played.mode.name]
    rules = replace(mode.rules_for(played.layouts), stage_ticks=played.rules.stage_ticks)
    course = played.course if played.rules.version >= mode.record_version else None
    return replace(played, mode=mode, rules=rules, course=course)


def _as_campaign(played: Challenge) -> Challenge | None:
    match played.course:
        case Course(CourseKind.SHUFFLE, series="") if played.is_whole:
            found = [_shipped_layout(*pair) for pair in enumerate(played.layouts, 1)]
            if None not in found:
                return CAMPAIGN.challenge([*filter(None, found)], played.course)
        case Course(CourseKind.CLASSIC | CourseKind.DAILY as kind, series="", day=day):
            return campaign_challenge(kind, day or date.min)
    return None


def _shipped_layout(stage: int, layout: Scene) -> Scene | None:
    """The stage's own copy of `layout`, the same way up."""
    wanted = essentials(layout)
    for shipped in map(bundled.read, bundled.stage_files(stage)):
        for orientation in ORIENTATIONS:
            if orientation.layout(essentials(shipped)) == wanted:
                return orientation.layout(shipped)
    return None


def _as_first_campaign(played: Challenge) -> Challenge | None:
    """Version 1's layouts are not shipped, and are known by their fingerprints."""
    numbers = [first_campaign.shipped_number(*pair) for pair in enumerate(played.layouts, 1)]
    match played.course:
        case Course(series="", day=date() as day):
            is_true = numbers == [first_campaign.daily_number(stage, day) for stage in (1, 2, 3)]
        case Course(CourseKind.SHUFFLE, series=""):
            is_true = None not in numbers
        case course:
            is_true = course == Course(CourseKind.CLASSIC) and numbers == [0, 0, 0]
    return played if is_true and played.is_whole else None


def _as_endless(played: Challenge) -> Challenge | None:
    if (course := played.course) and course.series == ENDLESS.name:
        day = course.day or date.min
        return endless_challenge(course.kind, day, played.seed, played.rules.version)
    return None


def _as_voyage_level(played: Challenge) -> Challenge | None:
    """Found by its layout. From rules 3 on, a copy under another name is its maker's own."""
    claimed = voyage.level_on(played.course)
    if claimed and _play_alike(played.layouts, claimed.challenge.layouts):
        return claimed.challenge
    scene, wanted = played.layouts[0], essentials(played.layouts[0])
    for level in voyage.levels():
        is_named = played.rules.version < 3 or scene.title == level.scene.title
        if is_named and not level.is_boss and essentials(level.scene) == wanted:
            return level.challenge
    return None


_AS_SHIPPED: dict[Mode, Callable[[Challenge], Challenge | None]] = {
    CAMPAIGN: _as_campaign,
    FIRST_CAMPAIGN: _as_first_campaign,
    ENDLESS: _as_endless,
    LEVEL: _as_voyage_level,
    BOSS: _as_voyage_level,
}
"""For each mode, the challenge that this release gives for the course that a replay claims."""


def _play_alike(some: Sequence[Scene], others: Sequence[Scene]) -> bool:
    return [*map(essentials, some)] == [*map(essentials, others)]
