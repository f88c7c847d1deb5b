"""A run that the player flies in earnest: for a record, or against a rival."""

from game.formats.codes import Shared
from game.play.challenge import Challenge, Replay
from game.play.events import GameEvent
from game.play.playback import Playback
from game.play.results import Measure
from game.play.run import Run
from game.play.ship import ticks_in
from game.ui.screens.clock import today
from game.ui.screens.dialogs.choices import Choice
from game.ui.screens.play import countdown, records, wording
from game.ui.screens.play.practice import PracticeScreen
from game.ui.screens.play.records import Rival
from game.ui.screens.play.replay import PROOF, REPLAY, ReplayScreen
from game.ui.screens.play.result import ResultDialog
from game.ui.screens.play.run_player import RunPlayer, Turn
from game.ui.screens.play.run_screen import RunScreen
from game.ui.screens.play.scorecard import Scorecard, Verdict, against_best, against_friend
from game.ui.screens.play.share_run import offer_run
from game.ui.screens.play.tutor import Tutor
from game.ui.screens.screen import Bookmark, Place, Screen
from game.ui.screens.session import Session

LOSSES_BEFORE_HELP = 3
_WHEN_STUCK = "retry", "continue", "practise", "assist", "show-me"
_HINT_TICKS = ticks_in(2.5)
"""No lesson takes the place of a stage's own hint before then."""


def _place_when_stuck(choice: Choice) -> int:
    return _WHEN_STUCK.index(choice.id) if choice.id in _WHEN_STUCK else len(_WHEN_STUCK)


class AttemptScreen(RunScreen):
    """Keeps the record, flies the ghost and says who won. It can play any mode as it is, and a
    mode's own screen adds hints and its result's choices."""

    first_count, retry_count = countdown.FULL, countdown.BRIEF

    def __init__(
        self,
        session: Session,
        challenge: Challenge,
        rival: Rival | None = None,
        came_from: Screen | None = None,
    ) -> None:
        super().__init__(session)
        self.name = challenge.mode.name
        self.challenge, self.rival, self.came_from = challenge, rival, came_from
        self._best_before: int | None = None
        self.tutor = Tutor(session)
        self._play(challenge, self.first_count)

    # What each mode may decide.

    def choices(self) -> list[Choice]:
        """What the result offers, the most wanted first. Enter takes the first."""
        return [self.retry_choice()]

    def remark(self) -> str:
        """A sentence for the result."""
        return ""

    def next_challenge(self) -> Challenge:
        """What Retry plays when there is no dare to answer."""
        return self.challenge

    def stage_caption(self) -> str:
        return ""

    def waits_for_steering(self) -> bool:
        """Whether to hold the start, and show how to steer."""
        saved = self.session.save.saved
        return not (saved.lessons or saved.records or saved.medals)

    def on_events(self, events: list[GameEvent]) -> None:
        """Hears of every step."""

    def share_text(self) -> str:
        return self.say("share.heading")

    # The run.

    def _play(self, challenge: Challenge, count: countdown.Count) -> None:
        races = self.rival and challenge is self.challenge
        ghost = Playback(self.rival.replay) if self.rival and races else None
        waits = self.waits_for_steering()
        self.player = RunPlayer(
            self.session,
            Run(challenge),
            None if waits else count,
            ghost=ghost,
            on_events=self.on_events,
        )
        self.player.waits_for_steering = waits
        self.tutor.start_afresh()

    def update(self, dt: float) -> bool:
        if self.player.is_under_way:
            is_hint_read = self.run.dodge.ticks > _HINT_TICKS
            self.tutor.update(dt, self.run, may_begin=is_hint_read)
        return super().update(dt)

    def lesson(self) -> str:
        return "" if self.run.outcome.is_won else self.tutor.line

    @property
    def steering_lesson(self) -> str:
        return f"steer-{self.name}"

    def restart(self) -> None:
        if self.challenge.measure is Measure.SCORE and not self.run.is_over:
            records.keep(self.session.save, self.run)  # the button is next to Pause
        if not self.dare:
            day = self.challenge.course and self.challenge.course.day
            self.challenge = self.next_challenge()
            if day and day != today():
                self.session.notify(self.say("course.new_day"))
            if self.rival:
                self.rival = records.own_best(self.session.save.saved, self.challenge)
        self.session.navigator.show(self)
        self._play(self.challenge, self.retry_count)

    def continue_run(self) -> None:
        self.session.navigator.show(self)
        self._play(self.challenge.continued(self.run.stage), self.retry_count)

    def take_up(self, finished: Run) -> None:
        """Show the result of a run again, after a reload. It has been recorded already."""
        ghost = self.player.ghost
        self.player = RunPlayer(self.session, finished, None, ghost=ghost)
        self.player.skip_ending()
        self._best_before = records.best_merit(self.session.save.saved, finished.challenge)
        self.session.navigator.show(self)

    @property
    def is_in_a_run(self) -> bool:
        return not self.run.is_over

    def shared(self) -> Replay | None:
        return self.run.replay() if self.run.inputs and not self.run.is_assisted else None

    @property
    def dare(self) -> Rival | None:
        """The rival, if it is a friend's run."""
        return self.rival if self.rival and not self.rival.is_own else None

    @property
    def _answered_dare(self) -> Rival | None:
        """A run that was continued part way is not compared with a dare."""
        return self.dare if self.player.ghost else None

    def bookmark(self) -> Bookmark | Shared | Place | None:
        if self.run.is_over:
            dare = self._answered_dare
            return Bookmark("result", (self.run.replay(), *([dare.replay] if dare else [])))
        return self.dare.replay if self.dare else self.bookmark_in_play()

    def bookmark_in_play(self) -> Bookmark | Shared | Place | None:
        """A run cannot be taken up again part way."""
        return None

    def caption(self) -> str:
        return wording.joined(self._course_name(), self.stage_caption(), self._to_beat())

    def _course_name(self) -> str:
        is_continued = self.run.challenge.first_stage != self.challenge.first_stage
        name = wording.course_name(self.say, self.challenge)
        return self.say("course.continued", course=name) if is_continued else name

    def _to_beat(self) -> str:
        if not (self.player.ghost and self.rival and self.rival.merit is not None):
            return ""
        amount = wording.amount(self.say, self.rival.measure, self.rival.merit)
        return self.say("dare.to_beat", amount=amount)

    # Its end.

    def on_turn(self, turn: Turn) -> None:
        run, save = self.run, self.session.save
        if turn is Turn.STEERED:
            self.tutor.learn(self.steering_lesson)
        elif turn is Turn.DECIDED and run.is_over:  # at once, so that a quick Retry cannot lose it
            losses, name = self.session.losses, wording.course_name(self.say, self.challenge)
            losses[name] = 0 if run.outcome.is_won else losses[name] + 1
            self._best_before = records.best_merit(save.refresh(), run.challenge)
            records.keep(save, run)
        elif turn is Turn.FINISHED:
            self._show_result()

    def scorecard(self) -> Scorecard:
        challenge, result, dare = self.run.challenge, self.run.result(), self._answered_dare
        if result.assisted:
            verdict = Verdict(self.say("result.assisted"))
        elif dare and dare.merit is not None:
            verdict = against_friend(self.say, dare.measure, result, dare.merit)
        elif challenge.sets_records:
            verdict = against_best(self.say, challenge.measure, result, self._best_before)
        else:
            verdict = Verdict(self.say("result.no_record"))
        return Scorecard(self._course_name(), challenge, result, verdict)

    def _show_result(self) -> None:
        session = self.session
        watch = Choice("watch", self.say("result.watch"), self._watch_own_run)
        choices = [*self.choices(), watch, *self.race_choice()]
        if self.shared():
            choices.insert(1, self._share_choice())
        remark, beside = self.remark(), 2
        can_practise = any(choice.id == "practise" for choice in choices)
        losses = session.losses[wording.course_name(self.say, self.challenge)]
        if losses >= LOSSES_BEFORE_HELP and can_practise:
            choices[1:] = sorted([*choices[1:], *self._assist_choice()], key=_place_when_stuck)
            remark, beside = (
                self.say("result.stuck_assisted" if session.settings.assist else "result.stuck"),
                3,
            )
        card = self.scorecard()
        session.navigator.open(ResultDialog(session, self.run, card, choices, remark, beside))

    def _assist_choice(self) -> list[Choice]:
        session = self.session

        def turn_on() -> None:
            session.change_settings(assist=True)
            session.notify(self.say("result.assist_on"))
            self.restart()

        return (
            []
            if session.settings.assist
            else [Choice("assist", self.say("result.assist"), turn_on)]
        )

    def practice_choice(self) -> Choice:
        def practise() -> None:
            screen = PracticeScreen(
                self.session, self.challenge, self.run.stage, self, self.restart
            )
            self.session.navigator.show(screen)

        return Choice("practise", self.say("screen.practice"), practise)

    def retry_choice(self) -> Choice:
        return Choice("retry", self.say("result.retry"), self.restart)

    def show_me_choice(self) -> list[Choice]:
        """Empty if the layout came without a route."""
        proof = Replay.of_route(self.run.challenge, self.run.stage)

        def show() -> None:
            self._watch(proof, PROOF)

        return [Choice("show-me", self.say("result.show_me"), show)] if proof.inputs else []

    def _share_choice(self) -> Choice:
        text = self.say("dare.send_back") if self._answered_dare else self.share_text()
        return Choice("share", text, lambda: offer_run(self.session, self.run, self.scorecard()))

    def race_choice(self) -> list[Choice]:
        best = records.own_best(self.session.save.saved, self.challenge)
        if best is None or self.dare:
            return []

        def switch() -> None:
            self.rival = None if self.rival else best
            self.restart()

        return [Choice("race", self.say("result.alone" if self.rival else "result.race"), switch)]

    def _watch_own_run(self) -> None:
        self._watch(self.run.replay(), REPLAY)

    def _watch(self, replay: Replay, kind: str) -> None:
        self.session.navigator.show(ReplayScreen(self.session, Playback(replay), kind, self))
