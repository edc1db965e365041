"""A defending hero that is picked as a casualty: its last shot or, by option, its saving roll."""

from collections.abc import Callable

from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Battle
from sandbox.model.units import HIT, Unit
from sandbox.rules.combat.fire_plan import strength
from sandbox.rules.combat.forces import DEFENDER, current, force
from sandbox.rules.combat.vouching import only_when
from sandbox.rules.wording import counted

mechanic = Mechanic("anniversary2.last_stand")
saving_roll = Mechanic("anniversary2.saving_roll")
LAST_STAND = saving_roll.cite("hero.last_stand")

saving_roll.insert("round.land", "heroes.save", before="remove_casualties")


def hero_defends(state: State, battle: Battle) -> bool:
    traits = (state.profile(unit).traits for unit, _ in force(state, DEFENDER, battle))
    return any("hero" in each or "last_stand" in each for each in traits)


def _last_stand(state: State, unit: Unit) -> int:
    return state.profile(unit).traits.get("last_stand", 0) if unit.flags & HIT else 0


@mechanic.amend(strength)
@only_when(hero_defends)
def last_shot(base: Callable[..., int], state: State, battle: Battle, side: str, unit: Unit) -> int:
    usual = base(state, battle, side, unit)
    if side != DEFENDER or not unit.flags & HIT or state.option("hero_saving_roll"):
        return usual
    return max(usual, _last_stand(state, unit))


@saving_roll.step("heroes.save")
@only_when(hero_defends)
def roll_to_survive(state: State) -> None:
    space = current(state).space
    heroes = [
        unit for unit, count in force(state, DEFENDER) if _last_stand(state, unit) for _ in range(count)
    ]
    if not heroes:
        return
    who, power = counted(len(heroes), "hero", "heroes"), heroes[0].power
    faces = roll(state, len(heroes), "saving roll", f"Roll to save {who}.", power=power, space=space)
    saved = [hero for hero, face in zip(heroes, faces, strict=True) if face <= _last_stand(state, hero)]
    for hero in saved:
        state.swap(space, hero, hero.unflagged(HIT))
    text = f"{power} rolls {' '.join(map(str, faces))} to save {who}, and saves {len(saved)}."
    log_dice(state, text, LAST_STAND, "saving roll", who, faces, power=power, space=space)
