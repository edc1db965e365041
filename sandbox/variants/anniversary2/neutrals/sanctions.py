"""What offending a neutral costs: trade sanctions, and a new AA gun where the airspace was violated."""

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import Unit
from sandbox.rules.accounts import credit, log_arrival
from sandbox.rules.combat.antiaircraft import best_gun
from sandbox.rules.relations import economies
from sandbox.rules.wording import counted, listed, some
from sandbox.variants.anniversary2.neutrals.standing import (
    garrison,
    is_sovereign,
    is_strict,
    offenders,
    sovereigns,
)

mechanic = Mechanic("anniversary2.neutrals.sanctions")
SANCTION = mechanic.cite("neutral.strict_sanction")
LASTING = mechanic.cite("neutral.lasting_sanction")
GAINS_GUN = mechanic.cite("neutral.gains_aa")

FEWEST_TO_SANCTION = 3

mechanic.append("income", "neutrals.sanctions")
mechanic.insert("turn", "neutrals.arm", before="turn.end")


def violate(state: State, territory: str) -> None:
    """Note that the mover's aircraft have been over a neutral without leave."""
    for mark in ("violated", "violated strict") if is_strict(state, territory) else ("violated",):
        if territory not in state.turn_marked(mark, ()):
            state.extend_turn_mark(mark, territory)


def is_sanctioned(state: State, power: str) -> bool:
    """Whether a power pays every turn for having attacked a strict neutral."""
    left = sum(is_strict(state, territory) for territory in sovereigns(state))
    return power in offenders(state) and left >= FEWEST_TO_SANCTION


@mechanic.step("neutrals.sanctions")
def impose_sanctions(state: State) -> None:
    overflown, lasting = state.turn_marked("violated strict", ()), is_sanctioned(state, state.power)
    owed = max(len(overflown) if state.option("sanction_per_neutral") else bool(overflown), lasting)
    economy = economies(state)[0]
    if amount := int(min(owed, state.position.treasury[economy])):
        why = f"violating the airspace of {listed(overflown)}" if overflown else "attacking a strict neutral"
        text = f"{economy} loses {counted(amount, 'IPC')} to sanctions for {why}."
        credit(state, economy, -amount, "sanction", text, SANCTION if overflown else LASTING)


@mechanic.step("neutrals.arm")
def arm_the_violated(state: State) -> None:
    for territory in state.turn_marked("violated", ()):
        army = garrison(state, territory)
        if is_sovereign(state, territory) and army and not best_gun(state, army, territory):
            gun = Unit(state.position.owner[territory], state.rules.having("anti_air")[0])
            state.add(territory, gun)
            text = f"{territory} sets up {some(state, gun)}, as its airspace was violated."
            log_arrival(state, territory, [(gun, 1)], text, GAINS_GUN)
