"""The odds of a battle between two armies that stand on no board."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from sandbox.catalog import ruleset
from sandbox.engine.runner import carry_out
from sandbox.engine.state import State
from sandbox.formats.notation import ArmyLike, Notation, whole_number
from sandbox.model.errors import BadInput
from sandbox.model.orders import StandingOrders
from sandbox.model.position import Battle, Frame
from sandbox.model.units import Stack, Unit, census, size, stacked
from sandbox.odds.hits import NotExact
from sandbox.odds.rehearsal import without_dice
from sandbox.odds.result import Odds
from sandbox.odds.solver import solve
from sandbox.rules.combat.amphibious import bombardment_limit
from sandbox.rules.combat.fire_plan import why_powers_matter
from sandbox.rules.setup import empty_board

Listed = str | Sequence[str] | None


def battle_odds(
    attacker: ArmyLike,
    defender: ArmyLike,
    variant: str | Path = "lhtr",
    attacker_losses: Listed = None,
    defender_losses: Listed = None,
    bombard: ArmyLike | None = None,
    *,
    keep_land_unit: bool = False,
    retreat_after: int | None = None,
    attacker_technologies: Listed = None,
    defender_technologies: Listed = None,
    options: Mapping[str, Any] | None = None,
    overrides: Mapping[str, Any] | None = None,
) -> Odds:
    """The exact odds of a land battle: `battle_odds("4 inf, 2 tanks", "5 inf")`.

    The `losses` list the units to lose first; the rest go cheapest first. `bombard` names the ships that
    support a landing. `options` and `overrides` are those of `new_game`.
    """
    rules = ruleset(variant, options, overrides)
    names, state = Notation(rules.data), without_dice(rules, empty_board(rules, 0))
    if reason := why_powers_matter(state):
        raise NotExact(f"{reason} Set the battle up in a game, and use game.odds.")
    space, mover, holder = _battlefield(state)
    for power, losses, technologies, argument in (
        (mover, attacker_losses, attacker_technologies, "attacker"),
        (holder, defender_losses, defender_technologies, "defender"),
    ):
        known = frozenset(map(names.technologies.find, _items(technologies, f"{argument}_technologies")))
        state.position.techs = state.position.techs | {power: known}
        kinds = tuple(map(names.kind, _items(losses, f"{argument}_losses")))
        carry_out(state, StandingOrders(power, kinds, bool(keep_land_unit)))
    attackers, defenders = _units(names, attacker, mover), _units(names, defender, holder, may_be_empty=True)
    _check_armies(state, attackers, defenders)
    state.position.units[space] = stacked((*attackers, *defenders))
    if ships := _units(names, "" if bombard is None else bombard, mover, may_be_empty=True):
        _bombard(state, ships, attackers)
        if retreat_after is not None:
            raise NotExact(
                "troops that land from the sea cannot retreat. Leave out retreat_after or bombard."
            )
    state.position.battle, state.position.stack = Battle(space, "land"), (Frame("battle.land"),)
    return solve(
        state, None if retreat_after is None else whole_number(retreat_after, "retreat_after", 1, 100)
    )


def _battlefield(state: State) -> tuple[str, str, str]:
    """Any territory, the mover, and an enemy of the mover to hold it."""
    position, board = state.position, state.board
    position.power, holder = next(
        (
            (power, enemy)
            for power in state.rules.powers
            for enemy in state.rules.powers
            if enemy in position.wars[power]
        ),
        (state.rules.powers[0], state.rules.powers[-1]),
    )
    position.wars = position.wars | {position.power: frozenset({holder}), holder: frozenset({position.power})}
    space = next(name for name in board.territories if name not in board.impassable)
    position.owner = position.opening = position.owner | {space: holder}
    position.phase = "combat"
    return space, position.power, holder


def _items(given: Listed, argument: str) -> Sequence[str]:
    if isinstance(given, str):
        return [item for item in given.split(",") if item.strip()]
    if given is not None and not isinstance(given, Sequence):
        raise BadInput(f"{argument} is a list of names, not {given!r}.")
    return given or ()


def _units(names: Notation, army: ArmyLike, power: str, *, may_be_empty: bool = False) -> Stack:
    selections = names.army(army, may_be_empty=may_be_empty)
    if notes := [note for selection in selections for note in selection.notes]:
        raise BadInput(f"battle_odds takes plain units, without notes such as [{notes[0]}].")
    return stacked((Unit(power, selection.kind), selection.count) for selection in selections)


def _check_armies(state: State, attackers: Stack, defenders: Stack) -> None:
    for unit, _ in (*attackers, *defenders):
        profile = state.profile(unit)
        if profile.domain == "sea":
            raise NotExact(
                f"only land battles are solved, and {profile.plural} fight at sea. "
                "Ships that support a landing go in bombard=."
            )
        passive = profile.domain == "facility" or profile.traits.keys() & {"equipment", "anti_air"}
        if unit.power == state.power and passive and not profile.attack:
            raise BadInput(f"The attacker has {profile.plural}, which cannot attack.")


def _bombard(state: State, ships: Stack, attackers: Stack) -> None:
    for ship, _ in ships:
        if "bombard" not in state.profile(ship).traits:
            raise BadInput(f"The attacker's {state.profile(ship).plural} cannot bombard.")
    landed = size(group for group in attackers if state.rules.domain[group[0].kind] == "land")
    if not landed or not state.board.seas:
        raise BadInput("Ships bombard only to support a landing, which takes at least one land unit.")
    zone = min(state.board.seas)
    state.position.units[zone] = ships
    if size(ships) > (most := bombardment_limit(state, zone, landed)):
        raise BadInput(f"{size(ships)} ships cannot bombard: a landing of {landed} allows {most}.")
    state.mark_turn("bombarding", tuple(census(ships).items()))
