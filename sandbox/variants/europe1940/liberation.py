"""France rises, once, when Paris is freed."""

from collections.abc import Callable

from sandbox.engine.asking import pick
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import CAPTURED, DONE, Unit
from sandbox.rules.accounts import log_arrival
from sandbox.rules.capture import restore
from sandbox.rules.movement.routes import start_ban
from sandbox.rules.wording import counted, force_text
from sandbox.variants.europe1940.names import FRANCE

mechanic = Mechanic("europe1940.liberation")
STAYS = mechanic.cite("ruling.france_bonus_units")
BONUS = mechanic.cite("capital.france_bonus")


@mechanic.amend(restore)
def paris_is_freed(base: Callable[..., None], state: State, economy: str) -> None:
    base(state, economy)
    if economy == FRANCE and not state.marked(BONUS):
        state.mark(BONUS)
        state.push("france.rises")


@mechanic.amend(start_ban)
def new_units_stay(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    raised = unit.flags & CAPTURED and state.rules.capitals.get(space) == FRANCE and state.profile(unit).move
    return Refusal(STAYS, "it was raised this turn.") if raised else base(state, unit, space)


@mechanic.step("france.rises")
def place_free_units(state: State) -> None:
    paris, budget = state.rules.economies[FRANCE].capital, state.rules.settings.thresholds["french_bonus"]
    types = [
        state.profile(Unit(FRANCE, kind))
        for kind, domain in state.rules.domain.items()
        if domain in ("land", "air")
    ]
    kinds = {each.name: each for each in types if each.cost <= budget}
    options = [
        {"label": name, "max": budget // each.cost, "unit": each.id, "power": FRANCE, "cost": each.cost}
        for name, each in kinds.items()
    ]
    most = max((budget // each.cost for each in kinds.values()), default=0)
    cheapest = dict.fromkeys(sorted(kinds, key=lambda name: kinds[name].cost)[:1], most)
    prompt = f"Paris is free. Pick units worth up to {counted(budget, 'IPC')} to place there."
    picked = pick(
        state,
        FRANCE,
        "free_units",
        prompt,
        options,
        key=BONUS,
        least=0,
        most=most,
        default=cheapest,
        space=paris,
        budget=budget,
    )
    groups = [(Unit(FRANCE, kinds[name].id, flags=CAPTURED | DONE), count) for name, count in picked.items()]
    for unit, count in groups:
        state.add(paris, unit, count)
    if groups:
        log_arrival(state, paris, groups, f"{FRANCE} raises {force_text(state, groups)} in {paris}.", BONUS)
