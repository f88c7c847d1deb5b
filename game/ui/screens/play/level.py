"""A level, of the Voyage or of anyone's making."""

from dataclasses import replace

from game.formats import voyage
from game.formats.codes import SetUp, Shared
from game.formats.courses import level_challenge
from game.formats.voyage import Level
from game.play.challenge import Challenge, Replay
from game.play.results import Outcome
from game.play.scene import Scene
from game.play.ship import ticks_in
from game.ui.graphics.theme import ROW
from game.ui.screens.dialogs.choices import Choice
from game.ui.screens.play import countdown, wording
from game.ui.screens.play.attempt import AttemptScreen
from game.ui.screens.play.finale import FinaleScreen
from game.ui.screens.play.layout import PlayLayout
from game.ui.screens.play.records import Rival
from game.ui.screens.play.run_player import Turn
from game.ui.screens.screen import Bookmark, Place, Screen
from game.ui.screens.session import Session
from game.ui.toolkit.page import Page
from game.ui.toolkit.strings import strings
from game.ui.toolkit.widgets import Button, Widget

_GOAL_TICKS = ticks_in(3)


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
        self._is_newly_opened = came_from is None and rival is None and len(challenge.layouts) == 1
        """From a file or a link. It then waits, with the offer to edit it or to keep it."""
        self._is_kept = False
        super().__init__(session, challenge, rival, came_from)
        if (level := self.level) and voyage.is_open(level, session.save.saved.medals):
            session.save.update(lambda saved: replace(saved, last_level=level.course.name))

    @property
    def level(self) -> Level | None:
        """None unless it is one of the Voyage's."""
        return voyage.level_on(self.challenge.course)

    @property
    def asks_before_leaving(self) -> bool:
        return False

    @property
    def is_cleared(self) -> bool:
        """Whether it is one of the Voyage's, and has a medal."""
        level = self.level
        return level is not None and voyage.is_cleared(level, self.session.save.saved.medals)

    def waits_for_steering(self) -> bool:
        saved = self.session.save.saved
        is_newcomer = not (self.steering_lesson in saved.lessons or any(saved.medals.values()))
        return is_newcomer or self._is_newly_opened

    def on_turn(self, turn: Turn) -> None:
        self._is_newly_opened = False
        super().on_turn(turn)

    def shared(self) -> Replay | None:
        """Only a whole run that clears it, so that whoever gets the link knows it can be done."""
        is_proof = self.run.outcome is Outcome.VICTORY and self.run.challenge.is_whole
        return super().shared() if is_proof else None

    def share_text(self) -> str:
        return super().share_text() if self.level else self.say("dare.offer")

    def bookmark_in_play(self) -> Bookmark | Shared | Place | None:
        return self.came_from.bookmark() if self.came_from else SetUp(self.challenge.layouts[0])

    def hint(self) -> str:
        return self.hint_until_cleared(f"level_hint.{self.level.key}") if self.level else ""

    def hint_until_cleared(self, key: str) -> str:
        """Where a level or a phase has no hint of its own, its goal stands in."""
        if self.is_cleared:
            return ""
        if key in strings(self.session.language):
            return self.say(key)
        return wording.goal(self.say, self.run) if self.run.dodge.ticks < _GOAL_TICKS else ""

    def controls(self, page: Page, layout: PlayLayout) -> list[Widget]:
        widgets = super().controls(page, layout)
        if not self._is_newly_opened:
            return widgets
        choices = [self._edit_choice(), *self._keep_choice()]
        cells = layout.left_hand.centred(2.5 * ROW, 2 * ROW).rows(2)
        return [
            *(each for each in widgets if not (isinstance(each, Button) and each.id == "focus")),
            *(Button(cell, c.id, c.text, c.act) for cell, c in zip(cells, choices, strict=False)),
        ]

    def menu_choice(self) -> Choice:
        return self.practice_choice() if self.level else self._edit_choice()

    def remark(self) -> str:
        if (level := self.level) and self.run.outcome is Outcome.VICTORY:
            return self.say(f"level_seen.{level.key}")
        return ""

    def choices(self) -> list[Choice]:
        level, retry, edit = self.level, self.retry_choice(), self._edit_choice()
        helps = [*self.show_me_choice(), self.practice_choice()]
        if level is None:
            return [retry, edit, *self._keep_choice(), *helps]
        if self.run.outcome is Outcome.VICTORY:
            following = Choice("next", self.say("result.next"), lambda: self._go_past(level))
            return [following, retry, *helps, edit]
        return [retry, *helps, edit]

    def _go_past(self, level: Level) -> None:
        session = self.session
        if following := voyage.level_after(level, session.save.saved.medals):
            session.navigator.go("play", following)
        else:
            session.navigator.show(FinaleScreen(session))

    def _keep_choice(self) -> list[Choice]:
        """Empty for one that came from the editor, and so is there already."""

        def keep() -> None:
            if not self._is_kept:
                self._is_kept = self.session.drafts.add(self.run.layout) is not None

        is_kept = self._is_kept or self.came_from is not None
        return [] if is_kept else [Choice("keep", self.say("result.keep"), keep)]

    def _edit_choice(self) -> Choice:
        return Choice("edit", self.say("result.edit"), self._edit)

    def _edit(self) -> None:
        if self.came_from and self.came_from.name == "custom":
            self.session.navigator.show(self.came_from)
        else:
            editor = self.session.navigator.make("custom", self.run.layout)
            editor.came_from = self
            self.session.navigator.show(editor)
