"""Opposing units in one territory: the war that this forces, and infantry whose jungle is gone."""

from msgspec.structs import replace

from sandbox.engine.asking import pick
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import ACTED, Unit, size
from sandbox.rules.movement.search import reach
from sandbox.rules.movement.travel import Leg, travel
from sandbox.rules.relations import allied, at_war, enemies_in
from sandbox.rules.selection import first
from sandbox.rules.wording import force_text, rows
from sandbox.variants.coldwar1955.core.diplomacy import go_to_war, has_declared
from sandbox.variants.coldwar1955.core.land import is_jungle
from sandbox.variants.coldwar1955.movement.ground import is_on_foot

mechanic = Mechanic("coldwar1955.shared_land")
FORCED_WAR = mechanic.cite("move.forced_war")
REVEALED = mechanic.cite("jungle.revealed")

_SETTLED = "cleared jungles"

mechanic.insert("combat_move", "forced_wars", before="move.ready")
mechanic.insert("turn", "jungle.reveal", after="phase:second_strike")


def _force_wars(state: State, power: str, territory: str) -> None:
    present = [unit for unit, _ in state.units(territory) if state.rules.domain[unit.kind] != "facility"]
    own = [unit for unit in present if unit.power == power]
    troops = [unit for unit in present if state.rules.domain[unit.kind] == "land"]
    for other in dict.fromkeys(unit.power for unit in troops if own and not allied(state, power, unit.power)):
        parties = (own, [unit for unit in present if unit.power == other])
        hidden = is_jungle(state, territory) and any(all(is_on_foot(state, u) for u in p) for p in parties)
        if hidden or has_declared(state, power, other):
            continue
        text = f"{power} and {other} both have units in {territory}, which means war."
        state.log("forced_war", text, FORCED_WAR, power=power, space=territory)
        if not at_war(state, power, other):
            go_to_war(state, other, power, provoked=True, declared=False)
        go_to_war(state, power, other, provoked=True, declared=False)


@mechanic.step("forced_wars")
def start_forced_wars(state: State) -> None:
    for territory in state.board.territories:
        if len(stack := state.units(territory)) > 1 and stack[0][0].power != stack[-1][0].power:
            _force_wars(state, state.power, territory)


@mechanic.step("jungle.reveal")
def find_exposed_infantry(state: State) -> None:
    """The mover has just had its choices in the combat move. Minors make no moves in the second strike."""
    settled = state.marked(_SETTLED, ())
    if cleared := [s for s in state.board.tagged("jungle") if s not in settled and not is_jungle(state, s)]:
        state.mark(_SETTLED, (*settled, *cleared))
        others = [power for power in state.rules.powers if power != state.mover]
        state.push(*(Frame("jungle.exposed", (power, space)) for space in cleared for power in others))


@mechanic.step("jungle.exposed")
def fight_here_or_elsewhere(state: State, power: str, territory: str) -> None:
    exposed = [g for g in state.units(territory) if g[0].power == power and is_on_foot(state, g[0])]
    exposed = [group for group in exposed if not group[0].flags and not group[0].came_from]
    if not exposed:
        return
    _force_wars(state, power, territory)
    if not any(state.rules.domain[u.kind] != "facility" for u, _ in enemies_in(state, territory, power)):
        return
    with state.acting(power, "combat_move"):
        routes = reach(state, exposed[0][0], territory)
    count = size(exposed)
    shares = pick(
        state,
        power,
        "exposed",
        f"The jungle in {territory} is gone. Where do the {force_text(state, exposed)} there fight?",
        [{"label": space, "max": count} for space in (territory, *routes)],
        key=REVEALED,
        least=count,
        most=count,
        default={territory: count},
        space=territory,
    )
    for space, wanted in shares.items():
        waiting = [g for g in state.units(territory) if g[0] in dict(exposed)]
        for unit, number in first(waiting, wanted):
            if space == territory:
                _stand_and_fight(state, unit, number, territory)
            else:
                with state.acting(power, "combat_move"):
                    travel(state, [Leg(unit, number, routes[space])])
    if power not in state.turn_marked("responders", ()):
        state.extend_turn_mark("responders", power)


def _stand_and_fight(state: State, unit: Unit, count: int, territory: str) -> None:
    state.swap(territory, unit, replace(unit, flags=ACTED, came_from=territory), count)
    groups = [(unit, count)]
    text = f"{unit.power} will fight in {territory} with {force_text(state, groups)}."
    state.log("command", text, REVEALED, power=unit.power, space=territory, units=rows(groups))
