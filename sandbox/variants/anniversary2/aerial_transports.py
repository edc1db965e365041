"""Aerial transports: an unarmed flight between friendly territories, and the jets that may stop it."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.position import Frame
from sandbox.model.units import DONE, Group, Unit, size
from sandbox.rules.accounts import destroy
from sandbox.rules.combat.battle import settled_without_dice
from sandbox.rules.combat.fire import roll_volley
from sandbox.rules.combat.fire_plan import Shot, Volley
from sandbox.rules.combat.forces import DEFENDER, current, force
from sandbox.rules.combat.vouching import only_with
from sandbox.rules.movement import airlift
from sandbox.rules.movement.routes import Route, attacking, crossed, end_ban, hazard, is_airfield, runway_ban
from sandbox.rules.movement.travel import Leg, travel
from sandbox.rules.relations import at_war
from sandbox.rules.wording import force_text, some

mechanic = Mechanic("anniversary2.aerial_transports")
CARRY = mechanic.cite("airlift.carry")
INTERCEPTED = mechanic.cite("airlift.intercepted")
DESTROYED = mechanic.cite("airlift.destroyed")
NO_DROP = mechanic.cite("airlift.no_drop")
MOVE = mechanic.cite("ruling.airlift_move")
ON_GROUND = mechanic.cite("ruling.airlift_on_ground")

MISSION = "airlift"
_HIT_ON = 2

mechanic.insert("combat", "freight.patrols", "freight.arrive", before="combat.begin")
mechanic.insert("noncombat_move", "freight.patrols", before="noncombat.finish")


def is_freighter(state: State, unit: Unit) -> bool:
    return "freighter" in state.rules.unit_types[unit.kind].traits


@mechanic.amend(airlift.flight_ban)
def between_friendly_territories(
    base: Callable[..., Refusal | None], state: State, plane: Unit, source: str, target: str
) -> Refusal | None:
    if not is_freighter(state, plane):
        return base(state, plane, source, target)
    if not attacking(state):
        return Refusal(MOVE, "An aerial transport carries a passenger only in the combat move.")
    if target in state.board.seas or not is_airfield(state, target):
        return Refusal(NO_DROP, f"An aerial transport must land, and {target} is no friendly airfield.")
    return None


@mechanic.amend(end_ban)
def never_into_an_attack(
    base: Callable[..., Refusal | None], state: State, unit: Unit, route: Route
) -> Refusal | None:
    if not (attacking(state) and is_freighter(state, unit)):
        return base(state, unit, route)
    if not unit.cargo:
        return Refusal(ON_GROUND, "it cannot attack, and flies empty only in the noncombat move.")
    return runway_ban(state, unit, route[-1])


def _patrol(state: State, territory: str) -> list[Group]:
    """The fighters that can reach an aerial transport of the mover's over this space."""
    holder = state.position.owner.get(territory)
    if not holder or not at_war(state, state.power, holder):
        return []
    if not state.position.techs[holder] >= {"radar", "jet_fighters"}:
        return []
    stack = state.units(territory)
    return [g for g in stack if g[0].power == holder and "interceptor" in state.profile(g[0]).traits]


@mechanic.amend(hazard)
def avoid_patrols(base: Callable[..., int], state: State, unit: Unit, space: str) -> int:
    return base(state, unit, space) + (size(_patrol(state, space)) if is_freighter(state, unit) else 0)


@mechanic.amend(travel)
def note_the_flight(
    base: Callable[..., list[Unit]], state: State, legs: Sequence[Leg], mission: str = "", target: str = ""
) -> list[Unit]:
    """Each aircraft gets the number of its flight, by which it is found again."""
    moved = base(state, legs, mission, target)
    for leg, plane in zip(legs, moved, strict=True):
        if is_freighter(state, plane):
            watched = tuple(space for space in crossed(leg.unit, leg.route) if _patrol(state, space))
            for _ in range(leg.number):
                state.extend_turn_mark("freight", (leg.route[-1], watched))
                number = len(state.turn_marked("freight"))
                flown = replace(plane, strike=number, mission=MISSION if attacking(state) else "")
                state.swap(leg.route[-1], plane, flown)
    return moved


@mechanic.step("freight.patrols")
def pass_the_patrols(state: State) -> None:
    flights, passed = state.turn_marked("freight", ()), state.turn_marked("freight passed", 0)
    if len(flights) > passed:
        state.mark_turn("freight passed", len(flights))
    new = enumerate(flights[passed:], passed + 1)
    state.push(*(Frame("freight.patrol", (n, end, over)) for n, (end, watched) in new for over in watched))


@mechanic.step("freight.patrol")
def intercept(state: State, number: int, end: str, over: str) -> None:
    plane = next((u for u, _ in state.own_units(end) if u.strike == number and is_freighter(state, u)), None)
    if not plane or not (fighters := _patrol(state, over)):
        return
    holder = state.position.owner[over]
    if "long_range_aircraft" in state.position.techs[holder]:
        destroy(state, end, [(plane, 1)], f"to the long-range jets of {over}", DESTROYED)
        return
    prompt = f"Fire at {some(state, plane)} over {over} with {force_text(state, fighters)}?"
    options = ["fire", "let it pass"]
    if choose(state, holder, "patrol", prompt, options, key=INTERCEPTED, space=over) == "fire":
        shot = Shot(fighters[0][0].kind, size(fighters), _HIT_ON, frozenset({plane.kind}))
        salvo = Volley(f"patrol {number}", DEFENDER, (shot,), INTERCEPTED, verb="intercepts the airlift")
        if any(roll_volley(state, salvo, holder, over).values()):
            destroy(state, end, [(plane, 1)], f"over {over}", INTERCEPTED)


@mechanic.step("freight.arrive")
def arrive(state: State) -> None:
    for end in dict.fromkeys(end for end, _ in state.turn_marked("freight", ())):
        for plane, count in state.own_units(end):
            if plane.mission == MISSION and plane.cargo:
                emptied = airlift.set_down(state, end, plane, count, CARRY)
                state.swap(end, emptied, emptied.flagged(DONE), count)


@mechanic.amend(settled_without_dice)
@only_with("freighter")
def lost_when_alone(base: Callable[..., bool], state: State) -> bool:
    defenders, space = force(state, DEFENDER), current(state).space
    if all(is_freighter(state, unit) for unit, _ in defenders):
        destroy(state, space, defenders, f"in {space}, defenceless", ON_GROUND)
        return True
    return base(state)


MECHANICS: tuple[Mechanic, ...] = (mechanic,)
