"""Fields for what belongs to a whole world: its gravity, and how its balls bounce."""

from collections.abc import Callable
from dataclasses import replace

from game.editing.limits import Limits, power_of_ten_below
from game.physics import World
from game.physics.validity import LARGEST, check
from game.ui.screens.controls import law_button
from game.ui.screens.dialogs.field import Field
from game.ui.screens.dialogs.keypad import field_button
from game.ui.screens.session import Session
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Widget

Edit = Callable[[World], object]


def bounce_fields(session: Session, box: Box, world: World, edit: Edit) -> list[Widget]:
    """One row."""
    return [
        field_button(session, cell, _field(session, world, edit, name, (0, 1), 1))
        for cell, name in zip(box.grid(2), ("restitution", "wall_restitution"), strict=True)
    ]


def world_panel(
    session: Session, box: Box, world: World, edit: Edit, limits: Limits
) -> list[Widget]:
    """Three rows. A gravity's slider goes as far as would curve a brisk ball within the view."""
    gravity, bounce, law = box.rows(3)
    size, speed = limits.spans["x"][1] - limits.spans["x"][0], limits.spans["vx"][1]
    ample_g = 2 * max(abs(world.uniform_gravity), speed * speed / size)
    ample_big_g = 2 * max(world.mutual_gravity, speed * speed * size / limits.spans["mass"][1])
    fields = (
        _field(session, world, edit, "mutual_gravity", (0, LARGEST), ample_big_g),
        _field(session, world, edit, "uniform_gravity", (-LARGEST, LARGEST), ample_g),
    )
    return [
        *(field_button(session, *pair) for pair in zip(gravity.grid(2), fields, strict=True)),
        *bounce_fields(session, bounce, world, edit),
        law_button(session, law, world.collisions, lambda it: edit(replace(world, collisions=it))),
    ]


def _field(
    session: Session, world: World, edit: Edit, name: str, limits: tuple[float, float], ample: float
) -> Field:
    def change(value: float) -> None:
        changed = replace(world, **{name: value})  # type: ignore[arg-type]
        check(changed)
        edit(changed)

    caption, step = session.say(f"editor.{name}"), power_of_ten_below(ample / 10)
    return Field(name, caption, getattr(world, name), *limits, change, None, step, (0, ample))
