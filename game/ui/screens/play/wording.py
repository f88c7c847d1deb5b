"""What a course, a stage and a result are called."""

from game.formats import voyage
from game.play.challenge import Challenge
from game.play.results import Measure, Result, progress_of
from game.play.rules import Goal
from game.play.run import Run
from game.play.ship import TICKS_PER_SECOND
from game.ui.screens.clock import today
from game.ui.toolkit.strings import Say


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def course_name(say: Say, challenge: Challenge) -> str:
    """`challenge.course` must be true, as it is from `formats.courses` and not in a replay."""
    course = challenge.course
    if course is None:
        name = _custom_name(say, challenge)
    elif level := voyage.level_on(course):
        name = numbered_name(say, level)
    elif day := course.day:
        dated = "course.daily_on" if day.year == today().year else "course.daily_in_year"
        name = say(dated, year=day.year, month=say(f"month.{day.month}"), day=day.day)
        if course.series:
            name = say("course.of_mode", mode=say(f"screen.{course.series}"), course=name)
    else:
        name = say(f"screen.{course.series}" if course.series else f"course.{course.kind}")
    is_old = challenge.rules.version < challenge.mode.record_version or challenge.rules.version == 1
    return say("course.old_rules", course=name) if is_old else name


def _custom_name(say: Say, challenge: Challenge) -> str:
    if not challenge.layouts[0].is_level:
        return say("course.custom")
    # A stranger's title could pass for a level of the Voyage, so it is always marked.
    title = " ".join(challenge.layouts[0].title.split())
    return say("course.custom_named", title=title) if title else say("course.custom_level")


def level_number(level: voyage.Level) -> str:
    return f"{level.chapter}-{level.number}"


def numbered_name(say: Say, level: voyage.Level) -> str:
    return f"{level_number(level)} {say(f'level_name.{level.key}')}"


def stage_name(say: Say, stage: int) -> str:
    return joined(say("play.stage", stage=stage), say(f"stage.{stage}"))


def goal(say: Say, run: Run) -> str:
    """That of a level, or of a boss's present phase."""
    if run.rules.goal is Goal.STARS:
        return say("play.goal_stars", stars=len(run.layout.stars))
    return say("play.goal_outlast", seconds=f"{run.layout.time_limit:g}")


def seconds(say: Say, ticks: int) -> str:
    """To a hundredth, so that no two times that differ look alike."""
    return say("play.seconds", seconds=f"{ticks / TICKS_PER_SECOND:.2f}")


def amount(say: Say, measure: Measure, merit: int) -> str:
    """A merit in words. A time or a score may also be the gap between two."""
    if measure is Measure.PROGRESS:
        stages, hits = progress_of(merit)
        return say("dare.progress", stages=stages, hits=hits)
    return seconds(say, abs(merit)) if measure is Measure.TIME else f"{abs(merit):,}"


def figure(say: Say, challenge: Challenge, result: Result) -> str:
    """The score or the time, or the stars taken in a race that was lost."""
    if challenge.measure is not Measure.TIME:
        return f"{result.score:,}"
    if result.outcome.is_won:
        return seconds(say, result.ticks)
    return f"{result.stars}/{len(challenge.layouts[0].stars)}"


def headline(say: Say, challenge: Challenge, result: Result) -> str:
    """Such as "Daily 26 Dec · A · 9,400"."""
    is_in_waves = challenge.mode.stage_word == "wave"
    standing = say("play.wave", stage=result.stage) if is_in_waves else result.rank or ""
    return joined(course_name(say, challenge), standing, figure(say, challenge, result))
