"""The frame round a run: the arena, its gauges, and the controls under the thumbs."""

from game.physics.problem import Problem
from game.play.run import Run
from game.ui.graphics import theme
from game.ui.graphics.theme import UNIT
from game.ui.screens.dialogs.choices import Choice, tell, way_out
from game.ui.screens.dialogs.menu import MenuDialog
from game.ui.screens.play import countdown, hud, phases
from game.ui.screens.play.layout import PlayLayout, play_layout
from game.ui.screens.play.run_player import RunPlayer, Turn
from game.ui.screens.play.ship_controls import drag_area, ship_controls
from game.ui.screens.session import SessionScreen
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.page import Page
from game.ui.toolkit.toast import room_beside
from game.ui.toolkit.widgets import Button, Label, Widget


class RunScreen(SessionScreen):
    """Shows `player`. Each kind of screen makes its own, and a new one for each retry."""

    player: RunPlayer

    def restart(self) -> None:
        raise NotImplementedError

    def on_turn(self, turn: Turn) -> None:
        raise NotImplementedError

    def caption(self) -> str:
        """What is being played. It is shown whenever there is no hint."""
        raise NotImplementedError

    def hint(self) -> str:
        return ""

    def lesson(self) -> str:
        """A line that comes before the hint."""
        return ""

    def menu_choice(self) -> Choice | None:
        """What the pause menu offers for this screen alone."""
        return None

    @property
    def run(self) -> Run:
        return self.player.run

    @property
    def sky(self) -> str:
        return self.run.challenge.mode.sky(self.run.challenge, self.run.stage)

    @property
    def music(self) -> str | None:
        return self.sky

    @property
    def moving(self) -> bool:
        return True

    @property
    def uses_arrows(self) -> bool:
        return True

    @property
    def ship_in_play(self) -> bool:
        return True

    def update(self, dt: float) -> bool:
        try:
            turn = self.player.update(dt)
        except Problem as problem:
            way_out(self.session).act()
            cause = problem.message(self.session.language)
            tell(self.session, self.say("editor.unplayable"), cause)
        else:
            if turn:
                self.on_turn(turn)
        return True

    def on_key(self, name: str) -> bool:
        """Enter does not wait for a banner to go."""
        skips = self.session.bindings.get(name) is Action.CONFIRM and not self.player.playing
        if skips:
            self.player.skip_ending()
        return skips

    def pause(self) -> None:
        """Once the run is over its result comes instead, as the menu could lead away from it."""
        if self.run.is_over:
            self.player.skip_ending()
            self.on_turn(Turn.FINISHED)
        else:
            self.session.navigator.open(MenuDialog(self.session, self.menu_choice()))

    def on_focus_lost(self) -> None:
        self.pause()

    def on_return(self) -> None:
        if self.player.playing and not self.player.waits_for_steering:
            self.player.countdown.start(countdown.BRIEF)

    def _layout(self, page: Page) -> PlayLayout:
        return play_layout(page, hud.shows_chain(self.run))

    def arena(self, page: Page) -> Box:
        return self._layout(page).arena

    def toast_room(self, page: Page) -> Box:
        return room_beside(self.arena(page), page.safe)

    @property
    def widgets_key(self) -> object:
        """The gauges' clock is part of it, so all else is listed ten times a second too."""
        player = self.player
        if not player.is_under_way or player.run.dodge.glide:
            return None
        return player, hud.reading(player.run), self.session.steering.on_screen_opacity

    def widgets(self, page: Page) -> list[Widget]:
        layout = self._layout(page)
        retry, pause = layout.buttons.grid(2)
        on_top = self.session.navigator.top is self
        return [
            self.player.view.picture(layout.arena),
            *self.controls(page, layout),
            Button(retry, "retry", "", self.restart, icon="retry", shortcuts=(Action.RETRY,)),
            self.pause_button(pause),
            self._message(layout.message.inset(UNIT, 0)),
            *hud.gauges(self.say, layout, self.run),
            *(self.over_arena(layout.arena) if on_top else ()),
        ]

    def over_arena(self, arena: Box) -> list[Widget]:
        gauge = phases.gauge(self.say, arena, self.run) if phases.is_boss(self.run) else []
        return [*gauge, *self.player.over_arena(arena)]

    def controls(self, page: Page, layout: PlayLayout) -> list[Widget]:
        return [
            *drag_area(self.session, page.box, self.player.view.camera(layout.arena)),
            *ship_controls(self.session, layout.left_hand, layout.right_hand),
        ]

    def pause_button(self, box: Box) -> Button:
        return Button(box, "menu", "", self.pause, "pause", shortcuts=(Action.BACK, Action.PAUSE))

    def _message(self, box: Box) -> Label:
        hint = self.say("play.slowed") if self.player.pacer.slowed else self.lesson() or self.hint()
        if hint:
            return Label(box, hint, theme.BODY, theme.REWARD)
        return Label(box, self.caption(), theme.BODY, theme.MUTED)
