"""Defending aircraft: which go up, what becomes of those that stay on deck, and where the others land."""

from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import AIRBORNE, DONE, Group, Unit, size
from sandbox.rules.accounts import destroy
from sandbox.rules.combat.battle import clear_battlefield, clear_the_decks
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current, force
from sandbox.rules.combat.groups import air_units, by_power, clear_flags, having, in_domain, set_flags
from sandbox.rules.movement import decks
from sandbox.rules.movement.search import flights
from sandbox.rules.movement.stranded import STRANDED, refuges, stranded_in
from sandbox.rules.selection import pick_units
from sandbox.rules.wording import force_text, rows
from sandbox.variants.classic_house.battle.havens import is_under_attack, may_land
from sandbox.variants.classic_house.movement.aircraft import combat_range, neutrals_on

mechanic = Mechanic("classic_house.scramble")
SCRAMBLE = mechanic.cite("scramble.choice")


@mechanic.amend(clear_the_decks)
def but_for_used_escorts(base: Callable[..., None], state: State) -> None:
    """An unscrambled aircraft stands loose, so that it can be hit, and its carrier lists it as `aloft`."""
    decks.stow(state, current(state).space, state.power, lambda plane: bool(plane.flags & DONE))
    base(state)


def _parked(state: State) -> list[Group]:
    return [g for g in in_domain(state, force(state, DEFENDER), "air") if not g[0].flags & AIRBORNE]


def match_decks(state: State) -> None:
    """Carriers forget the aircraft that are gone or have scrambled. Those left without a carrier sink."""
    zone, parked = current(state).space, Counter(dict(_parked(state)))
    for ship, count in force(state, DEFENDER):
        for _ in range(count if ship.aloft else 0):
            aboard = Counter(ship.aloft) & parked
            parked -= aboard
            state.swap(zone, ship, replace(ship, aloft=tuple(sorted(aboard.elements()))))
    destroy(state, zone, list(parked.items()), f"with the carrier in {zone}", STRANDED)


def _take_aboard(state: State) -> None:
    """Scrambled aircraft return to their power's decks, as far as there is room."""
    zone = current(state).space
    decks.recover(state, zone)
    for plane, count in air_units(state, DEFENDER):
        state.remove(zone, plane, decks.put_aboard(state, zone, plane.rested(), count, (plane.power,)))


@mechanic.step("scramble")
def scramble(state: State) -> None:
    battle, space = current(state), current(state).space
    if battle.round > 1 and not state.option("scramble_each_round"):
        return
    if battle.kind == "sea":
        _take_aboard(state)
        clear_the_decks(state)
        # One that an edit left without a deck has no choice.
        listed = Counter(plane for ship, n in force(state, DEFENDER) for plane in ship.aloft * n)
        set_flags(state, (Counter(dict(_parked(state))) - listed).items(), AIRBORNE)
    else:
        clear_flags(state, force(state, DEFENDER), AIRBORNE)
    for power, planes in by_power(having(state, _parked(state), "scrambles")).items():
        prompt = f"Which aircraft scramble in {space}? They face {force_text(state, force(state, ATTACKER))}."
        rising = pick_units(
            state, power, "scramble", prompt, planes, key=SCRAMBLE, space=space, default=size(planes)
        )
        set_flags(state, rising, AIRBORNE)
        if rising:
            text = f"{power} scrambles {force_text(state, rising)} in {space}."
            state.log("intercept", text, SCRAMBLE, power=power, space=space, units=rows(rising))
    if battle.kind == "sea":
        match_decks(state)


@mechanic.amend(clear_battlefield)
def back_on_deck(base: Callable[..., None], state: State) -> None:
    if current(state).kind == "sea":
        _take_aboard(state)
    base(state)


@mechanic.amend(stranded_in)
def or_still_in_the_air(base: Callable[..., list[Group]], state: State, space: str) -> list[Group]:
    if space in state.board.seas:
        return base(state, space)
    return [g for g in state.units(space) if g[0].flags & AIRBORNE and not state.commands(g[0])]


@mechanic.amend(refuges)
def within_half_its_move(
    base: Callable[..., dict[str, int]], state: State, plane: Unit, space: str
) -> dict[str, int]:
    """Land before decks, and the best guarded first. The flight violates no neutral."""
    with state.acting(plane.power, "noncombat_move"):
        routes, found = flights(state, plane, space, combat_range(state, plane)), {}
    for there in (there for there, route in routes.items() if not neutrals_on(state, route)):
        if there in state.board.seas:
            found[there] = decks.room_for(state, there, plane, (plane.power,))
        elif may_land(state, plane, there):
            found[there] = size(state.units(space))
    safe = [there for there, room in found.items() if room and not is_under_attack(state, there)]
    safe.sort(key=lambda there: (there != space, there in state.board.seas, -size(state.units(there))))
    return {there: found[there] for there in safe}
