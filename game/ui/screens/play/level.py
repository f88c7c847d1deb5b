"""A level, of the Voyage or of anyone's making."""

from game.formats import voyage
from game.formats.codes import SetUp, Shared
from game.formats.courses import level_challenge
from game.formats.saves import Saved
from game.formats.voyage import Level
from game.play.challenge import Outcome, Replay
from game.play.limits import UnplayableError, WorkLimit
from game.play.scene import Scene
from game.ui.screens.dialogs.choices import Choice, tell, way_out
from game.ui.screens.navigator import Place
from game.ui.screens.play import countdown
from game.ui.screens.play.attempt import AttemptScreen
from game.ui.screens.play.finale import FinaleScreen
from game.ui.screens.screen import Screen
from game.ui.screens.session import Session
from game.ui.toolkit.strings import strings


def play_level(session: Session, scene: Scene, came_from: Screen | None = None) -> None:
    session.navigator.show(LevelScreen(session, level_challenge(scene), came_from=came_from))


class LevelScreen(AttemptScreen):
    name = "level"
    first_countdown, retry_countdown = countdown.BRIEF, countdown.INSTANT

    @property
    def level(self) -> Level | None:
        """None unless it is one of the Voyage's."""
        return voyage.level_on(self.challenge.course)

    @property
    def asks_before_leaving(self) -> bool:
        return False

    def start_stage(self) -> None:
        super().start_stage()
        self._work = WorkLimit()

    def slice_budget(self) -> float:
        """Counted as `Verifier` does, so that whatever is cleared here passes as a dare."""
        if self.run.dodge.mid_tick:
            self._work.overrun()
        else:
            self._budget = self._work.begin_tick(self.run.layout.world)
        return self._budget

    def update(self, dt: float) -> bool:
        try:
            return super().update(dt)
        except UnplayableError as error:
            session = self.session
            way_out(session).act()
            tell(session, self.say("editor.unplayable"), error.message(session.language))
            return True

    def shared(self) -> Replay | None:
        """Only a run that clears it, so that whoever gets the link knows that it can be done."""
        return self.run.replay() if self.run.outcome is Outcome.VICTORY else None

    def bookmark(self) -> Shared | Place | None:
        if self.dare:
            return self.dare.replay
        if self.came_from:
            return self.came_from.bookmark()
        return SetUp(self.challenge.layouts[0])

    def hint(self) -> str:
        level = self.level
        if level is None or self.session.save.saved.medals.get(level.course):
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
        if voyage.level_after(level):
            others.insert(0, Choice("skip", say("result.skip"), lambda: self._go_past(level)))
        return [retry, *others]

    def _go_past(self, level: Level) -> None:
        session = self.session
        if following := voyage.level_after(level):
            session.save.add_progress(Saved(medals={following.course: 0}))
            the_map = session.navigator.make("voyage", following)
            session.navigator.show(LevelScreen(session, following.challenge, came_from=the_map))
        else:
            session.navigator.show(FinaleScreen(session))

    def _edit(self) -> None:
        if self.came_from and self.came_from.name == "custom":
            self.session.navigator.show(self.came_from)
        else:
            self.session.navigator.go("custom", self.run.layout)
