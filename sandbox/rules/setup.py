"""The opening position."""

from sandbox.engine.mechanic import RuleFunction
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.model.position import Frame, Position
from sandbox.model.units import Unit
from sandbox.model.variant import Placement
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


def placements(state: State) -> list[Placement]:
    """The setup in an order that works: ships before their cargo, and heavy cargo first."""
    rows = [row for row in state.rules.data.setup if in_play(state, row.unit)]
    domain = state.rules.domain
    return sorted(
        rows, key=lambda row: (domain[row.unit] != "sea", is_light(state, Unit(row.power, row.unit)))
    )


def opening_position(rules: Ruleset, seed: int) -> Position:
    state = State(rules, empty_board(rules, seed))
    for row in placements(state):
        set_down(state, row.space, Unit(row.power, row.unit), row.count)
    return state.position
