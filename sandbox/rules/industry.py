"""Major and minor complexes and bases: where they go, what they place, and upgrades."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Upgrade
from sandbox.model.units import Unit
from sandbox.rules import mobilize
from sandbox.rules.capture import convert
from sandbox.rules.edits import most_damage
from sandbox.rules.factories import facility_class, facility_in, output, schedule
from sandbox.rules.purchase import charge
from sandbox.rules.relations import economy_of, held_all_turn, original_owner, value_of
from sandbox.rules.repairs import paying_territories

mechanic = Mechanic("industry")
UPGRADE = mechanic.cite("purchase.upgrade")
UPGRADE_DAMAGED = mechanic.cite("purchase.upgrade_damaged")
ONE_OF_EACH = mechanic.cite("mobilize.one_of_each")
MAJOR_SITE = mechanic.cite("mobilize.major_site")
MINOR_SITE = mechanic.cite("mobilize.minor_site")
BASE_SITE = mechanic.cite("mobilize.base_site")
MUST_PLACE = mechanic.cite("ruling.must_place")

MINOR, MAJOR = "minor_complex", "major_complex"


@mechanic.amend(output)
def by_size_less_damage(base: Callable[..., int], state: State, space: str, factory: Unit) -> int:
    working = replace(factory, kind=MINOR) if space in state.turn_marked("upgraded", ()) else factory
    traits = state.profile(working).traits
    return max(0, traits["factory"] - factory.damage // traits.get("damage_per_unit", 1))


def _value_ban(state: State, kind: str, space: str) -> Refusal | None:
    profile, value = state.rules.unit_types[kind], value_of(state, space)
    key, least = MAJOR_SITE if kind == MAJOR else MINOR_SITE, profile.traits.get("site_value", 0)
    if value < least:
        return Refusal(
            key, f"A {profile.name} needs a territory worth {least}, and {space} is worth {value}."
        )
    if kind == MAJOR and original_owner(state, space) != state.power:
        return Refusal(
            key, f"A {profile.name} needs an original territory of {state.power}, which {space} is not."
        )
    return None


@mechanic.amend(mobilize.site_ban)
def sites(base: Callable[..., Refusal | None], state: State, kind: str, space: str) -> Refusal | None:
    if refusal := base(state, kind, space):
        return refusal
    traits = state.rules.unit_types[kind].traits
    for unit, _ in state.units(space):
        if facility_class(state, unit.kind) == facility_class(state, kind):
            name = "complex" if "factory" in traits else state.profile(unit).name
            return Refusal(ONE_OF_EACH, f"{space} can hold only one {name}.")
    if "naval_base" in traits and not state.board.sea_neighbours[space]:
        return Refusal(BASE_SITE, f"{space} has no coast.")
    return _value_ban(state, kind, space)


@mechanic.amend(mobilize.refunds_unplaced)
def always(base: Callable[..., bool], state: State) -> bool:
    return True


def _unplaceable(state: State) -> int:
    demands = [mobilize.demand_of(state, each) for each in mobilize.needing_factories(state)]
    return schedule(state, demands).unserved + mobilize.site_facilities(state)[1].unserved


@mechanic.amend(mobilize.check_placement)
def as_many_as_possible(base: Callable[..., None], state: State, before: State) -> None:
    base(state, before)
    if (left_over := _unplaceable(state)) and left_over > _unplaceable(before):
        raise state.refuse(
            MUST_PLACE, "That would use up the room that other bought units need. Place those first."
        )


def _upgrade_ban(state: State, space: str) -> Refusal | None:
    factory = facility_in(state, space, "factory")
    if factory and factory.kind == MAJOR:
        return Refusal(UPGRADE, f"The complex in {space} is a major one already.")
    if not factory or factory.kind != MINOR or not held_all_turn(state, space):
        return Refusal(UPGRADE, f"{state.power} has no minor complex in {space}.")
    if refusal := _value_ban(state, MAJOR, space):
        return Refusal(UPGRADE, refusal.reason)
    if factory.damage:
        return Refusal(
            UPGRADE_DAMAGED, f"The complex in {space} has {factory.damage} damage. Repair it first."
        )
    return None


def resize(state: State, space: str, kind: str, key: str) -> None:
    factory = facility_in(state, space, "factory")
    if factory and factory.kind != kind:
        resized = replace(factory, kind=kind)
        convert(
            state,
            space,
            factory,
            replace(resized, damage=min(factory.damage, most_damage(state, resized, space))),
            1,
            key,
        )


@mechanic.order(Upgrade, "purchase")
def upgrade(state: State, order: Upgrade) -> None:
    space, cost = order.space, state.rules.settings.thresholds["upgrade_cost"]
    state.enforce(_upgrade_ban(state, space))
    charge(
        state,
        economy_of(state, state.power, space),
        cost,
        "purchase",
        f"the upgrade in {space}",
        UPGRADE,
        space=space,
    )
    resize(state, space, MAJOR, UPGRADE)
    state.extend_turn_mark("upgraded", space)


@mechanic.amend(further_limits)
def upgrades_on_offer(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase != "purchase":
        return base(state)
    held = paying_territories(state)
    return {
        **base(state),
        "upgrades": [space for space in held if not _upgrade_ban(state, space)],
        "upgrade_cost": state.rules.settings.thresholds["upgrade_cost"],
    }
