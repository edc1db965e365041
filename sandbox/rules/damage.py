"""Damage that stays on a facility until its owner pays to repair it."""

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import Unit
from sandbox.rules import raids
from sandbox.rules.edits import most_damage
from sandbox.rules.wording import rows

mechanic = Mechanic("damage")
CAP = mechanic.cite("raid.damage_cap")


def add_damage(state: State, space: str, facility: Unit, rolled: int) -> None:
    """Raids and rockets leave damage on a facility, up to its limit."""
    total = min(facility.damage + rolled, most_damage(state, facility, space))
    state.swap(space, facility, replace(facility, damage=total))
    text = f"The {state.profile(facility).name} in {space} now has {total} damage."
    key = CAP if total < facility.damage + rolled else raids.DAMAGE
    state.log(
        "damaged",
        text,
        key,
        power=facility.power,
        space=space,
        units=rows([(facility, 1)]),
        damage=total - facility.damage,
    )
