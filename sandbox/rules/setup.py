"""The opening position."""

from sandbox.engine.mechanic import RuleFunction
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.model.position import Frame, Position
from sandbox.model.units import Unit
from sandbox.rules.edits import set_down
from sandbox.rules.movement.transports import is_light


def empty_board(rules: Ruleset, seed: int) -> Position:
    """Owners, money and wars as in the setup, with no units and the first step not yet run."""
    enemies: dict[str, set[str]] = {name: set() for name in rules.owners}
    for these, those in rules.settings.wars:
        for one, other in ((these, those), (those, these)):
            for name in one:
                enemies[name].update(other)
    owner = {name: rules.board.spaces[name].owner for name in rules.board.territories}
    return Position(
        seed=seed,
        owner=owner,
        opening=owner,
        units=dict.fromkeys(rules.board.spaces, ()),
        treasury={name: economy.cash for name, economy in rules.economies.items()},
        techs=dict.fromkeys(rules.owners, frozenset()),
        wars={name: frozenset(others) for name, others in enemies.items()},
        power=rules.powers[0],
        stack=(Frame("game"),),
    )


@RuleFunction
def in_play(state: State, kind: str) -> bool:
    """Whether the chosen options use this kind of unit. If not, it is left out of the setup."""
    return True


def opening_position(rules: Ruleset, seed: int) -> Position:
    state = State(rules, empty_board(rules, seed))
    groups = [
        (row.space, Unit(row.power, row.unit), row.count)
        for row in rules.data.setup
        if in_play(state, row.unit)
    ]
    for space, unit, count in sorted(
        groups, key=lambda g: (rules.domain[g[1].kind] != "sea", is_light(state, g[1]))
    ):
        set_down(state, space, unit, count)
    return state.position
