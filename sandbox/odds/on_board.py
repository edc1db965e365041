"""The odds of a battle in a game."""

from collections.abc import Collection, Iterable
from copy import copy
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.formats.notation import whole_number
from sandbox.model.errors import BadInput
from sandbox.model.position import Battle, Frame, Position
from sandbox.model.units import Group, Stack, size
from sandbox.odds.endings import Spread
from sandbox.odds.hits import NotExact
from sandbox.odds.policy import BEST, TO_THE_END, Policy
from sandbox.odds.rehearsal import Rehearsal
from sandbox.odds.result import Matchup, Odds
from sandbox.odds.sampling import sampled
from sandbox.odds.scratch import Account, Brief, Scratch, plain_units
from sandbox.rules.capture import capture
from sandbox.rules.combat.battle import clear_the_decks
from sandbox.rules.combat.fire_plan import engagement
from sandbox.rules.combat.forces import ATTACKER, DEFENDER
from sandbox.rules.combat.schedule import (
    Fixture,
    advance_together,
    declared,
    outstanding,
    single_out,
    unlisted_attacks,
)
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.relations import enemies_in, is_hostile

RUNS = 1_000
MOST_UNITS = 1_000
_FROM_AFAR = ("strike", "rocket", "atomic")
"""The kinds of attack that no units fight through."""


class Method(NamedTuple):
    runs: int = RUNS
    """How many battles to fight, where they have to be sampled."""
    seed: int = 0
    exact: bool | None = None
    """True refuses to sample, and False samples even what could be solved."""


EXACT_IF_POSSIBLE = Method()


def checked_method(runs: Any, seed: Any, exact: Any) -> Method:
    if exact not in (None, True, False):
        raise BadInput(f"exact is True, False or None, not {exact!r}.")
    return Method(whole_number(runs, "runs", 1, 1_000_000), whole_number(seed, "seed", 0, 2**63), exact)


def _keep_only(state: State, *wanted: tuple[str, str]) -> None:
    """Strike the other battles off the list, so that the variant's own schedule fights just these."""
    if not advance_together(state):
        state.mark_turn("battles", tuple(tuple(each) for each in outstanding(state) if each in wanted))


@lru_cache(maxsize=32)
def for_odds(rules: Ruleset) -> Ruleset:
    """With a step that picks out battles, and without the consequences of a capture."""
    rules = copy(rules)
    rules.steps = rules.steps | {"odds.keep_only": _keep_only}
    rules.functions = rules.functions | {capture: lambda state, space: None}
    return rules


def odds_in(
    rules: Ruleset, position: Position, space: str, kind: str = "", policy: Policy = TO_THE_END,
    method: Method = EXACT_IF_POSSIBLE,
) -> Odds:  # fmt: skip
    """From here on. `kind` is that of a fixture, and a land or sea battle is the first choice."""
    return odds_of(*staged(rules, position, space, kind, policy), method)


def odds_of(start: Scratch, matchup: Matchup, method: Method) -> Odds:
    account = Account(plain_units(matchup.attackers), plain_units(matchup.defenders))
    spread: Spread
    try:
        check_size(matchup, method)
        spread, reason = Rehearsal(start, account).spread, ""
    except NotExact as gave_up:
        reason = str(gave_up)
        if method.exact:
            raise BadInput(f"Exact odds are not available: {reason}.") from None
        if start.brief.policy.retreat_when == BEST:
            raise BadInput(f"The best retreat needs exact odds, and {reason}.") from None
        spread = sampled(start, account, method.runs, method.seed)
    return Odds(start.rules, matchup, spread, method.runs if reason else 0, reason)


def check_size(matchup: Matchup, method: Method) -> None:
    for side, units in ((ATTACKER, matchup.attackers), (DEFENDER, matchup.defenders)):
        if size(units) > MOST_UNITS:
            raise BadInput(f"The {side} has {size(units):,} units, and odds allow {MOST_UNITS:,} a side.")
    if method.exact is False:
        raise NotExact("sampling was asked for")


def staged(
    rules: Ruleset,
    position: Position,
    space: str,
    kind: str,
    policy: Policy,
    along_with: Collection[str] = (),
) -> tuple[Scratch, Matchup]:
    """A scratch state whose stack leads only to the end of this battle, and of those `along_with` it."""
    state = State(for_odds(rules), replace(position.copy(), pending=None, loaded_dice=()))
    in_hand, steps = position.battle, {frame.step for frame in position.stack}
    fixtures = (
        declared(state)
        if steps & {"combat", "combat.begin"} and state.phase == "combat"
        else outstanding(state)
    )
    fixtures += [Fixture(in_hand.kind, in_hand.space)] if in_hand else []
    kind = _chosen([*fixtures, *unlisted_attacks(state)], space, kind)
    begun = (
        each for each in (in_hand, *position.set_aside) if each and (each.kind, each.space) == (kind, space)
    )
    battle = next(begun, Battle(space, kind))
    if battle.retreated:
        raise BadInput(f"The battle in {space} is over: {state.power} has retreated.")
    landings = assaults(state).get(space, {}) if kind == "land" else {}
    wanted = [Fixture(kind, space), *(Fixture("sea", zone) for zone in landings)]
    if kind in ("land", "sea"):
        # Such as an atomic strike, which thins the defenders. Bombing does not.
        wanted += [each for each in fixtures if each.space == space and each.kind not in ("raid", "rocket")]
    elif kind not in _FROM_AFAR:
        wanted.append(Fixture("sea", space))
    wanted += [each for each in fixtures if each.space in along_with and each.kind in ("land", "sea")]
    troops = [group for groups in landings.values() for group in groups]
    matchup = _matchup(state, battle, troops, [zone for zone in landings if Fixture("sea", zone) in fixtures])
    _lead_up_to(state, wanted)
    single_out(state, space, *along_with)
    takeable = kind == "land" and is_hostile(state, space)
    attacker = matchup.attackers[0][0].power if matchup.attackers else state.power
    brief = Brief(space, kind, attacker, tuple(landings), takeable, policy)
    return Scratch(state.rules, state.position, brief), matchup._replace(takeable=takeable)


def _chosen(fixtures: list[Fixture], space: str, kind: str) -> str:
    here = sorted(
        (f.kind for f in fixtures if f.space == space), key=lambda each: each not in ("land", "sea")
    )
    if here and (not kind or kind in here):
        return kind or here[0]
    others = f" There are: {', '.join(fixture.label for fixture in fixtures)}." if fixtures else ""
    what = kind if kind not in ("", "land", "sea") else f"{kind} battle".strip()
    raise BadInput(f"No {what} is declared or under way in {space}.{others}")


def _lead_up_to(state: State, wanted: list[Fixture]) -> None:
    """Cut the stack down to the rest of this phase's fighting, or put the coming combat phase on it."""
    at, keep_only = state.position, Frame("odds.keep_only", tuple(wanted))
    steps = [frame.step for frame in at.stack]
    if state.phase in ("combat_move", "second_strike") or "combat" in steps:
        phase = state.rules.sequences["combat"]
        # A power played in another's turn fights its own battles.
        at.actor = at.actor if state.rules.owners[state.power].played_by else ""
        at.stack, at.phase = (), "combat"
        state.push(*phase[: phase.index("combat.next")], keep_only, "combat.next")
        return
    base = max(
        place
        for place, step in enumerate(steps)
        if step == "combat.next" or step.startswith(("phase:", "turn."))
    )
    if steps[base] != "combat.next":
        at.stack = at.stack[base + 1 :]
        return
    above = at.stack[base + 1 :]
    if at.battle and Fixture(at.battle.kind, at.battle.space) not in wanted and not advance_together(state):
        at.actor = "" if any(frame.step == "act_as" for frame in above) else at.actor
        at.battle, above = None, ()
        state.mark_turn("bombarding", ())
    at.stack = (Frame("combat.next"), keep_only, *above)


def _matchup(state: State, battle: Battle, troops: Iterable[Group], waits_for: Iterable[str]) -> Matchup:
    trial = state.trial()
    trial.position.battle = battle
    if battle.kind == "sea" and not battle.attackers_at_start:
        clear_the_decks(trial)
    fight = engagement(trial)
    attackers: Stack = (*fight.attackers, *troops)
    defenders = tuple(fight.defenders)
    if battle.kind in _FROM_AFAR:
        attackers, defenders = (), () if battle.kind == "rocket" else tuple(enemies_in(state, battle.space))
    guns = tuple(group for group in fight.guns if group not in defenders and not battle.round)
    return Matchup(
        battle.kind,
        battle.space,
        attackers,
        defenders,
        guns if battle.kind == "land" else (),
        sea_battles=tuple(waits_for),
    )
