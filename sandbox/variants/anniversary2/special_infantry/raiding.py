"""Fighting a commando raid: the way in, one round against the guards, the damage, and the way home."""

from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Battle, Frame
from sandbox.model.units import ACTED, COMMITTED, DONE, PARACHUTED, WITHDRAWN, Group, Unit, size
from sandbox.rules import raids
from sandbox.rules.accounts import destroy, log_route
from sandbox.rules.capture import attack_made
from sandbox.rules.combat.fire_plan import Engagement, Shot, Volley, arranged, kinds_in, volley
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, amend_battle, current, force, side_of
from sandbox.rules.combat.schedule import Fixture, declared
from sandbox.rules.combat.vouching import plain
from sandbox.rules.movement import airlift, transports
from sandbox.rules.relations import enemies_in, value_of
from sandbox.rules.selection import pick_units
from sandbox.rules.wording import force_text, rows
from sandbox.variants.anniversary2.anti_ship_guns.landings import fire_at_landing
from sandbox.variants.anniversary2.base.combat import damage_complex
from sandbox.variants.anniversary2.special_infantry.bonuses import arrival_bonus, home_bonus
from sandbox.variants.anniversary2.special_infantry.orders import COMPLEX, GENERAL
from sandbox.variants.anniversary2.special_infantry.setting_out import (
    MISSION,
    RAID,
    ROUTES,
    afloat,
    aims_of,
    is_commando,
    raided,
    raiders,
)

mechanic = Mechanic("anniversary2.commando_raids")
INTERCEPTORS = mechanic.cite("commando.interceptors")
BODYGUARD = mechanic.cite("commando.bodyguard")
VALUES = mechanic.cite("ruling.raid_values")
DAMAGE = mechanic.cite("commando.damage")
RETURN = mechanic.cite("commando.return")
ASSASSINATION = mechanic.cite("commando.assassination")

GUARD = "guard"
_BODYGUARDS = {"artillery": "advanced_artillery", "tank": "mechanized_infantry"}

mechanic.append("combat.commit", "commando.alarm")
mechanic.sequence(
    "battle.commando",
    "commando.approach",
    "commando.open",
    "fire:air_defense",
    "remove_struck",
    "commando.jump",
    "fire:skirmish_attacker",
    "fire:skirmish_defender",
    "remove_casualties",
    "commando.damage",
    "commando.end",
)


@mechanic.amend(declared)
def commando_raids_too(base: Callable[..., list[Fixture]], state: State) -> list[Fixture]:
    return [*base(state), *(Fixture(MISSION, target) for target in raided(state) if raiders(state, target))]


@mechanic.amend(side_of)
@plain
def raiders_and_guards(base: Callable[..., str], state: State, battle: Battle, unit: Unit) -> str:
    if battle.kind != MISSION:
        return "" if unit.mission == MISSION else base(state, battle, unit)
    if unit.flags & WITHDRAWN or "equipment" in state.profile(unit).traits:
        return ""
    return {MISSION: ATTACKER, GUARD: DEFENDER}.get(unit.mission, "")


@mechanic.step("commando.alarm")
def find_guards(state: State) -> None:
    targets = [target for target in raided(state) if raiders(state, target)]
    owners = dict.fromkeys(
        (target, unit.power) for target in targets for unit, _ in enemies_in(state, target)
    )
    state.push(*(Frame(step, pair) for pair in owners for step in ("commando.guards", "commando.bodyguards")))


def _post(state: State, space: str, power: str, guards: list[Group], key: str) -> None:
    for unit, count in guards:
        state.swap(space, unit, replace(unit, mission=GUARD), count)
    if guards:
        text = f"{power} meets the raiders in {space} with {force_text(state, guards)}."
        state.log("intercept", text, key, power=power, space=space, units=rows(guards))


@mechanic.step("commando.guards")
def choose_guards(state: State, space: str, power: str) -> None:
    infantry = [
        (unit, count)
        for unit, count in state.units(space)
        if unit.power == power
        and state.rules.counts_as(unit.kind) == "infantry"
        and "general" not in state.profile(unit).traits
    ]
    party = force_text(state, raiders(state, space))
    prompt = f"Intercept {party} raiding {space}? Those who do still defend it afterwards."
    guards = pick_units(
        state, power, "guards", prompt, infantry, key=INTERCEPTORS, space=space, default=size(infantry)
    )
    _post(state, space, power, guards, INTERCEPTORS)


@mechanic.step("commando.bodyguards")
def choose_bodyguards(state: State, space: str, power: str) -> None:
    if GENERAL not in aims_of(state, space):
        return
    own = [group for group in state.units(space) if group[0].power == power]
    known, most = state.position.techs[power], size(g for g in own if g[0].mission == GUARD)
    heavy = [group for group in own if _BODYGUARDS.get(group[0].kind) in known]
    prompt = f"The raiders in {space} are after a general. Bring up to {most} more units to the defence?"
    guards = pick_units(
        state, power, "bodyguards", prompt, heavy, key=BODYGUARD, space=space, default=most, most=most
    )
    _post(state, space, power, guards, BODYGUARD)


@mechanic.step("commando.approach")
def under_the_gun(state: State) -> None:
    fire_at_landing(state, current(state).space, MISSION)


@mechanic.step("commando.open")
def come_ashore(state: State) -> None:
    space = current(state).space
    for zone, troops in afloat(state, space).items():
        landing = {unit for unit, _ in troops}
        for ship, count in state.units(zone):
            state.swap(zone, ship, ship.carrying(u for u in ship.cargo if u not in landing), count)
        for unit, count in troops:
            state.add(space, replace(unit, target=zone, flags=ACTED | COMMITTED), count)
    party, guards = force(state, ATTACKER), force(state, DEFENDER)
    amend_battle(state, attackers_at_start=tuple(party), defenders_at_start=tuple(guards))
    if party:
        attack_made(state, space)
        against = f" against {force_text(state, guards)}" if guards else ""
        text = f"{state.power} raids {space} with {force_text(state, raiders(state, space))}{against}."
        state.log(
            "battle", text, RAID, space=space, battle=MISSION, attackers=rows(party), defenders=rows(guards)
        )


@mechanic.step("commando.jump")
def jump(state: State) -> None:
    """The bombers then take no further part."""
    space = current(state).space
    for plane, count in force(state, ATTACKER):
        if airlift.is_loaded(state, plane):
            emptied = airlift.set_down(state, space, plane, count, ROUTES, ACTED | PARACHUTED)
            state.swap(space, emptied, emptied.flagged(WITHDRAWN), count)


def _skirmish_value(state: State, space: str, side: str, unit: Unit) -> int:
    profile = state.profile(unit)
    if side == DEFENDER:
        return max(profile.defense, home_bonus(state, unit, space))
    return 0 if is_commando(state, unit) else max(profile.attack, arrival_bonus(state, unit))


@mechanic.amend(volley)
@plain
def skirmish(base: Callable[..., Volley], state: State, fight: Engagement, name: str) -> Volley:
    if not name.startswith("skirmish_"):
        return base(state, fight, name)
    side, space, troops = name.removeprefix("skirmish_"), fight.battle.space, kinds_in(state, "land")
    shots = (Shot(u.kind, n, _skirmish_value(state, space, side, u), troops) for u, n in fight.side(side))
    verb = "covers its commandos" if side == ATTACKER else "fires at the raiders"
    return Volley(name, side, arranged(state, shots), VALUES, verb=verb)


@mechanic.step("commando.damage")
def roll_damage(state: State) -> None:
    """The whole total counts against each aim, through the step "commando.hit.AIM"."""
    space = current(state).space
    if commandos := [group for group in force(state, ATTACKER) if is_commando(state, group[0])]:
        total = raids.roll_damage(state, space, commandos, "commando raid", DAMAGE)
        state.push(*(Frame(f"commando.hit.{aim}", (total,)) for aim in aims_of(state, space)))


def gets_through(state: State, space: str, damage: int) -> bool:
    """Whether a raid did enough to reach a general or a bomb."""
    return damage >= value_of(state, space)


@mechanic.step(f"commando.hit.{COMPLEX}")
def hit_the_complex(state: State, damage: int) -> None:
    damage_complex(state, current(state).space, damage)


@mechanic.step(f"commando.hit.{GENERAL}")
def assassinate(state: State, damage: int) -> None:
    space = current(state).space
    generals = [group for group in enemies_in(state, space) if "general" in state.profile(group[0]).traits]
    if generals and gets_through(state, space, damage):
        prompt = f"Which general in {space} did the commandos come for?"
        victim = pick_units(
            state,
            state.power,
            "assassination",
            prompt,
            generals,
            key=ASSASSINATION,
            space=space,
            default=1,
            least=1,
            most=1,
        )
        destroy(state, space, victim, f"to the commandos in {space}", ASSASSINATION)
    elif generals:
        text = f"The commandos reach no general in {space}: that takes {value_of(state, space)} damage."
        state.log("commando_raid", text, ASSASSINATION, space=space)


@mechanic.step("commando.end")
def end_the_raid(state: State) -> None:
    battle, party, guards = current(state), force(state, ATTACKER), force(state, DEFENDER)
    space = battle.space
    if battle.attackers_at_start:
        state.log(
            "battle_end",
            f"The raid on {space} is over.",
            RAID,
            space=space,
            battle=MISSION,
            outcome="raid",
            rounds=0,
            captured=False,
            assumed=False,
            attackers=rows(party),
            defenders=rows(guards),
            damaged=[],
        )
    state.update(space, lambda unit: replace(unit, mission="") if unit.mission == GUARD else unit)
    state.position.battle = None
    # Troops board before what they bring with them.
    for unit, count in sorted(raiders(state, space), key=lambda g: not transports.is_light(state, g[0])):
        _go_home(state, space, unit, count)


def _go_home(state: State, space: str, raider: Unit, count: int) -> None:
    home, back, stranded = raider.target, Unit(raider.power, raider.kind, flags=ACTED | DONE), 0
    for _ in range(count):
        if home not in state.board.seas:
            state.add(home, back)
        elif ships := [
            ship
            for ship, _ in transports.transports_in(state, home, raider.power)
            if ship.target == space and transports.fits(state, ship, (*ship.cargo, back))
        ]:
            state.swap(home, ships[0], ships[0].carrying((*ships[0].cargo, back)))
        else:
            stranded += 1
    state.remove(space, raider, count - stranded)
    if returned := [(raider, count - stranded)] * (count > stranded):
        text = f"{raider.power} brings {force_text(state, returned)} back from {space} to {home}."
        log_route(state, returned, [space, home], text, RETURN, "retreat")
    destroy(state, space, [(raider, stranded)] * bool(stranded), f"in {space}, with no room aboard", RETURN)
