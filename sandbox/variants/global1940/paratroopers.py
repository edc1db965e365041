"""Paratroopers: infantry flown from an air base into an attack."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Airdrop
from sandbox.model.units import ACTED, Unit, size
from sandbox.rules.combat.fire_plan import target_classes
from sandbox.rules.combat.retreat import may_retreat, retreat_routes
from sandbox.rules.combat.vouching import plain
from sandbox.rules.movement.combat_move import assaults, loose_ends
from sandbox.rules.movement.routes import entry_ban, start_ban
from sandbox.rules.movement.search import flights
from sandbox.rules.movement.travel import log_move
from sandbox.rules.relations import is_hostile
from sandbox.rules.selection import select
from sandbox.rules.wording import notes_on
from sandbox.variants.europe1940.bases import operative_base
from sandbox.variants.europe1940.combat import flak_targets

mechanic = Mechanic("global1940.paratroopers")
DROP = mechanic.cite("tech.paratroopers")
NEED_GROUND = mechanic.cite("tech.paratroopers_need_ground")
BASE = mechanic.cite("ruling.paratroopers_base")

PARATROOPER = "paratrooper"
PER_BASE = 2


@mechanic.order(Airdrop, "combat_move")
def airdrop(state: State, order: Airdrop) -> None:
    source, target = order.source, order.target
    if not operative_base(state, source, "air_base", state.power):
        raise state.refuse(BASE, f"{source} has no working air base that {state.power} may use.")
    if (
        target in state.board.seas
        or not is_hostile(state, target)
        or state.position.owner[target] not in state.rules.powers
    ):
        raise state.refuse(DROP, f"{target} is not a territory that an enemy power controls.")
    aircraft = Unit(state.power, next(kind for kind, domain in state.rules.domain.items() if domain == "air"))

    def flight(unit: Unit) -> tuple[str, ...] | Refusal:
        if not (reach := state.profile(unit).traits.get("airdrop")):
            return Refusal(
                DROP, "it cannot be dropped. That takes infantry with the Paratroopers technology."
            )
        if unit.came_from:
            return Refusal(BASE, "it has moved already.")
        route = flights(state, aircraft, source, reach).get(target)
        too_far = Refusal(DROP, f"{target} is not within {reach} spaces by a route open to aircraft.")
        return start_ban(state, unit, source) or entry_ban(state, unit, source, target) or route or too_far

    taken = select(state, order.units, state.own_units(source), source, flight)
    groups = [(unit, count) for unit, count, _ in taken]
    earlier_target, earlier = state.turn_marked(f"dropped from {source}", (target, 0))
    if earlier_target != target:
        raise state.refuse(BASE, f"The base in {source} has already dropped on {earlier_target}.")
    if earlier + size(groups) > PER_BASE:
        raise state.refuse(DROP, f"The base in {source} can drop only {PER_BASE} infantry in a turn.")
    state.mark_turn(f"dropped from {source}", (target, earlier + size(groups)))
    for unit, count in groups:
        state.remove(source, unit, count)
        state.add(target, replace(unit, mission=PARATROOPER, flags=ACTED), count)
    log_move(state, groups, taken[0][2], "airdrop")


def _on_foot(state: State, unit: Unit) -> bool:
    return state.rules.domain[unit.kind] == "land" and unit.mission != PARATROOPER


@mechanic.amend(loose_ends)
def drops_need_ground_troops(base: Callable[..., Iterator[Refusal]], state: State) -> Iterator[Refusal]:
    yield from base(state)
    for space, stack in state.position.units.items():
        if not any(unit.mission == PARATROOPER for unit, _ in stack) or space in assaults(state):
            continue
        if not any(_on_foot(state, unit) for unit, _ in state.own_units(space)):
            yield Refusal(NEED_GROUND, f"The paratroopers in {space} need land units to attack with them.")


@plain
def set_apart(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    """From other infantry: as a target for guns, and in an order."""
    return (*base(state, unit), PARATROOPER) if unit.mission == PARATROOPER else base(state, unit)


mechanic.amend(target_classes)(set_apart)
mechanic.amend(notes_on)(set_apart)


@mechanic.amend(flak_targets)
def paratroopers_too(base: Callable[..., frozenset[str]], state: State) -> frozenset[str]:
    return base(state) | {PARATROOPER}


@mechanic.amend(may_retreat)
def only_with_overland_troops(base: Callable[..., bool], state: State, unit: Unit) -> bool:
    if unit.mission != PARATROOPER:
        return base(state, unit)
    return bool(retreat_routes(state))
