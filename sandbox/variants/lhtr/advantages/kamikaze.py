"""Japan's kamikaze attack: two dice at one ship, once a turn, as a battle in home waters opens."""

from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import STRUCK
from sandbox.rules.combat.casualties import wound
from sandbox.rules.combat.forces import DEFENDER, current, force, worth
from sandbox.rules.selection import pick_units
from sandbox.rules.wording import counted, force_text

mechanic = Mechanic("lhtr.kamikaze")
KAMIKAZE = mechanic.cite("advantage.kamikaze")
EFFECTS = mechanic.cite("advantage.kamikaze_effects")

HOME_WATERS = frozenset(f"Sea Zone {number}" for number in (58, 59, 60, 61))

mechanic.insert("opening.sea", "kamikaze", "remove_struck", before="flak")


@mechanic.step("kamikaze")
def strike(state: State) -> None:
    zone = current(state).space
    if state.power != "Japan" or zone not in HOME_WATERS or state.turn_marked("kamikaze"):
        return
    ships = [
        (unit, count)
        for unit, count in force(state, DEFENDER)
        if state.rules.domain[unit.kind] == "sea" and "submarine" not in state.profile(unit).traits
    ]
    ships.sort(key=lambda group: -worth(state, [(group[0], 1)]) / state.profile(group[0]).hits)
    prompt = f"Pick a ship in {zone} for this turn's kamikaze attack, or none."
    target = pick_units(
        state, state.power, "kamikaze", prompt, ships, key=KAMIKAZE, space=zone, default=1, most=1
    )
    if not target:
        return
    state.mark_turn("kamikaze")
    [(ship, _)], aim = target, f"at {force_text(state, target)}"
    faces = roll(state, 2, "kamikaze", f"Roll 2 dice {aim}. Each 1 is a hit.", space=zone)
    hits = faces.count(1)
    text = f"Kamikaze {aim} in {zone}: {' '.join(map(str, faces))}, {counted(hits, 'hit')}."
    log_dice(state, text, KAMIKAZE, "kamikaze", aim, faces, space=zone)
    if hits:
        wound(state, target, STRUCK, EFFECTS, outright=ship.damage + hits >= state.profile(ship).hits)
