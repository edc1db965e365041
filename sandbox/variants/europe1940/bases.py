"""Air and naval bases: more range, and repairs for capital ships."""

from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import Unit
from sandbox.rules.factories import facility_in
from sandbox.rules.movement.bases import lend_range
from sandbox.rules.movement.combat_move import make_ready
from sandbox.rules.relations import allied, economy_of, has_capital
from sandbox.rules.wording import force_text, rows
from sandbox.variants.europe1940.peace import neutrality_ban

mechanic = Mechanic("europe1940.bases")
REPAIR = mechanic.cite("purchase.repair_ship")

# Twice, since a base repaired in this phase repairs ships too.
mechanic.insert("purchase", "ships.repair", before="purchase.orders")
mechanic.insert("purchase", "ships.repair", after="purchase.orders")


def operative_base(state: State, territory: str, trait: str, power: str) -> Unit | None:
    """The base of this sort there, if it works for `power` this turn."""
    base = facility_in(state, territory, trait)
    if not base or base.damage >= state.rules.settings.thresholds["base_out_of_action"]:
        return None
    friendly = allied(state, power, base.power) and allied(state, power, state.position.opening[territory])
    return base if friendly and not neutrality_ban(state, power, base.power, territory) else None


def _harbours(state: State, zone: str) -> list[str]:
    return [
        land
        for land in state.board.land_neighbours[zone]
        if operative_base(state, land, "naval_base", state.power)
    ]


@mechanic.amend(make_ready)
def bases_lend_range(base: Callable[..., None], state: State, space: str) -> None:
    base(state, space)
    lend_range(state, space, 1, lambda site, trait: operative_base(state, site, trait, state.power))


def _can_repair(state: State, harbour: str) -> bool:
    """An ally's yard always can; the mover's own only if its economy has its capital."""
    own = state.position.owner[harbour] == state.power
    return not own or has_capital(state, economy_of(state, state.power, harbour))


@mechanic.step("ships.repair")
def repair_ships(state: State) -> None:
    for zone in state.board.in_order(state.board.seas):
        damaged = [group for group in state.own_units(zone) if group[0].damage]
        if damaged and any(_can_repair(state, harbour) for harbour in _harbours(state, zone)):
            for ship, count in damaged:
                state.swap(zone, ship, replace(ship, damage=0), count)
            text = f"{state.power} repairs {force_text(state, damaged)} in {zone}."
            state.log("repaired", text, REPAIR, space=zone, units=rows(damaged))
