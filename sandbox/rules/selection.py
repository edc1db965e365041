"""Finding the units that an order or an answer means."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from sandbox.engine.asking import pick
from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Army, Selection
from sandbox.model.units import Group, Unit, size, with_cargo
from sandbox.rules.wording import army_text, force_text, labels, listed, notes_on

mechanic = Mechanic("selection")
PRESENT = mechanic.cite("order.units_present")
OWN_UNITS = mechanic.cite("game.separate_powers")

T = TypeVar("T")


def matches(state: State, unit: Unit, notes: Sequence[str]) -> bool:
    return not notes or set(notes) <= set(notes_on(state, unit))


def selection_text(state: State, selection: Selection) -> str:
    text = army_text(state.rules, {selection.kind: selection.count})
    return f"{text} [{'; '.join(selection.notes)}]" if selection.notes else text


def select(
    state: State, army: Army, groups: Sequence[Group], space: str, plan: Callable[[Unit], T | Refusal]
) -> list[tuple[Unit, int, T]]:
    """Take the units asked for, from the first groups for which `plan` gives something besides a refusal."""
    left = dict(groups)
    taken = []
    for selection in sorted(army, key=lambda each: not each.notes):
        wanted, refusal = selection.count, None
        for unit, count in left.items():
            if not (
                wanted and count and unit.kind == selection.kind and matches(state, unit, selection.notes)
            ):
                continue
            if isinstance(planned := plan(unit), Refusal):
                # Spent units are tried first, so the last reason is that of the unit best able to go.
                refusal = planned
                continue
            taken.append((unit, min(count, wanted), planned))
            left[unit] -= min(count, wanted)
            wanted -= min(count, wanted)
        if wanted:
            asked = selection_text(state, selection)
            if refusal:
                able = f"only {selection.count - wanted} can go. For the rest, " * (wanted < selection.count)
                raise state.refuse(refusal.key, f"{asked} in {space}: {able}{refusal.reason}")
            raise state.refuse(*shortage(state, asked, selection.kind, groups, space))
    return taken


@RuleFunction
def shortage(state: State, asked: str, kind: str, groups: Sequence[Group], space: str) -> Refusal:
    """Why the units asked for are not there to be ordered."""
    has = f"It has {force_text(state, groups)} there." if groups else "It has no units there."
    reason = f"{state.power} does not have {asked} in {space}. {has}"
    if others := [
        u.power for u, _ in with_cargo(state.units(space)) if u.kind == kind and not state.commands(u)
    ]:
        return Refusal(
            OWN_UNITS, f"{reason} Those of {listed(list(dict.fromkeys(others)))} are not its to move."
        )
    return Refusal(PRESENT, reason)


def unit_options(
    state: State, groups: Iterable[Group]
) -> tuple[list[dict[str, Any]], dict[str, list[Group]]]:
    """Options for a pick, and the groups behind each label. Groups that read alike are one option."""
    groups = list(groups)
    named = labels(state, (unit for unit, _ in groups))
    behind: dict[str, list[Group]] = {}
    for unit, count in groups:
        behind.setdefault(named[unit], []).append((unit, count))
    options = [
        {
            "label": label,
            "max": size(alike),
            "unit": alike[0][0].kind,
            "power": alike[0][0].power,
            "notes": list(notes_on(state, alike[0][0])),
        }
        for label, alike in behind.items()
    ]
    return options, behind


def first(groups: Iterable[Group], wanted: int) -> list[Group]:
    taken = []
    for unit, count in groups:
        if count := min(count, wanted):
            taken.append((unit, count))
            wanted -= count
    return taken


def picked_groups(behind: Mapping[str, list[Group]], picked: Mapping[str, int]) -> list[Group]:
    return [group for label, count in picked.items() for group in first(behind[label], count)]


def pick_units(
    state: State,
    power: str,
    kind: str,
    prompt: str,
    groups: Iterable[Group],
    *,
    key: str,
    space: str,
    default: int,
    least: int = 0,
    most: int | None = None,
) -> list[Group]:
    """Ask for some of these units. The default is the first `default` of them."""
    options, behind = unit_options(state, groups)
    most = sum(option["max"] for option in options) if most is None else most
    usual, wanted = {}, min(default, most)
    for option in options:
        usual[option["label"]] = min(option["max"], wanted)
        wanted -= usual[option["label"]]
    picked = pick(
        state, power, kind, prompt, options, key=key, least=least, most=most, default=usual, space=space
    )
    return picked_groups(behind, picked)
