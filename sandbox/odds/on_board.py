"""The odds of a battle in a game."""

from msgspec.structs import replace

from sandbox.engine.ruleset import Ruleset
from sandbox.engine.runner import carry_out
from sandbox.engine.state import State
from sandbox.model.errors import BadInput
from sandbox.model.position import Position
from sandbox.odds.hits import NotExact
from sandbox.odds.rehearsal import stepped, without_dice
from sandbox.odds.result import Odds
from sandbox.odds.solver import solve
from sandbox.rules.combat.schedule import Fixture, begin, outstanding
from sandbox.rules.decrees import standing_orders
from sandbox.rules.movement.combat_move import assaults


def odds_in(rules: Ruleset, position: Position, space: str) -> Odds:
    """From here on, if the attacker presses on and every other question gets its default."""
    if space in rules.board.seas:
        raise NotExact(f"only land battles are solved, and {space} is a sea zone.")
    state, battle = without_dice(rules, position), position.battle
    if not battle or (battle.space, battle.kind) != (space, "land"):
        state = _begun(state, space)
    elif battle.retreated:
        raise BadInput(f"The battle in {space} is over: {state.power} has retreated.")
    carry_out(state, replace(standing_orders(state, state.power), retreat_after=0, retreat_at=0))
    return solve(state)


def _begun(state: State, space: str) -> State:
    if state.phase == "combat_move":
        state.position.phase = "combat"
        state.push("combat")
    while any(frame.step in ("combat", "combat.begin") for frame in state.position.stack):
        state = stepped(state)
    fixtures, battle = outstanding(state), state.position.battle
    if Fixture("land", space) not in fixtures:
        waiting = ", ".join(fixture.space for fixture in fixtures if fixture.kind == "land")
        others = f" There are land battles in: {waiting}." if waiting else ""
        raise BadInput(f"No land battle is declared or under way in {space}.{others}")
    for zone in assaults(state).get(space, ()):
        if Fixture("sea", zone) in fixtures or (battle and battle.space == zone):
            raise NotExact(f"the landing in {space} depends on the sea battle in {zone}.")
    state.position.stack = ()
    state.mark_turn("bombarding", ())
    begin(state, Fixture("land", space))
    return state
