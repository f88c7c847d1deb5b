"""A screen's widgets as a screen reader meets them: roles, names and values."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from game.ui.toolkit.actions import Action
from game.ui.toolkit.box import Box
from game.ui.toolkit.widgets import Button, Description, Label, Slider, SpokenTable, Widget


class Node(NamedTuple):
    role: Literal["heading", "text", "table", "button", "slider"]
    name: str
    box: Box
    """In points."""
    id: str = ""
    """A control's."""
    enabled: bool = True
    selected: bool = False
    share: float = 0.0
    value: str = ""
    rows: tuple[tuple[str, ...], ...] = ()


class Outline(NamedTuple):
    kind: Literal["screen", "dialog", "play"]
    title: str
    nodes: list[Node]
    focus: str | None
    zoom: float
    """CSS pixels to a point."""


def nodes_of(widgets: Sequence[Widget], title: str, icon_name: Callable[[str], str]) -> list[Node]:
    """In the order of the widgets. Labels on a wordless button are its name, and not read again."""
    labels = [widget for widget in widgets if isinstance(widget, Label) and widget.text]
    covers = [w.box for w in widgets if isinstance(w, Description) or _is_card(w)]
    heading = next((label for label in labels if title.startswith(label.text)), None)
    nodes = []
    for widget in widgets:
        match widget:
            case Label(box, text) if text and not any(c.contains(*box.centre) for c in covers):
                nodes.append(Node("heading" if widget is heading else "text", text, box))
            case SpokenTable(box, text, rows):
                nodes.append(Node("table", text, box, rows=rows))
            case Description(box, text):
                nodes.append(Node("text", text, box))
            case Slider(box, key, share):
                nodes.append(Node("slider", widget.name, box, key, share=share, value=widget.value))
            case Button(box, key):
                # A dialog's default choice is drawn as selected, though nobody has chosen it.
                selected = widget.selected and Action.CONFIRM not in widget.shortcuts
                name = _name_of(widget, labels, icon_name)
                nodes.append(Node("button", name, box, key, widget.enabled, selected))
    return nodes


def _is_card(widget: Widget) -> bool:
    return isinstance(widget, Button) and not (widget.text or widget.icon)


def _name_of(button: Button, labels: Sequence[Label], icon_name: Callable[[str], str]) -> str:
    if button.name:
        return button.name
    if button.text:
        return f"{button.caption}: {button.text}" if button.caption else button.text
    if button.icon:
        return icon_name(button.icon)
    return ", ".join(label.text for label in labels if button.box.contains(*label.box.centre))
