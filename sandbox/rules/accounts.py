"""Changes of money, and units that arrive, move or are lost: each leaves its event here."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from sandbox.engine.mechanic import RuleFunction
from sandbox.engine.state import State
from sandbox.model.units import Group, Unit, with_cargo
from sandbox.rules.relations import city_in, value_of
from sandbox.rules.wording import force_text, rows


def credit(state: State, economy: str, amount: int, reason: str, text: str, key: str, **data: Any) -> None:
    """Change a treasury; a payment is negative. `reason` becomes the `kind` in the money table."""
    treasury = state.position.treasury
    state.position.treasury = {**treasury, economy: treasury[economy] + amount}
    power = state.rules.power_of[economy]
    state.log("money", text, key, power=power, economy=economy, amount=amount, reason=reason, **data)


def log_arrival(state: State, space: str, groups: Sequence[Group], text: str, key: str) -> None:
    state.log("placed", text, key, power=groups[0][0].power, space=space, units=rows(with_cargo(groups)))


def damage(state: State, space: str, groups: Sequence[Group], points: int, text: str, key: str) -> None:
    """Add so much damage to each of these units."""
    for unit, count in groups:
        state.swap(space, unit, replace(unit, damage=unit.damage + points), count)
    # `damage` counts only what bombing does, which is paid for in IPCs.
    bombed = {"damage": points} if state.rules.domain[groups[0][0].kind] == "facility" else {}
    state.log("damaged", text, key, power=groups[0][0].power, space=space, units=rows(groups), **bombed)


def destroy(state: State, space: str, groups: Sequence[Group], how: str, key: str) -> None:
    """Take units out of the game with all they carry. `how` ends the sentence: "in Karelia"."""
    for unit, count in groups:
        state.remove(space, unit, count)
    everything = list(with_cargo(groups))
    for power in dict.fromkeys(unit.power for unit, _ in everything):
        lost = [group for group in everything if group[0].power == power]
        text = f"{power} loses {force_text(state, lost)} {how}."
        state.log("lost", text, key, power=power, space=space, units=rows(lost))
    units_lost(state, everything, key)


@RuleFunction
def units_lost(state: State, groups: Sequence[Group], key: str) -> None:
    """These have just left the game, cargo listed apart. Outside a battle, an empty `key` means an edit."""


@RuleFunction
def worth(state: State, unit: Unit, space: str) -> int:
    """What one such unit in this space adds to its power's unit value."""
    return state.rules.list_price(unit.power, unit.kind)


@RuleFunction
def standings(state: State) -> dict[str, dict[str, int]]:
    """Each playing power's headline figures."""
    rules, position = state.rules, state.position
    figures = {
        power: {"treasury": 0, "production": 0, "unit_value": 0, "victory_cities": 0}
        for power in rules.owners
    }
    for economy, cash in position.treasury.items():
        figures[rules.power_of[economy]]["treasury"] += cash
    for name, owner in position.owner.items():
        if owner:
            figures[owner]["production"] += value_of(state, name)
            figures[owner]["victory_cities"] += bool(city_in(state, name))
    for space, stack in position.units.items():
        if stack:
            for unit, count in with_cargo(stack):
                figures[unit.power]["unit_value"] += worth(state, unit, space) * count
    return {power: figures[power] for power in rules.powers}


def log_route(
    state: State,
    groups: Iterable[Group],
    route: Sequence[str],
    text: str,
    key: str,
    manner: str,
    power: str = "",
) -> None:
    """The event that the table of moves and the map's arrows are read from."""
    groups = list(groups)
    data: dict[str, Any] = {"units": rows(groups), "route": list(route), "manner": manner}
    if cargo := rows((carried, count) for unit, count in groups for carried in unit.cargo):
        data["cargo"] = cargo
    state.log("move", text, key, power=power, space=route[-1], **data)
