"""Who the neutrals are, and how each stands toward a power.

A neutral is at war with the powers that may invade it, so attacks on it need no rules of their own.
"""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.model.errors import BadInput
from sandbox.model.units import MAX_UNITS_IN_ORDER, Group
from sandbox.rules.reading import one_of, shaped, within
from sandbox.rules.relations import at_war

mechanic = Mechanic("anniversary2.neutrals.standing")
mechanic.insert("game", "neutrals.check", before="game.begin")

Stance = Literal["", "friendly", "strict", "belligerent", "divided", "empty"]


class Squadron(Struct, frozen=True, forbid_unknown_fields=True):
    owner: str
    unit: str
    count: Annotated[int, Meta(ge=1, le=MAX_UNITS_IN_ORDER)]


class Roster(Struct, frozen=True, forbid_unknown_fields=True):
    """What neutrals.yaml holds."""

    strict: str
    divided: str
    patrons: dict[str, str]
    navies: dict[str, tuple[Squadron, ...]] = {}


@lru_cache(maxsize=16)
def roster(rules: Ruleset) -> Roster:
    neutrals = [owner for owner in rules.owners if owner not in rules.powers]
    ships = [kind for kind, domain in rules.domain.items() if domain == "sea"]
    with within("neutrals.yaml"):
        found = shaped(rules.settings.own.get("neutrals"), Roster)
        for owner in (found.strict, found.divided, *found.patrons):
            one_of(owner, neutrals, "neutral owner")
        for patron in found.patrons.values():
            one_of(patron, rules.powers, "power")
    for territory, squadrons in found.navies.items():
        with within(f"neutrals.yaml, navy of {territory}"):
            one_of(territory, rules.board.territories, "territory")
            if not rules.board.sea_neighbours[territory]:
                raise BadInput("it has no coast.")
            for squadron in squadrons:
                one_of(squadron.owner, neutrals, "neutral owner")
                one_of(squadron.unit, ships, "ship")
    return found


@mechanic.step("neutrals.check")
def check_data(state: State) -> None:
    roster(state.rules)


def is_neutral(state: State, owner: str) -> bool:
    return bool(owner) and owner not in state.rules.powers


def is_sovereign(state: State, space: str) -> bool:
    """Whether it is a neutral territory that no power has taken."""
    return is_neutral(state, state.position.owner.get(space, ""))


def sovereigns(state: State) -> list[str]:
    return [space for space, owner in state.position.owner.items() if is_neutral(state, owner)]


def is_strict(state: State, territory: str) -> bool:
    return state.position.owner.get(territory) == roster(state.rules).strict


def is_divided(state: State, territory: str) -> bool:
    return state.position.owner.get(territory) == roster(state.rules).divided


def patron_of(state: State, owner: str) -> str:
    """The power that a neutral owner is affiliated with, if any."""
    return roster(state.rules).patrons.get(owner, "")


def garrison(state: State, territory: str) -> list[Group]:
    return [group for group in state.units(territory) if is_neutral(state, group[0].power)]


def offenders(state: State) -> tuple[str, ...]:
    """The powers that have attacked a strict neutral."""
    return tuple(state.marked("attacked a strict neutral", ()))


def set_offender(state: State, power: str, offends: bool) -> None:
    now = {*offenders(state), power} if offends else {*offenders(state)} - {power}
    state.mark("attacked a strict neutral", tuple(each for each in state.rules.powers if each in now))


def stance(state: State, territory: str, power: str = "") -> Stance:
    """What this territory is to a power, by default the mover. Empty unless it is a sovereign neutral."""
    if not is_sovereign(state, territory):
        return ""
    owner, power = state.position.owner[territory], power or state.power
    if is_divided(state, territory):
        return "divided"
    if not at_war(state, power, owner):
        return "friendly"
    if not garrison(state, territory):
        return "empty"
    return "belligerent" if patron_of(state, owner) or power in offenders(state) else "strict"
