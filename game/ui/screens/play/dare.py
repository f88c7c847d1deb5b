"""Opening a replay: the card of a friend's run, or the player's own screen after a reload."""

from collections.abc import Callable, Sequence

from game.formats import voyage
from game.formats.courses import confirmed, rematch
from game.physics.problem import Problem
from game.play.challenge import Challenge, Replay, essentials
from game.play.playback import Playback
from game.play.results import Measure
from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.dialogs.choices import tell
from game.ui.screens.play import scorecard, wording
from game.ui.screens.play.lobby import heading_bar, lobby_layout, play_button
from game.ui.screens.play.records import Rival
from game.ui.screens.play.replay import PROOF, REPLAY, ReplayScreen
from game.ui.screens.play.scorecard import Scorecard, Verdict
from game.ui.screens.play.screens_by_mode import attempt_screen
from game.ui.screens.screen import Bookmark, Screen
from game.ui.screens.session import Session, SessionScreen
from game.ui.toolkit import pacing
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.orbit_picture import OrbitPicture, trace_orbits

_CHECK_SECONDS_A_FRAME = 0.05
"""The screen shows only a percentage during the check, so frames can be long."""


def _rival(checked: Playback) -> Rival | None:
    """An assisted run cannot be raced."""
    result = checked.run.result()
    merit = checked.replay.challenge.measure.merit(result)
    return None if result.assisted else Rival(checked.replay, merit)


def _boss_gone_on_with(played: Challenge) -> Challenge | None:
    """The whole boss, if `played` is truly its later phases."""
    level = voyage.level_on(played.course)
    if level is None or not level.is_boss or level.challenge.mode is not played.mode:
        return None
    rest = level.challenge.continued(played.first_stage).layouts
    is_true = [*map(essentials, rest)] == [*map(essentials, played.layouts)]
    return level.challenge if is_true else None


def _check(session: Session, playback: Playback, then: Callable[[], object]) -> None:
    """Play it through for a frame's time: a link holds only layouts and inputs."""
    try:
        if pacing.work(playback.check_more, _CHECK_SECONDS_A_FRAME):
            then()
        return
    except Problem as problem:
        cause = problem.message(session.language)
    except ValueError:
        cause = session.say("code.altered")
    session.navigator.go("title")
    tell(session, session.say("open.failed"), cause)


def _checking_text(session: Session, playback: Playback) -> str:
    share = playback.position / max(1, len(playback.replay.inputs))
    return session.say("dare.checking", percent=int(100 * share))


class DareScreen(SessionScreen):
    """Plays the run through before it shows a figure."""

    name = "dare"

    def __init__(self, session: Session, replay: Replay) -> None:
        super().__init__(session)
        self._playback, self.challenge = Playback(replay), confirmed(replay)
        self.card: Scorecard | None = None

    @property
    def sky(self) -> str:
        return self.challenge.mode.sky(self.challenge, self.challenge.first_stage)

    @property
    def music(self) -> str:
        return self.sky

    def shared(self) -> Replay:
        return self._playback.replay

    def update(self, dt: float) -> bool:
        if self.card:
            return trace_orbits(self.challenge.layouts[:1])
        _check(self.session, self._playback, self._show_figures)
        return True

    def _show_figures(self) -> None:
        say, rival = self.say, _rival(self._playback)
        if rival is None:
            verdict = Verdict(say("dare.assisted"))
        elif rival.merit is None:
            verdict = Verdict(say("dare.not_cleared"))
        elif rival.measure is Measure.PROGRESS:
            amount = wording.amount(say, rival.measure, rival.merit)
            verdict = Verdict(say("dare.to_beat", amount=amount), is_good_news=True)
        else:
            verdict = Verdict(say("dare.beat_it"), is_good_news=True)
        course = wording.course_name(say, self.challenge)
        self.card = Scorecard(course, self.challenge, self._playback.run.result(), verdict)
        self.session.host.announce(self.card.spoken(say))

    def _play(self) -> None:
        screen = attempt_screen(self.session, rematch(self.challenge), _rival(self._playback))
        self.session.navigator.show(screen)

    def _watch(self) -> None:
        self.session.navigator.show(ReplayScreen(self.session, self._playback, REPLAY, self))

    def widgets(self, page: Page) -> list[Widget]:
        bar, picture, panel = lobby_layout(page, scorecard.HEIGHT + ROW + 5 * UNIT)
        buttons, figures = panel.bottom(ROW + 2 * UNIT)
        watch, play = buttons.right(buttons.w * 0.4)
        is_checked = self.card is not None
        widgets = [
            *heading_bar(self.session, bar, self.announcement),
            play_button(play, self.say("play.start"), self._play, is_checked),
            Button(watch, "watch", self.say("dare.watch"), self._watch, enabled=is_checked),
        ]
        if self.card:
            orbit = OrbitPicture(picture, self.challenge.layouts[0])
            return [*widgets, orbit, *self.card.widgets(self.say, figures)]
        checking = _checking_text(self.session, self._playback)
        return [*widgets, Label(figures, checking, theme.BODY, theme.MUTED)]


class ReloadScreen(SessionScreen):
    """Plays a bookmark's runs through, and gives way to the screen that was open.

    The bookmark is a result, a dare's card, or a replay watched from one of those.
    """

    name = "checking"

    def __init__(self, session: Session, names: Sequence[str], replays: Sequence[Replay]) -> None:
        super().__init__(session)
        self._bookmark = Bookmark("/".join(names), tuple(replays))
        self._names, self._checked = names, 0
        self._playbacks = [Playback(replay) for replay in replays]

    def bookmark(self) -> Bookmark:
        return self._bookmark

    def update(self, dt: float) -> bool:
        _check(self.session, self._playbacks[self._checked], self._go_on)
        return True

    def _go_on(self) -> None:
        if self._checked + 1 < len(self._playbacks):
            self._checked += 1
            return
        session, (first, *others) = self.session, self._playbacks
        screen: Screen = DareScreen(session, first.replay)
        watched = first
        if self._names[0] == "result" and first.run.is_over:
            played = first.replay.challenge
            whole = _boss_gone_on_with(played)
            challenge = whole or rematch(confirmed(first.replay))
            screen = attempt_screen(session, challenge, _rival(others[0]) if others else None)
            first.run.challenge = challenge.continued(played.first_stage)
            screen.take_up(first.run)
            if PROOF in self._names:
                watched = Playback(Replay.of_route(challenge, first.run.stage))
        if self._names[-1] in (REPLAY, PROOF):
            screen = ReplayScreen(session, watched, self._names[-1], screen)
        session.navigator.show(screen)

    def widgets(self, page: Page) -> list[Widget]:
        checking = _checking_text(self.session, self._playbacks[self._checked])
        return [Label(page.safe, checking, theme.HEADING)]
