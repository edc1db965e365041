"""The order of a battle's steps, and whether another round is fought."""

from collections.abc import Iterable

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import AIRBORNE, BLOODED, EMPTIED, STEALTHY, WITHDRAWN, Group, Unit
from sandbox.rules.accounts import destroy
from sandbox.rules.combat.battle import begin_round, captor, conclude
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current, force, other
from sandbox.rules.combat.groups import air_units, has, in_domain, set_flags
from sandbox.rules.wording import force_text, rows
from sandbox.variants.coldwar1955.battle.payloads import after_the_drop, drop_troops, payloads_open_to
from sandbox.variants.coldwar1955.battle.prospects import can_fire, can_harm, has_payload, napalm_burns_on
from sandbox.variants.coldwar1955.battle.retreat import STAY, free_to_leave, offers
from sandbox.variants.coldwar1955.battle.sides import BOMBS, NAPALM, NUCLEAR, PARATROOPERS, exposed
from sandbox.variants.coldwar1955.battle.values import in_jungle

mechanic = Mechanic("coldwar1955.rounds")
WALKOVER = mechanic.cite("combat.walkover")
RAID = mechanic.cite("ruling.raid_without_defenders")
DEFENSELESS = mechanic.cite("transport.defenceless")
HOLD_GROUND = mechanic.cite("ruling.aircraft_hold_ground")
ESCORTS = mechanic.cite("secondstrike.escorts")

_LONG_BATTLE = 50
"""After this many rounds retreating is the default, so that defaults alone always end a battle."""


def _both(step: str) -> tuple[str, str]:
    return f"{step}:{ATTACKER}", f"{step}:{DEFENDER}"


_OPENING = ("bystanders", "battle.open", "already_airborne")
_FIGHTING = ("battle.round", "battle.conclude", "act_as")
_AIMING = (
    f"stealth:{ATTACKER}",
    "scramble",
    f"stealth:{DEFENDER}",
    *_both("choose_targets"),
    *_both("announce_payloads"),
)
_FIRING = (
    *(f"air_defense:{ATTACKER}", "remove_struck", f"air_defense:{DEFENDER}", "remove_struck"),
    *(*_both("fire_at_air"), *_both("fire_at_surface"), "remove_casualties"),
    *("open_bomb_bays", "nuclear.drop:units", *_both("bomb_units")),
)
_ON_THE_GROUND = ("nuclear.drop:facilities", *_both("bomb_facilities"), *_both("drop_paratroopers"))
_SUBMARINES = (
    *_both("strike_or_submerge"),
    *_both("surprise_strike"),
    "remove_struck",
    *_both("submerge_after_strike"),
)

mechanic.sequence("battle.land", "take_sides", "go_ashore", *_OPENING, "opening.land", *_FIGHTING)
mechanic.sequence("battle.sea", "take_sides", *_OPENING, *_FIGHTING)
mechanic.sequence("opening.land", "sadarm", "remove_struck")
mechanic.sequence(
    "round.land",
    *_both("hide"),
    *_AIMING,
    *_FIRING,
    *_ON_THE_GROUND,
    "remove_casualties",
    "spray_jungle",
    "end_of_round",
)
mechanic.sequence("round.sea", *_AIMING, *_SUBMARINES, *_FIRING, "remove_casualties", "end_of_round")
mechanic.sequence("battle.conclude", "evict_bystanders", "battle.result")
mechanic.step("battle.result")(conclude)


@mechanic.step("end_of_round")
def end_round(state: State) -> None:
    def rested(unit: Unit) -> Unit:
        if unit.flags & AIRBORNE:
            return after_the_drop(unit, has(state, unit, "payload")).unflagged(STEALTHY).flagged(BLOODED)
        return after_the_drop(unit, False) if unit.aim else unit

    state.update(current(state).space, rested)


def _dismiss_escorts(state: State, side: str) -> None:
    """They stay only while a nuclear bomber has yet to drop."""
    planes, space = air_units(state, side), current(state).space
    escorts = [group for group in planes if group[0].mission == "escort"]
    if escorts and not any(unit.mission == NUCLEAR and not unit.flags & EMPTIED for unit, _ in planes):
        set_flags(state, escorts, WITHDRAWN)
        text = f"The escort of {force_text(state, escorts)} leaves the battle in {space}."
        state.log("withdrawn", text, ESCORTS, power=escorts[0][0].power, space=space, units=rows(escorts))


def _only_idle_guns(state: State, groups: Iterable[Group]) -> bool:
    return all(has(state, unit, "anti_air") and not state.profile(unit).defense for unit, _ in groups)


def _raids_first(state: State) -> bool:
    """Whether bombers over an undefended territory make a round of it."""
    planes, space = air_units(state, ATTACKER), current(state).space
    payloads = {payload for unit, _ in planes for payload in payloads_open_to(state, ATTACKER, unit)}
    if NUCLEAR in payloads or not payloads - {BOMBS, NAPALM, PARATROOPERS}:
        return NUCLEAR in payloads
    invaded = PARATROOPERS in payloads or in_domain(state, force(state, ATTACKER), "land")
    prompt = f"{space} is undefended. Do the bombers raid it, facing any air defence?"
    usual = "no raid" if invaded else "raid"
    return (
        choose(state, state.power, "raid", prompt, ["raid", "no raid"], key=RAID, default=usual, space=space)
        == "raid"
    )


def _walk_in(state: State) -> None:
    space = current(state).space
    if force(state, ATTACKER):
        drop_troops(state, [group for group in air_units(state, ATTACKER) if group[0].cargo])
        destroy(state, space, force(state, DEFENDER), f"in {space}, overrun", WALKOVER)


def _is_defenseless(state: State, side: str) -> bool:
    units = force(state, side)
    unarmed = all(has(state, unit, "hold") and not has(state, unit, "warship") for unit, _ in units)
    return bool(units) and unarmed and can_fire(state, other(side))


def _overrun_defenders(state: State) -> None:
    space, defenders = current(state).space, exposed(state, DEFENDER)
    if _is_defenseless(state, DEFENDER):
        destroy(state, space, defenders, f"in {space}, defenceless", DEFENSELESS)
    elif (
        in_domain(state, exposed(state, ATTACKER), "land")
        and defenders == force(state, DEFENDER)
        and not can_fire(state, DEFENDER)
        and any(state.profile(unit).attack for unit, _ in in_domain(state, exposed(state, ATTACKER), "land"))
    ):
        destroy(state, space, defenders, f"in {space}, unable to fire", HOLD_GROUND)


def _is_unanswered(state: State) -> bool:
    """Aircraft alone get one round against defenders that cannot reach them, and one for a late payload."""
    return (
        current(state).round > 0
        and not state.option("air_attack_fights_on")
        and exposed(state, ATTACKER) == air_units(state, ATTACKER)
        and not can_harm(state, DEFENDER)
        and not has_payload(state, ATTACKER)
    )


def _goes_on(state: State) -> bool:
    if not force(state, ATTACKER):
        return False
    if not force(state, DEFENDER):
        # Payloads still aboard are dropped, where they cannot simply be set down.
        return any(
            NUCLEAR in payloads_open_to(state, ATTACKER, unit) for unit, _ in air_units(state, ATTACKER)
        )
    return (can_harm(state, ATTACKER) or can_harm(state, DEFENDER)) and not _is_unanswered(state)


@mechanic.step("battle.round")
def press_or_retreat(state: State) -> None:
    battle = current(state)
    for side in (ATTACKER, DEFENDER):
        _dismiss_escorts(state, side)
    if battle.kind == "land" and _only_idle_guns(state, battle.defenders_at_start):
        if not battle.round and _raids_first(state):
            _begin_round(state)
        else:
            _walk_in(state)
        return
    _overrun_defenders(state)
    if _goes_on(state):
        leave = not can_harm(state, ATTACKER) or battle.round >= _LONG_BATTLE
        asked = battle.round and force(state, DEFENDER)
        state.push(*(offers(state, leave=leave) if asked else ()), "battle.press")
    elif napalm_burns_on(state):
        _begin_round(state)
    elif not force(state, DEFENDER):
        _walk_in(state)
    elif not captor(state):
        state.push(*offers(state, STAY, leave=battle.kind == "land" and not in_jungle(state)))


def _trapped(state: State) -> list[Group]:
    """Attackers that scrambled aircraft would pick off one by one. Jungle infantry can hide instead."""
    defenders = force(state, DEFENDER)
    if current(state).kind == "sea" or defenders != air_units(state, DEFENDER) or can_harm(state, ATTACKER):
        return []
    free = [group for power in current(state).attacking for group in free_to_leave(state, power)]
    return [
        group
        for group in in_domain(state, force(state, ATTACKER), "land")
        if group not in free and not (in_jungle(state) and has(state, group[0], "on_foot"))
    ]


@mechanic.step("battle.press")
def press_on(state: State) -> None:
    space = current(state).space
    if _is_defenseless(state, ATTACKER):
        destroy(state, space, force(state, ATTACKER), f"in {space}, defenceless", DEFENSELESS)
    elif current(state).round and force(state, DEFENDER):
        destroy(state, space, _trapped(state), f"in {space}, with no way to fight or retreat", HOLD_GROUND)
    if _goes_on(state) or napalm_burns_on(state):
        _begin_round(state)


def _begin_round(state: State) -> None:
    begin_round(state)
    state.push(f"round.{current(state).kind}", "battle.round")
