"""Damage that stays on a facility until its owner pays to repair it."""

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import Unit
from sandbox.rules import raids
from sandbox.rules.accounts import damage
from sandbox.rules.edits import most_damage

mechanic = Mechanic("damage")
CAP = mechanic.cite("raid.damage_cap")


def add_damage(state: State, space: str, facility: Unit, rolled: int) -> None:
    """Raids and rockets leave damage on a facility, up to its limit."""
    total = min(facility.damage + rolled, most_damage(state, facility, space))
    text = f"The {state.profile(facility).name} in {space} now has {total} damage."
    key = CAP if total < facility.damage + rolled else raids.DAMAGE
    damage(state, space, [(facility, 1)], total - facility.damage, text, key)
