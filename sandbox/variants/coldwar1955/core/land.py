"""Territories and facilities as they stand now: jungles, cities, original land and damage."""

from msgspec.structs import replace

from sandbox.engine.mechanic import RuleFunction
from sandbox.engine.state import State
from sandbox.model.units import Unit
from sandbox.rules.accounts import damage, destroy
from sandbox.rules.factories import facility_in
from sandbox.rules.relations import city_in
from sandbox.variants.coldwar1955.core.effects import clock


def has_tech(state: State, power: str, technology: str) -> bool:
    assert technology in state.rules.settings.technologies, technology
    return technology in state.position.techs[power]


def jungle_damage(state: State, space: str) -> int:
    return int(state.marked(f"herbicide in {space}", 0))


def is_jungle(state: State, space: str) -> bool:
    limit = state.rules.settings.thresholds["jungle_destroyed_at"]
    return "jungle" in state.board.spaces[space].tags and jungle_damage(state, space) < limit


def spray(state: State, space: str, points: int) -> None:
    state.mark(f"herbicide in {space}", jungle_damage(state, space) + points)


def is_capital(state: State, space: str) -> bool:
    return space in state.rules.capitals and bool(city_in(state, space))


def cities_of(state: State, power: str) -> list[str]:
    """The territories with a standing city that it holds."""
    return [
        space for space, owner in state.position.owner.items() if owner == power and city_in(state, space)
    ]


def is_razed(state: State, space: str) -> bool:
    return space in state.marked("razed", ())


@RuleFunction
def raze_city(state: State, space: str, firer: str) -> None:
    """The city there ceases to exist. The caller logs it."""
    state.mark("razed", (*state.marked("razed", ()), space))


@RuleFunction
def nuclear_attack_made(state: State, firer: str, space: str, weapon: str) -> None:
    """A weapon has been spent on a space, whether it went off or was intercepted."""


def is_operative(state: State, facility: Unit) -> bool:
    return facility.damage < state.profile(facility).traits["out_at"]


def operative(state: State, territory: str, trait: str) -> Unit | None:
    """The facility with this trait there, if it works."""
    facility = facility_in(state, territory, trait)
    return facility if facility and is_operative(state, facility) else None


def idle_until(state: State, territory: str, turn: int) -> None:
    """Keep a territory's facilities out of service before that turn, by `clock`."""
    state.mark(f"facilities idle in {territory}", turn)


def in_service(state: State, territory: str, trait: str) -> Unit | None:
    """As `operative`, for repairs and movement, which a captured facility withholds from its whole side."""
    idle = clock(state) < state.marked(f"facilities idle in {territory}", 0)
    return None if idle else operative(state, territory, trait)


def damage_facility(state: State, space: str, facility: Unit, points: int, key: str) -> None:
    profile, total = state.profile(facility), facility.damage + points
    if total > profile.traits["max_damage"]:
        destroy(state, space, [(facility, 1)], f"in {space}, to {total} damage", key)
    elif points:
        effect = "" if is_operative(state, replace(facility, damage=total)) else " and does not work"
        text = f"The {profile.name} in {space} now has {total} damage{effect}."
        damage(state, space, [(facility, 1)], points, text, key)
