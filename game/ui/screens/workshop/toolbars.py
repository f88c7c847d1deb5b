"""The rows of buttons round a set-up in Observe and Custom."""

from functools import partial
from random import Random
from typing import TYPE_CHECKING

from game.formats import bundled
from game.formats.save_versions import UNNAMED
from game.play import arena
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.clock import fresh_seed
from game.ui.screens.controls import speed_stepper
from game.ui.screens.dialogs.choices import Choice, ChoicesDialog
from game.ui.screens.dialogs.menu import menu_button
from game.ui.screens.dialogs.naming import ask_for_name
from game.ui.screens.dialogs.sharing import offer_share
from game.ui.screens.workshop.editor import Tab
from game.ui.screens.workshop.layout import WorkshopLayout
from game.ui.screens.workshop.phase import Phase
from game.ui.screens.workshop.set_ups import SetUpsDialog, save_as_file
from game.ui.screens.workshop.world_fields import bounce_fields
from game.ui.toolkit import parts
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Button, Label, Widget

if TYPE_CHECKING:
    from game.ui.screens.workshop.workshop import Workshop

PRESETS = ("periodic", "chaotic", "binary", "comet", "pendulum", "bounce")


def bar(workshop: "Workshop", box: Box) -> list[Widget]:
    editor = workshop.editor
    menu, rest = box.left(ROW)
    share, rest = rest.right(ROW)
    right: list[Widget] = [
        Button(share, "share", on_press=partial(_offer_share, workshop), icon="share")
    ]
    if workshop.phase is not Phase.EDITING:
        status, rest = rest.right(rest.w / 2)
        text = workshop.status()
        right.insert(0, Label(status.inset(UNIT, 0), text, theme.HEADING, theme.YELLOW, "right"))
    elif editor.can_be_simple:
        more, rest = rest.right(1.5 * ROW)
        text = workshop.say("editor.less" if editor.tab else "editor.more")
        right.insert(0, Button(more, "more", text, editor.toggle_view))
        if not editor.tab and workshop.drafts.history.can_undo:
            undo, rest = rest.right(ROW)
            right.insert(0, _undo_button(workshop, undo))
    return [menu_button(workshop.session, menu), *_heading(workshop, rest.inset(UNIT, 0)), *right]


def _title(workshop: "Workshop") -> str:
    return "" if workshop.drafts.key == UNNAMED else workshop.scene.title


def _heading(workshop: "Workshop", box: Box) -> list[Widget]:
    mode = workshop.say(f"screen.{workshop.name}")
    if not (title := _title(workshop)):
        return [Label(box, mode, theme.HEADING, align="left")]
    above, below = box.inset(0, UNIT / 2).top(3 * UNIT)
    return [
        Label(above, mode, theme.SMALL, theme.MUTED, "left"),
        Label(below, title, theme.CONTROL, align="left"),
    ]


def _undo_button(workshop: "Workshop", box: Box) -> Button:
    can_undo = workshop.drafts.history.can_undo
    return Button(
        box, "undo", "", workshop.undo, "undo", enabled=can_undo, shortcuts=(Action.UNDO,)
    )


def transport(workshop: "Workshop", box: Box) -> list[Widget]:
    """The full editor has undo and redo where Reset would have nothing to do."""
    say, time_scale = workshop.say, workshop.scene.time_scale
    speed, rest = box.right(max(3 * ROW + UNIT, box.w * 0.42))
    start, second = rest.grid(2)
    if workshop.phase is Phase.EDITING and workshop.editor.tab:
        undo, redo = second.grid(2)
        can_redo = workshop.drafts.history.can_redo
        others = [
            _undo_button(workshop, undo),
            Button(redo, "redo", "", workshop.redo, "redo", enabled=can_redo),
        ]
    else:
        text = say("workshop.reset")
        others = [Button(second, "reset", text, workshop.reset, shortcuts=(Action.RETRY,))]
    if workshop.phase is Phase.RUNNING:
        text, icon = say("workshop.stop"), "pause"
    else:
        text, icon = say("workshop.play" if workshop.starts_a_level else "workshop.start"), "play"
    return [
        parts.main_button(start, "start", text, workshop.toggle, icon),
        *others,
        *speed_stepper(workshop.session, speed, time_scale, workshop.step_speed),
    ]


def editing_controls(workshop: "Workshop", layout: WorkshopLayout) -> list[Widget]:
    editor, panel = workshop.editor, layout.hands
    widgets = editor.over_view(layout.view, workshop.view.camera(layout.view))
    match editor.tab:
        case None:
            widgets += [*tools(workshop, layout.tools), *editor.simple_panel(panel)]
        case Tab.BALLS:
            widgets += [*editor.tabs(layout.tools), *editor.balls.panel(panel)]
        case Tab.STARS:
            widgets += [*editor.tabs(layout.tools), *editor.star_panel.widgets(panel)]
        case Tab.SET_UP:
            widgets += [*editor.tabs(layout.tools), *_set_up_panel(workshop, panel)]
    if layout.aside:
        hint = workshop.say(f"workshop.{editor.tab or workshop.name}_hint")
        box = layout.aside.inset(UNIT, LINE / 2)
        widgets.append(Label(box, hint, theme.BODY, theme.MUTED, "top"))
    return widgets


def tools(workshop: "Workshop", box: Box) -> list[Widget]:
    def randomise() -> None:
        workshop.start_over(arena.random_scene(Random(fresh_seed())))

    presets, random, third = box.grid(3)
    say = workshop.say
    return [
        Button(presets, "presets", say("workshop.presets"), partial(_offer_presets, workshop)),
        Button(random, "randomise", say("workshop.randomise"), randomise),
        workshop.third_tool(third),
    ]


def _set_up_panel(workshop: "Workshop", box: Box) -> list[Widget]:
    session, say = workshop.session, workshop.say
    first, bounce, last = box.rows(3)
    name, set_ups = first.grid(2)

    return [
        Button(
            name,
            "name",
            _title(workshop) or say("set_ups.unnamed"),
            partial(ask_for_name, session, _title(workshop), workshop.rename),
            caption=say("screen.name"),
        ),
        Button(set_ups, "set-ups", say("screen.set_ups"), partial(_show_set_ups, workshop)),
        *bounce_fields(session, bounce, workshop.scene.world, workshop.edit_world),
        *tools(workshop, last),
    ]


def _show_set_ups(workshop: "Workshop") -> None:
    workshop.session.navigator.open(SetUpsDialog(workshop.session))


def _offer_presets(workshop: "Workshop") -> None:
    session, say = workshop.session, workshop.say
    choices = [
        Choice(name, say(f"scene.{name}"), partial(workshop.start_over, bundled.scene(name)))
        for name in PRESETS
    ]
    choices.append(Choice("set-ups", say("screen.set_ups"), partial(_show_set_ups, workshop)))
    session.navigator.open(ChoicesDialog(session, "presets", say("workshop.presets"), choices))


def _offer_share(workshop: "Workshop") -> None:
    session = workshop.session
    save = Choice(
        "file", workshop.say("share.scene"), partial(save_as_file, session, workshop.scene)
    )
    offer_share(session, workshop.shared(), save, line=_title(workshop))
