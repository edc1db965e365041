"""Declaring long range and nuclear attacks, in the combat move or the second strike."""

from collections.abc import Callable, Iterator
from typing import Final

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Army, Selection
from sandbox.model.units import Unit, size
from sandbox.rules.movement.combat_move import has_business, loose_ends
from sandbox.rules.movement.orders import send
from sandbox.rules.movement.routes import Route, end_ban, start_ban
from sandbox.rules.movement.search import find_route
from sandbox.rules.movement.travel import Leg
from sandbox.rules.relations import at_war, enemies_in, is_hostile
from sandbox.rules.selection import select
from sandbox.rules.wording import army_text, counted, notes_on
from sandbox.variants.coldwar1955.battle.sides import NUCLEAR
from sandbox.variants.coldwar1955.core.effects import ban
from sandbox.variants.coldwar1955.core.land import has_tech
from sandbox.variants.coldwar1955.strikes import ledger, rights
from sandbox.variants.coldwar1955.strikes.launchers import (
    DECLARE,
    ROCKETS,
    launcher_ban,
    range_ban,
    target_ban,
)
from sandbox.variants.coldwar1955.strikes.ledger import FIRE, Strike
from sandbox.variants.coldwar1955.strikes.orders import Nuke, Shell
from sandbox.variants.coldwar1955.strikes.responding import (
    COMBAT_RULES,
    ONCE,
    Response,
    has_acted,
    join_responders,
    responding,
)
from sandbox.variants.coldwar1955.strikes.stockpile import stock
from sandbox.variants.coldwar1955.strikes.victims import BLAST_PROOF, is_blast_proof
from sandbox.variants.coldwar1955.strikes.weapons import ARSENAL, EMP, RADIATION, is_unlocked, weapons_text

mechanic = Mechanic("coldwar1955.declaring_strikes")
NUCLEAR_ATTACK = mechanic.cite("nuclear.declare")
STOCKPILE = mechanic.cite("nuclear.stockpile")
KNOW_HOW = mechanic.cite("setup.stockpile")
TARGET_KINDS = mechanic.cite("nuclear.target_kinds")
EXCLUSIVE = mechanic.cite("longrange.exclusive")
MOVE_FIRST = mechanic.cite("longrange.move_first")
ONE_MISSILE = mechanic.cite("longrange.air_base_missile")
MIRV = mechanic.cite("tech.mirv")
RATAC = mechanic.cite("tech.ratac")
WINDOW = mechanic.cite("secondstrike.window")
NO_MOVE = mechanic.cite("secondstrike.missiles")
FOR_A_FRIEND = mechanic.cite("secondstrike.friend_attacked")
LASTING = mechanic.cite("event.lasting")

_WARHEADS_PER_MIRV: Final = 15


def _is_second(state: State) -> bool:
    return state.phase == "second_strike"


@mechanic.order(Shell, "combat_move", "second_strike")
def shell(state: State, order: Shell) -> None:
    if _is_second(state):
        join_responders(state)
        located = [strike.source for strike in rights.batteries_located(state, state.power)]
        if order.target not in located or any(selection.kind != ROCKETS for selection in order.units):
            reason = (
                "Only rocket artillery with RATAC may shell now, at rocket artillery that shells its own."
            )
            raise state.refuse(RATAC, reason)
    state.enforce(target_ban(state, state.power, order.target, nuclear=False))
    for selection in order.units:
        _aim(state, order, selection, "", "")


@mechanic.order(Nuke, "combat_move", "second_strike")
def nuke(state: State, order: Nuke) -> None:
    power, weapons = state.power, order.missiles * sum(selection.count for selection in order.units)
    if _is_second(state):
        join_responders(state)
        state.enforce(_reply_ban(state, weapons))
    else:
        state.enforce(ban(state, power, "start a nuclear attack", LASTING))
    state.enforce(
        _weapon_ban(state, order.weapon, weapons) or target_ban(state, power, order.target, nuclear=True)
    )
    facility = _facility_aimed_at(state, order)
    if is_blast_proof(state, power, order.target, order.weapon, facility):
        raise state.refuse(BLAST_PROOF, f"Only enhanced radiation can harm the tanks in {order.target}.")
    for selection in order.units:
        if order.missiles > 1 and selection.kind != "air_base":
            raise state.refuse(MIRV, "Only an air base can launch more than one missile.")
        if "payload" in state.rules.unit_types[selection.kind].traits:
            _send_bombers(state, order, selection, facility)
        else:
            _aim(state, order, selection, order.weapon, facility)


def _reply_ban(state: State, weapons: int) -> Refusal | None:
    if not rights.nuclear_provocations(state, state.power):
        return Refusal(WINDOW, f"No nuclear attack this turn entitles {state.power} to make one now.")
    left = rights.replies_left(state, state.power)
    if left is not None and weapons > left:
        return Refusal(
            FOR_A_FRIEND, f"{state.power} may make {counted(left, 'more nuclear attack')} for its friends."
        )
    return None


def _weapon_ban(state: State, weapon: str, wanted: int) -> Refusal | None:
    if not is_unlocked(state, state.power, weapon):
        return Refusal(KNOW_HOW, f"{state.power} has not researched {ARSENAL[weapon].name} weapons.")
    if (ready := stock(state, state.power)[weapon]) < wanted:
        return Refusal(
            STOCKPILE, f"{state.power} has {weapons_text(weapon, ready)} stockpiled, and needs {wanted}."
        )
    return None


def _facility_aimed_at(state: State, order: Nuke) -> str:
    """An EMP strikes them all, so any one will do."""
    there = [
        unit.kind for unit, _ in state.units(order.target) if state.rules.domain[unit.kind] == "facility"
    ]
    if order.facility and order.weapon == RADIATION:
        raise state.refuse(TARGET_KINDS, "An enhanced radiation weapon can be aimed only at units.")
    if order.facility and order.facility not in there:
        name = state.rules.unit_types[order.facility].name
        raise state.refuse(TARGET_KINDS, f"{order.target} has no such facility ({name}).")
    if order.weapon == EMP and not there:
        raise state.refuse(TARGET_KINDS, f"An EMP weapon needs a facility, and {order.target} has none.")
    return order.facility or (there[0] if order.weapon == EMP else "")


def _legs(
    state: State,
    army: Army,
    source: str,
    end: str,
    via: tuple[str, ...],
    check: Callable[[Unit], Refusal | None],
) -> list[Leg]:
    """Number the units for the next strike, which lets their move end where there is no enemy."""
    number = ledger.next_number(state)

    def plan(unit: Unit) -> Route | Refusal:
        return check(unit) or find_route(state, replace(unit, strike=number), source, end, via)

    legs = []
    for unit, count, route in select(state, army, state.own_units(source), source, plan):
        legs.append(Leg(replace(unit, strike=number), count, route))
        state.swap(source, unit, legs[-1].unit, count)
    return legs


def _send_bombers(state: State, order: Nuke, selection: Selection, facility: str) -> None:
    if order.move_to:
        raise state.refuse(
            NUCLEAR_ATTACK, "A bomber flies to its target. Name its way with via, not move_to."
        )

    def loaded(unit: Unit) -> Refusal | None:
        return (
            Refusal(NUCLEAR_ATTACK, "a bomber that carries troops can take no weapon.")
            if unit.cargo
            else None
        )

    def fly() -> None:
        send(
            state,
            _legs(state, (selection,), order.source, order.target, order.via, loaded),
            NUCLEAR,
            facility,
        )

    if _is_second(state):
        with responding(state, Response(COMBAT_RULES, order.target, ()), [order.source], flying=True):
            fly()
    else:
        fly()
    _record(state, selection, order.source, order.target, order.weapon, facility, selection.count)


def readiness_ban(state: State, unit: Unit, space: str, target: str, missiles: int) -> Refusal | None:
    """Why what it has done this turn keeps a unit from firing that many times more."""
    if unit.kind != "air_base":
        if _is_second(state) and has_acted(unit):
            return Refusal(ONCE, "it has moved or fired already this turn.")
        return Refusal(EXCLUSIVE, "it has its orders for this turn already.") if unit.mission else None
    launched = [s for s in ledger.strikes(state) if (s.source, s.launcher) == (space, unit.kind)]
    total = missiles + sum(strike.shots for strike in launched)
    if _is_second(state) and launched:
        return Refusal(ONCE, "it has fired already this turn.")
    if _is_second(state) or not has_tech(state, unit.power, "mirv"):
        return Refusal(ONE_MISSILE, "an air base launches one missile a turn.") if total > 1 else None
    if total > _WARHEADS_PER_MIRV or any(strike.target != target for strike in launched):
        return Refusal(MIRV, f"an air base launches up to {_WARHEADS_PER_MIRV} missiles, all at one space.")
    return None


def ready_for(state: State, unit: Unit, space: str, targets: list[str]) -> list[str]:
    """The targets at which it may fire once more. Only an earlier launch ties it to one of them."""
    if targets and not readiness_ban(state, unit, space, "", 1):
        return targets
    return [target for target in targets if not readiness_ban(state, unit, space, target, 1)]


def fires_in_battle(state: State, power: str, kind: str) -> bool:
    """Whether a battle where it stands leaves it a chance to fire."""
    return kind == "air_base" or (kind == "submarine" and has_tech(state, power, "sub_surface_missile"))


def _aim(state: State, order: Shell | Nuke, selection: Selection, weapon: str, facility: str) -> None:
    source, target, post = order.source, order.target, order.move_to or order.source
    missiles, moves = order.missiles if isinstance(order, Nuke) else 1, post != source
    if moves and _is_second(state):
        raise state.refuse(NO_MOVE, "In the second strike, units fire from where they stand.")
    if order.via and not moves:
        raise state.refuse(MOVE_FIRST, "via is the way to move_to, the space to fire from. Name that too.")

    def check(unit: Unit) -> Refusal | None:
        return (
            launcher_ban(state, unit, post, bool(weapon))
            or readiness_ban(state, unit, post, target, missiles)
            or range_ban(state, unit, post, target, bool(weapon))
        )

    if moves:
        send(state, _legs(state, (selection,), source, post, order.via, check), FIRE, target)
    else:
        number = ledger.next_number(state)
        for unit, count, _ in select(state, (selection,), state.own_units(source), source, check):
            state.swap(
                source, unit, replace(unit, strike=unit.strike or number, mission=FIRE, target=target), count
            )
    if not fires_in_battle(state, state.power, selection.kind) and post in rights.front(state).attackers:
        raise state.refuse(
            EXCLUSIVE, f"There will be a battle in {post}, so nothing there can fire at long range."
        )
    _record(state, selection, post, target, weapon, facility, selection.count * missiles)


def _record(
    state: State, units: Selection, source: str, target: str, weapon: str, facility: str, shots: int
) -> None:
    power, number, nuclear = state.power, ledger.next_number(state), bool(weapon)
    provokes = rights.provoked_by(state, power, target)
    strike = Strike(
        number, power, units.kind, source, target, facility, nuclear, shots, provokes, _is_second(state)
    )
    ledger.record(state, strike, weapon)
    if units.kind == ROCKETS and not nuclear:
        owners = [
            u.power for u, _ in state.units(target) if u.kind == ROCKETS and at_war(state, power, u.power)
        ]
        state.mark_turn(f"rockets under strike {number}", tuple(dict.fromkeys(owners)))
    by = f"{army_text(state.rules, {units.kind: units.count})} from {source}"
    at = f"the {state.rules.unit_types[facility].name} in {target}" if facility else target
    text = f"Strike {number}: {power} aims {{}} at {at}, with {by}."
    public = text.replace("{}", counted(shots, "nuclear weapon") if nuclear else "conventional fire", 1)
    hidden = {"secret_of": [power], "public": public} if nuclear else {}
    state.log(
        "strike",
        text.replace("{}", weapons_text(weapon, shots), 1) if nuclear else public,
        NUCLEAR_ATTACK if nuclear else DECLARE,
        power=power,
        space=target,
        units=[[power, units.kind, units.count]],
        route=[source, target],
        manner="nuclear" if nuclear else "shelling",
        **hidden,
    )


@mechanic.amend(end_ban)
def anywhere_to_strike(
    base: Callable[..., Refusal | None], state: State, unit: Unit, route: Route
) -> Refusal | None:
    if not (unit.strike and state.phase == COMBAT_RULES):
        return base(state, unit, route)
    end = route[-1]
    if state.rules.domain[unit.kind] == "land" and is_hostile(state, end) and enemies_in(state, end):
        return Refusal(EXCLUSIVE, f"it would have to fight in {end}.")
    return None


@mechanic.amend(start_ban)
def stays_to_fire(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    if unit.mission == FIRE and state.phase == COMBAT_RULES and state.rules.domain[unit.kind] != "facility":
        return Refusal(EXCLUSIVE, "it is firing at long range from there.")
    return base(state, unit, space)


@mechanic.amend(has_business)
def excused_by_peace(base: Callable[..., bool], state: State, unit: Unit, space: str) -> bool:
    return (unit.power, space) in state.turn_marked("lapsed strikes", ()) or base(state, unit, space)


@mechanic.amend(loose_ends)
def no_battle_round_a_launcher(base: Callable[..., Iterator[Refusal]], state: State) -> Iterator[Refusal]:
    """In the second strike, a battle brought to a launcher cancels its fire instead."""
    posts = [
        strike.source
        for strike in (() if state.turn_marked("responders") else ledger.strikes(state))
        if not (strike.by_bomber or fires_in_battle(state, strike.power, strike.launcher))
        and size(ledger.launchers(state, strike))
    ]
    for post in dict.fromkeys(posts):
        if post in rights.front(state).attackers:
            yield Refusal(
                EXCLUSIVE, f"Units in {post} cannot both fire at long range and fight there. Undo one."
            )
    yield from base(state)


@mechanic.amend(notes_on)
def which_strike(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    return (*base(state, unit), f"strike {unit.strike}") if unit.strike else base(state, unit)
