"""What a course, a stage and a result are called."""

from datetime import date

from game.formats import voyage
from game.formats.courses import ENDLESS
from game.play.challenge import Challenge, Result
from game.play.courses import CourseKind
from game.play.merit import merit
from game.play.rules import RULES_VERSION, Mode
from game.play.ship import TICKS_PER_SECOND
from game.ui.toolkit.strings import Say

_STAGE_SKIES = ("waltz", "comet", "storm")
_DATE_LENGTH = len("2026-01-31")


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def day_of(challenge: Challenge) -> date | None:
    """The date of a Daily, of the campaign or of Endless."""
    if f"{CourseKind.DAILY}-" in challenge.course and challenge.rules.mode is not Mode.LEVEL:
        return date.fromisoformat(challenge.course[-_DATE_LENGTH:])
    return None


def course_name(say: Say, challenge: Challenge) -> str:
    """`challenge.course` must be true, as it is from `formats.courses` and not in a replay."""
    if challenge.rules.mode is Mode.LEVEL:
        return _level_name(say, challenge)
    if not challenge.course:
        name = say("course.custom")
    elif day := day_of(challenge):
        kind = "endless_daily_on" if challenge.rules.mode is Mode.ENDLESS else "daily_on"
        name = say(f"course.{kind}", month=say(f"month.{day.month}"), day=day.day)
    else:
        name = say(
            "screen.endless" if challenge.course == ENDLESS else f"course.{challenge.course}"
        )
    if challenge.rules.version < RULES_VERSION:
        return say("course.old_rules", course=name)
    return name


def _level_name(say: Say, challenge: Challenge) -> str:
    if level := voyage.level_on(challenge.course):
        return numbered_name(say, level)
    # A stranger's title could pass for a level of the Voyage, so it is always marked.
    title = " ".join(challenge.layouts[0].title.split())
    return say("course.custom_named", title=title) if title else say("course.custom_level")


def numbered_name(say: Say, level: voyage.Level) -> str:
    return f"{level.world}-{level.number} {say(f'level_name.{level.key}')}"


def stage_name(say: Say, stage: int) -> str:
    return joined(say("play.stage", stage=stage), say(f"stage.{stage}"))


def sky_name(challenge: Challenge, stage: int) -> str:
    """It names the music too."""
    if challenge.rules.mode is Mode.CAMPAIGN:
        return _STAGE_SKIES[stage - 1]
    if challenge.rules.mode is Mode.ENDLESS:
        return "endless"
    level = voyage.level_on(challenge.course)
    return f"world-{level.world if level else 1}"


def seconds(say: Say, ticks: int) -> str:
    """To a hundredth, so that no two times that differ look alike."""
    return say("play.seconds", seconds=f"{ticks / TICKS_PER_SECOND:.2f}")


def amount(say: Say, mode: Mode, of_merit: int) -> str:
    """A merit, or the gap between two, as a time or a score."""
    return seconds(say, abs(of_merit)) if mode is Mode.LEVEL else f"{abs(of_merit):,}"


def headline(say: Say, challenge: Challenge, result: Result) -> str:
    """Such as "Daily 26 Dec · A · 9,400"."""
    worth = merit(result)
    return joined(
        course_name(say, challenge),
        say("play.wave", wave=result.stage) if result.mode is Mode.ENDLESS else result.rank or "",
        "" if worth is None else amount(say, result.mode, worth),
    )
