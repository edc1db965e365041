"""The random bot's orders for minors, morale, weapons and strikes, where the open question offers them."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from sandbox.engine.state import State
from sandbox.model.orders import Airlift, Court, Order, Selection
from sandbox.tactics.distances import within
from sandbox.variants.coldwar1955.economy.orders import ClearSite, Demolish
from sandbox.variants.coldwar1955.home_front.orders import Manage
from sandbox.variants.coldwar1955.statecraft.orders import Command, Recruit
from sandbox.variants.coldwar1955.strikes.orders import (
    BuyWeapons,
    CounterAttack,
    Escort,
    Harden,
    Nuke,
    Reinforce,
    Shell,
)


def spending(limits: Mapping[str, Any], random: Random) -> Iterator[Order]:
    def sometimes(name: str, chance: float) -> list[Any]:
        offers = list(limits.get(name, ()))
        return [random.choice(offers)] if offers and random.random() < chance else []

    yield from (Manage(each["amount"]) for each in sometimes("management", 0.7) if each["amount"])
    yield from (Court(each["territory"], random.randint(1, 6)) for each in sometimes("conquests", 0.6))
    yield from (Recruit((Selection(each["unit"], 1),), each["minor"]) for each in sometimes("recruits", 0.5))
    yield from (BuyWeapons(weapon) for weapon in sometimes("weapon_prices", 0.2))
    yield from (Harden(each["space"], each["facility"]) for each in sometimes("may_harden", 0.3))
    yield from (Demolish(each["space"], each["facility"]) for each in sometimes("facilities", 0.05))
    yield from (ClearSite(space, "air_base") for space in sometimes("jungle_sites", 0.05))


def strikes(state: State, limits: Mapping[str, Any], random: Random) -> Iterator[Order]:
    weapons = list(limits.get("weapons", ()))
    for each in limits.get("launchers", ()):
        one = (Selection(each["unit"], 1),)
        if each["nuke"] and random.random() < 0.1:
            yield Nuke(one, each["space"], random.choice(each["nuke"]), random.choice(weapons))
        elif each["shell"] and random.random() < 0.4:
            yield Shell(one, each["space"], random.choice(each["shell"]))
    for each in limits.get("bombers", ()):
        near = [space for space in within(state.board, each["space"], 3) if space in limits["enemy_spaces"]]
        if near and random.random() < 0.15:
            target = random.choice(near)
            facilities = [u.kind for u, _ in state.units(target) if state.rules.domain[u.kind] == "facility"]
            bomber, aim = (Selection(each["unit"], 1),), random.choice(["", *facilities])
            yield Nuke(bomber, each["space"], target, random.choice(weapons), aim)
            if "escort" in limits["orders"]:
                yield Escort((Selection("fighter", 1),), each["space"], target)


def manoeuvres(state: State, limits: Mapping[str, Any], random: Random) -> Iterator[Order]:
    """Airlifts, the moves of proxies, and the groups of a second strike."""
    board, proxies = state.board, [each["minor"] for each in limits.get("proxies", ())]
    for space, stack in state.position.units.items():
        for unit, count in stack:
            army, target = (Selection(unit.kind, count),), random.choice(board.neighbours[space] or (space,))
            if unit.power in proxies and random.random() < 0.5:
                yield Command(unit.power, army, space, target)
            elif unit.power != state.power:
                continue
            elif limits.get("groups_left") and random.random() < 0.06:
                yield random.choice((Reinforce, CounterAttack))(army, space, target)
            elif unit.kind in limits.get("airlift", {}).get("seats", ()) and random.random() < 0.3:
                yield Airlift((Selection(random.choice(limits["airlift"]["units"]), 1),), space, target)
