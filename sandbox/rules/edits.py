"""Carrying out edits, and explaining positions that could not arise."""

from collections.abc import Iterator

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.edits import (
    AddUnits,
    RemoveUnits,
    SetDamage,
    SetOwner,
    SetTechnology,
    SetTreasury,
    SetTurn,
)
from sandbox.model.errors import IllegalEdit
from sandbox.model.orders import Selection, army_from
from sandbox.model.position import Frame
from sandbox.model.units import ACTED, CAPTURED, Group, Unit, census, size, with_cargo
from sandbox.rules.accounts import credit, destroy, log_arrival
from sandbox.rules.capture import goes_with_the_land, hand_over
from sandbox.rules.factories import facility_class
from sandbox.rules.movement import decks
from sandbox.rules.movement.combat_move import ready_all
from sandbox.rules.movement.transports import fits, is_light, transports_in
from sandbox.rules.purchase import advances
from sandbox.rules.relations import allied, at_war
from sandbox.rules.selection import first, matches, selection_text
from sandbox.rules.turns import phases, rest_units
from sandbox.rules.wording import counted, force_text, listed, some

mechanic = Mechanic("edits")

MOVING_PHASES = ("combat_move", "combat", "noncombat_move")


def check_between_battles(state: State) -> None:
    """Steps in mid-flight hold references to units, so the board is edited only while none is."""
    position, question = state.position, state.position.pending
    in_mid_step = question and question.form != "orders" and not question.limits.get("editable")
    if position.battle or in_mid_step or state.phase == "combat":
        raise IllegalEdit("The board cannot be edited during combat or an open choice. Finish it, or undo.")


def refresh(state: State) -> None:
    """After an edit in mid-move, new aircraft take off and bases lend range as they now stand."""
    if state.phase in MOVING_PHASES:
        ready_all(state)


def _log(state: State, text: str, space: str = "") -> None:
    state.log("edit", f"Edit: {text}.", space=space)


@mechanic.order(AddUnits)
def add_units(state: State, order: AddUnits) -> None:
    check_between_battles(state)
    domain, space = state.rules.domain, order.space
    added = [(Unit(order.power, s.kind, damage=int("damaged" in s.notes)), s.count) for s in order.units]
    _log(state, f"{order.power} gets {force_text(state, added)} in {space}", space)
    for unit, count in sorted(added, key=lambda g: (domain[g[0].kind] != "sea", is_light(state, g[0]))):
        set_down(state, space, unit, count)
    log_arrival(state, space, added, f"{force_text(state, added)} added to {space}.", "")
    refresh(state)


@RuleFunction
def may_stand(state: State, unit: Unit, space: str) -> bool:
    return space not in state.board.impassable


def set_down(state: State, space: str, unit: Unit, count: int) -> None:
    """Put units in a space, aboard ships if that is the only way they can be there."""
    profile, what = state.profile(unit), some(state, unit, count)
    if not may_stand(state, unit, space):
        raise IllegalEdit(f"No unit can be in {space}.")
    if unit.damage > most_damage(state, unit, space):
        raise IllegalEdit(f"{profile.plural.capitalize()} cannot be damaged.")
    if space not in state.board.seas:
        if profile.domain == "sea":
            raise IllegalEdit(f"{what} cannot be in {space}: ships stay in sea zones.")
        if profile.domain == "facility":
            _check_facility(state, space, unit, count)
        state.add(space, unit, count)
    elif profile.domain == "sea":
        state.add(space, unit, count)
    elif decks.places_needed(state, unit):
        hosts = decks.hosts_of(state, unit.power, space)
        if decks.room_for(state, space, unit, hosts) - size(decks.loose_aircraft(state, space)) < count:
            raise IllegalEdit(
                f"No carrier in {space} has room for {what} of {unit.power}. Add a carrier first."
            )
        decks.put_aboard(state, space, unit, count, hosts)
    elif profile.domain == "land":
        for _ in range(count):
            ships = [
                s for s, _ in transports_in(state, space, unit.power) if fits(state, s, (*s.cargo, unit))
            ]
            if not ships:
                raise IllegalEdit(
                    f"No transport in {space} has room for {what} of {unit.power}. Add one first."
                )
            ship = min(ships, key=lambda s: (s.power != unit.power, -len(s.cargo)))
            state.swap(space, ship, ship.carrying((*ship.cargo, unit)))
    else:
        raise IllegalEdit(f"{what} cannot stay at sea in {space}.")


def _check_facility(state: State, space: str, unit: Unit, count: int) -> None:
    profile, owner = state.profile(unit), state.position.owner[space]
    if owner != unit.power:
        raise IllegalEdit(f"{profile.plural.capitalize()} belong to the territory's owner, which is {owner}.")
    there = [
        u for u, _ in state.units(space) if facility_class(state, u.kind) == facility_class(state, unit.kind)
    ]
    if there or count > 1:
        raise IllegalEdit(f"{space} can hold only one {state.profile(there[0] if there else unit).name}.")


@RuleFunction
def most_damage(state: State, unit: Unit, space: str) -> int:
    profile = state.profile(unit)
    return profile.traits.get("max_damage", profile.hits - 1)


def take_ashore(state: State, space: str, selection: Selection, power: str) -> list[Group]:
    """The units meant, each now standing by itself in the space and not aboard a ship."""

    def meant(unit: Unit) -> bool:
        return (
            unit.kind == selection.kind
            and power in ("", unit.power)
            and matches(state, unit, selection.notes)
        )

    found = [group for group in with_cargo(state.units(space)) if meant(group[0])]
    if len(owners := list(dict.fromkeys(unit.power for unit, _ in found))) > 1:
        raise IllegalEdit(f"{listed(owners)} both have such units in {space}. Say whose with power=.")
    if size(found) < selection.count:
        there = force_text(state, (g for g in with_cargo(state.units(space)) if power in ("", g[0].power)))
        raise IllegalEdit(f"{space} does not have {selection_text(state, selection)}, but {there}.")
    while size(group for group in state.units(space) if meant(group[0])) < selection.count:
        ship, unit = next((s, u) for s, _ in state.units(space) for u in s.cargo if meant(u))
        cargo = list(ship.cargo)
        cargo.remove(unit)
        state.swap(space, ship, ship.carrying(cargo))
        state.add(space, unit)
    loose = [group for group in state.units(space) if meant(group[0])]
    return first(sorted(loose, key=lambda group: len(group[0].cargo)), selection.count)


@mechanic.order(RemoveUnits)
def remove_units(state: State, order: RemoveUnits) -> None:
    check_between_battles(state)
    space = order.space
    counts = census(g for g in with_cargo(state.units(space)) if g[0].power == order.power)
    wanted = order.units or army_from(counts)
    _log(state, f"units are removed from {space}", space)
    if not order.units and not order.power:
        destroy(state, space, state.units(space), "to an edit", "")
    for selection in sorted(wanted, key=lambda each: state.rules.domain[each.kind] == "sea"):
        destroy(state, space, take_ashore(state, space, selection, order.power), "to an edit", "")
    refresh(state)


@mechanic.order(SetDamage)
def set_damage(state: State, order: SetDamage) -> None:
    check_between_battles(state)
    for selection in order.units:
        if (
            not 0
            <= order.damage
            <= (most := most_damage(state, Unit(state.power, selection.kind), order.space))
        ):
            plural = state.rules.unit_types[selection.kind].plural
            raise IllegalEdit(f"The damage of {plural} runs from 0 to {most}, not {order.damage}.")
        for unit, count in take_ashore(state, order.space, selection, order.power):
            state.swap(order.space, unit, replace(unit, damage=order.damage), count)
        _log(
            state,
            f"{selection_text(state, selection)} in {order.space} now has {order.damage} damage",
            order.space,
        )

    refresh(state)


@mechanic.order(SetOwner)
def set_owner(state: State, order: SetOwner) -> None:
    check_between_battles(state)
    space, power = order.space, order.power
    if space in state.board.seas or space in state.board.impassable:
        raise IllegalEdit(f"{space} cannot have an owner.")

    def goes(unit: Unit) -> bool:
        if state.rules.domain[unit.kind] == "facility" or unit.power not in state.rules.powers:
            return True
        return goes_with_the_land(state, unit) and not allied(state, power, unit.power)

    _log(state, f"{space} goes to {power}", space)
    if power in state.rules.powers:
        armies = [
            g
            for g in state.units(space)
            if g[0].power not in state.rules.powers and not goes_with_the_land(state, g[0])
        ]
        destroy(state, space, armies, "to an edit", "")
    hand_over(state, space, power, f"{power} now holds {space}.", "", goes)
    state.update(space, lambda unit: unit.rested() if unit.flags & CAPTURED else unit)
    state.position.opening = {**state.position.opening, space: power}
    refresh(state)


@mechanic.order(SetTreasury)
def set_treasury(state: State, order: SetTreasury) -> None:
    if order.amount < 0:
        raise IllegalEdit(f"A treasury cannot hold {order.amount} IPCs.")
    change = order.amount - state.position.treasury[order.economy]
    _log(state, f"the treasury of {order.economy} is set to {counted(order.amount, 'IPC')}")
    credit(state, order.economy, change, "edit", f"{order.economy}: {change:+} IPCs.", "")


@mechanic.order(SetTechnology)
def set_technology(state: State, order: SetTechnology) -> None:
    check_between_battles(state)
    techs, name = state.position.techs, state.rules.settings.technologies[order.technology].name
    known = (
        techs[order.power] | {order.technology} if order.known else techs[order.power] - {order.technology}
    )
    state.position.techs = {**techs, order.power: known}
    _log(state, f"{order.power} {'has' if order.known else 'does not have'} {name}")


@mechanic.order(SetTurn)
def set_turn(state: State, order: SetTurn) -> None:
    position = state.position
    if position.battle:
        raise IllegalEdit("The turn cannot be changed in the middle of a battle. Finish it, or undo.")
    if order.phase and order.phase not in phases(state):
        raise IllegalEdit(f"A turn has no {order.phase} phase. It has: {', '.join(phases(state))}.")
    _log(state, f"the turn passes to {order.power}")
    for purchase in position.purchases:
        cost = purchase.price * purchase.count
        credit(
            state,
            purchase.economy,
            cost,
            "refund",
            f"{purchase.economy} gets {cost} back for unplaced units.",
            "",
        )
    for economy, cost, purpose in advances(state):
        credit(state, economy, cost, "refund", f"{economy} gets {cost} back for unfinished {purpose}.", "")
    for zone in state.board.in_order(state.board.seas):
        for power in dict.fromkeys(unit.power for unit, _ in decks.loose_aircraft(state, zone)):
            decks.stow(state, zone, power)
    rest_units(state)
    position.purchases, position.result = (), None
    position.round = order.round or position.round or 1
    position.stack = (Frame("turn.begin", (order.power, order.phase)),)


@RuleFunction
def may_lurk(state: State, unit: Unit, territory: str) -> bool:
    """Whether a unit can stay in an enemy's territory without attacking it."""
    return False


@RuleFunction
def oddities(state: State) -> Iterator[str]:
    """What is impossible about the position, though play can go on from it."""
    for space, stack in state.position.units.items():
        if space in state.board.seas:
            loose = [group for group in decks.loose_aircraft(state, space) if not group[0].mission]
            if state.phase not in (*MOVING_PHASES, "mobilize") and loose:
                yield f"No carrier holds {force_text(state, loose)} in {space}."
            continue
        owner = state.position.owner[space]
        resting = [g for g in stack if not g[0].flags & ACTED and not g[0].mission and g[0].power != owner]
        resting = [group for group in resting if not may_lurk(state, group[0], space)]
        for power in dict.fromkeys(unit.power for unit, _ in resting if at_war(state, unit.power, owner)):
            units = force_text(state, (group for group in resting if group[0].power == power))
            yield (
                f"{power} has {units} in {space}, which its enemy {owner} holds. Remove the units or change "
                f"the owner; otherwise this counts as an attack in the next combat phase of {power}."
            )
