"""Selects, adds and moves a level's stars and its ship's start."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.editing import levels
from game.physics.world import Point
from game.play.limits import MAX_STARS
from game.play.scene import Scene
from game.play.stars import RidingStar, Star
from game.play.track import Waypoint
from game.ui.graphics import theme
from game.ui.graphics.theme import UNIT
from game.ui.screens.editor.dragging import Grip
from game.ui.screens.session import Session
from game.ui.views.camera import Camera
from game.ui.views.edit_marks import STAR_RADIUS, StarPath
from game.ui.views.marks import Hoop, Mark

SHIP = -1
"""The ship is selected as if it were the star before the first."""


class StarEditor:
    """Reads the scene through `scene`, and hands each change to `edit`."""

    def __init__(
        self,
        session: Session,
        scene: Callable[[], Scene],
        edit: Callable[[Scene], object],
        refresh: Callable[[], object],
    ) -> None:
        self._session, self.scene, self.edit, self._refresh = session, scene, edit, refresh
        self._selected = MAX_STARS  # the last one, however many there are
        self._placing = False

    @property
    def selected(self) -> int:
        return min(self._selected, len(self.scene().stars) - 1)

    def select(self, index: int) -> None:
        self._selected = (index - SHIP) % (len(self.scene().stars) + 1) + SHIP
        self._refresh()

    @property
    def star(self) -> Star | None:
        return None if self.selected == SHIP else self.scene().stars[self.selected]

    @property
    def selected_place(self) -> Point:
        return self._place(self.selected)

    def _place(self, index: int) -> Point:
        scene = self.scene()
        if index == SHIP:
            return levels.ship_place(scene)
        return levels.star_place(scene, scene.stars[index])

    def marks(self, coming: Sequence[Waypoint]) -> list[Mark]:
        marks: list[Mark] = [Hoop(self.selected_place, STAR_RADIUS, theme.WHITE, UNIT)]
        if isinstance(star := self.star, RidingStar):
            marks.append(StarPath([levels.star_place(self.scene(), star, s) for _, s in coming]))
        return marks

    def grips(self) -> Iterator[Grip]:
        for index in range(SHIP, len(self.scene().stars)):
            place = self._place(index)
            yield Grip(place, place, 0.0, partial(self.select, index), self.move)

    def place_star(self, camera: Camera, phase: str, x: float, y: float) -> None:
        """A press on nothing adds a star, which follows the pointer until it is lifted."""
        if phase == "down":
            self._placing = self.add(camera.world_at(x, y))
        elif phase == "move" and self._placing:
            self.move(camera.world_at(x, y))

    def nudge(self, steps: Point) -> None:
        x, y = self.selected_place
        self.move((x + steps[0], y + steps[1]))

    def move(self, place: Point) -> None:
        scene = self.scene()
        if star := self.star:
            self.replace_star(levels.star_at(scene, place, levels.pair_of(star)))
        else:
            self.edit(levels.with_ship_at(scene, place))

    def replace_star(self, star: Star) -> None:
        self.edit(levels.with_star(self.scene(), self.selected, star))

    def add(self, place: Point) -> bool:
        """Last in order, and of the selected star's kind."""
        scene, like = self.scene(), self.star
        if len(scene.stars) == MAX_STARS:
            self._session.notify(self._session.say("editor.most_stars", most=MAX_STARS))
            return False
        star = levels.star_at(scene, place, levels.pair_of(like) if like else None)
        self.edit(levels.with_new_star(scene, star))
        self.select(len(scene.stars))
        return True
