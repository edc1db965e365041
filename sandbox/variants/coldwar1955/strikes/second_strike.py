"""Phase 5: each major in turn may react, until none has anything new to react to."""

from sandbox.engine.asking import await_orders
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Airlift, Ferry, Move, Order
from sandbox.model.position import Frame
from sandbox.rules.movement.combat_move import assault_zones
from sandbox.rules.movement.orders import legs_for, send
from sandbox.rules.relations import allied, enemies_in, is_friendly, is_hostile
from sandbox.variants.coldwar1955.core.diplomacy import exists
from sandbox.variants.coldwar1955.statecraft.war import declaration_ban, may_answer
from sandbox.variants.coldwar1955.strikes import rights
from sandbox.variants.coldwar1955.strikes.ledger import strikes
from sandbox.variants.coldwar1955.strikes.orders import CounterAttack, Escort, GroupMove, Reinforce
from sandbox.variants.coldwar1955.strikes.responding import (
    COMBAT_RULES,
    NONCOMBAT_RULES,
    PINNED,
    Response,
    responding,
)
from sandbox.variants.coldwar1955.strikes.weapons import usable

mechanic = Mechanic("coldwar1955.second_strike")
WINDOW = mechanic.cite("secondstrike.window")
ESCORTS = mechanic.cite("secondstrike.escorts")
GROUPS = mechanic.cite("secondstrike.groups")
REINFORCE = mechanic.cite("secondstrike.reinforce")
REINFORCE_LIMITS = mechanic.cite("secondstrike.reinforce_limits")
COUNTER_ATTACK = mechanic.cite("secondstrike.counter_attack")

mechanic.sequence("second_strike", "second_strike.next")


def _triggers(state: State, power: str) -> list[str]:
    """A name for each event of this turn that it could do something about."""
    nuclear = rights.nuclear_provocations(state, power)
    armed = rights.replies_left(state, power) != 0 and usable(state, power)
    answerable = nuclear if armed or rights.is_struck(state, power) else []
    others = (other for other in state.rules.powers if may_answer(state, power, other))
    foes = [other for other in others if not declaration_ban(state, power, other)]
    return [
        *(f"strike {s.number}" for s in nuclear if s in answerable or s.power in foes),
        *(f"strike {s.number}" for s in rights.batteries_located(state, power)),
        *(f"attack on {space}" for space in rights.conventional_provocations(state, power)),
        *(
            f"war of {foe} on {enemy}"
            for foe in foes
            for enemy in state.turn_marked(f"new enemies of {foe}", ())
        ),
    ]


@mechanic.step("second_strike.next")
def ask_the_next(state: State, after: str = "") -> None:
    order = state.rules.powers
    start = order.index(after or state.mover) + 1
    for power in (*order[start:], *order[:start]):
        fresh = set(_triggers(state, power)) - set(state.turn_marked(f"passed by {power}", ()))
        if fresh and exists(state, power):
            act = Frame("act_as", (power,))
            return state.push(act, "second_strike.orders", "act_as", Frame("second_strike.next", (power,)))
    return None


@mechanic.step("second_strike.orders")
def take_orders(state: State) -> None:
    power, front = state.power, rights.front(state)
    await_orders(
        state,
        f"{power} may react to this turn's declarations and attacks, or pass by ending the phase.",
        nuclear_attacks_left=rights.replies_left(state, power),
        groups_left=rights.GROUPS - len(rights.groups_moved(state, power))
        if rights.has_groups(state, power)
        else 0,
        under_attack=list(front.attackers),
        pinned=list(dict.fromkeys(front.pinned)),
    )
    state.extend_turn_mark(f"passed by {power}", *_triggers(state, power))
    state.log("passed", f"{power} makes no further second strike move.", WINDOW)


@mechanic.order(Escort, "second_strike")
def escort(state: State, order: Escort) -> None:
    if not any(
        s.by_bomber and s.second and (s.power, s.target) == (state.power, order.target)
        for s in strikes(state)
    ):
        raise state.refuse(
            ESCORTS, f"{state.power} has sent no nuclear bombers to {order.target} in this phase."
        )
    if any(state.rules.domain[selection.kind] != "air" for selection in order.units):
        raise state.refuse(ESCORTS, "Only aircraft can escort.")
    with responding(state, Response(COMBAT_RULES, order.target, ()), [order.source], flying=True):
        send(state, legs_for(state, order.units, order.source, order.target, order.via), "escort")


def _form_group(state: State, order: GroupMove, front: rights.Front) -> None:
    power, group = state.power, (order.name, order.source, order.target)
    if not rights.has_groups(state, power):
        raise state.refuse(
            GROUPS, f"No nuclear attack on its own land or ships entitles {power} to move groups."
        )
    if order.source in front.pinned:
        raise state.refuse(PINNED, f"No group may start in {order.source}, which is under attack.")
    if group not in (moved := rights.groups_moved(state, power)):
        if len(moved) == rights.GROUPS:
            raise state.refuse(GROUPS, f"{power} has moved its {rights.GROUPS} groups.")
        state.extend_turn_mark(f"groups of {power}", group)


def _as_ordinary(state: State, order: GroupMove) -> Order:
    seas = state.board.seas
    troops = any(state.rules.domain[selection.kind] == "land" for selection in order.units)
    if order.by and not troops:
        raise state.refuse(
            GROUPS, "Only land units are carried. Name just those, and leave out by for the rest."
        )
    if order.by == "air":
        return Airlift(order.units, order.source, order.target, order.via)
    if order.by == "sea" or (troops and order.source in seas and order.target not in seas):
        return Ferry(((order.source, order.units),), order.target)
    if troops and order.target in seas:
        raise state.refuse(GROUPS, 'Land units end a group move ashore. Name the territory, with by="sea".')
    return Move(order.units, order.source, order.target, order.via)


def _move_group(state: State, order: GroupMove, rules: str, front: rights.Front) -> None:
    ordinary = _as_ordinary(state, order)
    flying = order.by == "air" or any(
        state.rules.domain[selection.kind] == "air" for selection in order.units
    )
    origins = [order.source]
    if isinstance(ordinary, Ferry):
        zones = (zone for zone in state.board.in_order(state.board.seas) if zone not in front.pinned)
        origins += [zone for zone in zones if state.own_units(zone)]
    with responding(state, Response(rules, order.target, front.pinned), origins, flying):
        state.rules.orders[type(ordinary)][rules](state, ordinary)


def _reinforcement_ban(state: State, space: str, front: rights.Front) -> Refusal | None:
    power, attackers = state.power, front.attackers.get(space, ())
    if power in attackers:
        return Refusal(REINFORCE_LIMITS, f"{power} is itself attacking {space}.")
    if space in front.under_fire and not attackers:
        return Refusal(REINFORCE_LIMITS, f"{space} is the target of long range fire and of no other attack.")
    if space not in state.board.seas:
        welcome = is_friendly(state, space)
    elif attackers:
        welcome = not allied(state, power, attackers[0])
    else:
        ships = (unit for unit, _ in state.units(space) if "warship" in state.profile(unit).traits)
        welcome = all(allied(state, power, ship.power) for ship in ships)
    return (
        None
        if welcome
        else Refusal(REINFORCE, f"{space} is neither friendly to {power} nor defended by its side.")
    )


@mechanic.order(Reinforce, "second_strike")
def reinforce(state: State, order: Reinforce) -> None:
    front = rights.front(state)
    _form_group(state, order, front)
    state.enforce(_reinforcement_ban(state, order.target, front))
    _move_group(state, order, NONCOMBAT_RULES, front)


@mechanic.order(CounterAttack, "second_strike")
def counter_attack(state: State, order: CounterAttack) -> None:
    front, space = rights.front(state), order.target
    _form_group(state, order, front)
    attackers = front.attackers.get(space, ())
    if attackers and not allied(state, state.power, attackers[0]):
        raise state.refuse(
            COUNTER_ATTACK, f"The side of {state.power} is defending {space}. Use reinforce()."
        )
    at_sea = space in state.board.seas and (enemies_in(state, space) or space in assault_zones(state))
    if not (is_hostile(state, space) or at_sea):
        raise state.refuse(COUNTER_ATTACK, f"{space} is not hostile to {state.power}.")
    _move_group(state, order, COMBAT_RULES, front)
