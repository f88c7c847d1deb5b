"""Edits what makes a set-up a level: its stars, the ship's start and the time allowed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations

from game.editing import levels
from game.physics.world import Point
from game.play import arena, ship
from game.play.dodge import Waypoint
from game.play.limits import MAX_SECONDS, MAX_STARS
from game.play.scene import Scene
from game.play.stars import RidingStar, Star
from game.ui.graphics import theme
from game.ui.graphics.theme import UNIT
from game.ui.screens.dialogs.choices import Choice, ChoicesDialog
from game.ui.screens.dialogs.keypad import Field, field_button
from game.ui.screens.session import Session
from game.ui.screens.workshop.dragging import Grip
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.camera import Camera
from game.ui.views.edit_marks import STAR_RADIUS, StarPath
from game.ui.views.marks import Circle, Mark

SHIP = -1
"""The ship is selected as if it were the star before the first."""

_REACH = arena.SIDE / 2 - ship.RADIUS
_MOST_SHARE = 20.0


class StarEditor:
    def __init__(
        self,
        session: Session,
        scene: Callable[[], Scene],
        edit: Callable[[Scene], object],
        refresh: Callable[[], object],
    ) -> None:
        self._session, self._scene, self._edit, self._refresh = session, scene, edit, refresh
        self._say = session.say
        self._selected = MAX_STARS
        self._placing = False

    @property
    def selected(self) -> int:
        return min(self._selected, len(self._scene().stars) - 1)

    def select(self, index: int) -> None:
        self._selected = (index - SHIP) % (len(self._scene().stars) + 1) + SHIP
        self._refresh()

    @property
    def _star(self) -> Star | None:
        return None if self.selected == SHIP else self._scene().stars[self.selected]

    @property
    def selected_place(self) -> Point:
        return self._place(self.selected)

    def _place(self, index: int) -> Point:
        scene = self._scene()
        if index == SHIP:
            return levels.ship_place(scene)
        return levels.star_place(scene, scene.stars[index])

    # In the view.

    def marks(self, coming: Sequence[Waypoint]) -> list[Mark]:
        marks: list[Mark] = [Circle(self.selected_place, STAR_RADIUS, theme.WHITE, UNIT)]
        if isinstance(star := self._star, RidingStar):
            marks.append(StarPath([levels.star_place(self._scene(), star, s) for _, s in coming]))
        return marks

    def grips(self) -> Iterator[Grip]:
        for index in range(SHIP, len(self._scene().stars)):
            place = self._place(index)
            yield Grip(place, place, 0.0, partial(self.select, index), self._move)

    def place_star(self, camera: Camera, phase: str, x: float, y: float) -> None:
        """A press on nothing adds a star, which follows the pointer until it is lifted."""
        if phase == "down":
            self._placing = self._add(camera.world_at(x, y))
        elif phase == "move" and self._placing:
            self._move(camera.world_at(x, y))

    def nudge(self, steps: Point) -> None:
        x, y = self.selected_place
        self._move((x + steps[0], y + steps[1]))

    def _move(self, place: Point) -> None:
        scene = self._scene()
        if star := self._star:
            self._replace(levels.star_at(scene, place, levels.pair_of(star)))
        else:
            self._edit(levels.with_ship_at(scene, place))

    def _replace(self, star: Star) -> None:
        self._edit(levels.with_star(self._scene(), self.selected, star))

    def _add(self, place: Point) -> bool:
        """Last in order, and of the selected star's kind."""
        scene, like = self._scene(), self._star
        if len(scene.stars) == MAX_STARS:
            self._session.notify(self._say("editor.most_stars", most=MAX_STARS))
            return False
        star = levels.star_at(scene, place, levels.pair_of(like) if like else None)
        self._edit(levels.with_new_star(scene, star))
        self.select(len(scene.stars))
        return True

    # Beside the view.

    def panel(self, box: Box) -> list[Widget]:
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
        scene, say, index = self._scene(), self._say, self.selected
        first, *_, last, add, remove = box.grid(7)
        middle = Box(first.x + first.w, box.y, last.x - first.x - first.w, box.h)
        name = say("editor.star", number=index + 1, count=len(scene.stars))
        return [
            Button(
                first,
                "star-back",
                on_press=partial(self.select, index - 1),
                icon="back",
                enabled=bool(scene.stars),
                name=say("editor.star_back"),
            ),
            Label(middle, say("editor.ship") if index == SHIP else name, theme.CONTROL),
            Button(
                last,
                "star-next",
                on_press=partial(self.select, index + 1),
                icon="next",
                enabled=bool(scene.stars),
                shortcuts=(Action.SWITCH_BALL,),
                name=say("editor.star_next"),
            ),
            Button(
                add,
                "add-star",
                on_press=lambda: self._add(levels.free_place(scene)),
                icon="plus",
                name=say("editor.add_star"),
            ),
            Button(
                remove,
                "remove-star",
                on_press=lambda: self._edit(levels.without_star(scene, index)),
                icon="trash",
                enabled=index != SHIP,
                name=say("editor.remove_star"),
            ),
        ]

    def _kind_button(self, box: Box) -> Button:
        scene, say = self._scene(), self._say
        if star := self._star:
            text = self._kind_name(levels.pair_of(star))
            return Button(box, "star-kind", text, self._offer_kinds, caption=say("editor.kind"))
        return Button(
            box,
            "safest",
            say("editor.safest"),
            lambda: self._move(levels.ship_place(replace(scene, ship_start=None))),
            caption=say("editor.move_to"),
        )

    def _kind_name(self, pair: tuple[int, int] | None) -> str:
        if pair is None:
            return self._say("editor.fixed")
        return self._say("editor.rides", one=pair[0] + 1, other=pair[1] + 1)

    def _offer_kinds(self) -> None:
        scene, place = self._scene(), self.selected_place
        choices = [
            Choice(
                f"rides-{pair[0] + 1}-{pair[1] + 1}" if pair else "fixed",
                self._kind_name(pair),
                partial(self._replace, levels.star_at(scene, place, pair)),
            )
            for pair in (None, *combinations(range(len(scene.world.balls)), 2))
        ]
        if len(choices) == 2:
            choices[0 if isinstance(self._star, RidingStar) else 1].act()
        else:
            heading = self._say("editor.kind")
            self._session.navigator.open(ChoicesDialog(self._session, "kind", heading, choices))

    def _place_fields(self) -> list[Field]:
        scene, star, (x, y) = self._scene(), self._star, self.selected_place
        if isinstance(star, RidingStar):
            return [
                self._share_field("along", star.along, lambda it: replace(star, along=it)),
                self._share_field("across", star.across, lambda it: replace(star, across=it)),
            ]

        def put(place: Point) -> None:
            if star:
                self._replace(replace(star, x=place[0], y=place[1]))
            else:
                self._edit(replace(scene, ship_start=place))

        return [
            Field("star-x", "x", x, -_REACH, _REACH, lambda it: put((it, y)), step=10),
            Field("star-y", "y", y, -_REACH, _REACH, lambda it: put((x, it)), step=10),
        ]

    def _share_field(self, name: str, value: float, star_with: Callable[[float], Star]) -> Field:
        def change(share: float) -> None:
            self._replace(star_with(share))

        caption = self._say(f"editor.{name}")
        return Field(name, caption, value, -_MOST_SHARE, _MOST_SHARE, change, None, 0.1, (-2, 2))

    def _level_row(self, box: Box) -> list[Widget]:
        scene, say, index = self._scene(), self._say, self.selected
        if not scene.stars:
            return [Label(box, say("editor.no_stars"), theme.BODY, theme.MUTED)]

        def set_limit(seconds: float) -> None:
            self._edit(replace(scene, time_limit=seconds))

        def reorder(step: int) -> None:
            self._edit(levels.with_star_moved_in_order(scene, index, index + step))
            self.select(index + step)

        time, earlier, later = box.grid(3)
        caption = say("editor.time_limit")
        limit = Field("time-limit", caption, scene.time_limit, 1, MAX_SECONDS, set_limit, step=5)
        is_last = index in (SHIP, len(scene.stars) - 1)
        return [
            field_button(self._session, time, limit),
            Button(
                earlier, "earlier", say("editor.earlier"), partial(reorder, -1), enabled=index > 0
            ),
            Button(later, "later", say("editor.later"), partial(reorder, 1), enabled=not is_last),
        ]
