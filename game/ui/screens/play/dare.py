"""The card that a link to a run opens on."""

from game.formats.courses import rematch
from game.physics.problem import Problem
from game.play.challenge import Replay
from game.play.merit import merit
from game.play.playback import Verifier
from game.play.rules import Mode
from game.ui.graphics import theme
from game.ui.graphics.theme import ROW, UNIT
from game.ui.screens.dialogs.choices import tell
from game.ui.screens.play import scorecard, wording
from game.ui.screens.play.campaign import CampaignScreen
from game.ui.screens.play.endless import EndlessScreen
from game.ui.screens.play.level import LevelScreen
from game.ui.screens.play.lobby import heading_bar, lobby_layout, play_button
from game.ui.screens.play.records import Rival
from game.ui.screens.play.replay import ReplayScreen
from game.ui.screens.play.scorecard import Scorecard
from game.ui.screens.play.verdict import Verdict
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session
from game.ui.toolkit import pacing
from game.ui.toolkit.page import Page
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.orbit_picture import OrbitPicture, trace_orbits

_SCREENS = {Mode.CAMPAIGN: CampaignScreen, Mode.ENDLESS: EndlessScreen, Mode.LEVEL: LevelScreen}
_CHECK_SECONDS_A_FRAME = 0.05
"""Only a percentage moves meanwhile, so the frames can be long."""


class DareScreen(Screen):
    """Plays the run through before it shows a figure: a link holds only layouts and inputs."""

    name = "dare"

    def __init__(self, session: Session, replay: Replay) -> None:
        super().__init__(session)
        self._verifier, self.challenge = Verifier(replay), rematch(replay)
        self.track = self.sky
        self.card: Scorecard | None = None

    @property
    def sky(self) -> str:
        return wording.sky_name(self.challenge, self.challenge.first_stage)

    @property
    def _course(self) -> str:
        return wording.course_name(self.say, self.challenge)

    def shared(self) -> Replay:
        return self._verifier.playback.replay

    def update(self, dt: float) -> bool:
        if self.card:
            return trace_orbits(self.challenge.layouts[:1])
        try:
            if pacing.work(self._verifier.step, _CHECK_SECONDS_A_FRAME):
                self._show_figures()
        except Problem as problem:
            self._refuse(problem.message(self.session.language))
        except ValueError:
            self._refuse(self.say("code.altered"))
        return True

    def _refuse(self, cause: str) -> None:
        self.session.navigator.go("title")
        tell(self.session, self.say("open.failed"), cause)

    def _show_figures(self) -> None:
        result = self._verifier.playback.run.result()
        is_dare = merit(result) is not None
        verdict = self.say("dare.beat_it" if is_dare else "dare.not_cleared")
        self.card = Scorecard(self._course, self.challenge, result, Verdict(verdict, is_dare))
        self.session.host.announce(self.card.spoken(self.say))

    def _play(self) -> None:
        rival = Rival(self.shared(), merit(self._verifier.playback.run.result()))
        screen = _SCREENS[self.challenge.rules.mode](self.session, self.challenge, rival)
        self.session.navigator.show(screen)

    def _watch(self) -> None:
        label = wording.joined(self.say("screen.replay"), self._course)
        self.session.navigator.show(ReplayScreen(self.session, self._verifier, label, self))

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
        share = self._verifier.playback.position / max(1, len(self.shared().inputs))
        checking = self.say("dare.checking", percent=int(100 * share))
        return [*widgets, Label(figures, checking, theme.BODY, theme.MUTED)]
