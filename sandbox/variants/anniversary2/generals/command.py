"""Commander-in-chief: once, a general takes an ally's units into its attack."""

from collections.abc import Callable, Iterator
from typing import Any, Final

from msgspec.structs import astuple, replace

from sandbox.engine.asking import choose, further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Army, Selection
from sandbox.model.position import Battle, Frame
from sandbox.model.units import ACTED, LENT, Unit, size
from sandbox.rules.arranging import badges_for
from sandbox.rules.combat.battle import on_battle_board
from sandbox.rules.combat.fire_plan import Engagement, Volley, arranged, volley
from sandbox.rules.combat.forces import ATTACKER
from sandbox.rules.combat.vouching import only_when
from sandbox.rules.movement.combat_move import loose_ends
from sandbox.rules.movement.orders import legs_for, send
from sandbox.rules.movement.routes import Route, attacking, start_ban
from sandbox.rules.movement.search import find_route
from sandbox.rules.movement.travel import Leg
from sandbox.rules.relations import allied, is_hostile
from sandbox.rules.selection import select, selection_text
from sandbox.rules.wording import listed
from sandbox.variants.anniversary2.generals.orders import JointAttack
from sandbox.variants.anniversary2.generals.staff import BADGES, COMMANDED, is_general, posts
from sandbox.variants.anniversary2.names import nations

mechanic = Mechanic("anniversary2.command")
COMMAND = mechanic.cite("general.command")
SIZE = mechanic.cite("general.command_size")
ONCE = mechanic.cite("general.command_once")
SPENT = mechanic.cite("general.command_spent")
DETAILS = mechanic.cite("ruling.general_command")

WAS_LENT: Final = "was lent"

mechanic.insert("turn", "command.rest", before="turn.end")


def _lenders(state: State, space: str) -> list[str]:
    """The allies with units there that could attack."""
    armed = {unit.power for unit, _ in state.units(space) if state.profile(unit).attack}
    return [p for p in nations(state) if p != state.power and p in armed and allied(state, state.power, p)]


def _lender(state: State, order: JointAttack) -> str:
    lenders = _lenders(state, order.source)
    if order.ally in lenders or (not order.ally and len(lenders) == 1):
        return order.ally or lenders[0]
    if not order.ally and lenders:
        raise state.refuse(DETAILS, f"{listed(lenders)} have units in {order.source}. Name one with ally=.")
    lacking = f"{order.ally} is not an ally that has" if order.ally else "No ally has"
    raise state.refuse(COMMAND, f"{lacking} units to lend in {order.source}.")


def _check_forces(state: State, order: JointAttack) -> None:
    if order.source in state.board.seas or order.target in state.board.seas:
        raise state.refuse(DETAILS, "A joint attack goes overland, from one territory to another.")
    if not is_hostile(state, order.target):
        raise state.refuse(DETAILS, f"{order.target} is not hostile.")
    if not _generals_in(state, order.units):
        raise state.refuse(DETAILS, "The general must take part. Name it among your own units.")
    if _generals_in(state, order.borrowed):
        raise state.refuse(DETAILS, "An ally's general takes no orders from another.")
    own, borrowed = (sum(each.count for each in army) for army in (order.units, order.borrowed))
    if borrowed > own:
        raise state.refuse(SIZE, f"A force of {own}, its general included, cannot borrow {borrowed} units.")


def _generals_in(state: State, army: Army) -> Army:
    return tuple(each for each in army if is_general(state, Unit(state.power, each.kind)))


def _march(state: State, order: JointAttack, ally: str) -> None:
    source, target = order.source, order.target

    def way_for(general: Unit) -> Route | Refusal:
        if COMMANDED in general.badges:
            return Refusal(ONCE, "it has already commanded an ally's units.")
        return find_route(state, general, source, target)

    generals = _generals_in(state, order.units)
    troops = tuple(each for each in order.units if each not in generals)
    legs = legs_for(state, _of(troops, state.power), source, target, ())
    for general, count, route in select(state, generals, state.own_units(source), source, way_for):
        state.swap(source, general, general.badged(COMMANDED), count)
        legs.append(Leg(general.badged(COMMANDED), count, route))
    state.update(source, lambda unit: unit.flagged(LENT) if unit.power == ally else unit)
    legs += legs_for(state, _of(order.borrowed, ally), source, target, ())
    if moved := next((leg.unit for leg in legs if leg.unit.came_from), None):
        name = state.profile(moved).name
        raise state.refuse(COMMAND, f"The {name} did not start the turn in {source} with the general.")
    send(state, legs)
    state.update(source, lambda unit: unit.unflagged(LENT))
    state.update(target, lambda unit: unit.badged(WAS_LENT) if unit.flags & LENT else unit)


def _of(army: Army, power: str) -> Army:
    return tuple(
        replace(each, notes=(*each.notes, power) if power not in each.notes else each.notes) for each in army
    )


@mechanic.order(JointAttack, "combat_move")
def joint_attack(state: State, order: JointAttack) -> None:
    ally = _lender(state, order)
    _check_forces(state, order)
    _march(state.trial(), order, ally)
    armies = (tuple(map(astuple, army)) for army in (order.units, order.borrowed))
    state.push(Frame("command.consent", (*armies, order.source, order.target, ally)))


@mechanic.step("command.consent")
def ask_the_ally(state: State, own: Any, borrowed: Any, source: str, target: str, ally: str) -> None:
    units, lent = (tuple(Selection(*each) for each in army) for army in (own, borrowed))
    asked = ", ".join(selection_text(state, each) for each in lent)
    prompt = (
        f"Lend {asked} in {source} to {state.power} for an attack on {target}? "
        "They could not attack in your next turn."
    )
    if choose(state, ally, "lend", prompt, ["lend", "refuse"], key=COMMAND, space=source) == "refuse":
        state.log("general", f"{ally} refuses to lend {asked}.", COMMAND, power=ally, space=source)
        return
    state.log(
        "general", f"A general of {state.power} takes command of {asked} of {ally}.", COMMAND, space=source
    )
    _march(state, JointAttack(units, lent, source, target), ally)


@mechanic.amend(start_ban)
def one_attack_only(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    if WAS_LENT in unit.badges and attacking(state):
        if unit.flags & ACTED:
            return Refusal(DETAILS, "it was lent for this one battle.")
        return Refusal(SPENT, "it has made its attack under an ally's general.")
    return base(state, unit, space)


@mechanic.amend(loose_ends)
def own_force_stays(base: Callable[..., Iterator[Refusal]], state: State) -> Iterator[Refusal]:
    yield from base(state)
    for space, stack in state.position.units.items():
        lent = sum(count for unit, count in stack if unit.flags & LENT)
        if lent and 2 * lent > size(state.own_units(space)):
            yield Refusal(SIZE, f"The borrowed units in {space} outnumber the general's own. Undo.")


def _is_joint(state: State, battle: Battle) -> bool:
    return any(unit.flags & LENT for unit, _ in state.units(battle.space))


@mechanic.amend(on_battle_board)
@only_when(_is_joint)
def stay_under_command(base: Callable[..., Unit], state: State, unit: Unit) -> Unit:
    return base(state, unit).flagged(unit.flags & LENT)


@mechanic.amend(volley)
@only_when(_is_joint)
def no_support_across_powers(
    base: Callable[..., Volley], state: State, fight: Engagement, name: str
) -> Volley:
    if name != ATTACKER or not (lent := [group for group in fight.attackers if group[0].flags & LENT]):
        return base(state, fight, name)
    own = [group for group in fight.attackers if group not in lent]
    first, second = (base(state, fight._replace(attackers=part), name) for part in (own, lent))
    return first._replace(shots=arranged(state, (*first.shots, *second.shots)))


@mechanic.step("command.rest")
def rest_those_lent(state: State) -> None:
    """Their owner's turn is over, and with it the turn that they had to sit out."""

    def rested(unit: Unit) -> Unit:
        if unit.cargo:
            unit = unit.carrying(map(rested, unit.cargo))
        return unit.badged(WAS_LENT, False) if unit.badges and unit.power == state.mover else unit

    for space, stack in state.position.units.items():
        if stack:
            state.update(space, rested)


@mechanic.amend(further_limits)
def joint_attacks_on_offer(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if not attacking(state):
        return base(state)
    camps = dict.fromkeys(
        post.space
        for post in posts(state, state.power)
        if not (post.ship or post.general.came_from or COMMANDED in post.general.badges)
        and not start_ban(state, post.general, post.space)
    )
    offers = [{"space": space, "ally": ally} for space in camps for ally in _lenders(state, space)]
    return {**base(state), "lenders": offers}


@mechanic.amend(badges_for)
def badges_of_command(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    return (*base(state, unit), *(BADGES if is_general(state, unit) else ()), WAS_LENT)
