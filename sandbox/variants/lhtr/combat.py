"""The combat cycle, and where LHTR's landings, retreats and submarines differ from the common ones."""

from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import COMMITTED, Unit
from sandbox.rules.combat import amphibious, battle, retreat
from sandbox.rules.combat.fire_plan import Engagement, Volley, kinds_in, volley
from sandbox.rules.combat.forces import ATTACKER, current, force
from sandbox.rules.combat.vouching import plain
from sandbox.rules.movement.routes import Route, attacking, end_ban, entry_ban
from sandbox.rules.relations import is_hostile

mechanic = Mechanic("lhtr.combat")
SUBS_PASS_ONLY = mechanic.cite("noncombat.subs")

mechanic.sequence(
    "opening.land",
    "flak",
    "fire:air_defense",
    "remove_struck",
    "aim_bombardment",
    "fire:bombardment",
    "remove_struck",
)
mechanic.sequence("opening.sea", "flak")
mechanic.sequence("round.land", "fire:attacker", "fire:defender", "remove_casualties", "retreat")
mechanic.sequence(
    "round.sea",
    "fire:attacker_submarines",
    "fire:defender_submarines",
    "remove_struck",
    "fire:attacker",
    "fire:defender",
    "remove_casualties",
    "submerge:attacker",
    "retreat",
    "submerge:defender",
)


@mechanic.amend(end_ban)
def submarines_only_pass(
    base: Callable[..., Refusal | None], state: State, unit: Unit, route: Route
) -> Refusal | None:
    if not attacking(state) and state.rules.domain[unit.kind] == "sea" and is_hostile(state, route[-1]):
        return Refusal(SUBS_PASS_ONLY, f"it cannot stop in {route[-1]}, which is hostile.")
    return base(state, unit, route)


@mechanic.amend(volley)
@plain
def bombardment_is_opening_fire(
    base: Callable[..., Volley], state: State, fight: Engagement, name: str
) -> Volley:
    salvo = base(state, fight, name)
    if name != "bombardment":
        return salvo
    if state.option("bombard_land_only"):
        salvo = salvo._replace(shots=tuple(s._replace(victims=kinds_in(state, "land")) for s in salvo.shots))
    return salvo._replace(sudden=True)


@mechanic.amend(amphibious.bombardment_limit)
def only_from_a_zone_that_was_friendly(base: Callable[..., int], state: State, zone: str, landed: int) -> int:
    return base(state, zone, landed) if retreat.was_clear(state, zone) else 0


@mechanic.amend(battle.on_battle_board)
def one_landing_commits_all_troops(base: Callable[..., Unit], state: State, unit: Unit) -> Unit:
    unit = base(state, unit)
    return (
        unit.flagged(COMMITTED)
        if current(state).landings and state.rules.domain[unit.kind] == "land"
        else unit
    )


@mechanic.amend(retreat.retreat_routes)
def unmoved_ships_go_anywhere_friendly(base: Callable[..., list[str]], state: State) -> list[str]:
    space = current(state).space
    if space not in state.board.seas or current(state).entries:
        return base(state)
    ships = [unit for unit, _ in force(state, ATTACKER) if state.rules.domain[unit.kind] == "sea"]
    return [
        zone
        for zone in state.board.sea_neighbours[space]
        if retreat.was_clear(state, zone) and not any(entry_ban(state, ship, space, zone) for ship in ships)
    ]


@mechanic.amend(battle.clear_battlefield)
def battleships_are_repaired(base: Callable[..., None], state: State) -> None:
    space = current(state).space
    # Those that retreated are next door.
    for zone in (space, *state.board.sea_neighbours[space]) if space in state.board.seas else ():
        state.update(zone, lambda unit: replace(unit, damage=0) if unit.damage else unit)
    base(state)
