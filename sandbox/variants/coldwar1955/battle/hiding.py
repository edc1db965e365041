"""Infantry that sit out a round of a jungle battle."""

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import AIRBORNE, HIDING, size
from sandbox.rules.combat.forces import ATTACKER, current, force, other
from sandbox.rules.combat.groups import by_power, clear_flags, having, set_flags
from sandbox.rules.selection import pick_units
from sandbox.rules.wording import force_text, rows
from sandbox.variants.coldwar1955.battle.payloads import payloads_open_to
from sandbox.variants.coldwar1955.battle.sides import BOMBS, exposed
from sandbox.variants.coldwar1955.battle.values import in_jungle, printed_value, surface_values

mechanic = Mechanic("coldwar1955.hiding")
HIDE = mechanic.cite("jungle.hide")

_PIPS_OF_A_PAYLOAD = 12


def _firepower(state: State, side: str) -> int:
    units = exposed(state, side)
    bombers = size(group for group in units if BOMBS in payloads_open_to(state, side, group[0]))
    return _PIPS_OF_A_PAYLOAD * bombers + sum(n * value for _, n, value in surface_values(state, side, units))


def _is_wise(state: State, side: str) -> bool:
    """Hide from aircraft alone, or from twice one's own firepower. An attack gets its first round."""
    enemies = exposed(state, other(side))
    if not enemies or (side == ATTACKER and current(state).round == 1):
        return False
    only_aircraft = all(unit.flags & AIRBORNE for unit, _ in enemies)
    own = sum(printed_value(state, side, unit) * count for unit, count in force(state, side))
    return only_aircraft or _firepower(state, other(side)) >= 2 * own


@mechanic.step("hide")
def hide(state: State, side: str) -> None:
    """Those in hiding when the jungle is destroyed stay out of this battle."""
    if not in_jungle(state) or not force(state, other(side)):
        return
    clear_flags(state, force(state, side), HIDING)
    space, wise = current(state).space, _is_wise(state, side)
    for power, infantry in by_power(having(state, force(state, side), "on_foot")).items():
        enemies = force_text(state, exposed(state, other(side)))
        prompt = f"Do any infantry of {power} hide in {space} this round? They face {enemies}."
        hiding = pick_units(
            state, power, "hide", prompt, infantry, key=HIDE, space=space, default=size(infantry) * wise
        )
        if hiding:
            set_flags(state, hiding, HIDING)
            text = f"{power} hides {force_text(state, hiding)} in {space}."
            state.log("hidden", text, HIDE, power=power, space=space, units=rows(hiding))
