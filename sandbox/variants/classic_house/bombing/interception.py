"""Interceptors, the escorts that answer them, and their dogfight."""

from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from sandbox.engine.asking import choose, pick
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import ACTED, WITHDRAWN, Group, Unit
from sandbox.rules.accounts import log_route
from sandbox.rules.combat.battle import begin_round
from sandbox.rules.combat.fire_plan import Engagement, Shot, Volley, arranged, volley
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, amend_battle, current, force
from sandbox.rules.combat.groups import by_power, having, set_flags
from sandbox.rules.movement import decks
from sandbox.rules.movement.routes import Route, runway_ban
from sandbox.rules.movement.search import flights
from sandbox.rules.movement.travel import Leg
from sandbox.rules.relations import at_war, is_friendly
from sandbox.rules.selection import pick_units
from sandbox.rules.wording import force_text, rows, some
from sandbox.variants.classic_house.battle.values import dogfight_value
from sandbox.variants.classic_house.bombing.sorties import RAID, fly_out, raided, raiders
from sandbox.variants.classic_house.movement.aircraft import combat_range, neutrals_on

mechanic = Mechanic("classic_house.interception")
SEQUENCE = mechanic.cite("bombing.sequence")
ESCORTS = mechanic.cite("bombing.escorts")
DOGFIGHT = mechanic.cite("ruling.bombing_dogfight")

INTERCEPT: Final = "intercept"
"""An interceptor's mission, and its target class."""

mechanic.sequence(
    "round.raid",
    "fire:raiders",
    "fire:interceptors",
    "remove_casualties",
    "raid.abort",
    "raid.break_off",
)


def interceptors(state: State, space: str) -> list[Group]:
    return [group for group in state.units(space) if group[0].mission == INTERCEPT]


@mechanic.step("bombing.intercept")
def call_for_interceptors(state: State) -> None:
    enemies = [power for power in state.rules.powers if at_war(state, state.power, power)]
    state.push(*(Frame("bombing.scramble", (space, power)) for space in raided(state) for power in enemies))


@mechanic.step("bombing.scramble")
def intercept(state: State, space: str, power: str) -> None:
    decks.launch(state, space, [power])
    fighters = having(state, decks.loose_aircraft(state, space, power), "escort")
    bombers = force_text(state, raiders(state, space))
    prompt = f"Intercept {bombers} over {space}? {state.power} may then send escorts."
    everyone = sum(count for _, count in fighters)
    sent = pick_units(state, power, INTERCEPT, prompt, fighters, key=SEQUENCE, space=space, default=everyone)
    for unit, count in sent:
        state.swap(space, unit, replace(unit, mission=INTERCEPT), count)
    decks.stow(state, space, power, lambda plane: not plane.mission)
    if sent:
        text = f"{power} intercepts with {force_text(state, sent)} over {space}."
        state.log(INTERCEPT, text, SEQUENCE, power=power, space=space, units=rows(sent))


@mechanic.step("bombing.escort")
def call_for_escorts(state: State) -> None:
    state.push(*(Frame("bombing.cover", (space,)) for space in raided(state) if interceptors(state, space)))


def _notes(state: State, route: Route) -> list[str]:
    return [f"from {route[0]}", *(f"over {neutral}" for neutral in neutrals_on(state, route))]


def possible_escorts(state: State, target: str) -> dict[str, Leg]:
    found = {}
    for space in state.position.units:
        for plane, count in having(state, decks.own_aircraft(state, space), "escort"):
            route = flights(state, plane, space, combat_range(state, plane)).get(target)
            if route and not plane.mission:
                found[f"{state.profile(plane).name} [{'; '.join(_notes(state, route))}]"] = Leg(
                    plane, count, route
                )
    return found


@mechanic.step("bombing.cover")
def send_escorts(state: State, target: str) -> None:
    fleets = [zone for zone in state.board.seas if state.own_units(zone)]
    for zone in fleets:
        decks.launch(state, zone, state.commanded)
    legs = possible_escorts(state, target)
    options = [
        {
            "label": label,
            "max": leg.number,
            "unit": leg.unit.kind,
            "power": leg.unit.power,
            "notes": _notes(state, leg.route),
        }
        for label, leg in legs.items()
    ]
    prompt = (
        f"Send escorts against {force_text(state, interceptors(state, target))} over {target}? "
        "They can do nothing else this turn."
    )
    if any(neutrals_on(state, leg.route) for leg in legs.values()):
        prompt += " A neutral that they fly over joins the enemy."
    most = sum(leg.number for leg in legs.values())
    picked = pick(
        state,
        state.power,
        "escort",
        prompt,
        options,
        key=ESCORTS,
        least=0,
        most=most,
        default={},
        space=target,
    )
    for label, count in picked.items():
        plane, _, route = legs[label]
        if len(route) > 1:
            fly_out(state, [Leg(plane, count, route)])
        else:
            state.swap(target, plane, replace(plane.flagged(ACTED), mission=RAID, origin=target), count)
    for zone in fleets:
        decks.stow(state, zone, state.power, lambda plane: not plane.mission)


@mechanic.amend(volley)
def in_the_dogfight(base: Callable[..., Volley], state: State, fight: Engagement, name: str) -> Volley:
    if name not in ("raiders", "interceptors"):
        return base(state, fight, name)
    side, mission, prey = (ATTACKER, RAID, INTERCEPT) if name == "raiders" else (DEFENDER, INTERCEPT, RAID)
    planes = (group for group in fight.side(side) if group[0].mission == mission)
    shots = (Shot(u.kind, n, dogfight_value(state, u), frozenset({prey})) for u, n in planes)
    return Volley(name, side, arranged(state, shots), DOGFIGHT, verb="fights in the air")


def _still_fighting(state: State) -> bool:
    return bool(force(state, ATTACKER) and interceptors(state, current(state).space))


@mechanic.step("raid.dogfight")
def next_round(state: State) -> None:
    space = current(state).space
    if not _still_fighting(state):
        for plane, count in interceptors(state, space):
            _land(state, plane, count, (space,))
    elif not any(dogfight_value(state, u) for u, _ in (*raiders(state, space), *interceptors(state, space))):
        _turn_back(state)
        state.push("raid.dogfight")
    else:
        begin_round(state)
        state.push("round.raid", "raid.dogfight")


def _turn_back(state: State) -> None:
    space, planes = current(state).space, force(state, ATTACKER)
    set_flags(state, planes, WITHDRAWN)
    amend_battle(state, retreated=True)
    state.log(
        "withdrawn", f"{state.power} aborts the raid on {space}.", DOGFIGHT, space=space, units=rows(planes)
    )


@mechanic.step("raid.abort")
def offer_to_abort(state: State) -> None:
    if _still_fighting(state):
        space, options = current(state).space, ["press on", "abort"]
        usual = options[not having(state, force(state, ATTACKER), "raid")]
        prompt = f"Press on against the interceptors over {space}, or abort the raid?"
        if (
            choose(state, state.power, "abort", prompt, options, key=DOGFIGHT, default=usual, space=space)
            == "abort"
        ):
            _turn_back(state)


@mechanic.step("raid.break_off")
def offer_to_break_off(state: State) -> None:
    if _still_fighting(state):
        space, options = current(state).space, ["fight on", "break off"]
        planes = interceptors(state, space)
        prompt = f"Fight on over {space}, or break off and let the bombers through?"
        leader = next(iter(by_power(planes)))
        if choose(state, leader, "break_off", prompt, options, key=DOGFIGHT, space=space) == "break off":
            text = f"{leader} breaks off the dogfight over {space}."
            state.log("withdrawn", text, DOGFIGHT, power=leader, space=space, units=rows(planes))
            state.push("raid.disperse")


def _refuges(state: State, plane: Unit, space: str) -> dict[str, Route]:
    """Where an interceptor can land, its own space first."""

    def takes_it(there: str) -> bool:
        if there in state.board.seas:
            return bool(decks.room_for(state, there, plane, [plane.power]))
        return there == space or (
            is_friendly(state, there, plane.power) and not runway_ban(state, plane, there)
        )

    routes = flights(state, plane, space, combat_range(state, plane))
    return {there: way for there, way in routes.items() if takes_it(there) and not neutrals_on(state, way)}


@mechanic.step("raid.disperse")
def land_an_interceptor(state: State) -> None:
    space = current(state).space
    for plane, _ in interceptors(state, space)[:1]:
        refuges = _refuges(state, plane, space)
        prompt = f"Where does {some(state, plane)} from the dogfight over {space} land?"
        there = choose(state, plane.power, "stranded", prompt, list(refuges), key=DOGFIGHT, space=space)
        _land(state, plane, 1, refuges[there])
        state.push("raid.disperse")


def _land(state: State, plane: Unit, count: int, route: Route) -> None:
    space, there = route[0], route[-1]
    state.remove(space, plane, count)
    state.add(there, plane.rested(), count)
    decks.stow(state, there, plane.power, lambda each: not each.mission)
    if there != space:
        text = f"{plane.power} lands {some(state, plane, count)} from {space} in {there}."
        log_route(state, [(plane, count)], route, text, DOGFIGHT, "retreat", plane.power)
