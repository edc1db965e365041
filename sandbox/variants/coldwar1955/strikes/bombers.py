"""Bombers' nuclear weapons, which fall in step 8 of a battle."""

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import DROPPING
from sandbox.rules.combat.forces import current

mechanic = Mechanic("coldwar1955.nuclear_bombers")


@mechanic.step("nuclear.drop")
def drop(state: State, onto: str) -> None:
    for unit, count in state.units(current(state).space):
        if unit.mission == "nuclear" and unit.flags & DROPPING and bool(unit.target) == (onto != "units"):
            state.log("note", f"{count} bombers of {unit.power} release nuclear weapons.")
