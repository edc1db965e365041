"""Politics in the Pacific: Japan and the Commonwealth, the Dutch, fleet limits, and US industry at war."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import Unit
from sandbox.rules import politics
from sandbox.rules.accounts import credit
from sandbox.rules.industry import MAJOR, resize
from sandbox.rules.movement.routes import Route, end_ban
from sandbox.rules.relations import at_war
from sandbox.variants.europe1940 import neutrals
from sandbox.variants.europe1940.declarations import fights_in_europe, has_late_declaration, provoke
from sandbox.variants.europe1940.names import UK, US, USSR
from sandbox.variants.europe1940.peace import attack_ban, is_neutral
from sandbox.variants.global1940.names import ANZAC, DUTCH, JAPAN

mechanic = Mechanic("global1940.pacific_war")
JAPANESE_FLEET = mechanic.cite("politics.japan_fleet_limit")
AMERICAN_FLEET = mechanic.cite("politics.us_pacific")
JAPAN_AND_THE_DUTCH = mechanic.cite("politics.japan_dutch")
DUTCH_CLAIM = mechanic.cite("dutch.claim")
WAR_UPGRADE = mechanic.cite("us.war_upgrade")

COMMONWEALTH = (UK, ANZAC)
STRUCK_FIRST = "Japan declared on the Commonwealth"
AMERICAN_SHORES = ("Western United States", "Alaska")
AMERICAN_INDUSTRY = ("Eastern United States", "Central United States", "Western United States")


@mechanic.amend(is_neutral)
def ussr_map_by_map(base: Callable[..., bool], state: State, power: str, space: str) -> bool:
    if power != USSR:
        return base(state, power, space)
    in_the_pacific = "pacific" in state.board.spaces[space].tags
    return not (at_war(state, USSR, JAPAN) if in_the_pacific else fights_in_europe(state, USSR))


@mechanic.amend(has_late_declaration)
def only_if_still_at_peace(base: Callable[..., bool], state: State) -> bool:
    return base(state) and not politics.belligerent(state, US)


@mechanic.amend(politics.drawn_in)
def uk_and_anzac_together(
    base: Callable[..., list[tuple[str, str]]], state: State, power: str, other: str
) -> list[tuple[str, str]]:
    if power == JAPAN and other in COMMONWEALTH:
        return [(JAPAN, member) for member in COMMONWEALTH]
    if other == JAPAN and power in COMMONWEALTH:
        return [(member, JAPAN) for member in COMMONWEALTH]
    return base(state, power, other)


@mechanic.amend(politics.war_declared)
def japan_provokes_the_us(base: Callable[..., None], state: State, power: str, target: str) -> None:
    base(state, power, target)
    if power == JAPAN and target in COMMONWEALTH:
        state.mark(STRUCK_FIRST)
        provoke(state, US)


@mechanic.amend(politics.wars_changed)
def the_dutch_follow_and_the_us_gears_up(base: Callable[..., None], state: State) -> None:
    base(state)
    politics.set_war(state, JAPAN, DUTCH, at_war(state, JAPAN, UK))
    if not politics.belligerent(state, US) or state.marked(WAR_UPGRADE):
        return
    state.mark(WAR_UPGRADE)
    for space in AMERICAN_INDUSTRY:
        if state.position.owner[space] == US:
            resize(state, space, MAJOR, WAR_UPGRADE)
    # After mobilizing, an upgrade has been used, and is not refunded.
    if state.power == US and state.phase != "income":
        upgraded = state.turn_marked("upgraded", ())
        for space in (space for space in upgraded if space in AMERICAN_INDUSTRY):
            cost = state.rules.settings.thresholds["upgrade_cost"]
            credit(
                state, US, cost, "refund", f"{US} gets back the {cost} paid to upgrade {space}.", WAR_UPGRADE
            )
        state.mark_turn("upgraded", tuple(space for space in upgraded if space not in AMERICAN_INDUSTRY))


@mechanic.amend(attack_ban)
def dutch_territories(
    base: Callable[..., Refusal | None], state: State, power: str, territory: str
) -> Refusal | None:
    refusal = base(state, power, territory)
    if (
        refusal
        and power == JAPAN
        and state.position.owner[territory] == DUTCH
        and not at_war(state, JAPAN, DUTCH)
    ):
        return Refusal(
            JAPAN_AND_THE_DUTCH, f"{territory} is Dutch, and Japan is not at war with the UK and ANZAC."
        )
    return refusal


@mechanic.amend(neutrals.claim)
def commonwealth_claims_the_dutch(
    base: Callable[..., None], state: State, territory: str, *, staying: bool
) -> None:
    base(state, territory, staying=staying)
    if state.power in COMMONWEALTH and state.position.owner[territory] == DUTCH:
        neutrals.realign(
            state, territory, state.power, f"{state.power} takes {territory} into its care.", DUTCH_CLAIM
        )


def _near_america(state: State, zone: str) -> bool:
    coastal = {sea for shore in AMERICAN_SHORES for sea in state.board.sea_neighbours[shore]}
    return not coastal.isdisjoint((zone, *state.board.sea_neighbours[zone]))


@mechanic.amend(end_ban)
def fleets_keep_their_distance(
    base: Callable[..., Refusal | None], state: State, unit: Unit, route: Route
) -> Refusal | None:
    zone = route[-1]
    if state.rules.domain[unit.kind] == "sea" and not at_war(state, JAPAN, US):
        if unit.power == JAPAN and _near_america(state, zone):
            return Refusal(
                JAPANESE_FLEET,
                f"{zone} is within 2 sea zones of the US coast, and Japan is at peace with it.",
            )
        if unit.power == US and any(
            state.position.owner[land] == JAPAN for land in state.board.land_neighbours[zone]
        ):
            return Refusal(
                AMERICAN_FLEET, f"{zone} borders Japanese territory, and the US is at peace with Japan."
            )
    return base(state, unit, route)
