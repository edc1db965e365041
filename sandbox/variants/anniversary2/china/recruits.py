"""China's free infantry."""

from collections.abc import Sequence

from sandbox.engine.asking import pick
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import DONE, Unit, size
from sandbox.rules.accounts import log_arrival
from sandbox.rules.relations import is_hostile
from sandbox.rules.wording import some
from sandbox.variants.anniversary2.china.land import chinese_territories
from sandbox.variants.anniversary2.names import CHINA, US

mechanic = Mechanic("anniversary2.china.recruits")
PLACEMENT = mechanic.cite("base.china_placement")

# Outside the mobilize phase's own steps, since nothing that stops the United States placing stops China.
mechanic.insert("turn", "china.recruit", after="phase:mobilize")


def nearest_the_front(state: State, territories: Sequence[str]) -> list[str]:
    """Those beside the enemy first and, of them, the best held."""

    def remoteness(space: str) -> tuple[bool, int]:
        around = state.board.land_neighbours[space]
        front = any(
            state.position.owner[s] in state.rules.powers and is_hostile(state, s, CHINA) for s in around
        )
        return not front, -size(state.units(space))

    return sorted(territories, key=remoteness)


def arrive(state: State, kind: str, count: int, space: str, key: str) -> None:
    unit = Unit(CHINA, kind, flags=DONE)
    state.add(space, unit, count)
    log_arrival(state, space, [(unit, count)], f"China places {some(state, unit, count)} in {space}.", key)


@mechanic.step("china.recruit")
def recruit(state: State) -> None:
    if state.power != US:
        return
    thresholds = state.rules.settings.thresholds
    # Nothing changes hands between the start of the turn and the purchase phase, where they are counted.
    number = (
        sum(owner == CHINA for owner in state.position.opening.values()) // thresholds["chinese_territories"]
    )
    if not number:
        return
    state.position.phase = "mobilize"
    sites = [
        space
        for space in nearest_the_front(state, chinese_territories(state))
        if size(g for g in state.units(space) if g[0].power == CHINA) < thresholds["chinese_stack"]
    ]
    if not sites:
        state.log(
            "warning", f"China has no territory with room for its {number} infantry.", PLACEMENT, power=CHINA
        )
        return
    options = [
        {"label": space, "space": space, "max": number, "unit": "infantry", "power": CHINA} for space in sites
    ]
    prompt = f"Place {number} Chinese infantry."
    shares = pick(
        state,
        CHINA,
        "chinese_infantry",
        prompt,
        options,
        key=PLACEMENT,
        least=number,
        most=number,
        default={sites[0]: number},
    )
    for space, count in shares.items():
        arrive(state, "infantry", count, space, PLACEMENT)
