"""Where nobody may go: the impassable regions, and the neutrals in a game without their rules."""

from collections.abc import Callable

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import Unit
from sandbox.rules.movement import passing_fire
from sandbox.rules.movement.routes import IMPASSABLE, OPEN_SKY, entry_ban
from sandbox.variants.anniversary2.neutrals.standing import is_sovereign

mechanic = Mechanic("anniversary2.regions")
REGION = mechanic.cite("region.impassable")
PRIPET = mechanic.cite("region.pripet")
NO_OVERFLIGHT = mechanic.cite("ruling.region_overflight")

mechanic.append("combat.passing_fire", "passing_fire")


@mechanic.amend(entry_ban)
def closed_borders(
    base: Callable[..., Refusal | None], state: State, unit: Unit, here: str, there: str
) -> Refusal | None:
    if is_sovereign(state, there) and not state.option("neutrals"):
        return Refusal(IMPASSABLE, f"{there} is neutral, and in this game nothing may enter or cross it.")
    refusal = base(state, unit, here, there)
    if not refusal or refusal.key != IMPASSABLE:
        return refusal
    if state.rules.domain[unit.kind] == "air":
        return Refusal(NO_OVERFLIGHT, f"aircraft cannot fly over {there}.")
    key = PRIPET if OPEN_SKY in state.board.spaces[there].tags else REGION
    return Refusal(key, f"{there} is impassable.")


MECHANICS = (passing_fire.mechanic, mechanic)
