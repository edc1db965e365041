"""The ceasefire that NATO must offer when its morale is low."""

from collections import Counter
from collections.abc import Callable
from typing import Final

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.position import Frame
from sandbox.model.units import Unit
from sandbox.rules.accounts import destroy
from sandbox.rules.movement.routes import Route, end_ban, is_airfield
from sandbox.rules.movement.transports import shore_ban
from sandbox.rules.relations import at_war
from sandbox.rules.wording import listed
from sandbox.variants.coldwar1955.core import effects
from sandbox.variants.coldwar1955.core.diplomacy import declaration, go_to_war, is_major, make_peace
from sandbox.variants.coldwar1955.core.names import NATO
from sandbox.variants.coldwar1955.core.relocation import mobile_units
from sandbox.variants.coldwar1955.home_front.facts import living_enemies, lost_cities
from sandbox.variants.coldwar1955.home_front.morale import CEASEFIRE_AT, PAR, Change, morale, set_morale
from sandbox.variants.coldwar1955.statecraft.minors import cede, sponsor
from sandbox.variants.coldwar1955.statecraft.war import declaration_ban

mechanic = Mechanic("coldwar1955.ceasefire")
TRIGGER = mechanic.cite("ceasefire.trigger")
ANSWER = mechanic.cite("ceasefire.answer")
DISAGREEMENT = mechanic.cite("ceasefire.disagreement")
UNITS_ABROAD = mechanic.cite("ceasefire.units_abroad")
SHARED_TERRITORY = mechanic.cite("ceasefire.shared_territory")
SHIPS = mechanic.cite("ceasefire.ships")
PEACE = mechanic.cite("ceasefire.peace_and_morale")
PROTECTION = mechanic.cite("ceasefire.protection")
NATO_BAN = mechanic.cite("ceasefire.nato_ban")
MOVEMENT_BAN = mechanic.cite("ceasefire.movement_ban")
LEFTOVERS = mechanic.cite("ruling.peace_leftovers")

PROTECTED_TURNS: Final = 2
BOUND_TURNS: Final = 4
_SOURCE: Final = "the ceasefire"
_DECLARE_FIRST: Final = "declare war first"
_MOVE_ABROAD: Final = "move abroad"

mechanic.insert("morale", "ceasefire.offer", after="morale.survey")


@mechanic.step("ceasefire.offer")
def offer(state: State) -> None:
    if state.mover != NATO or (morale(state, NATO) or 0) > CEASEFIRE_AT:
        return
    enemies = living_enemies(state, NATO)
    if not enemies:
        return
    if occupied := [space for space in lost_cities(state, NATO) if state.position.owner[space] in enemies]:
        state.log("ceasefire", f"NATO offers no ceasefire while the enemy holds {listed(occupied)}.", TRIGGER)
        return
    state.log("ceasefire", f"NATO must offer a ceasefire to {listed(enemies)}.", TRIGGER)
    state.push(Frame("ceasefire.answer", tuple(enemy for enemy in enemies if is_major(state, enemy))))


@mechanic.step("ceasefire.answer")
def answer(state: State, *majors: str) -> None:
    prompt = "NATO offers a ceasefire. It would lose its forces abroad, and its morale would be 5. Accept?"
    answers = {
        major: choose(state, major, "ceasefire", prompt, ["refuse", "accept"], key=ANSWER) for major in majors
    }
    said = listed([f"{major} {word}s" for major, word in answers.items()]) if majors else "The minors accept"
    outcome, key = next(iter(answers.values()), "accept"), ANSWER
    if len(set(answers.values())) > 1:
        prompt, key = f"{said} the ceasefire. Settle it for both.", DISAGREEMENT
        outcome = choose(state, NATO, "ceasefire_tiebreak", prompt, ["refuse", "accept"], key=key)
    accepted = outcome == "accept"
    settled = f" NATO settles it: both {outcome}." if key == DISAGREEMENT else ""
    state.log("ceasefire", f"{said} the ceasefire.{settled}", key, accepted=accepted)
    if accepted:
        state.push("ceasefire.terms")


@mechanic.step("ceasefire.terms")
def carry_out_terms(state: State) -> None:
    enemies = [power for power in state.rules.owners if at_war(state, NATO, power)]
    for space in state.board.territories:
        if forces := mobile_units(state, space, NATO):
            if state.position.owner[space] != NATO:
                destroy(state, space, forces, f"in {space}, under the ceasefire", UNITS_ABROAD)
            elif heir := _strongest(state, space, enemies):
                destroy(state, space, forces, f"in {space}, under the ceasefire", SHARED_TERRITORY)
                cede(state, space, heir, SHARED_TERRITORY)
    for zone in state.board.in_order(state.board.seas):
        if not _is_home(state, zone):
            destroy(state, zone, mobile_units(state, zone, NATO), f"in {zone}, under the ceasefire", SHIPS)
    for enemy in enemies:
        make_peace(state, NATO, enemy, PEACE)
    set_morale(state, NATO, PAR, [Change(PAR - (morale(state, NATO) or 0), "ceasefire", PEACE)], PEACE)
    _impose_bans(state)
    held = [space for space, owner in state.position.owner.items() if owner == NATO]
    strays = [(space, enemy) for space in held for enemy in enemies if mobile_units(state, space, enemy)]
    state.push(*(Frame("go_home", (space, enemy, LEFTOVERS)) for space, enemy in strays))


def _strongest(state: State, territory: str, enemies: list[str]) -> str:
    """The one with most land units there. They come in turn order, minors last, which settles a tie."""
    troops = Counter[str]()
    for unit, count in state.units(territory):
        if state.rules.domain[unit.kind] == "land":
            troops[unit.power] += count
    return max((enemy for enemy in enemies if troops[enemy]), key=troops.__getitem__, default="")


def _is_home(state: State, space: str) -> bool:
    """A territory of NATO's, or a sea zone that touches one."""
    land = state.board.land_neighbours[space] if space in state.board.seas else (space,)
    return any(state.position.owner[territory] == NATO for territory in land)


def _impose_bans(state: State) -> None:
    unit = len(state.rules.powers) if state.option("ceasefire_in_rounds") else 1
    for power in state.rules.powers:
        if power != NATO:
            span = effects.next_turns(state, PROTECTED_TURNS * unit)
            effects.impose(state, power, "declare war", span, _SOURCE, subject=NATO)
    for action in (_DECLARE_FIRST, _MOVE_ABROAD):
        effects.impose(state, NATO, action, effects.next_turns(state, BOUND_TURNS * unit), _SOURCE)


@mechanic.amend(declaration_ban)
def the_ceasefire_holds(
    base: Callable[..., Refusal | None], state: State, power: str, target: str
) -> Refusal | None:
    major = sponsor(state, power) or power
    if any(ban.source == _SOURCE for ban in effects.in_force(state, major, "declare war", target)):
        return Refusal(PROTECTION, "The ceasefire still protects NATO.")
    if effects.in_force(state, major, _DECLARE_FIRST) and not declaration(state, target, NATO):
        return Refusal(NATO_BAN, f"The ceasefire still binds NATO, and {target} has not declared war on it.")
    return base(state, power, target)


@mechanic.amend(go_to_war)
def war_frees_nato_to_move(
    base: Callable[..., None], state: State, power: str, target: str, *, provoked: bool, declared: bool = True
) -> None:
    base(state, power, target, provoked=provoked, declared=declared)
    if NATO in (power, target):
        effects.lift(state, NATO, _MOVE_ABROAD)


def stay_ban(state: State, power: str, space: str) -> Refusal | None:
    """Why the ceasefire keeps this power's units from ending a move there."""
    if power != NATO or not effects.in_force(state, NATO, _MOVE_ABROAD) or _is_home(state, space):
        return None
    fault = "touches no territory of NATO's" if space in state.board.seas else "is not NATO's"
    return Refusal(MOVEMENT_BAN, f"the ceasefire still binds NATO, and {space} {fault}.")


@mechanic.amend(end_ban)
def moves_end_at_home(
    base: Callable[..., Refusal | None], state: State, unit: Unit, route: Route
) -> Refusal | None:
    return stay_ban(state, unit.power, route[-1]) or base(state, unit, route)


@mechanic.amend(shore_ban)
def troops_land_at_home(
    base: Callable[..., Refusal | None], state: State, unit: Unit, zone: str, territory: str
) -> Refusal | None:
    return stay_ban(state, unit.power, territory) or base(state, unit, zone, territory)


@mechanic.amend(is_airfield)
def aircraft_land_at_home(base: Callable[..., bool], state: State, territory: str) -> bool:
    return base(state, territory) and not stay_ban(state, state.power, territory)
