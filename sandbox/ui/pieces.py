"""The small things that panels are made of: headings, unit rows, dice and events."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from sandbox.draw.icons import icon_svg
from sandbox.draw.palette import emblem_svg, swatch
from sandbox.game.game import Game
from sandbox.model.events import Event
from sandbox.ui.markup import Content, Html, join, tag

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # cells of a 3 by 3 grid
_SCAFFOLDING = frozenset({"start", "phase", "turn", "turn_end", "round_end", "battle_round"})


def words(identifier: str) -> str:
    return sentence(identifier.replace("_", " "))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}") if number else "\N{PLUS-MINUS SIGN}0"


def weapon_title(kind: str) -> str:
    return "EMP" if kind == "emp" else words(kind)


def section(title: str, *content: Content, aside: Content = None) -> Html:
    return tag("section", tag(".heading", tag("span", title), aside), *content)


def hint(*text: Content) -> Html:
    return tag("p.hint", *text)


def labelled(label: Content, *fields: Content, tip: str = "") -> Html:
    return tag(".row", tag(".grow", label), *fields, title=tip or None)


def emblem(game: Game, power: str, size: float = 16) -> Html:
    return tag("span.emblem", Html(emblem_svg(game.colour(power), size)), title=power)


def power_heading(game: Game, power: str) -> Html:
    return tag(".banner", emblem(game, power, 20), power)


def entry(sign: Content, name: str, remark: str = "", aside: Content = None) -> Html:
    """A tinted line of a list, with small print under its name."""
    text = tag(".grow", tag("span.name", name), tag("small", remark) if remark else None)
    return tag(".entry", sign, text, aside)


def unit_icon(game: Game, power: str, unit: str) -> Html:
    look = swatch(game.colour(power))
    return tag("span.piece", Html(icon_svg(unit, 15, look.ink)), style=f"background:{look.piece}")


def unit_face(game: Game, power: str, unit: str, title: str, remark: Content = None) -> Html:
    """A unit's icon, with a name and a line of small print beside it."""
    text = tag("span.grow", tag("span.name", sentence(title)), tag("small", remark) if remark else None)
    return join(unit_icon(game, power, unit) if unit else None, text)


def die(face: int, look: str = "", sides: int = 6) -> Html:
    if sides != len(_PIPS) or face not in _PIPS:
        return tag(f"span.die.numbered.{look}", face, role="img", aria_label=f"{face} {look}".strip())
    pips = "".join(
        f'<circle cx="{5.5 + 4.5 * (int(cell) % 3)}" cy="{5.5 + 4.5 * (int(cell) // 3)}" r="1.7"/>'
        for cell in _PIPS[face]
    )
    picture = Html(f'<svg viewBox="0 0 20 20">{pips}</svg>')
    return tag(f"span.die.{look}", picture, role="img", aria_label=f"{face} {look}".strip())


def _throws(rolls: Sequence[dict[str, Any]]) -> Html:
    """Dice, grouped by the number they needed."""
    groups = []
    for value, alike in groupby(rolls, lambda roll: roll.get("value")):
        own = list(alike)
        faces = [face for roll in own for face in roll["dice"]]
        sides = own[0].get("sides", len(_PIPS))
        dice = (die(n, "" if value is None else "hit" if n <= value else "miss", sides) for n in faces)
        needed = tag("small", f"at {value}") if value else None
        groups.append(tag(".dice", needed, dice, title="; ".join(roll["label"] for roll in own)))
    return tag(".throws", groups) if groups else Html()


def rule_note(game: Game, rule: str) -> str | None:
    return f"{rule}: {game.rule_summary(rule)}" if rule else None


def event_line(game: Game, event: Event) -> Html:
    """An event's sentence, with its dice. Hovering shows the rule."""
    rolls = event.data.get("rolls", ()) if event.kind == "roll" else ()
    text = event.text.partition(" (")[0] + "." if rolls and "hits" in rolls[0] else event.text
    return tag(
        ".event",
        emblem(game, event.power, 13) if event.power in game.owners else None,
        tag(".grow", text, _throws(rolls)),
        data_kind=event.kind,
        title=rule_note(game, event.rule),
    )


def telling(events: Iterable[Event]) -> list[Event]:
    """The events without those that only mark the passing of phases and turns."""
    return [event for event in events if event.kind not in _SCAFFOLDING]


def gist(events: Iterable[Event]) -> list[Event]:
    """Shorter still: a hit is told again as a loss."""
    return [event for event in telling(events) if event.kind != "hit"]


def problem_list(title: str, problems: Sequence[str]) -> Html:
    return (
        tag(".notice.warning", tag("b", title), (tag("p", each) for each in problems)) if problems else Html()
    )


def grid(head: Iterable[Content], rows: Iterable[Iterable[Content]]) -> Html:
    """A small table of figures with a name at the start of each row."""
    body = (tag("tr", (tag("td", cell) for cell in row)) for row in rows)
    return tag(
        "table.figures", tag("thead", tag("tr", (tag("th", each) for each in head))), tag("tbody", body)
    )
