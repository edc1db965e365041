"""Collecting income."""

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.rules.accounts import credit
from sandbox.rules.relations import free_economies, territories_of, value_of
from sandbox.rules.wording import counted

mechanic = Mechanic("income")
COLLECT = mechanic.cite("income.collect")

mechanic.sequence("income", "income.collect")


@mechanic.step("income.collect")
def collect(state: State) -> None:
    for economy in free_economies(state):
        amount = sum(value_of(state, space) for space in territories_of(state, economy))
        credit(state, economy, amount, "income", f"{economy} collects {counted(amount, 'IPC')}.", COLLECT)
