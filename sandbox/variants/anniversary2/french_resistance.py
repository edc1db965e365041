"""The first Allied capture of France raises a French army, a legion in Africa, and Vichy infantry."""

from collections.abc import Callable

from sandbox.engine.asking import choose
from sandbox.engine.dice import FRESH_DICE
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import ACTED, COMMITTED, DONE, WITHDRAWN, Unit
from sandbox.rules.accounts import log_arrival
from sandbox.rules.capture import control_changed
from sandbox.rules.combat import schedule
from sandbox.rules.relations import enemies_in, is_hostile
from sandbox.variants.anniversary2.names import ALLIES, AXIS, GERMANY, UK
from sandbox.variants.anniversary2.orders import SetResistance

mechanic = Mechanic("anniversary2.french_resistance")
ARMY = mechanic.cite("french.army")
LEGION = mechanic.cite("french.legion")
VICHY = mechanic.cite("french.vichy")

mechanic.append("combat.resistance", "resistance.rise")

MECHANICS = (mechanic,)

FRANCE = "France"
COLONIES = ("French Equatorial Africa", "French West Africa")
_RISEN = "french resistance"


def has_risen(state: State) -> bool:
    return bool(state.marked(_RISEN))


@mechanic.amend(control_changed)
def note_the_liberation(
    base: Callable[..., None], state: State, territory: str, previous: str, key: str
) -> None:
    base(state, territory, previous, key)
    owner = state.position.owner
    if key and territory == FRANCE and state.side(owner[FRANCE]) == ALLIES and not has_risen(state):
        state.mark(_RISEN)
        in_africa = any(owner[space] == UK for space in state.board.tagged("africa"))
        state.mark_turn(
            "resistance", ("resistance.legion", "resistance.vichy") if in_africa else ("resistance.vichy",)
        )


def _muster(state: State, space: str, power: str, count: int, name: str, key: str, flags: int = 0) -> None:
    unit = Unit(power, "infantry", flags=ACTED | DONE | flags, badges=(name.lower(),))
    state.add(space, unit, count)
    log_arrival(state, space, [(unit, count)], f"{power} gains {count} {name} infantry in {space}.", key)


@mechanic.step("resistance.rise")
def raise_the_army(state: State) -> None:
    if sequel := state.turn_marked("resistance"):
        _muster(state, FRANCE, UK, state.rules.settings.thresholds["french_infantry"], "French", ARMY)
        state.push(*sequel)


@mechanic.step("resistance.legion")
def raise_the_legion(state: State) -> None:
    options = sorted(COLONIES, key=lambda space: bool(enemies_in(state, space, UK)))
    space = choose(state, UK, "legion", "Where does the Foreign Legion infantry go?", options, key=LEGION)
    if not is_hostile(state, space, UK):
        _muster(state, space, UK, 1, "Legion", LEGION)
        return
    # It attacks alone, even where British aircraft have yet to fly home.
    state.update(space, lambda unit: unit.flagged(WITHDRAWN) if unit.power == UK else unit)
    _muster(state, space, UK, 1, "Legion", LEGION, COMMITTED)
    state.push(Frame("act_as", (state.position.actor,)))
    state.position.actor = UK
    state.mark_turn(FRESH_DICE, "legion")
    schedule.begin(state, schedule.Fixture("land", space))


@mechanic.step("resistance.vichy")
def raise_vichy(state: State) -> None:
    border = [s for s in state.board.land_neighbours[FRANCE] if state.side(state.position.owner[s]) == AXIS]
    if border:
        count = state.rules.settings.thresholds["vichy_infantry"]
        space = choose(state, GERMANY, "vichy", f"Where do the {count} Vichy infantry go?", border, key=VICHY)
        _muster(state, space, GERMANY, count, "Vichy", VICHY)


@mechanic.order(SetResistance)
def set_risen(state: State, order: SetResistance) -> None:
    state.mark(_RISEN, order.happened)
    state.log("edit", f"Edit: the French Resistance has {'already' if order.happened else 'not yet'} risen.")
