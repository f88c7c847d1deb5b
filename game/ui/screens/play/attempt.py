"""A run that the player flies in earnest: for a record, or against a rival."""

from game.formats import voyage
from game.formats.codes import Shared
from game.physics.world import Point
from game.play.challenge import Challenge, Outcome, Replay
from game.play.events import GameEvent
from game.play.modes import practice
from game.play.playback import Playback, Verifier
from game.play.run import Run
from game.play.ship import Steer
from game.ui.screens.clock import today
from game.ui.screens.dialogs.choices import Choice
from game.ui.screens.navigator import Place
from game.ui.screens.play import records, wording
from game.ui.screens.play.records import Rival
from game.ui.screens.play.replay import ReplayScreen
from game.ui.screens.play.result import ResultDialog
from game.ui.screens.play.run_screen import RunScreen
from game.ui.screens.play.scorecard import Scorecard
from game.ui.screens.play.share_run import offer_run
from game.ui.screens.play.verdict import Verdict, against_best, against_friend
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session


class AttemptScreen(RunScreen):
    """Keeps the record, flies the ghost and says who won. Each mode adds its result's choices."""

    def __init__(
        self,
        session: Session,
        challenge: Challenge,
        rival: Rival | None = None,
        came_from: Screen | None = None,
    ) -> None:
        self.challenge, self.rival, self.came_from = challenge, rival, came_from
        self._best_before: int | None = None
        super().__init__(session)

    # What each mode decides.

    def choices(self) -> list[Choice]:
        """What the result offers first. Enter takes the first."""
        return [self.retry_choice()]

    def remark(self) -> str:
        """A sentence for the result."""
        return ""

    def todays_challenge(self) -> Challenge:
        """What takes the place of a Daily whose day has passed."""
        return self.challenge

    # The run.

    def new_run(self) -> Run:
        if wording.day_of(self.challenge) not in (None, today()) and not self.dare:
            self.challenge = self.todays_challenge()
            self.session.notify(self.say("course.new_day"))
        if self.rival and not self.dare:
            self.rival = records.own_best(self.session.save.saved, self.challenge)
        return Run(self.challenge)

    def begin(self, run: Run) -> None:
        races = self.rival is not None and run.challenge is self.challenge
        self._ghost = Playback(self.rival.replay) if self.rival and races else None
        super().begin(run)

    def start_stage(self) -> None:
        super().start_stage()
        self._flight = [self.run.dodge.ship]
        if self._ghost and self._ghost.run.outcome is Outcome.STAGE_CLEAR:
            self._ghost.run.next_stage()

    def tick(self) -> tuple[Steer, list[GameEvent]]:
        steer, events = super().tick()
        dodge = self.run.dodge
        if not dodge.mid_tick:
            if dodge.glide:
                self._flight.clear()
            self._flight.append(dodge.ship)
            if self._ghost and not self._ghost.finished:
                self._ghost.tick()  # it has been verified, so its work is bounded
        return steer, events

    def ghost(self, share: float) -> Point | None:
        if self._ghost is None or self._ghost.finished:
            return None
        return self._ghost.run.dodge.ship_between_ticks(share)

    @property
    def asks_before_leaving(self) -> bool:
        return not self.run.is_over

    def shared(self) -> Replay | None:
        return self.run.replay() if self.run.inputs else None

    @property
    def dare(self) -> Rival | None:
        """The rival, if it is a friend's run."""
        return self.rival if self.rival and not self.rival.is_own else None

    def bookmark(self) -> Shared | Place | None:
        return self.dare.replay if self.dare else super().bookmark()

    def caption(self) -> str:
        return wording.joined(self._course_name(), self.stage_caption(), self._to_beat())

    def stage_caption(self) -> str:
        return ""

    def _course_name(self) -> str:
        if self.run.challenge is not self.challenge:
            return self.say("course.continued")
        return wording.course_name(self.say, self.challenge)

    def _to_beat(self) -> str:
        if not (self._ghost and self.rival and self.rival.merit is not None):
            return ""
        amount = wording.amount(self.say, self.run.rules.mode, self.rival.merit)
        return self.say("dare.to_beat", amount=amount)

    # Its end.

    def on_outcome(self) -> None:
        """The record is saved at once, so that a quick Retry does not lose it."""
        super().on_outcome()
        run, save = self.run, self.session.save
        if run.is_over:
            self._best_before = records.best_merit(save.refresh(), run.challenge)
            records.keep(save, run.challenge, run.result(), run.replay())

    def scorecard(self) -> Scorecard:
        result = self.run.result()
        if self._ghost and self.dare and self.dare.merit is not None:
            verdict = against_friend(self.say, result, self.dare.merit)
        elif self.run.challenge.course:
            verdict = against_best(self.say, result, self._best_before)
        else:
            verdict = Verdict(self.say("result.no_record"))
        return Scorecard(self._course_name(), self.run.challenge, result, verdict)

    def finish(self) -> None:
        session = self.session
        watch = Choice("watch", self.say("result.watch"), self._watch_own_run)
        choices = [*self.choices(), watch, *self.race_choice()]
        if self.shared():
            choices.insert(1, self._share_choice())
        dialog = ResultDialog(session, self.run, self.scorecard(), choices, self.remark())
        session.navigator.open(dialog)

    def retry_choice(self) -> Choice:
        return Choice("retry", self.say("result.retry"), self.restart)

    def show_me_choice(self) -> list[Choice]:
        """Empty if the layout came without a route."""
        proof = practice.proof(self.run.challenge, self.run.stage)

        def show() -> None:
            self._watch(proof, self.say("replay.proof"))

        return [Choice("show-me", self.say("result.show_me"), show)] if proof.inputs else []

    def _share_choice(self) -> Choice:
        if self._ghost and self.dare:
            key = "dare.send_back"
        else:
            key = "dare.offer" if self._is_own_level else "share.heading"

        def offer() -> None:
            offer_run(self.session, self.run, self.scorecard(), tuple(self._flight))

        return Choice("share", self.say(key), offer)

    @property
    def _is_own_level(self) -> bool:
        return self.run.layout.is_level and not voyage.level_on(self.challenge.course)

    def race_choice(self) -> list[Choice]:
        best = records.own_best(self.session.save.saved, self.challenge)
        if best is None or self.dare:
            return []

        def switch() -> None:
            self.rival = None if self.rival else best
            self.restart()

        return [Choice("race", self.say("result.alone" if self.rival else "result.race"), switch)]

    def _watch_own_run(self) -> None:
        self._watch(
            self.run.replay(), wording.joined(self.say("screen.replay"), self._course_name())
        )

    def _watch(self, replay: Replay, label: str) -> None:
        screen = ReplayScreen(self.session, Verifier(replay), label, came_from=self)
        self.session.navigator.show(screen)
