"""Rolling a strike's dice, and then applying what they did. The two are apart since losses wait."""

from sandbox.engine.asking import choose
from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import Group, Unit
from sandbox.rules.combat.fire import roll_volley
from sandbox.rules.combat.fire_plan import Shot, Volley
from sandbox.rules.combat.forces import ATTACKER
from sandbox.rules.factories import facility_class
from sandbox.rules.relations import city_in
from sandbox.variants.coldwar1955.battle.values import hit_die, limited
from sandbox.variants.coldwar1955.core.land import damage_facility, has_tech, raze_city
from sandbox.variants.coldwar1955.strikes.buying import hardened
from sandbox.variants.coldwar1955.strikes.fallout import contaminate
from sandbox.variants.coldwar1955.strikes.launchers import ROCKETS, gun_of
from sandbox.variants.coldwar1955.strikes.ledger import Strike, numbered, weapon_of
from sandbox.variants.coldwar1955.strikes.victims import Losses, capacity, exposed, parties
from sandbox.variants.coldwar1955.strikes.weapons import ARSENAL, EMP, RADIATION, weapons_text

mechanic = Mechanic("coldwar1955.detonation")
KEYS = {kind: mechanic.cite(f"nuclear.{kind}") for kind in ARSENAL}
SHELLING = mechanic.cite("longrange.declare")
CASUALTIES = mechanic.cite("longrange.casualties")
SPILL = mechanic.cite("nuclear.spill")
CITY = mechanic.cite("nuclear.destroy_city")


def detonations(number: int, count: int) -> list[Frame]:
    """The steps in which some of a strike's weapons go off. "strike.effects" must follow."""
    return [Frame(step, (number,)) for _ in range(count) for step in ("nuclear.reveal", "nuclear.roll")]


def _rocket_tech(state: State, strike: Strike, technology: str) -> bool:
    return strike.launcher == ROCKETS and has_tech(state, strike.power, technology)


def _in_harms_way(state: State, strike: Strike) -> list[Group]:
    there = exposed(state, strike.target)
    if strike.nuclear:
        return there
    hostile = parties(state, strike.power, there).hostile
    if strike.second:
        # The only conventional fire in a second strike is RATAC's, which is aimed at the shooters.
        return [
            g for g in hostile if g[0].kind == ROCKETS and g[0].strike and _shelled(state, g[0], strike.power)
        ]
    return [group for group in hostile if "submarine" not in state.profile(group[0]).traits]


def _shelled(state: State, unit: Unit, power: str) -> bool:
    theirs = numbered(state, unit.strike)
    return not theirs.nuclear and power in state.turn_marked(f"rockets under strike {theirs.number}", ())


def _roll_for_hits(state: State, strike: Strike, dice: int, value: int, verb: str, key: str) -> int:
    victims = _in_harms_way(state, strike)
    if victims and not strike.by_bomber:
        value -= all(has_tech(state, unit.power, "multi_spectral_camouflage") for unit, _ in victims)
    value += _rocket_tech(state, strike, "manual_missile_guidance")
    shot = Shot(strike.launcher, dice, limited(state, value), frozenset())
    volley = Volley(
        _purpose(state, strike), ATTACKER, (shot,), key, verb=verb, sides=hit_die(state), counts_dice=True
    )
    return sum(roll_volley(state, volley, strike.power, strike.target).values())


def _purpose(state: State, strike: Strike) -> str:
    earlier = sum(number == strike.number for number, _ in state.turn_marked("strike results", ()))
    return f"strike {strike.number}, shot {earlier + 1}"


@mechanic.step("shelling.roll")
def roll_shelling(state: State, number: int, units: int) -> None:
    strike = numbered(state, number)
    gun = gun_of(state, strike.power, strike.launcher)
    hits = _roll_for_hits(state, strike, gun.dice * units, gun.hits_on, f"shells {strike.target}", SHELLING)
    state.extend_turn_mark("strike results", (number, hits))


@mechanic.step("nuclear.reveal")
def reveal(state: State, number: int) -> None:
    strike = numbered(state, number)
    weapon = weapon_of(state, strike)
    text = f"{strike.power} sets off {weapons_text(weapon, 1)} in {strike.target}."
    state.log("detonation", text, KEYS[weapon], power=strike.power, space=strike.target, weapon=weapon)


@mechanic.step("nuclear.roll")
def roll_weapon(state: State, number: int) -> None:
    strike = numbered(state, number)
    weapon, power, space = weapon_of(state, strike), strike.power, strike.target
    kind, result = ARSENAL[weapon], 0
    if not strike.facility:
        result = _roll_for_hits(state, strike, kind.dice, kind.hits_on, "rolls the blast", KEYS[weapon])
    elif kind.dice:
        name, purpose = state.rules.unit_types[strike.facility].name, _purpose(state, strike)
        prompt = f"Roll {kind.dice} dice for the damage to the {name}."
        faces = roll(state, kind.dice, purpose, prompt, power=power, space=space)
        result = sum(faces)
        text = f"{power} rolls {' '.join(map(str, faces))} against the {name}: {result} damage."
        log_dice(state, text, KEYS[weapon], purpose, weapons_text(weapon, 1), faces, power=power, space=space)
    state.extend_turn_mark("strike results", (number, result))


@mechanic.step("strike.effects")
def apply_results(state: State) -> None:
    results = state.turn_marked("strike results", ())
    state.mark_turn("strike results", ())
    steps = [Frame("strike.effect", result) for result in results]
    blasts = [numbered(state, number) for number, _ in results]
    razers = [(s.target, s.power) for s in blasts if s.nuclear and ARSENAL[weapon_of(state, s)].fallout_turns]
    state.push(*steps, *(Frame("nuclear.city", each) for each in dict.fromkeys(razers)))


@mechanic.step("strike.effect")
def apply_result(state: State, number: int, result: int) -> None:
    strike = numbered(state, number)
    weapon, space = weapon_of(state, strike), strike.target
    if not strike.nuclear:
        picks = _rocket_tech(state, strike, "fire_and_forget_infrared_system")
        losses = Losses(
            space, strike.power, "long range fire", CASUALTIES, _kills_outright(state, strike), picks
        )
        return losses.inflict(state, _in_harms_way(state, strike), result)
    for unit, _ in state.units(space) if strike.facility else ():
        if weapon == EMP and state.rules.domain[unit.kind] == "facility":
            if (space, facility_class(state, unit.kind)) not in hardened(state):
                short = state.profile(unit).traits["out_at"] - unit.damage
                damage_facility(state, space, unit, max(0, short), KEYS[EMP])
        elif unit.kind == strike.facility:
            damage_facility(state, space, unit, result, KEYS[weapon])
    if not strike.facility:
        _blast(state, strike, result)
    return contaminate(state, space, strike.power, weapon)


def _kills_outright(state: State, strike: Strike) -> bool:
    """Tanks are the only two-hit units ashore."""
    against_tanks = _rocket_tech(state, strike, "hot_atgm") and strike.target not in state.board.seas
    return against_tanks or weapon_of(state, strike) == RADIATION


def _blast(state: State, strike: Strike, hits: int) -> None:
    outright = _kills_outright(state, strike)
    sides = parties(state, strike.power, exposed(state, strike.target))
    hostile, neutral, friendly = (capacity(state, groups, outright) for groups in sides)
    wild = strike.launcher == ROCKETS and not _rocket_tech(state, strike, "improved_nuclear_rocket_accuracy")
    on_friends = min(friendly, max(hits // 2 if wild else 0, hits - hostile - neutral))
    on_foes = min(hostile, hits - on_friends)
    losses = Losses(strike.target, strike.power, "a nuclear blast", KEYS[weapon_of(state, strike)], outright)
    losses.inflict(state, sides.hostile, on_foes)
    losses._replace(key=SPILL).inflict(state, sides.neutral, hits - on_friends - on_foes)
    losses._replace(key=SPILL).inflict(state, sides.friendly, on_friends)


@mechanic.step("nuclear.city")
def destroy_city(state: State, space: str, firer: str) -> None:
    if not (city := city_in(state, space)):
        return
    prompt = f"Spare or destroy {city}, in {space}?"
    if choose(state, firer, "destroy_city", prompt, ["spare", "destroy"], key=CITY, space=space) == "destroy":
        state.log("city_destroyed", f"{firer} destroys {city}.", CITY, power=firer, space=space, city=city)
        raze_city(state, space, firer)
