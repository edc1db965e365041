"""Buying build sites and bombs, and placing a bomb at its site."""

from collections.abc import Callable, Sequence

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import DONE, size
from sandbox.rules.factories import Depot, depots, factory_ban
from sandbox.rules.mobilize import placement_ban, waiting
from sandbox.rules.purchase import Quota, quotas, sale_ban
from sandbox.variants.anniversary2.atomic.discovery import DISCOVERED, sites_of, stage
from sandbox.variants.anniversary2.atomic.orders import BOMB, SITE

mechanic = Mechanic("anniversary2.atomic_building")
AT_THE_SITE = mechanic.cite("atomic.site")
ONE_A_TURN = mechanic.cite("atomic.price")
REBUILD = mechanic.cite("atomic.site_rebuild")
NEEDS = mechanic.cite("units.prerequisites")


def _working_sites(state: State) -> list[str]:
    """One that was bought works from the turn after."""
    return [
        space
        for space in sites_of(state, state.power)
        if size(g for g in state.units(space) if g[0].kind == SITE and not g[0].flags & DONE)
    ]


@mechanic.amend(sale_ban)
def after_the_discovery(base: Callable[..., Refusal | None], state: State, kind: str) -> Refusal | None:
    if kind == SITE and stage(state, state.power) != DISCOVERED:
        return Refusal(NEEDS, f"{state.power} has not discovered the atomic bomb.")
    if kind == BOMB and not _working_sites(state):
        return Refusal(NEEDS, f"{state.power} has no atomic build site.")
    return base(state, kind)


@mechanic.amend(quotas)
def one_site_and_one_bomb_a_turn(base: Callable[..., list[Quota]], state: State) -> list[Quota]:
    power, unplaced = state.power, waiting(state)
    sites = len(sites_of(state, power)) + unplaced.get(SITE, 0)
    return [
        *base(state),
        Quota(REBUILD, (SITE,), max(0, 1 - sites), f"{power} may have only one build site"),
        Quota(ONE_A_TURN, (BOMB,), max(0, 1 - unplaced.get(BOMB, 0)), f"{power} builds one bomb a turn"),
    ]


@mechanic.amend(depots)
def the_build_site(base: Callable[..., Sequence[Depot]], state: State) -> Sequence[Depot]:
    sites = _working_sites(state)[:1]
    return [*base(state), *(Depot(f"the build site in {space}", space, 1, (BOMB,)) for space in sites)]


@mechanic.amend(factory_ban)
def no_complex_makes_bombs(
    base: Callable[..., Refusal | None], state: State, kind: str, site: str
) -> Refusal | None:
    if kind == BOMB:
        return Refusal(AT_THE_SITE, "An atomic bomb is built at a build site, and never in a complex.")
    return base(state, kind, site)


@mechanic.amend(placement_ban)
def only_at_the_site(
    base: Callable[..., Refusal | None], state: State, kind: str, count: int, space: str
) -> Refusal | None:
    if kind == BOMB and space not in _working_sites(state):
        return Refusal(AT_THE_SITE, f"{state.power} has no working atomic build site in {space}.")
    return base(state, kind, count, space)
