"""Spending that brings no units: repairs and research."""

from collections.abc import Iterator, Mapping
from typing import Any

from sandbox.engine.state import State
from sandbox.model.orders import Repair, Research
from sandbox.model.units import Unit, with_cargo
from sandbox.rules.factories import factories, output

CHEAP_UNIT = 3.5


def _needed(state: State, space: str, kind: str, damage: int, cash: int) -> int:
    """The repairs that let a factory place all that the money left over could buy. More can wait."""
    for amount in range(damage):
        if CHEAP_UNIT * output(state, space, Unit(state.power, kind, damage - amount)) >= cash - amount:
            return amount
    return damage


def repairs(state: State, limits: Mapping[str, Any]) -> Iterator[Repair]:
    """Factories first, as far as that leaves money to use them. Bases are mended with what is to spare."""
    cash, types = dict(limits["treasuries"]), state.rules.unit_types
    for job in sorted(limits.get("repairs", ()), key=lambda job: -types[job["facility"]].cost):
        space, kind, damage, economy = job["space"], job["facility"], job["damage"], job["economy"]
        if prices := job.get("prices"):
            if amount := sum(3 * price <= cash[economy] for price in prices):
                cash[economy] -= prices[amount - 1]
                yield Repair(space, kind, amount)
            continue
        if "factory" in types[kind].traits:
            amount = min(_needed(state, space, kind, damage, cash[economy]), cash[economy] * 3 // 5)
            useful = output(state, space, Unit(state.power, kind, damage - amount)) > 0
        else:
            amount, useful = damage, cash[economy] >= 6 * damage
        if amount and useful:
            cash[economy] -= amount
            yield Repair(space, kind, amount)


def dice_for(share: float, limits: Mapping[str, Any]) -> int:
    """As many as this share of the cash buys, to the nearest die."""
    return int(min(limits["max_dice"], share * sum(limits["treasuries"].values()) / limits["die_cost"] + 0.5))


def research(state: State, limits: Mapping[str, Any], share: float | None) -> Research | None:
    """Unless told a share, one die, for a power with more money than it needs for its factories."""
    cash = sum(limits["treasuries"].values())
    rich = cash >= min(10 * limits["die_cost"], 6 * sum(factories(state).values()) + limits["die_cost"])
    if not (dice := int(rich) if share is None else dice_for(share, limits)):
        return None
    own = [
        g for stack in state.position.units.values() for g in with_cargo(stack) if g[0].power == state.power
    ]

    def value_improved(tech: str) -> int:
        changes = state.rules.settings.technologies[tech].changes
        return sum(state.profile(unit).cost * count for unit, count in own if unit.kind in changes)

    return Research(dice, max(limits["technologies"], key=value_improved, default=""))
