"""Everything about one space, as HTML for the hover card."""

from functools import lru_cache
from html import escape

from sandbox.draw.icons import icon_reference, icon_width, unit_title
from sandbox.draw.legend import BATTLE_TITLES, MARK_TITLES
from sandbox.draw.palette import emblem_svg
from sandbox.draw.scene import BattleState, OwnerStyle, SpaceView, Stack


def _line(unit: str, text: str, states: list[str]) -> str:
    icon = f'<svg viewBox="{icon_width(unit) / 2 - 14:g} 0 28 16">{icon_reference(unit)}</svg>'
    remark = f" <i>{', '.join(states)}</i>" if states else ""
    return f"<li>{icon}<span>{escape(text)}{remark}</span></li>"


def _stack_line(stack: Stack) -> str:
    states = [f"{stack.damaged} damaged"] if stack.damaged else []
    states += [state for state in ("aboard", "submerged", "spent") if getattr(stack, state)]
    return _line(stack.unit, f"{stack.count} {unit_title(stack.unit)}", states)


@lru_cache(maxsize=2048)
def hover_card(space: SpaceView, battle: BattleState | None, styles: tuple[OwnerStyle, ...]) -> str:
    facts = [
        space.owner,
        next((style.leaning for style in styles if style.name == space.owner), ""),
        space.impassable and "Impassable",
        space.value and f"Value\N{NO-BREAK SPACE}{space.value}",
        space.capital and "Capital",
        *(MARK_TITLES[mark] for mark in space.marks),
        *(f"{'Convoy' if each.active else 'Inactive convoy'} of {each.power}" for each in space.convoys),
        battle and BATTLE_TITLES[battle],
    ]
    parts = [f"<header>{escape(space.name)}</header>"]
    if any(facts):
        parts.append(f"<p>{escape(' · '.join(str(fact) for fact in facts if fact))}</p>")
    if space.victory_city:
        parts.append(f"<p>Victory city: {escape(space.victory_city)}</p>")
    if space.facilities:
        works = (
            _line(item.kind, unit_title(item.kind), [f"{item.damage} damage"] if item.damage else [])
            for item in space.facilities
        )
        parts.append(f"<ul>{''.join(works)}</ul>")
    for style in styles:
        if stacks := [stack for stack in space.stacks if stack.power == style.name]:
            heading = f"<b>{emblem_svg(style.colour, 13)} {escape(style.name)}</b>"
            parts.append(f"{heading}<ul>{''.join(map(_stack_line, stacks))}</ul>")
    return "".join(parts + [f"<p>{escape(note)}</p>" for note in space.notes])
