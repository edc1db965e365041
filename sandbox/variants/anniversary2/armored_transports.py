"""The armored transport: hired in any victory city, armed, and disguised while it sails alone."""

from collections.abc import Callable, Sequence

from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import WITHDRAWN, size
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current, force
from sandbox.rules.combat.vouching import only_with
from sandbox.rules.factories import Depot, depots, factories, factory_ban
from sandbox.rules.mobilize import placement_ban
from sandbox.rules.purchase import sale_ban
from sandbox.rules.relations import city_in
from sandbox.rules.reserve import reserve_of
from sandbox.variants.anniversary2.base.objectives import meets_any
from sandbox.variants.anniversary2.cities import open_cities, open_depots

mechanic = Mechanic("anniversary2.armored_transports")
ELIGIBILITY = mechanic.cite("merchant.eligibility")
PLACEMENT = mechanic.cite("merchant.placement")
DISGUISE = mechanic.cite("merchant.disguise")
LIMITS = mechanic.cite("ruling.limits")

_SEEN_THROUGH = 3
"""The highest die that shows it for what it is."""

mechanic.append("sea.disguise", "merchant.disguise")


def _is_merchant(state: State, kind: str) -> bool:
    return "disguised" in state.rules.unit_types[kind].traits


def _hirer(state: State, kind: str) -> str:
    """Another power that has one, afloat or waiting to be placed."""
    afloat = {u.power for zone in state.board.seas for u, _ in state.units(zone) if u.kind == kind}
    others = (power for power in state.rules.powers if power != state.power)
    return next(
        (p for p in others if p in afloat or any(each.kind == kind for each in reserve_of(state, p))), ""
    )


@mechanic.amend(sale_ban)
def needs_an_objective(base: Callable[..., Refusal | None], state: State, kind: str) -> Refusal | None:
    if (refusal := base(state, kind)) or not _is_merchant(state, kind):
        return refusal
    if not meets_any(state, state.power):
        return Refusal(ELIGIBILITY, f"{state.power} meets none of its national objectives.")
    if state.option("one_armored_transport") and (hirer := _hirer(state, kind)):
        return Refusal(LIMITS, f"{hirer} has the game's only {state.rules.unit_types[kind].name}.")
    return None


@mechanic.amend(factory_ban)
def not_at_other_complexes(
    base: Callable[..., Refusal | None], state: State, kind: str, site: str
) -> Refusal | None:
    if _is_merchant(state, kind) and not city_in(state, site):
        return Refusal(PLACEMENT, f"{site} has no victory city.")
    return base(state, kind, site)


def _without_a_complex(state: State) -> list[str]:
    working = factories(state)
    return [city for city in open_cities(state) if city not in working]


@mechanic.amend(depots)
def harbours(base: Callable[..., Sequence[Depot]], state: State) -> Sequence[Depot]:
    kinds = state.rules.having("disguised")
    return (*base(state), *open_depots(state, "the harbour of", kinds, _without_a_complex))


@mechanic.amend(placement_ban)
def beside_a_victory_city(
    base: Callable[..., Refusal | None], state: State, kind: str, count: int, space: str
) -> Refusal | None:
    if _is_merchant(state, kind) and set(open_cities(state)).isdisjoint(state.board.land_neighbours[space]):
        return Refusal(
            PLACEMENT, f"{space} borders no unbesieged victory city that {state.power} has held all turn."
        )
    return base(state, kind, count, space)


@mechanic.step("merchant.disguise")
@only_with("disguised")
def see_through_the_disguise(state: State) -> None:
    zone = current(state).space
    surface = [
        (unit, count)
        for unit, count in force(state, DEFENDER)
        if state.rules.domain[unit.kind] == "sea" and "submarine" not in state.profile(unit).traits
    ]
    if size(surface) != 1 or not _is_merchant(state, surface[0][0].kind) or not force(state, ATTACKER):
        return
    ship = surface[0][0]
    name = f"{state.profile(ship).name} of {ship.power}"
    [face] = roll(state, 1, "disguise", f"Roll 1 die to identify the {name}.", space=zone)
    fate = "is identified" if face <= _SEEN_THROUGH else "passes for a friendly ship, and cannot be attacked"
    text = f"{state.power} rolls {face}: the {name} in {zone} {fate}."
    log_dice(state, text, DISGUISE, "disguise", name, [face], space=zone)
    if face > _SEEN_THROUGH:
        state.swap(zone, ship, ship.flagged(WITHDRAWN))


MECHANICS: tuple[Mechanic, ...] = (mechanic,)
