"""Defending aircraft whose carrier or airfield is gone when the battles are over."""

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import Group, Unit, size
from sandbox.rules.accounts import destroy, log_route
from sandbox.rules.movement import decks
from sandbox.rules.movement.routes import entry_ban, runway_ban
from sandbox.rules.relations import is_friendly
from sandbox.rules.selection import pick_units
from sandbox.rules.wording import some

mechanic = Mechanic("stranded")
STRANDED = mechanic.cite("carrier.stranded_defenders")
WHICH = mechanic.cite("ruling.stranded_landing")


@RuleFunction
def must_land_now(state: State, plane: Unit) -> bool:
    """Whether it is time for this aircraft to find a place, if it has none."""
    return not state.commands(plane)


@RuleFunction
def stranded_in(state: State, space: str) -> list[Group]:
    planes = [g for g in decks.loose_aircraft(state, space) if must_land_now(state, g[0])]
    if space in state.board.seas:
        return planes
    return [g for g in planes if g[0].mission and not is_friendly(state, space, g[0].power)]


@RuleFunction
def stranded_range(state: State, plane: Unit) -> int:
    return 1


def _within_range(state: State, plane: Unit, space: str) -> list[str]:
    """Nearest first, and land before sea."""
    board, found = state.board, [space]
    for _ in range(stranded_range(state, plane)):
        for here in list(found):
            around = (*board.land_neighbours[here], *board.sea_neighbours[here])
            found += [s for s in around if s not in found and not entry_ban(state, plane, here, s)]
    return found[1:] if entry_ban(state, plane, space, space) else found


@RuleFunction
def refuges(state: State, plane: Unit, space: str) -> dict[str, int]:
    """Where it can go, and how many aircraft each place takes."""
    found = {}
    for there in _within_range(state, plane, space):
        if there in state.board.seas:
            found[there] = decks.room_for(state, there, plane, decks.hosts_of(state, plane.power, there))
        elif is_friendly(state, there, plane.power) and not runway_ban(state, plane, there):
            found[there] = size(state.units(space))
    return {there: room for there, room in found.items() if room}


@mechanic.step("stranded")
def find_stranded(state: State) -> None:
    spaces = [space for space, stack in state.position.units.items() if stack and stranded_in(state, space)]
    state.push(*(Frame("stranded.land", (space,)) for space in spaces))


@mechanic.step("stranded.land")
def land_one(state: State, space: str) -> None:
    planes = stranded_in(state, space)
    if hopeless := [group for group in planes if not refuges(state, group[0], space)]:
        destroy(state, space, hopeless, f"in {space}, with nowhere to land", STRANDED)
    elif planes:
        plane = planes[0][0]
        if sum(refuges(state, plane, space).values()) < size(planes):
            prompt = f"Not every aircraft stranded in {space} can land. Which lands next?"
            dearest_first = sorted(planes, key=lambda group: -state.profile(group[0]).cost)
            [(plane, _)] = pick_units(
                state,
                plane.power,
                "stranded_order",
                prompt,
                dearest_first,
                key=WHICH,
                space=space,
                default=1,
                least=1,
                most=1,
            )
        prompt = f"Where does {some(state, plane)} stranded in {space} land?"
        options = list(refuges(state, plane, space))
        there = choose(state, plane.power, "stranded", prompt, options, key=STRANDED, space=space)
        state.remove(space, plane)
        if there in state.board.seas:
            decks.put_aboard(state, there, plane.rested(), 1, decks.hosts_of(state, plane.power, there))
        else:
            state.add(there, plane.rested())
        text = f"{plane.power} lands {some(state, plane)} from {space} in {there}."
        log_route(state, [(plane, 1)], [space, there], text, STRANDED, "stranded", plane.power)
    if planes:
        state.push(Frame("stranded.land", (space,)))
