"""China: no capital, no factories, and an army that stays at home."""

from collections.abc import Callable, Sequence

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import MAX_UNITS_IN_ORDER, Unit
from sandbox.rules import politics
from sandbox.rules.accounts import destroy
from sandbox.rules.bounds import bounds_ban
from sandbox.rules.capture import attack_made, capture
from sandbox.rules.factories import facility_in, factories
from sandbox.rules.mobilize import no_builder
from sandbox.rules.movement.routes import entry_ban
from sandbox.rules.objectives import holds
from sandbox.rules.purchase import sale_ban
from sandbox.rules.relations import allied, at_war
from sandbox.variants.europe1940.convoys import exposed
from sandbox.variants.europe1940.declarations import EUROPEAN_AXIS, fights_in_europe, is_roused, provoke
from sandbox.variants.global1940.names import CHINA, JAPAN

mechanic = Mechanic("global1940.china")
DECLARES = mechanic.cite("politics.china")
ENTRY = mechanic.cite("politics.china_entry")
PURCHASES = mechanic.cite("base.china_purchases")
ARTILLERY = mechanic.cite("objective.china_artillery")
PLACEMENT = mechanic.cite("base.china_placement")
MOVEMENT = mechanic.cite("base.china_movement")
NO_COMPLEX = mechanic.cite("base.china_complex_removed")

BURMA_ROAD = holds("India", "Burma", "Yunnan", "Szechwan", by_side=True)
ALSO_OPEN = ("Kwangtung", "Burma")

mechanic.insert("noncombat_move", "china.intruders", after="noncombat.finish")


def _is_chinese(state: State, space: str) -> bool:
    return state.board.spaces[space].original_owner == CHINA


def _is_open_to_china(state: State, space: str) -> bool:
    return _is_chinese(state, space) or space in ALSO_OPEN


@mechanic.amend(bounds_ban)
def chinese_borders(
    base: Callable[..., Refusal | None], state: State, power: str, space: str
) -> Refusal | None:
    if power == CHINA and not _is_open_to_china(state, space):
        return Refusal(MOVEMENT, f"Chinese units may not enter {space}.")
    return base(state, power, space)


@mechanic.amend(entry_ban)
def allies_need_a_war_with_japan(
    base: Callable[..., Refusal | None], state: State, unit: Unit, here: str, there: str
) -> Refusal | None:
    ally = unit.power != CHINA and _is_chinese(state, there) and allied(state, unit.power, CHINA)
    if ally and not at_war(state, unit.power, JAPAN):
        return Refusal(ENTRY, f"{unit.power} may not enter {there} until it is at war with Japan.")
    return base(state, unit, here, there)


@mechanic.amend(sale_ban)
def infantry_and_artillery(base: Callable[..., Refusal | None], state: State, kind: str) -> Refusal | None:
    if state.power != CHINA or kind == "infantry":
        return base(state, kind)
    if kind != "artillery":
        return Refusal(PURCHASES, f"China cannot buy {state.rules.unit_types[kind].plural}.")
    if missing := BURMA_ROAD(state, CHINA):
        return Refusal(ARTILLERY, f"The Burma Road is closed: the Allies lack {missing}.")
    return base(state, kind)


@mechanic.amend(factories)
def anywhere_at_home(base: Callable[..., dict[str, int]], state: State) -> dict[str, int]:
    if state.power != CHINA:
        return base(state)
    held = (
        space for space, owner in state.position.owner.items() if owner == CHINA and _is_chinese(state, space)
    )
    return dict.fromkeys(held, MAX_UNITS_IN_ORDER)


@mechanic.amend(no_builder)
def only_at_home(base: Callable[..., Refusal], state: State, economy: str, space: str) -> Refusal:
    if economy == CHINA:
        return Refusal(
            PLACEMENT, f"China places only in Chinese territories that it holds, and {space} is not one."
        )
    return base(state, economy, space)


@mechanic.amend(capture)
def complexes_are_removed(base: Callable[..., None], state: State, space: str) -> None:
    factory = facility_in(state, space, "factory")
    if factory and _is_chinese(state, space) and allied(state, state.power, CHINA):
        destroy(state, space, [(factory, 1)], f"in {space}, which returns to China", NO_COMPLEX)
    base(state, space)


@mechanic.amend(exposed)
def no_convoys(base: Callable[..., list[str]], state: State, economy: str, zone: str) -> list[str]:
    return [] if economy == CHINA else base(state, economy, zone)


@mechanic.amend(politics.declaration_ban)
def only_when_provoked(
    base: Callable[..., Refusal | None], state: State, power: str, target: str
) -> Refusal | None:
    refusal = base(state, power, target)
    if (
        not refusal
        and power == CHINA
        and target in EUROPEAN_AXIS
        and not (is_roused(state, CHINA) or fights_in_europe(state, CHINA))
    ):
        return Refusal(
            DECLARES, "Neither Germany nor Italy has declared on China or entered the lands open to it."
        )
    return refusal


@mechanic.amend(politics.is_provoked)
def always_when_it_may(base: Callable[..., bool], state: State, power: str, target: str) -> bool:
    return is_roused(state, CHINA) if power == CHINA else base(state, power, target)


def _intrude(state: State, spaces: Sequence[str]) -> None:
    if state.power in EUROPEAN_AXIS and any(
        _is_open_to_china(state, space) and state.own_units(space) for space in spaces
    ):
        provoke(state, CHINA)


@mechanic.amend(attack_made)
def attacks_provoke(base: Callable[..., None], state: State, territory: str) -> None:
    base(state, territory)
    _intrude(state, [territory])


@mechanic.step("china.intruders")
def visits_provoke(state: State) -> None:
    _intrude(state, state.board.territories)
