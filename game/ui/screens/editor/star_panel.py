"""The Stars tab: which star, where it is, its turn, and the level's goal and times."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import combinations

from game.editing import levels
from game.physics.world import Point
from game.play.limits import MAX_SECONDS
from game.play.rules import Goal
from game.play.ship import EDGE
from game.play.stars import RidingStar, Star
from game.ui.graphics import theme
from game.ui.graphics.theme import UNIT
from game.ui.screens.dialogs.choices import Choice, ChoicesDialog
from game.ui.screens.dialogs.field import Field
from game.ui.screens.dialogs.keypad import field_button
from game.ui.screens.editor.star_editor import SHIP, StarEditor
from game.ui.screens.session import Session
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Button, Label, Widget

_MOST_SHARE = 20.0
"""Of `along` and `across`."""
_MOST_PAR_SCORE = 1_000_000


class StarPanel:
    def __init__(self, session: Session, stars: StarEditor) -> None:
        self._session, self._say, self._stars = session, session.say, stars

    def widgets(self, box: Box) -> list[Widget]:
        chooser, place, level = box.rows(3)
        kind, *cells = place.grid(3)
        fields = zip(cells, self._place_fields(), strict=True)
        return [
            *self._chooser(chooser),
            self._kind_button(kind),
            *(field_button(self._session, cell, field) for cell, field in fields),
            *self._level_row(level),
        ]

    def _chooser(self, box: Box) -> list[Widget]:
        scene, say, index = self._stars.scene(), self._say, self._stars.selected
        first, *_, last, add, remove = box.grid(7)
        middle = Box(first.x + first.w, box.y, last.x - first.x - first.w, box.h)
        name = say("editor.star", number=index + 1, count=len(scene.stars))
        return [
            Button(
                first,
                "star-back",
                on_press=partial(self._stars.select, index - 1),
                icon="back",
                enabled=bool(scene.stars),
                name=say("editor.star_back"),
            ),
            Label(middle, say("editor.ship") if index == SHIP else name, theme.CONTROL),
            Button(
                last,
                "star-next",
                on_press=partial(self._stars.select, index + 1),
                icon="next",
                enabled=bool(scene.stars),
                shortcuts=(Action.SWITCH_BALL,),
                name=say("editor.star_next"),
            ),
            Button(
                add,
                "add-star",
                on_press=lambda: self._stars.add(levels.free_place(scene)),
                icon="plus",
                name=say("editor.add_star"),
            ),
            Button(
                remove,
                "remove-star",
                on_press=lambda: self._stars.edit(levels.without_star(scene, index)),
                icon="trash",
                enabled=index != SHIP,
                name=say("editor.remove_star"),
            ),
        ]

    def _kind_button(self, box: Box) -> Button:
        scene, say = self._stars.scene(), self._say
        if star := self._stars.star:
            text = self._kind_name(levels.pair_of(star))
            return Button(box, "star-kind", text, self._offer_kinds, caption=say("editor.kind"))
        return Button(
            box,
            "safest",
            say("editor.safest"),
            lambda: self._stars.move(levels.ship_place(replace(scene, ship_start=None))),
            caption=say("editor.move_to"),
        )

    def _kind_name(self, pair: tuple[int, int] | None) -> str:
        if pair is None:
            return self._say("editor.fixed")
        return self._say("editor.rides", one=pair[0] + 1, other=pair[1] + 1)

    def _offer_kinds(self) -> None:
        scene, place = self._stars.scene(), self._stars.selected_place
        choices = [
            Choice(
                f"rides-{pair[0] + 1}-{pair[1] + 1}" if pair else "fixed",
                self._kind_name(pair),
                partial(self._stars.replace_star, levels.star_at(scene, place, pair)),
            )
            for pair in (None, *combinations(range(len(scene.world.balls)), 2))
        ]
        if len(choices) == 2:
            choices[0 if isinstance(self._stars.star, RidingStar) else 1].act()
        else:
            heading = self._say("editor.kind")
            self._session.navigator.open(ChoicesDialog(self._session, "kind", heading, choices))

    def _place_fields(self) -> list[Field]:
        scene, star, (x, y) = self._stars.scene(), self._stars.star, self._stars.selected_place
        if isinstance(star, RidingStar):
            return [
                self._share_field("along", star.along, lambda it: replace(star, along=it)),
                self._share_field("across", star.across, lambda it: replace(star, across=it)),
            ]

        def put(place: Point) -> None:
            if star:
                self._stars.replace_star(replace(star, x=place[0], y=place[1]))
            else:
                self._stars.edit(replace(scene, ship_start=place))

        return [
            Field("star-x", "x", x, -EDGE, EDGE, lambda it: put((it, y)), step=10),
            Field("star-y", "y", y, -EDGE, EDGE, lambda it: put((x, it)), step=10),
        ]

    def _share_field(self, name: str, value: float, star_with: Callable[[float], Star]) -> Field:
        def change(share: float) -> None:
            self._stars.replace_star(star_with(share))

        caption = self._say(f"editor.{name}")
        return Field(name, caption, value, -_MOST_SHARE, _MOST_SHARE, change, None, 0.1, (-2, 2))

    def _level_row(self, box: Box) -> list[Widget]:
        scene, say, index = self._stars.scene(), self._say, self._stars.selected
        goal, limit, par, earlier, later = box.grid(5)
        if not scene.is_level:
            words = box.left(goal.w)[1].inset(UNIT / 2, 0)
            return [
                self._goal_button(goal),
                Label(words, say("editor.no_stars"), colour=theme.MUTED),
            ]

        def reorder(step: int) -> None:
            self._stars.edit(levels.with_star_moved_in_order(scene, index, index + step))
            self._stars.select(index + step)

        is_last = index in (SHIP, len(scene.stars) - 1)
        return [
            self._goal_button(goal),
            self._time_limit_button(limit),
            self._par_button(par),
            Button(
                earlier, "earlier", say("editor.earlier"), partial(reorder, -1), enabled=index > 0
            ),
            Button(later, "later", say("editor.later"), partial(reorder, 1), enabled=not is_last),
        ]

    def _goal_button(self, box: Box) -> Button:
        scene, say = self._stars.scene(), self._say
        text = say(f"editor.goal_{scene.goal.value}" if scene.is_level else "editor.no_goal")

        def switch() -> None:
            self._stars.edit(levels.with_other_goal(scene))

        return Button(box, "goal", text, switch, caption=say("editor.goal"))

    def _time_limit_button(self, box: Box) -> Button:
        scene, caption = self._stars.scene(), self._say("editor.time_limit")

        def change(seconds: float) -> None:
            self._stars.edit(levels.with_time_limit(scene, seconds))

        field = Field("time-limit", caption, scene.time_limit, 1, MAX_SECONDS, change, step=5)
        return field_button(self._session, box, field)

    def _par_button(self, box: Box) -> Button:
        scene, say = self._stars.scene(), self._say

        def change(par: float) -> None:
            self._stars.edit(levels.with_par(scene, par))

        field = Field("par", say("editor.par"), scene.par or 0, 0, scene.time_limit, change, step=1)
        if scene.goal is Goal.OUTLAST:
            caption, points = say("editor.par_score"), scene.par_score or 0
            field = Field(
                "par", caption, points, 0, _MOST_PAR_SCORE, change, None, 500, (0, 30_000)
            )
        button = field_button(self._session, box, field)
        return button if field.value else replace(button, text=say("editor.no_par"))
