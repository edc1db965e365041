"""War Bonds: a die of extra money as the purchase phase opens."""

from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.rules.accounts import credit
from sandbox.rules.relations import economies
from sandbox.rules.wording import counted

mechanic = Mechanic("anniversary2.bonds")
TIMING = mechanic.cite("bonds.timing")

mechanic.insert("purchase", "bonds.sell", before="purchase.orders")


def bond_roll(state: State) -> int:
    """What the mover's bonds have brought in this turn."""
    return int(state.turn_marked("bonds", 0)) if state.power == state.mover else 0


@mechanic.step("bonds.sell")
def sell_bonds(state: State) -> None:
    if "war_bonds" in state.position.techs[state.power]:
        [face] = roll(state, 1, "war bonds", "Roll 1 die for War Bonds.")
        log_dice(
            state, f"{state.power} rolls {face} for War Bonds.", TIMING, "war bonds", "War Bonds", [face]
        )
        text = f"{state.power} gains {counted(face, 'IPC')} from War Bonds."
        credit(state, economies(state)[0], face, "war bonds", text, TIMING)
        state.mark_turn("bonds", face)


MECHANICS: tuple[Mechanic, ...] = (mechanic,)
