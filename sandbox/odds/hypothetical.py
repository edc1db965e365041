"""The odds of a battle that nobody has declared, on a real position."""

from collections.abc import Sequence

from msgspec.structs import replace

from sandbox.engine.state import State
from sandbox.model.errors import BadInput
from sandbox.model.position import Battle
from sandbox.model.units import ACTED, Group, Unit, size, stacked
from sandbox.odds.hits import NotExact
from sandbox.odds.lineup import lineup
from sandbox.odds.on_board import EXACT_IF_POSSIBLE, Method, check_size, for_odds, odds_of
from sandbox.odds.opening import opening_starts
from sandbox.odds.policy import TO_THE_END, Policy
from sandbox.odds.procedure import procedure
from sandbox.odds.result import Matchup, Odds
from sandbox.odds.scratch import Brief, Scratch
from sandbox.odds.solver import Solution
from sandbox.rules.combat.amphibious import bombardment_limit
from sandbox.rules.combat.battle import clear_the_decks
from sandbox.rules.combat.fire_plan import Engagement
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, side_of
from sandbox.rules.combat.schedule import Fixture, begin
from sandbox.rules.politics import suppose_war
from sandbox.rules.relations import allied, is_friendly, is_hostile


def odds_if(
    state: State, space: str, power: str, attackers: Sequence[Group], *, by_sea: Sequence[Group] = (),
    bombard: Sequence[Group] = (), defenders: Sequence[Group] | None = None, policy: Policy = TO_THE_END,
    method: Method = EXACT_IF_POSSIBLE,
) -> Odds:  # fmt: skip
    """If `power` attacked with these units, and with `by_sea` landing as well. `state` is not changed.

    `defenders` stand in for all the units there, AA guns included. The attackers have a way to retreat, the
    sea is clear, and `power` is at war with whoever is not its ally.
    """
    state = _cleared(state, space, power, defenders)
    battle = state.position.battle = Battle(space, "sea" if space in state.board.seas else "land")
    if battle.kind == "sea" and any(unit.cargo for unit, _ in state.units(space)):
        clear_the_decks(state)
    if by_sea or bombard:
        _check_landing(state, space, by_sea, bombard)
    there, enemies = state.units(space), state.position.wars[power]
    fighting = tuple([group for group in there if side_of(state, battle, group[0]) == DEFENDER])
    guns = [g for g in there if g[0].power in enemies and "anti_air" in state.profile(g[0]).traits]
    fight = Engagement(battle, [g for g in (*attackers, *by_sea) if g[1]], fighting, guns, bombard)
    matchup = Matchup(
        battle.kind, "", tuple(fight.attackers), fighting, tuple([g for g in guns if g not in fighting]),
        tuple(bombard), battle.kind == "land" and is_hostile(state, space),
    )  # fmt: skip
    try:
        check_size(matchup, method)
        if solution := None if policy.retreats else _solved_outright(state, fight, policy):
            return Odds(state.rules, matchup, solution)
    except NotExact:
        pass
    zones = _set_out(state, space, attackers, by_sea)
    brief = Brief(space, battle.kind, power, zones, matchup.takeable, policy)
    return odds_of(Scratch(for_odds(state.rules), state.position, brief), matchup, method)


def _cleared(state: State, space: str, power: str, defenders: Sequence[Group] | None) -> State:
    """A copy in which `power` is in its combat phase, and has nothing in the space."""
    position = replace(
        state.position.copy(),
        power=power,
        actor="",
        phase="combat",
        turn_marks={},
        pending=None,
        loaded_dice=(),
    )
    there = position.units[space] if defenders is None else defenders
    position.units[space] = there = stacked([group for group in there if group[0].power != power])
    state = State(state.rules, position)
    for owner in {position.owner.get(space, ""), *[unit.power for unit, _ in there]}:
        if owner and not allied(state, power, owner):
            suppose_war(state, power, owner)
    return state


def _solved_outright(state: State, fight: Engagement, policy: Policy) -> Solution | None:
    """Without running any step, where the rules allow that."""
    known = procedure(state, (*fight.attackers, *fight.offshore))
    if not known.plain or [u for u, _ in fight.attackers if side_of(state, fight.battle, u) != ATTACKER]:
        return None
    attackers, defenders = tuple([g[0] for g in fight.attackers]), tuple([g[0] for g in fight.defenders])
    sides = lineup(state, known, attackers, defenders, policy)
    return Solution(state, sides, opening_starts(state, sides, fight), policy)


def _beach(state: State, space: str) -> str:
    if space in state.board.seas or not state.board.sea_neighbours[space]:
        raise BadInput(f"Nothing can land in {space} from the sea.")
    return state.board.sea_neighbours[space][0]


def _check_landing(state: State, space: str, troops: Sequence[Group], ships: Sequence[Group]) -> None:
    zone, landed = _beach(state, space), size(troops)
    for ship, _ in ships:
        if "bombard" not in state.profile(ship).traits:
            raise BadInput(f"The attacker's {state.profile(ship).plural} cannot bombard.")
    if not landed:
        raise BadInput("Ships bombard only to support a landing, which takes at least one land unit.")
    state.position.units[zone] = stacked(ships)
    if size(ships) > (most := bombardment_limit(state, zone, landed)):
        raise BadInput(f"{size(ships)} ships cannot bombard: a landing of {landed} allows {most}.")


def _set_out(
    state: State, space: str, attackers: Sequence[Group], troops: Sequence[Group]
) -> tuple[str, ...]:
    """Put the attackers where their moves would have. Returns the zone that troops land from, if any."""
    board, position = state.board, state.position
    around = (board.sea_neighbours if space in board.seas else board.land_neighbours)[space]
    source = next((each for each in around if each not in board.impassable), "")
    if source in board.seas:
        position.units[source] = ()
    elif source and not is_friendly(state, source):
        position.units[source], position.owner = (), position.owner | {source: state.power}
        position.opening = position.opening | {source: state.power}
    for unit, count in attackers:
        state.add(space, replace(unit, flags=unit.flags | ACTED, came_from=source or space), count)
    position.stack, position.battle = (), None
    begin(state, Fixture("sea" if space in board.seas else "land", space))
    if not troops:
        return ()
    zone, ferry = _beach(state, space), state.rules.having("hold")[0]
    for unit, count in troops:
        cargo = (Unit(unit.power, unit.kind, unit.damage, mission="assault", target=space),)
        state.add(zone, Unit(state.power, ferry, cargo=cargo, flags=ACTED, target=space), count)
    return (zone,)
