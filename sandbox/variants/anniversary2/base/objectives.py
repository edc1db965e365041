"""National objectives."""

from sandbox.engine.state import State
from sandbox.rules import objectives as bonuses
from sandbox.rules.movement.fleets import is_surface_warship
from sandbox.rules.objectives import Need, Objective, holds, progress
from sandbox.rules.relations import allied, enemies_in
from sandbox.rules.wording import listed
from sandbox.variants.anniversary2.names import GERMANY, ITALY, JAPAN, UK, US, USSR


def _side_holds(*spaces: str, at_least: int = 0) -> Need:
    return holds(*spaces, by_side=True, at_least=at_least)


def _no_allied_units(state: State, power: str) -> str:
    hosts = [
        space
        for space, owner in state.position.owner.items()
        if owner == power
        and any(u.power != power and allied(state, power, u.power) for u, _ in state.units(space))
    ]
    return f"its allies leaving {listed(hosts)}" if hosts else ""


def _no_enemy_fleet(*zones: str) -> Need:
    def missing(state: State, power: str) -> str:
        held = [z for z in zones if any(is_surface_warship(state, u) for u, _ in enemies_in(state, z, power))]
        return f"no enemy surface warship in {listed(held)}" if held else ""

    return missing


def _objective(name: str, power: str, title: str, *needs: Need, bonus: int = 5) -> Objective:
    return Objective(f"base.objective_{name}", power, title, bonus, needs)


OBJECTIVES = (
    _objective(
        "germany_core",
        GERMANY,
        "The core of Europe",
        _side_holds(
            "Germany", "France", "Northwestern Europe", "Poland", "Czechoslovakia Hungary", "Bulgaria Romania"
        ),
    ),
    _objective(
        "germany_east",
        GERMANY,
        "The eastern borderlands",
        _side_holds("Baltic States", "East Poland", "Belorussia", "Ukraine", "Eastern Ukraine", at_least=3),
    ),
    _objective(
        "germany_cities",
        GERMANY,
        "Leningrad or Stalingrad",
        _side_holds("Karelia S.S.R.", "Caucasus", at_least=1),
    ),
    _objective(
        "soviet_archangel",
        USSR,
        "Archangel, with no ally on Soviet soil",
        holds("Archangel"),
        _no_allied_units,
    ),
    _objective(
        "soviet_europe",
        USSR,
        "A buffer in Europe",
        _side_holds(
            "Norway", "Finland", "Poland", "Bulgaria Romania", "Czechoslovakia Hungary", "Balkans", at_least=3
        ),
        bonus=10,
    ),
    _objective(
        "japan_mainland",
        JAPAN,
        "The Asian mainland",
        _side_holds("Manchuria", "Kiangsu", "French Indo-China Thailand"),
    ),
    _objective(
        "japan_islands",
        JAPAN,
        "The southern islands",
        _side_holds(
            "Kwangtung",
            "East Indies",
            "Borneo",
            "Philippine Islands",
            "New Guinea",
            "Solomon Islands",
            at_least=4,
        ),
    ),
    _objective(
        "japan_outer",
        JAPAN,
        "Hawaii, Australia or India",
        _side_holds("Hawaiian Islands", "Australia", "India", at_least=1),
    ),
    _objective(
        "uk_empire",
        UK,
        "The empire",
        _side_holds(
            "Eastern Canada", "Western Canada", "Gibraltar", "Egypt", "Australia", "Union of South Africa"
        ),
    ),
    _objective(
        "uk_japan",
        UK,
        "A Japanese territory",
        _side_holds(
            "Japan",
            "Okinawa",
            "Iwo Jima",
            "Formosa",
            "Caroline Islands",
            "French Indo-China Thailand",
            at_least=1,
        ),
    ),
    _objective("uk_europe", UK, "France or the Balkans", _side_holds("France", "Balkans", at_least=1)),
    _objective(
        "italy_sea",
        ITALY,
        "The Mediterranean",
        _side_holds("Italy", "Balkans", "Morocco Algeria", "Libya"),
        _no_enemy_fleet("Sea Zone 13", "Sea Zone 14", "Sea Zone 15"),
    ),
    _objective(
        "italy_shores",
        ITALY,
        "The Mediterranean's shores",
        _side_holds("Egypt", "Trans-Jordan", "France", "Gibraltar", at_least=3),
    ),
    _objective(
        "us_home",
        US,
        "The homeland",
        _side_holds("Western United States", "Central United States", "Eastern United States"),
    ),
    _objective(
        "us_pacific",
        US,
        "The Pacific outposts",
        _side_holds("Midway", "Wake Island", "Hawaiian Islands", "Solomon Islands", at_least=3),
    ),
    _objective("us_philippines", US, "The Philippines", _side_holds("Philippine Islands")),
    _objective("us_france", US, "France", _side_holds("France")),
)

MECHANICS = (bonuses.mechanic, bonuses.offering("anniversary2.objectives", OBJECTIVES))


def meets_any(state: State, power: str) -> bool:
    """Whether a power meets one of its objectives now, even if their bonuses are switched off."""
    return any(each.economy == power and not progress(state, each).missing for each in OBJECTIVES)
