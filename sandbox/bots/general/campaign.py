"""The long view: which enemy to go for, and how good each shore is as a way to it."""

from collections.abc import Iterable, Mapping, Sequence, Set

from sandbox.bots.general.temper import Temper
from sandbox.engine.state import State
from sandbox.formats.notation import notation_of, several
from sandbox.rules.factories import facility_in
from sandbox.rules.victory import city_goals
from sandbox.tactics.distances import FAR, Ways, within

OFF_THEATRE = 6
"""How much farther a prize seems when it is outside the theatre that the temper names."""
SIDESHOW = 5
"""How much farther a landing seems when it is not against the side's main enemy."""


def theatre_of(state: State, temper: Temper) -> frozenset[str]:
    """The territories that the temper names, and those held by the powers that it names."""
    names, found = notation_of(state.rules), set[str]()
    for name in several(temper.theatre or ()):
        if len(powers := names.powers.matches(name)) == 1:
            found.update(space for space, owner in state.position.owner.items() if owner == powers[0])
        else:
            found.add(names.spaces.find(name))
    return frozenset(found)


def main_target(state: State, friends: Set[str], rivals: Set[str]) -> str:
    """The enemy capital nearest to all of this side's. Allies agree on it without a word."""
    rules, owner = state.rules, state.position.owner
    standing = {c: rules.power_of[e] for c, e in rules.capitals.items() if rules.power_of[e] == owner[c]}
    ours = [capital for capital, power in standing.items() if power in friends]

    def remoteness(capital: str) -> float:
        steps = within(state.board, capital, 20)
        island = not state.board.land_neighbours[capital]
        return sum(steps.get(home, FAR) + 2 * island for home in ours)

    return min(
        (capital for capital, power in standing.items() if power in rivals), key=remoteness, default=""
    )


def landing_costs(
    state: State,
    theatres: Iterable[Sequence[str]],
    goals: Mapping[str, float],
    overland: Ways,
    target: str,
) -> dict[str, float]:
    """For each territory, how far troops put there are from a city or a factory that is worth the voyage."""
    costs, spaces, owner = dict[str, float](), state.board.spaces, state.position.owner
    near = within(state.board, target, 3) if target else spaces
    # An enemy that can win in either of two theatres cannot be left alone in one.
    ways_to_lose = sum(goal.side != state.side(state.power) for goal in city_goals(state))
    sideshow = SIDESHOW / max(1, ways_to_lose)

    def distance(prize: str) -> float:
        urgent = goals[prize] < 1.5 and prize not in state.rules.capitals
        return goals[prize] + sideshow * (prize not in near and owner[prize] != owner[target] and not urgent)

    for theatre in theatres:
        prizes = [space for space in theatre if space in goals]
        great = {
            space: distance(space)
            for space in prizes
            if spaces[space].victory_city or facility_in(state, space, "factory")
        }
        # Troops on an island are stranded once they have taken it.
        idle = 1 if great else 5
        small = {space: distance(space) + max(1, idle * (1 - spaces[space].value / 5)) for space in prizes}
        costs |= overland.spread(small | great)
    return costs
