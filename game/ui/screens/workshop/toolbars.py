"""The rows of buttons round a set-up in Observe and Custom."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from game.editing import levels
from game.formats.codes import SetUp
from game.formats.save_versions import UNNAMED
from game.play import arena
from game.ui.graphics import theme
from game.ui.graphics.theme import LINE, ROW, UNIT
from game.ui.screens.clock import fresh_seed
from game.ui.screens.controls import law_button, speed_stepper
from game.ui.screens.dialogs.choices import Choice
from game.ui.screens.dialogs.menu import menu_button
from game.ui.screens.dialogs.naming import ask_for_name
from game.ui.screens.dialogs.sharing import offer_share
from game.ui.screens.editor.editor import Tab
from game.ui.screens.editor.set_ups import SetUpsDialog, save_as_file
from game.ui.screens.editor.world_fields import bounce_fields
from game.ui.screens.workshop.layout import WorkshopLayout
from game.ui.screens.workshop.presets import PresetsDialog
from game.ui.screens.workshop.workshop import Activity, AnyTrial, Workshop
from game.ui.toolkit import parts
from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Button, Label, Widget
from game.ui.views.preview import GLIMPSE_SECONDS

Tool = Callable[[Box], Button]


def bar(
    workshop: Workshop[AnyTrial], box: Box, place: str, shared: Callable[[], SetUp]
) -> list[Widget]:
    editor = workshop.editor
    menu, rest = box.left(ROW)
    share, rest = rest.right(ROW)
    right: list[Widget] = [
        Button(share, "share", on_press=lambda: _offer_share(workshop, shared()), icon="share")
    ]
    if workshop.activity is not Activity.EDITING:
        status, rest = rest.right(rest.w / 2)
        text = workshop.trial.status()
        right.insert(0, Label(status.inset(UNIT, 0), text, theme.HEADING, theme.YELLOW, "right"))
    elif editor.can_be_simple:
        more, rest = rest.right(1.5 * ROW)
        text = workshop.session.say("editor.less" if editor.tab else "editor.more")
        right.insert(0, Button(more, "more", text, editor.toggle_view))
        if not editor.tab and workshop.drafts.history.can_undo:
            undo, rest = rest.right(ROW)
            right.insert(0, _undo_button(workshop, undo))
    return [
        menu_button(workshop.session, menu),
        *_heading(workshop, rest.inset(UNIT, 0), place),
        *right,
    ]


def _title(workshop: Workshop[AnyTrial]) -> str:
    return "" if workshop.drafts.key == UNNAMED else workshop.scene.title


def _heading(workshop: Workshop[AnyTrial], box: Box, place: str) -> list[Widget]:
    mode = workshop.session.say(f"screen.{place}")
    if not (title := _title(workshop)):
        return [Label(box, mode, theme.HEADING, align="left")]
    above, below = box.inset(0, UNIT / 2).top(3 * UNIT)
    return [
        Label(above, mode, theme.SMALL, theme.MUTED, "left"),
        Label(below, title, theme.CONTROL, align="left"),
    ]


def _undo_button(workshop: Workshop[AnyTrial], box: Box) -> Button:
    can_undo = workshop.drafts.history.can_undo
    return Button(
        box, "undo", "", workshop.undo, "undo", enabled=can_undo, shortcuts=(Action.UNDO,)
    )


def transport(workshop: Workshop[AnyTrial], box: Box) -> list[Widget]:
    """Before Start, the place of Reset has Presets or, in the full editor, undo and redo."""
    say, time_scale = workshop.session.say, workshop.scene.time_scale
    speed, rest = box.right(max(3 * ROW + UNIT, box.w * 0.42))
    start, second = rest.grid(2)
    if workshop.activity is Activity.EDITING and workshop.editor.tab:
        undo, redo = second.grid(2)
        can_redo = workshop.drafts.history.can_redo
        others = [
            _undo_button(workshop, undo),
            Button(redo, "redo", "", workshop.redo, "redo", enabled=can_redo),
        ]
    elif workshop.activity is Activity.EDITING:
        others = [_presets_button(workshop, second)]
    else:
        text = say("workshop.reset")
        others = [Button(second, "reset", text, workshop.reset, shortcuts=(Action.RETRY,))]
    if workshop.activity is Activity.RUNNING:
        text, icon = say("workshop.stop"), "pause"
    else:
        text, icon = say("workshop.play" if workshop.starts_a_level else "workshop.start"), "play"
    return [
        parts.main_button(start, "start", text, workshop.toggle, icon),
        *others,
        *speed_stepper(workshop.session, speed, time_scale, workshop.step_speed),
    ]


def editing_controls(
    workshop: Workshop[AnyTrial], layout: WorkshopLayout, place: str, third_tool: Tool
) -> list[Widget]:
    editor, panel = workshop.editor, layout.hands
    camera = workshop.trial.view.camera(layout.view)
    widgets = editor.over_view(layout.view, camera, workshop.shows_ship)
    widgets += _notices(workshop, layout.view)
    match editor.tab:
        case None:
            ring, random = layout.tools.left(layout.tools.w * 0.58)
            widgets += [editor.ring_button(ring), _randomise_button(workshop, random)]
            widgets += editor.simple_panel(panel)
        case Tab.BULLETS:
            widgets += [*editor.tabs(layout.tools), *editor.bullets.panel(panel)]
        case Tab.BALLS:
            widgets += [*editor.tabs(layout.tools), *editor.balls.panel(panel)]
        case Tab.STARS:
            widgets += [*editor.tabs(layout.tools), *editor.star_panel.widgets(panel)]
        case Tab.SET_UP:
            widgets += [*editor.tabs(layout.tools), *_set_up_panel(workshop, panel, third_tool)]
    if layout.aside:
        hint = workshop.session.say(f"workshop.{editor.tab or place}_hint")
        box = layout.aside.inset(UNIT, LINE / 2)
        widgets.append(Label(box, hint, theme.BODY, theme.MUTED, "top"))
    return widgets


def _notices(workshop: Workshop[AnyTrial], view: Box) -> list[Widget]:
    say = workshop.session.say
    if workshop.ship_is_hit_at_once:
        ship_is_low = levels.ship_place(workshop.scene)[1] < 0
        return parts.notice(view, say("editor.hit_at_once"), at_top=ship_is_low)
    if workshop.preview.is_glimpse:
        text = say("editor.glimpse", seconds=GLIMPSE_SECONDS)
        return [Label(view.inset(2 * UNIT).top(LINE)[0], text, theme.BODY, theme.MUTED, "left")]
    return []


def tools(workshop: Workshop[AnyTrial], box: Box, third_tool: Tool) -> list[Widget]:
    presets, random, third = box.grid(3)
    return [
        _presets_button(workshop, presets),
        _randomise_button(workshop, random),
        third_tool(third),
    ]


def _presets_button(workshop: Workshop[AnyTrial], box: Box) -> Button:
    session = workshop.session

    def offer() -> None:
        session.navigator.open(PresetsDialog(session, workshop.start_over))

    return Button(box, "presets", session.say("workshop.presets"), offer)


def _randomise_button(workshop: Workshop[AnyTrial], box: Box) -> Button:
    def randomise() -> None:
        workshop.start_over(arena.random_scene(Random(fresh_seed())))

    return Button(box, "randomise", workshop.session.say("workshop.randomise"), randomise)


def law(workshop: Workshop[AnyTrial], box: Box) -> Button:
    def choose(name: str) -> None:
        workshop.edit_world(replace(workshop.scene.world, collisions=name))

    return law_button(workshop.session, box, workshop.scene.world.collisions, choose)


def _set_up_panel(workshop: Workshop[AnyTrial], box: Box, third_tool: Tool) -> list[Widget]:
    session, say = workshop.session, workshop.session.say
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
        *tools(workshop, last, third_tool),
    ]


def _show_set_ups(workshop: Workshop[AnyTrial]) -> None:
    workshop.session.navigator.open(SetUpsDialog(workshop.session))


def _offer_share(workshop: Workshop[AnyTrial], shared: SetUp) -> None:
    session = workshop.session
    save = Choice(
        "file", workshop.session.say("share.scene"), partial(save_as_file, session, workshop.scene)
    )
    offer_share(session, shared, save, line=_title(workshop))
