"""Global's national objectives."""

from collections.abc import Callable

from sandbox.engine.state import State
from sandbox.rules.capture import attack_made
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.objectives import (
    Objective,
    at_peace_with,
    at_war_with_any,
    at_war_with_anyone,
    holds,
    holds_all,
    land_unit_in,
    named,
    offering,
)
from sandbox.variants.europe1940.names import FRANCE, UK, US
from sandbox.variants.europe1940.objectives import (
    AGAINST_THE_EUROPEAN_AXIS,
    ON_BOTH_BOARDS,
    original_territories,
)
from sandbox.variants.global1940.china import BURMA_ROAD
from sandbox.variants.global1940.names import ANZAC, CHINA, JAPAN
from sandbox.variants.global1940.pacific_war import AMERICAN_INDUSTRY, STRUCK_FIRST

INDOCHINA = "French Indo-China"
INVADED = "Japan attacked Indo-China"

_AGAINST_THE_WEST = at_war_with_any(US, UK, ANZAC, FRANCE)
_AGAINST_JAPAN = at_war_with_any(JAPAN)


def _japan_kept_the_peace(state: State, power: str) -> str:
    if state.marked(INVADED):
        return f"lost for good by attacking {INDOCHINA}"
    return "lost for good by declaring on the UK and ANZAC" if state.marked(STRUCK_FIRST) else ""


_ADDED = (
    Objective(
        "objective.japan_trade",
        JAPAN,
        "Trade with the United States",
        10,
        (at_peace_with(US), _japan_kept_the_peace),
    ),
    Objective(
        "objective.japan_perimeter",
        JAPAN,
        "The outer perimeter",
        5,
        (
            _AGAINST_THE_WEST,
            holds("Guam", "Midway", "Wake Island", "Gilbert Islands", "Solomon Islands", by_side=True),
        ),
    ),
    Objective(
        "objective.japan_centers",
        JAPAN,
        "Allied centres",
        5,
        (_AGAINST_THE_WEST,),
        named("India", "New South Wales", "Hawaiian Islands", "Western United States"),
        by_side=True,
    ),
    Objective(
        "objective.japan_resources",
        JAPAN,
        "The East Indies",
        5,
        (_AGAINST_THE_WEST, holds("Sumatra", "Java", "Borneo", "Celebes", by_side=True)),
    ),
    Objective(
        "objective.us_homeland", US, "The homeland", 10, (at_war_with_anyone, holds(*AMERICAN_INDUSTRY))
    ),
    Objective(
        "objective.us_outposts",
        US,
        "Pacific outposts",
        5,
        (
            at_war_with_anyone,
            holds("Alaska", "Aleutian Islands", "Hawaiian Islands", "Johnston Island", "Line Islands"),
        ),
    ),
    Objective(
        "objective.us_americas",
        US,
        "The Americas",
        5,
        (at_war_with_anyone, holds("Mexico", "South Eastern Mexico", "Central America", "West Indies")),
    ),
    Objective(
        "objective.us_philippines", US, "The Philippines", 5, (at_war_with_anyone, holds("Philippines"))
    ),
    Objective("objective.us_france", US, "Troops in France", 5, (at_war_with_anyone, land_unit_in("France"))),
    Objective("objective.china_burma_road", CHINA, "The Burma Road", 6, (at_war_with_anyone, BURMA_ROAD)),
    Objective(
        "objective.uk_europe",
        "UK Europe",
        "The empire intact",
        5,
        (AGAINST_THE_EUROPEAN_AXIS, holds_all(original_territories("UK Europe"))),
    ),
    Objective(
        "objective.uk_pacific",
        "UK Pacific",
        "Hong Kong and Singapore",
        5,
        (_AGAINST_JAPAN, holds("Kwangtung", "Malaya")),
    ),
    Objective(
        "objective.anzac_malaya",
        ANZAC,
        "Home and Malaya",
        5,
        (_AGAINST_JAPAN, holds_all(original_territories(ANZAC)), holds("Malaya", by_side=True)),
    ),
    Objective(
        "objective.anzac_perimeter",
        ANZAC,
        "The New Guinea perimeter",
        5,
        (
            _AGAINST_JAPAN,
            holds("Dutch New Guinea", "New Guinea", "New Britain", "Solomon Islands", by_side=True),
        ),
    ),
)

mechanic = offering("global1940.objectives", (*ON_BOTH_BOARDS, *_ADDED))
mechanic.insert("combat", "indochina.landing", before="scramble")


@mechanic.amend(attack_made)
def indochina_ends_the_trade(base: Callable[..., None], state: State, territory: str) -> None:
    base(state, territory)
    if (state.power, territory) == (JAPAN, INDOCHINA):
        state.mark(INVADED)


@mechanic.step("indochina.landing")
def even_if_nobody_gets_ashore(state: State) -> None:
    if state.power == JAPAN and INDOCHINA in assaults(state):
        state.mark(INVADED)
