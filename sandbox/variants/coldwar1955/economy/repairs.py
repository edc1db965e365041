"""Free repairs of ships and tanks."""

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import Group, Unit
from sandbox.rules.relations import allied, is_friendly
from sandbox.rules.wording import force_text, rows
from sandbox.variants.coldwar1955.core.diplomacy import is_major
from sandbox.variants.coldwar1955.core.land import has_tech, in_service

mechanic = Mechanic("coldwar1955.repairs")
SHIPS = mechanic.cite("purchase.repair_ships")
REACTIVE = mechanic.cite("tech.reactive_armor")
SELF_MENDING = mechanic.cite("tech.non_explosive_reactive_armor")

# Before the orders for a facility about to be demolished, and after them for a complex just restored.
mechanic.insert("purchase", "free_repairs.bases", "free_repairs", before="purchase.orders")
mechanic.insert("purchase", "free_repairs", after="purchase.orders")
mechanic.insert("mobilize", "tanks.mend", after="mobilize.finish")


def _mend(state: State, space: str, groups: list[Group], key: str) -> None:
    for unit, count in groups:
        state.swap(space, unit, replace(unit, damage=0), count)
    if groups:
        text = f"Repaired in {space}: {force_text(state, groups)}."
        state.log("repaired", text, key, power=groups[0][0].power, space=space, units=rows(groups))


def _is_dockyard(state: State, territory: str) -> bool:
    equipped = state.option("repair_without_complex") or in_service(state, territory, "factory")
    return bool(equipped) and territory in state.turn_marked("working bases", ())


def _has_workshop(state: State, tank: Unit, territory: str) -> bool:
    factory = in_service(state, territory, "factory")
    if not factory or not allied(state, tank.power, factory.power):
        return False
    return state.power == (factory.power if is_major(state, factory.power) else tank.power)


def _damaged(state: State, space: str, domain: str) -> list[Group]:
    return [g for g in state.units(space) if g[0].damage and state.rules.domain[g[0].kind] == domain]


@mechanic.step("free_repairs.bases")
def note_working_bases(state: State) -> None:
    """A base restored later in the phase repairs nothing this turn."""
    friendly = (space for space in state.board.territories if is_friendly(state, space))
    state.mark_turn("working bases", tuple(s for s in friendly if in_service(state, s, "naval_base")))


@mechanic.step("free_repairs")
def repair_at_bases(state: State) -> None:
    for space in [s for s, stack in state.position.units.items() if any(unit.damage for unit, _ in stack)]:
        ships = [group for group in _damaged(state, space, "sea") if group[0].power == state.power]
        if ships and any(_is_dockyard(state, land) for land in state.board.land_neighbours[space]):
            _mend(state, space, ships, SHIPS)
        _mend(
            state,
            space,
            [g for g in _damaged(state, space, "land") if _has_workshop(state, g[0], space)],
            REACTIVE,
        )


@mechanic.step("tanks.mend")
def mend_anywhere(state: State) -> None:
    powers = [power for power in state.rules.powers if has_tech(state, power, "non_explosive_reactive_armor")]

    def mended(unit: Unit) -> Unit:
        return (
            replace(unit, damage=0)
            if unit.power in powers and state.rules.domain[unit.kind] == "land"
            else unit
        )

    for space in state.board.spaces if powers else ():
        _mend(state, space, [g for g in _damaged(state, space, "land") if g[0].power in powers], SELF_MENDING)
        state.update(space, lambda carrier: carrier.carrying(map(mended, carrier.cargo)))
