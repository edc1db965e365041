"""The return leg, flown as the bombing phase ends."""

from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from sandbox.engine.asking import await_orders
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Move
from sandbox.model.units import ACTED, DONE, Unit
from sandbox.rules.combat.groups import has
from sandbox.rules.movement import landing
from sandbox.rules.movement.orders import legs_for, send
from sandbox.rules.movement.routes import end_ban, start_ban
from sandbox.rules.movement.travel import Leg, travel
from sandbox.variants.classic_house.bombing.interception import ESCORTS
from sandbox.variants.classic_house.bombing.sorties import HOMEBOUND, OWN_PHASE, RAID, STAGE, raided

mechanic = Mechanic("classic_house.homecoming")
RETURN = mechanic.cite("ruling.bombing_landing")

_FLOWN: Final = "flown"
_RECOVERING: Final = "recovering escorts"


@mechanic.step("bombing.return")
def turn_for_home(state: State) -> None:
    if spaces := raided(state):
        state.mark_turn(STAGE, HOMEBOUND)
        for space in spaces:
            state.update(
                space, lambda u: replace(u, flags=ACTED, target="", aim="") if u.mission == RAID else u
            )
        state.push("bombing.land", "bombing.fly_back", "noncombat.land_aircraft", "bombing.stand_down")


@mechanic.step("bombing.land")
def take_orders(state: State) -> None:
    prompt = "Land your bombers and escorts. Those that you leave fly back the way they came."
    await_orders(state, prompt, orders=[Move.name])


@mechanic.order(Move, "bombing")
def land(state: State, order: Move) -> None:
    if state.turn_marked(STAGE) != HOMEBOUND:
        reason = "In the bombing phase, send bombers with raid() or bomb(). Use end_phase() to move on."
        raise state.refuse(OWN_PHASE, reason)
    send(state, legs_for(state, order.units, order.source, order.target, order.via))


@mechanic.step("bombing.fly_back")
def fly_back_to_base(state: State) -> None:
    """One whose place on a deck has been taken is left to the general search for a landing place."""
    for space, plane, count, routes in list(landing.airborne(state)):
        for _ in range(count if not plane.flags & DONE and plane.origin not in ("", space) else 0):
            trial, way = state.trial(), routes.get(plane.origin)
            if way and not end_ban(state, plane, way):
                travel(trial, [Leg(plane, 1, way)])
                if not landing.plan(trial).lost:
                    state.adopt(trial)


@mechanic.step("bombing.stand_down")
def stand_down(state: State) -> None:
    def landed(unit: Unit) -> Unit:
        # One that stood where it may not stay has been sent to an airfield along with the raiders.
        if unit.mission == RAID or (unit.came_from and state.rules.domain[unit.kind] == "air"):
            return Unit(unit.power, unit.kind, flags=ACTED | DONE, mission=_FLOWN)
        if any(plane.mission == RAID for plane in unit.cargo):
            return replace(unit.carrying(map(landed, unit.cargo)), mission=unit.mission or _RECOVERING)
        return unit

    landing.crash_unlanded(state)
    for space in state.position.units:
        state.update(space, landed)


@mechanic.amend(start_ban)
def one_sortie_a_turn(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    if unit.mission == _FLOWN:
        return Refusal(
            OWN_PHASE if has(state, unit, "raid") else ESCORTS, "it has flown in a raid this turn."
        )
    if unit.mission == _RECOVERING:
        return Refusal(RETURN, "an escort has landed on it, so it stays where it is this turn.")
    if state.turn_marked(STAGE) == HOMEBOUND and unit.mission != RAID:
        return Refusal(RETURN, "only the aircraft that flew a raid move now.")
    return base(state, unit, space)
