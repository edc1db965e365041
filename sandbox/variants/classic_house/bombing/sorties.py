"""The bombing phase, and sending the bombers out. A raider's `target` is what it aims at."""

from collections.abc import Callable, Sequence
from typing import Final

from msgspec.structs import replace

from sandbox.engine.asking import await_orders, choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Order, Raid, Rocket
from sandbox.model.units import Group, Unit
from sandbox.rules.combat.groups import has, having
from sandbox.rules.combat.schedule import Fixture, begin, outstanding, unlisted_attacks
from sandbox.rules.movement.orders import legs_for
from sandbox.rules.movement.routes import attacking, start_ban
from sandbox.rules.movement.travel import Leg, travel
from sandbox.rules.relations import enemies_in, is_hostile
from sandbox.rules.wording import notes_on
from sandbox.variants.classic_house.bombing.orders import Bomb
from sandbox.variants.classic_house.installations import installations_in, working_upgrade

mechanic = Mechanic("classic_house.sorties")
OWN_PHASE = mechanic.cite("bombing.own_phase")
STRATEGIC = mechanic.cite("bombing.strategic")
TACTICAL = mechanic.cite("bombing.tactical")
TACTICAL_DETAILS = mechanic.cite("ruling.tactical_details")
DECLARATION = mechanic.cite("ruling.bombing_declaration")

RAID: Final = "raid"
"""The mission of bombers and escorts, and the kind of their battle."""
UNITS: Final = "units"
"""The target of a tactical run."""
STAGE: Final = "bombing stage"
OUTBOUND: Final = "outbound"
HOMEBOUND: Final = "homebound"

mechanic.insert("turn", "phase:bombing", after="phase:purchase")
mechanic.sequence(
    "bombing",
    "bombing.begin",
    "bombing.orders",
    "bombing.intercept",
    "bombing.escort",
    "bombing.next",
    "bombing.rockets",
    "bombing.return",
    "bombing.end",
)


def raiders(state: State, space: str) -> list[Group]:
    """The mover's bombers and escorts over a space."""
    return [group for group in state.own_units(space) if group[0].mission == RAID]


def raided(state: State) -> list[str]:
    return [space for space, stack in state.position.units.items() if stack and raiders(state, space)]


@mechanic.amend(unlisted_attacks)
def raids_have_their_own_phase(base: Callable[..., list[Fixture]], state: State) -> list[Fixture]:
    due = raided(state) if state.phase == "bombing" else ()
    return [*base(state), *(Fixture(RAID, space) for space in due)]


def launch_sites(state: State) -> list[str]:
    held = (space for space, owner in state.position.owner.items() if owner == state.power)
    return [space for space in held if working_upgrade(state, space, "rocket")]


def bombable_units(state: State, space: str) -> list[Group]:
    return [group for group in enemies_in(state, space) if state.rules.domain[group[0].kind] != "facility"]


@mechanic.step("bombing.begin")
def begin_phase(state: State) -> None:
    state.mark_turn(STAGE, OUTBOUND)


@mechanic.step("bombing.orders")
def take_orders(state: State) -> None:
    sites = launch_sites(state)
    if sites or any(having(state, state.own_units(space), "raid") for space in state.position.units):
        orders = [Raid.name, Bomb.name, *([Rocket.name] if sites else [])]
        prompt = "Send bombers against installations or units. They take no part in ordinary attacks."
        await_orders(state, prompt, orders=orders, launch_sites=sites, aim_at_once=True)


@mechanic.step("bombing.end")
def end_phase(state: State) -> None:
    state.mark_turn(STAGE, "")


def check_outbound(state: State, order: Order) -> None:
    if state.turn_marked(STAGE) != OUTBOUND:
        reason = f"It is too late for {order.name}(): every mission is declared before the first is flown."
        raise state.refuse(DECLARATION, reason)


@mechanic.amend(start_ban)
def bombers_keep_to_their_phase(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    if state.turn_marked(STAGE) != OUTBOUND:
        if attacking(state) and has(state, unit, "raid"):
            return Refusal(OWN_PHASE, f"{state.profile(unit).plural} attack only in the bombing phase.")
    elif not has(state, unit, "raid"):
        return Refusal(OWN_PHASE, "only bombers are sent now. Escorts follow if the enemy intercepts.")
    elif unit.mission:
        return Refusal(OWN_PHASE, "it has its mission for this turn.")
    return base(state, unit, space)


def aim_at(state: State, space: str, facility: str, key: str) -> str:
    """The kind of installation meant: the one named, or else the first in the table of units."""
    there = {unit.kind for unit in installations_in(state, space)} if is_hostile(state, space) else set()
    for kind in state.rules.unit_types:
        if kind in there and facility in ("", kind):
            return kind
    if facility and "installation" not in state.rules.unit_types[facility].traits:
        raise state.refuse(key, "Only a factory, a port or an AA gun can be aimed at.")
    wanted = state.rules.unit_types[facility].name if facility else "installation"
    raise state.refuse(key, f"{space} has no enemy {wanted} to aim at.")


def fly_out(state: State, legs: Sequence[Leg], aim: str = "") -> None:
    """Nothing else moves in this phase, so an aircraft in combat range can always fly back the same way."""
    with state.acting(state.position.actor, "combat_move"):
        for leg, plane in zip(legs, travel(state, legs, RAID, aim), strict=True):
            state.swap(leg.route[-1], plane, replace(plane, origin=leg.route[0]), leg.number)


def _send(state: State, order: Raid | Bomb, aim: str) -> None:
    with state.acting(state.position.actor, "combat_move"):
        legs = legs_for(state, order.units, order.source, order.target, order.via)
    fly_out(state, legs, aim)
    state.mark_turn("battles", tuple((RAID, space) for space in raided(state)))


@mechanic.order(Raid, "bombing")
def strategic_run(state: State, order: Raid) -> None:
    check_outbound(state, order)
    _send(state, order, aim_at(state, order.target, order.facility, STRATEGIC))


@mechanic.order(Bomb, "bombing")
def tactical_run(state: State, order: Bomb) -> None:
    check_outbound(state, order)
    if order.target in state.board.seas and not state.option("bomb_ships"):
        raise state.refuse(TACTICAL_DETAILS, "Ships cannot be bombed, as the option bomb_ships is off.")
    if not bombable_units(state, order.target):
        raise state.refuse(TACTICAL, f"{order.target} has no enemy units to bomb.")
    _send(state, order, UNITS)


@mechanic.amend(notes_on)
def and_its_target(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    notes = base(state, unit)
    if unit.mission != RAID or not unit.target or state.turn_marked(STAGE) != OUTBOUND:
        return notes
    return *notes, f"aiming at {UNITS if unit.target == UNITS else state.rules.unit_types[unit.target].name}"


@mechanic.step("bombing.next")
def next_raid(state: State) -> None:
    if spaces := [fixture.space for fixture in outstanding(state) if raiders(state, fixture.space)]:
        space = choose(state, state.power, "battle", "Which raid is flown next?", spaces, key=DECLARATION)
        state.push("bombing.next")
        begin(state, Fixture(RAID, space))
    else:
        state.mark_turn("battles", ())
