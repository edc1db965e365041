"""The battle of a coup, the raiders' way out, and what becomes of the neutral."""

from collections.abc import Callable

from sandbox.engine.asking import choose
from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Battle, Frame
from sandbox.model.units import ACTED, COMMITTED, DONE, PARACHUTED, WITHDRAWN, Group, Unit, size
from sandbox.rules.accounts import destroy, log_route
from sandbox.rules.capture import convert, goes_with_the_land, hand_over
from sandbox.rules.combat import schedule
from sandbox.rules.combat.antiaircraft import best_gun, gun_shots
from sandbox.rules.combat.battle import settled_without_dice
from sandbox.rules.combat.fire import fire
from sandbox.rules.combat.fire_plan import Engagement, Volley, boosts
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current, force, other, side_of
from sandbox.rules.combat.schedule import Fixture
from sandbox.rules.combat.vouching import only_when
from sandbox.rules.movement.transports import fits
from sandbox.rules.selection import first
from sandbox.rules.wording import force_text, rows
from sandbox.variants.anniversary2.coups.party import TERMS, exits, factions
from sandbox.variants.anniversary2.neutrals.accession import incorporate
from sandbox.variants.anniversary2.neutrals.navies import navy, set_navy
from sandbox.variants.anniversary2.neutrals.recovery import INFANTRY, restore_infantry
from sandbox.variants.anniversary2.neutrals.standing import garrison, is_divided, is_neutral, patron_of

mechanic = Mechanic("anniversary2.coups.uprising")
FACTIONS = mechanic.cite("coup.factions")
GUN = mechanic.cite("coup.aa_roll")
FLAK = mechanic.cite("ruling.coup_aircraft")
ONE_ROUND = mechanic.cite("coup.one_round")
SUCCESS = mechanic.cite("coup.success")
FAILURE = mechanic.cite("coup.failure")
LENGTH = mechanic.cite("ruling.coup_length")

COUP = "coup"
_only_in_a_coup = only_when(lambda state, battle: battle.kind == COUP)
GUN_TAKEN_UP_TO = 3

mechanic.sequence("battle.coup", "go_ashore", "coup.begin")
mechanic.sequence(
    "coup.fight",
    "battle.open",
    "coup.gun",
    "remove_struck",
    "paratroops.drop",
    "battle.round",
    "coup.exit",
    "battle.conclude",
)
mechanic.sequence("round.coup", "fire:attacker", "fire:defender", "remove_casualties", "coup.exit")


@mechanic.amend(schedule.declared)
def coups_are_no_invasions(base: Callable[..., list[Fixture]], state: State) -> list[Fixture]:
    return [
        Fixture(COUP, fixture.space)
        if fixture.kind == "land" and is_divided(state, fixture.space)
        else fixture
        for fixture in base(state)
    ]


@mechanic.amend(side_of)
def the_friendly_faction_attacks(base: Callable[..., str], state: State, battle: Battle, unit: Unit) -> str:
    side = base(state, battle, unit)
    if battle.kind == COUP and not side and patron_of(state, unit.power):
        return "" if goes_with_the_land(state, unit) else ATTACKER
    return side


@mechanic.amend(boosts)
@_only_in_a_coup
def artillery_helps_its_own(
    base: Callable[..., dict[str, int]], state: State, fight: Engagement
) -> dict[str, int]:
    if fight.battle.kind == COUP:
        fight = fight._replace(attackers=[g for g in fight.attackers if is_neutral(state, g[0].power)])
    return base(state, fight)


@mechanic.amend(settled_without_dice)
@_only_in_a_coup
def perhaps_after_one_round(base: Callable[..., bool], state: State) -> bool:
    battle = current(state)
    return bool(battle.kind == COUP and battle.round and state.option("one_round_coups")) or base(state)


def _raiders(state: State) -> list[Group]:
    return [group for group in force(state, ATTACKER) if state.commands(group[0])]


@mechanic.step("coup.begin")
def begin(state: State) -> None:
    territory = current(state).space
    friendly, opposed = factions(state, territory)
    arrived = any(unit.cargo or state.rules.domain[unit.kind] == "land" for unit, _ in _raiders(state))
    if not (arrived and friendly and opposed):
        state.log("neutrality", f"The coup in {territory} comes to nothing.", TERMS, space=territory)
        state.push("coup.exit", "battle.conclude")
        return
    _divide_the_infantry(state, territory, friendly, opposed)
    state.push("coup.fight", Frame("coup.outcome", (territory, friendly, opposed)))


def _divide_the_infantry(state: State, territory: str, friendly: str, opposed: str) -> None:
    infantry = [group for group in garrison(state, territory) if group[0].kind == INFANTRY]
    surplus = size(group for group in infantry if group[0].power == friendly) - size(infantry) // 2
    loser, gainer = (friendly, opposed) if surplus > 0 else (opposed, friendly)
    for unit, count in first((group for group in infantry if group[0].power == loser), abs(surplus)):
        convert(state, territory, unit, Unit(gainer, INFANTRY), count, FACTIONS)


@mechanic.step("coup.gun")
def seize_the_gun(state: State) -> None:
    territory = current(state).space
    if not best_gun(state, garrison(state, territory), territory):
        return
    prompt = f"Roll for the AA gun in {territory}: on 1 to 3 the raiders seize it."
    [face] = roll(state, 1, "coup gun", prompt, space=territory)
    side = ATTACKER if face <= GUN_TAKEN_UP_TO else DEFENDER
    text = f"{state.power} rolls {face}: the {side}s have the AA gun in {territory}."
    log_dice(state, text, GUN, "coup gun", "the AA gun", [face], space=territory)
    state.push(Frame("coup.flak", (side,)))


@mechanic.step("coup.flak")
def fire_the_gun(state: State, side: str) -> None:
    territory = current(state).space
    shots = gun_shots(
        state, force(state, other(side)), best_gun(state, garrison(state, territory), territory)
    )
    fire(state, Volley("air_defense", side, shots, FLAK, sudden=True, anti_air=True))


def _boats(state: State, unit: Unit) -> list[tuple[str, Unit]]:
    """The transports that landed raiders here and have room for this one, if it came by sea."""
    battle = current(state)
    return [
        (zone, ship)
        for zone, _ in (battle.landings if unit.flags & COMMITTED and not unit.flags & PARACHUTED else ())
        for ship, _ in state.units(zone)
        if ship.target == battle.space and fits(state, ship, (*ship.cargo, unit))
    ]


def _leave(state: State, troops: list[Group], way: str) -> None:
    territory, gone = current(state).space, list[Group]()
    for unit in [unit for unit, count in troops for _ in range(count)]:
        spent = unit.rested().flagged(ACTED | DONE)
        if way not in state.board.seas:
            state.add(way, spent)
        elif ship := next((ship for zone, ship in _boats(state, unit) if zone == way), None):
            state.swap(way, ship, ship.carrying((*ship.cargo, spent)))
        else:
            continue
        state.remove(territory, unit)
        gone.append((unit, 1))
    text = f"{state.power} pulls {force_text(state, gone)} out of {territory} to {way}."
    log_route(state, gone, [territory, way], text, ONE_ROUND, "retreat")


@mechanic.step("coup.exit")
def raiders_leave(state: State) -> None:
    battle = current(state)
    territory, raiders = battle.space, _raiders(state)
    if planes := [group for group in raiders if state.rules.domain[group[0].kind] == "air"]:
        for plane, count in planes:
            state.swap(territory, plane, plane.flagged(WITHDRAWN), count)
        text = f"{state.power} withdraws {force_text(state, planes)} from the coup in {territory}."
        state.log("withdrawn", text, ONE_ROUND, space=territory, units=rows(planes))
    if not (troops := [group for group in raiders if group not in planes]):
        return
    by_land = sorted(exits(state, territory), key=lambda way: way not in battle.entries)
    ways = [*dict.fromkeys(zone for unit, _ in troops for zone, _ in _boats(state, unit)), *by_land]
    if not ways:
        destroy(state, territory, troops, f"in {territory}, with no way out", TERMS)
        return
    prompt = f"Where do the raiders go from {territory}: {force_text(state, troops)}?"
    _leave(
        state, troops, choose(state, state.power, "coup_exit", prompt, ways, key=ONE_ROUND, space=territory)
    )
    state.push("coup.exit")


@mechanic.step("coup.outcome")
def settle(state: State, territory: str, friendly: str, opposed: str) -> None:
    army = [unit for unit, _ in garrison(state, territory) if not goes_with_the_land(state, unit)]
    left = [faction for faction in (friendly, opposed) if any(unit.power == faction for unit in army)]
    if len(left) != 1:
        state.log("neutrality", f"The coup in {territory} decides nothing.", LENGTH, space=territory)
        return
    [victor] = left
    set_navy(state, territory, (group for group in navy(state, territory) if group[0].power == victor))
    key, word = (SUCCESS, "succeeds") if victor == friendly else (FAILURE, "fails")
    text = f"The coup in {territory} {word}, and {victor} hold it alone."
    hand_over(state, territory, victor, text, key, lambda unit: is_neutral(state, unit.power))
    if victor == opposed:
        restore_infantry(state, territory, FAILURE)
        patron = patron_of(state, victor)
        incorporate(state, territory, patron, f"{territory} joins {patron}.", FAILURE)
