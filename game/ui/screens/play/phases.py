"""A boss's phases on screen, wherever they are played, practised or watched."""

from game.formats import voyage
from game.play.challenge import Challenge
from game.play.modes.boss import BOSS
from game.play.rules import Goal
from game.play.run import Run
from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.play import wording
from game.ui.toolkit.box import Box
from game.ui.toolkit.strings import Say
from game.ui.toolkit.widgets import Label, Widget
from game.ui.views.boss import PhaseCard, PhaseGauge

CARD_HEIGHT = 2 * ROW


def is_boss(run: Run) -> bool:
    return run.challenge.mode is BOSS


def count(challenge: Challenge) -> int:
    """Those of the whole boss, of which a practice holds only one."""
    level = voyage.level_on(challenge.course)
    return max(len(level.paths) if level else 0, challenge.first_stage + len(challenge.layouts) - 1)


def name(say: Say, challenge: Challenge, phase: int) -> str:
    level = voyage.level_on(challenge.course)
    if level and level.is_boss and phase <= len(level.paths):
        return say(f"phase_name.{level.key}-{phase}")
    return say("play.phase", stage=phase)


def place(say: Say, challenge: Challenge, phase: int) -> str:
    """Such as "Phase 2 of 3"."""
    return say("boss.phase_of", phase=phase, phases=count(challenge))


def words(say: Say, run: Run) -> tuple[str, str, str]:
    """The present phase's place, name and goal."""
    goal = wording.goal(say, run)
    return place(say, run.challenge, run.stage), name(say, run.challenge, run.stage), goal


def card(say: Say, box: Box, run: Run, left: float) -> PhaseCard:
    return PhaseCard(box, *words(say, run), left)


def gauge(say: Say, arena: Box, run: Run) -> list[Widget]:
    """Along the top of the arena, with the count of stars where those are the goal."""
    bar, rest = arena.inset(1.5 * UNIT).top(4)
    dodge, phases = run.dodge, count(run.challenge)
    if run.rules.goal is not Goal.STARS:
        return [PhaseGauge(bar, phases, run.stage, 1 - dodge.ticks / (run.rules.stage_ticks or 1))]
    taken, stars = dodge.stars.taken, len(run.layout.stars)
    tally = f"{say('play.stars')} {taken}/{stars}"
    return [
        PhaseGauge(bar, phases, run.stage, 1 - taken / max(1, stars)),
        Label(rest.top(3.5 * UNIT)[0].right(2 * ROW)[0], tally, theme.SMALL, theme.REWARD, "right"),
    ]
