"""HTML that escapes every plain string, and carries the callbacks of the controls in it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from html import escape
from typing import TypeAlias

Action = Callable[[str], object]
"""Called with the control's value, which is empty for a button."""


@dataclass(frozen=True, slots=True)
class Html:
    """Markup to be trusted as it is. `actions` are keyed by each control's `data-do`."""

    text: str = ""
    actions: dict[str, Action] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.text)


Content: TypeAlias = "Html | str | int | Iterable[Content] | None"


def join(*children: Content) -> Html:
    parts: list[str] = []
    actions: dict[str, Action] = {}
    for child in children:
        if isinstance(child, str | int):
            parts.append(escape(str(child)))
        elif child is not None:
            html = child if isinstance(child, Html) else join(*child)
            parts.append(html.text)
            if clash := actions.keys() & html.actions.keys():
                raise ValueError(f"Two controls are both called {min(clash)!r}.")
            actions |= html.actions
    return Html("".join(parts), actions)


def tag(selector: str, *children: Content, **attributes: object) -> Html:
    """An element such as "span.muted.small" or, for a div, ".row". None and False leave an attribute out."""
    name, *classes = selector.split(".")
    name, inner = name or "div", join(*children)
    if any(classes):
        attributes["class"] = " ".join(f"wb-{each}" for each in classes if each)
    written = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    closing = "" if name == "input" else f"{inner.text}</{name}>"
    return Html(f"<{name}{written}>{closing}", inner.actions)


def control(
    selector: str, name: str, action: Action | None, *children: Content, **attributes: object
) -> Html:
    """An element that calls back, or without an action is disabled. `name` must be unique on its surface."""
    html = tag(selector, *children, data_do=name, aria_label=name, disabled=action is None, **attributes)
    return Html(html.text, {name: action} if action else {})
