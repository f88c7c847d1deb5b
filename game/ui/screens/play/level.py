"""A level, of the Voyage or of anyone's making."""

from game.formats import voyage
from game.formats.codes import SetUp, Shared
from game.formats.courses import level_challenge
from game.formats.voyage import Level
from game.play.challenge import Challenge, Replay
from game.play.results import Outcome
from game.play.scene import Scene
from game.ui.screens.dialogs.choices import Choice
from game.ui.screens.play import countdown
from game.ui.screens.play.attempt import AttemptScreen
from game.ui.screens.play.finale import FinaleScreen
from game.ui.screens.play.records import Rival
from game.ui.screens.screen import Bookmark, Place, Screen
from game.ui.screens.session import Session
from game.ui.toolkit.strings import strings


def play_level(session: Session, scene: Scene, came_from: Screen | None = None) -> None:
    session.navigator.show(LevelScreen(session, level_challenge(scene), came_from=came_from))


class LevelScreen(AttemptScreen):
    first_count, retry_count = countdown.BRIEF, countdown.INSTANT

    def __init__(
        self,
        session: Session,
        challenge: Challenge,
        rival: Rival | None = None,
        came_from: Screen | None = None,
    ) -> None:
        if came_from is None and (level := voyage.level_on(challenge.course)):
            came_from = session.navigator.make("voyage", level)
        super().__init__(session, challenge, rival, came_from)

    @property
    def level(self) -> Level | None:
        """None unless it is one of the Voyage's."""
        return voyage.level_on(self.challenge.course)

    @property
    def asks_before_leaving(self) -> bool:
        return False

    def shared(self) -> Replay | None:
        """Only a run that clears it, so that whoever gets the link knows that it can be done."""
        return self.run.replay() if self.run.outcome is Outcome.VICTORY else None

    def share_text(self) -> str:
        return super().share_text() if self.level else self.say("dare.offer")

    def bookmark_in_play(self) -> Bookmark | Shared | Place | None:
        return self.came_from.bookmark() if self.came_from else SetUp(self.challenge.layouts[0])

    def hint(self) -> str:
        level = self.level
        if level is None or self.session.save.saved.medals.get(level.course.name):
            return ""
        key = f"level_hint.{level.key}"
        return self.say(key) if key in strings(self.session.language) else ""

    def remark(self) -> str:
        if (level := self.level) and self.run.outcome is Outcome.VICTORY:
            return self.say(f"level_seen.{level.key}")
        return ""

    def choices(self) -> list[Choice]:
        say, level, retry = self.say, self.level, self.retry_choice()
        others = [*self.show_me_choice(), Choice("edit", say("result.edit"), self._edit)]
        if level is None:
            return [retry, *others]
        if self.run.outcome is Outcome.VICTORY:
            return [
                Choice("next", say("result.next"), lambda: self._go_past(level)),
                retry,
                *others,
            ]
        return [retry, *others]

    def _go_past(self, level: Level) -> None:
        session = self.session
        if following := voyage.level_after(level, session.save.saved.medals):
            session.navigator.show(LevelScreen(session, following.challenge))
        else:
            session.navigator.show(FinaleScreen(session))

    def _edit(self) -> None:
        if self.came_from and self.came_from.name == "custom":
            self.session.navigator.show(self.came_from)
        else:
            editor = self.session.navigator.make("custom", self.run.layout)
            editor.came_from = self
            self.session.navigator.show(editor)
