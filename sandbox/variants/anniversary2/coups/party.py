"""Who may go on a coup. Any combat move into a divided neutral is one."""

from collections.abc import Callable, Iterator

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import Unit, size
from sandbox.rules.movement.combat_move import assaults, loose_ends
from sandbox.rules.movement.routes import Route, attacking, end_ban, entry_ban
from sandbox.rules.relations import at_war, is_friendly
from sandbox.rules.wording import counted, force_text
from sandbox.variants.anniversary2.neutrals.borders import DIVIDED
from sandbox.variants.anniversary2.neutrals.standing import garrison, is_divided, patron_of, sovereigns

mechanic = Mechanic("anniversary2.coups.party")
TARGET = mechanic.cite("coup.target")
PARTY = mechanic.cite("coup.party")
FIGHTERS = mechanic.cite("coup.fighters")
BOMBERS = mechanic.cite("coup.bombers")
TERMS = mechanic.cite("ruling.coup_party")


def factions(state: State, territory: str) -> tuple[str, str]:
    """The faction there that leans to the mover's side, and the one against it. Empty where there is none."""
    present = [unit.power for unit, _ in garrison(state, territory) if patron_of(state, unit.power)]
    friendly = next((owner for owner in present if not at_war(state, state.power, owner)), "")
    return friendly, next((owner for owner in present if at_war(state, state.power, owner)), "")


def is_raider(state: State, unit: Unit) -> bool:
    return not {"commando", "raid_escort"}.isdisjoint(state.profile(unit).traits)


def exits(state: State, territory: str) -> list[str]:
    return [other for other in state.board.land_neighbours[territory] if is_friendly(state, other)]


def _joining_ban(state: State, unit: Unit, territory: str) -> Refusal | None:
    if not all(factions(state, territory)):
        return Refusal(TARGET, f"a coup needs units of both factions in {territory}.")
    profile = state.profile(unit)
    if profile.domain == "land" and not is_raider(state, unit):
        reason = f"{territory} is divided, and open only to commandos, heroes, airborne and marines."
        return Refusal(PARTY, reason)
    if profile.domain == "air" and "carrier_based" not in profile.traits and not unit.cargo:
        return Refusal(BOMBERS, f"{profile.plural} join a coup in {territory} only to drop raiders.")
    return next(filter(None, (_joining_ban(state, each, territory) for each in unit.cargo)), None)


@mechanic.amend(entry_ban)
def raiders_may_enter(
    base: Callable[..., Refusal | None], state: State, unit: Unit, here: str, there: str
) -> Refusal | None:
    refusal = base(state, unit, here, there)
    is_coup = refusal and refusal.key == DIVIDED and attacking(state)
    return _joining_ban(state, unit, there) if is_coup else refusal


@mechanic.amend(end_ban)
def aircraft_may_join(
    base: Callable[..., Refusal | None], state: State, unit: Unit, route: Route
) -> Refusal | None:
    refusal = base(state, unit, route)
    is_coup = refusal and refusal.key == DIVIDED and attacking(state)
    return _joining_ban(state, unit, route[-1]) if is_coup else refusal


def _flaws(state: State, territory: str) -> Iterator[Refusal]:
    there = state.own_units(territory)
    planes = [group for group in there if state.rules.domain[group[0].kind] == "air"]
    landing = [group for troops in assaults(state).get(territory, {}).values() for group in troops]
    dropping = [(unit, count) for plane, count in planes for unit in plane.cargo]
    raiders = [*(group for group in there if group not in planes), *landing, *dropping]
    if (raiders or planes) and not any("commando" in state.profile(unit).traits for unit, _ in raiders):
        yield Refusal(PARTY, f"The coup in {territory} needs a commando or a hero. Send one, or undo.")
    fighters = [group for group in planes if not group[0].cargo]
    if raiders and size(fighters) > (most := size(raiders) // 2):
        allowed = f"{counted(size(raiders), 'raider')} can take {counted(most, 'fighter')}"
        yield Refusal(FIGHTERS, f"The coup in {territory} has {force_text(state, fighters)}, and {allowed}.")
    if dropping and not exits(state, territory):
        troops = force_text(state, dropping)
        yield Refusal(TERMS, f"No friendly territory borders {territory}, so {troops} would have no way out.")


@mechanic.amend(loose_ends)
def parties_are_complete(base: Callable[..., Iterator[Refusal]], state: State) -> Iterator[Refusal]:
    for territory in sovereigns(state):
        if is_divided(state, territory):
            yield from _flaws(state, territory)
    yield from base(state)
