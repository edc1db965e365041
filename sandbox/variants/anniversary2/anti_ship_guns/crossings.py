"""Fire at ships that cross a covered sea border."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.model.errors import BadInput
from sandbox.model.position import Frame
from sandbox.model.units import BOARDED, Unit
from sandbox.rules.accounts import log_route
from sandbox.rules.combat.retreat import falling_back
from sandbox.rules.movement import ferry, transports
from sandbox.rules.movement.passing_fire import Party, exposed, gauntlet, passing, passings, steps_against
from sandbox.rules.movement.routes import Route, attacking
from sandbox.rules.reading import one_of, shaped, within
from sandbox.rules.wording import force_text, listed
from sandbox.variants.anniversary2.anti_ship_guns.batteries import gun_against, is_gun, shoot, take_hit
from sandbox.variants.anniversary2.neutrals.standing import is_sovereign

mechanic = Mechanic("anniversary2.anti_ship_guns.crossings")
CROSSINGS = mechanic.cite("asgun.crossings")
DARDANELLES = mechanic.cite("region.dardanelles")
VOLLEY = mechanic.cite("asgun.volley")

WAITING = "landing"
"""The mission of cargo that goes ashore once its ship is past the guns."""

mechanic.insert("game", "crossings.check", before="game.begin")
mechanic.append("battle.sea", "passing_fire")


@lru_cache(maxsize=16)
def covered(rules: Ruleset) -> dict[tuple[str, str], tuple[str, ...]]:
    """The territories that cover each sea border, under both of its directions."""
    with within("crossings.yaml"):
        listed = shaped(rules.settings.own.get("crossings") or {}, dict[str, list[tuple[str, str]]])
    found: dict[tuple[str, str], tuple[str, ...]] = {}
    for territory, borders in listed.items():
        with within(f"crossings.yaml, {territory}"):
            one_of(territory, rules.board.territories, "territory")
            for here, there in borders:
                if there not in rules.board.sea_neighbours[one_of(here, rules.board.seas, "sea zone")]:
                    raise BadInput(f"{there} is not a sea zone that borders {here}.")
                found[here, there] = found[there, here] = (*found.get((here, there), ()), territory)
    return found


@mechanic.step("crossings.check")
def check_data(state: State) -> None:
    covered(state.rules)


@mechanic.amend(gauntlet)
def guns_passed(
    base: Callable[..., tuple[str, ...]], state: State, unit: Unit, route: Route
) -> tuple[str, ...]:
    if state.rules.domain[unit.kind] != "sea":
        return base(state, unit, route)
    manned = attacking(state) or state.option("guns_fire_in_noncombat")
    if not manned or "submarine" in state.profile(unit).traits:
        return ()
    sites = (site for border in pairwise(route) for site in covered(state.rules).get(border, ()))
    return tuple(site for site in sites if gun_against(state, site, unit.power))


@mechanic.amend(falling_back)
def under_fire_again(base: Callable[..., Unit], state: State, unit: Unit, route: Route) -> Unit:
    return exposed(state, base(state, unit, route), route)


@mechanic.amend(steps_against)
def one_volley(base: Callable[..., list[Frame]], state: State, territory: str, domain: str) -> list[Frame]:
    return [Frame("crossings.fire", (territory,))] if domain == "sea" else base(state, territory, domain)


@mechanic.step("crossings.fire")
def fire_at_the_crossing(state: State, territory: str) -> None:
    key = DARDANELLES if is_sovereign(state, territory) else CROSSINGS
    for party in shoot(
        state, territory, passing(state, territory, "sea"), f"crossing {passings(state)}", key
    ):
        take_hit(state, _without_later_cargo(state, party), territory, VOLLEY)


@mechanic.amend(transports.embark)
def boarding_beyond_the_guns(
    base: Callable[..., Unit], state: State, territory: str, units: Sequence[Unit], zone: str, ship: Unit
) -> Unit:
    """Cargo notes the guns that its ship had passed when it came aboard, and where it came from."""
    loaded = base(state, territory, units, zone, ship)
    if not ship.flak:
        return loaded
    noted = loaded.carrying(
        (*ship.cargo, *(replace(unit.flagged(BOARDED), flak=ship.flak, origin=territory) for unit in units))
    )
    state.swap(zone, loaded, noted)
    return noted


def _without_later_cargo(state: State, party: Party) -> Party:
    """A ship that is hit never picks up the troops that were waiting beyond the crossing."""
    zone, ship, count = party
    waiting = [unit for unit in ship.cargo if unit.flak]
    if not waiting or ship.damage + 1 < state.profile(ship).hits:
        return party
    emptier = ship.carrying(unit for unit in ship.cargo if not unit.flak)
    state.swap(zone, ship, emptier, count)
    for territory in dict.fromkeys(unit.origin for unit in waiting):
        troops = [(unit.rested(), count) for unit in waiting if unit.origin == territory]
        for unit, _ in troops:
            state.add(territory, unit, count)
        text = f"The ship that was to fetch {force_text(state, troops)} never reaches {territory}."
        log_route(state, troops, [zone, territory], text, VOLLEY, "unload")
    return party._replace(unit=emptier)


@mechanic.amend(ferry.put_ashore)
def not_until_past_the_guns(
    base: Callable[..., None], state: State, zone: str, ship: Unit, units: list[Unit], target: str
) -> None:
    if attacking(state) or not ship.flak:
        return base(state, zone, ship, units, target)
    # Tried now, so that a landing that will be refused is refused before any dice.
    base(state.trial(), zone, ship, units, target)
    cargo = list(ship.cargo)
    for unit in units:
        cargo[cargo.index(unit)] = replace(unit, mission=WAITING, target=target)
    state.swap(zone, ship, replace(ship.carrying(cargo), target=target))
    return state.push("passing_fire", Frame("crossings.land", (zone,)))


@mechanic.step("crossings.land")
def land_those_that_got_through(state: State, zone: str) -> None:
    for ship, count in state.own_units(zone):
        if units := [replace(unit, mission="", target="") for unit in ship.cargo if unit.mission == WAITING]:
            freed = ship.carrying((*(unit for unit in ship.cargo if unit.mission != WAITING), *units))
            state.swap(zone, ship, freed, count)
            for _ in range(count):
                ferry.put_ashore(state, zone, freed, units, ship.target)


def manned_crossings(state: State) -> list[tuple[tuple[str, str], str, str]]:
    """Each covered border once for each gun that stands, with the gun's territory and owner."""
    if not state.rules.has_step("crossings.fire"):
        return []
    return [
        (border, site, unit.power)
        for border, sites in covered(state.rules).items()
        if border == state.board.in_order(border)
        for site in sites
        for unit, _ in state.units(site)
        if is_gun(state, unit.kind)
    ]


def crossing_notes(state: State, space: str) -> list[str]:
    """The covered borders that a sea zone or a gun's territory has to do with."""
    return [
        f"The gun in {site} covers the crossing from {listed(border, 'to')}"
        for border, site, _ in manned_crossings(state)
        if space in (*border, site)
    ]
