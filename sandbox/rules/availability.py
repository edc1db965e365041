"""Who may buy a unit, and how many: the `prices`, `needs` and `limits` of the unit types."""

from collections import Counter
from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import with_cargo
from sandbox.rules.purchase import Quota, quotas, sale_ban
from sandbox.rules.wording import counted, listed

mechanic = Mechanic("availability")
BY_POWER = mechanic.cite("purchase.by_power")
NEEDS = mechanic.cite("purchase.needs_technology")
LIMIT = mechanic.cite("purchase.unit_limit")


def ownership_ban(state: State, power: str, kind: str) -> Refusal | None:
    """Why a power cannot come by this kind of unit, however few it has."""
    unit = state.rules.unit_types[kind]
    if unit.prices and power not in unit.prices:
        return Refusal(BY_POWER, f"Only {listed(list(unit.prices))} can have {unit.plural}.")
    if missing := [tech for tech in unit.needs if tech not in state.position.techs[power]]:
        names = listed([state.rules.settings.technologies[tech].name for tech in missing])
        return Refusal(NEEDS, f"{power} needs {names} before it can have {unit.plural}.")
    return None


def limit_quotas(state: State, power: str) -> list[Quota]:
    """How many more of each limited kind the power may have. Those bought and not yet placed count."""
    held = Counter[str]()
    for stack in state.position.units.values():
        for unit, count in with_cargo(stack):
            if unit.power == power:
                held[unit.kind] += count
    for purchase in state.position.purchases:
        if state.rules.power_of[purchase.economy] == power:
            held[purchase.kind] += purchase.count
    return [
        Quota(
            LIMIT,
            (kind.id,),
            max(0, limit - held[kind.id]),
            f"{power} may have {counted(limit, kind.name, kind.plural)}, and has {held[kind.id]} already",
        )
        for kind in state.rules.data.units
        if (limit := kind.limits.get(power)) is not None
    ]


@mechanic.amend(sale_ban)
def by_power_and_technology(base: Callable[..., Refusal | None], state: State, kind: str) -> Refusal | None:
    return base(state, kind) or ownership_ban(state, state.power, kind)


@mechanic.amend(quotas)
def unit_limits(base: Callable[..., list[Quota]], state: State) -> list[Quota]:
    return [*base(state), *limit_quotas(state, state.power)]
