"""A boss: an entrance, and then its phases as one run."""

from game.formats.saves import Saved
from game.play.challenge import Challenge
from game.play.events import GameEvent, WaveBegan
from game.play.results import Outcome
from game.ui.screens.dialogs.choices import Choice
from game.ui.screens.play import countdown, phases
from game.ui.screens.play.level import LevelScreen
from game.ui.screens.play.records import Rival
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Description, Widget
from game.ui.views import boss


class BossScreen(LevelScreen):
    first_count = retry_count = countdown.PHASE
    steering_lesson = "steer-level"

    def __init__(
        self,
        session: Session,
        challenge: Challenge,
        rival: Rival | None = None,
        came_from: Screen | None = None,
    ) -> None:
        super().__init__(session, challenge, rival, came_from)
        self._entering, self._entrance_age = self.player, 0.0
        """Only the first go has an entrance. A retry makes a new `RunPlayer`."""

    # The entrance.

    @property
    def is_entering(self) -> bool:
        return self.player is self._entering and self._entrance_age < boss.ENTRANCE_SECONDS

    @property
    def music(self) -> str | None:
        return None if self.is_entering else super().music

    @property
    def announcement(self) -> str:
        return " ".join([super().announcement, *self._names()])

    def _names(self) -> tuple[str, str]:
        """Its own, and its epithet."""
        if level := self.level:
            return self.say(f"level_name.{level.key}"), self.say(f"boss_title.{level.key}")
        return self.say("screen.boss"), ""

    def update(self, dt: float) -> bool:
        if not self.is_entering:
            return super().update(dt)
        if dt and not self._entrance_age:
            self.session.speaker.play("boss")
            self.player.view.world_view.show_effects(boss.arrival(self.run.dodge))
        self._entrance_age += dt
        self.session.steering.forget()
        self.player.hold(dt)
        return True

    def on_key(self, name: str) -> bool:
        if self.is_entering and self.session.bindings.get(name) is Action.CONFIRM:
            self._entrance_age = boss.ENTRANCE_SECONDS
            return True
        return super().on_key(name)

    def over_arena(self, arena: Box) -> list[Widget]:
        if not self.is_entering:
            return super().over_arena(arena)
        names, is_still = self._names(), self.session.appearance.reduced_motion
        return [
            boss.Entrance(arena, *names, self._entrance_age, is_still),
            Description(arena, " ".join(names)),
        ]

    # The phases.

    def on_events(self, events: list[GameEvent]) -> None:
        if self.level and any(isinstance(event, WaveBegan) for event in events):
            reached = {self.level.course.name: self.run.stage}
            self.session.save.add_progress(Saved(phases_reached=reached))

    def stage_caption(self) -> str:
        return "" if self.is_entering else phases.name(self.say, self.challenge, self.run.stage)

    def hint(self) -> str:
        level = self.level
        if level is None or self.is_entering:
            return ""
        return self.hint_until_cleared(f"phase_hint.{level.key}-{self.run.stage}")

    # The result.

    @property
    def _can_go_on(self) -> bool:
        return self.run.outcome is Outcome.GAME_OVER and self.run.stage > 1

    def remark(self) -> str:
        return self.say("boss.go_on_note") if self._can_go_on else super().remark()

    def choices(self) -> list[Choice]:
        """Until it is beaten, going on from the lost phase is the first choice."""
        choices = super().choices()
        if self._can_go_on:
            go_on = Choice(
                "continue", self.say("boss.go_on", phase=self.run.stage), self.continue_run
            )
            choices.insert(1 if self.is_cleared or self.dare else 0, go_on)
        return choices
