"""The odds of a battle in a game."""

from collections.abc import Iterable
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
from sandbox.rules.combat.schedule import Fixture, begin, declared, outstanding, single_out, under_fire
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.relations import enemies_in, is_hostile

RUNS = 1_000
MOST_UNITS = 1_000
STRIKE = "strike"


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


def _fight_if_declared(state: State, kind: str, space: str) -> None:
    if Fixture(kind, space) in outstanding(state):
        begin(state, Fixture(kind, space))


@lru_cache(maxsize=32)
def for_odds(rules: Ruleset) -> Ruleset:
    """With a step that fights one battle, and without the consequences of a capture."""
    rules = copy(rules)
    rules.steps = rules.steps | {"odds.fight": _fight_if_declared}
    rules.functions = rules.functions | {capture: lambda state, space: None}
    return rules


def odds_in(
    rules: Ruleset, position: Position, space: str, kind: str = "", policy: Policy = TO_THE_END,
    method: Method = EXACT_IF_POSSIBLE,
) -> Odds:  # fmt: skip
    """From here on. `kind` is that of a fixture, or "strike"; a land or sea battle is the first choice."""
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
    rules: Ruleset, position: Position, space: str, kind: str, policy: Policy
) -> tuple[Scratch, Matchup]:
    """A scratch state whose stack holds only what leads to the end of this battle."""
    state = State(for_odds(rules), replace(position.copy(), pending=None, loaded_dice=()))
    at, battle = state.position, position.battle
    in_hand = battle is not None and battle.space == space and kind in ("", battle.kind)
    if battle and in_hand:
        if battle.retreated:
            raise BadInput(f"The battle in {space} is over: {state.power} has retreated.")
        kind, waits_for = battle.kind, []
    else:
        fixtures = outstanding(state)
        if not fixtures and any(frame.step in ("combat", "combat.begin") for frame in at.stack):
            fixtures = declared(state)
        kind = _chosen(state, fixtures, space, kind)
    landings = assaults(state).get(space, {}) if kind == "land" else {}
    if in_hand:
        at.stack = _battle_in_hand(at)
    else:
        waits_for = [zone for zone in landings if Fixture("sea", zone) in fixtures]
        fights = [Frame("odds.fight", ("sea", zone)) for zone in landings] + [
            Frame("odds.fight", (kind, space))
        ]
        if battle and battle.space in landings:
            at.stack, waits_for = (*reversed(fights), *_battle_in_hand(at)), [battle.space, *waits_for]
        else:
            at.stack, at.battle, at.actor = (*reversed(fights), *_before_battles(state)), None, ""
            at.phase = "combat"
            if state.turn_marked("bombarding"):
                state.mark_turn("bombarding", ())
    single_out(state, space)
    troops = [group for groups in landings.values() for group in groups]
    matchup = _matchup(state, battle if battle and in_hand else Battle(space, kind), troops, waits_for)
    takeable = kind == "land" and is_hostile(state, space)
    attacker = matchup.attackers[0][0].power if matchup.attackers else state.power
    brief = Brief(space, kind, attacker, tuple(landings), takeable, policy)
    return Scratch(state.rules, at, brief), matchup._replace(takeable=takeable)


def _chosen(state: State, fixtures: list[Fixture], space: str, kind: str) -> str:
    here = sorted(
        (f.kind for f in fixtures if f.space == space), key=lambda each: each not in ("land", "sea")
    )
    here += [STRIKE] * (space in under_fire(state))
    if here and (not kind or kind in here):
        return kind or here[0]
    labels = [fixture.label for fixture in fixtures] + [f"{each} ({STRIKE})" for each in under_fire(state)]
    others = f" There are: {', '.join(labels)}." if labels else ""
    what = kind if kind not in ("", "land", "sea") else f"{kind} battle".strip()
    raise BadInput(f"No {what} is declared or under way in {space}.{others}")


def _battle_in_hand(position: Position) -> tuple[Frame, ...]:
    steps = [frame.step for frame in position.stack]
    below = max((at for at, step in enumerate(steps) if step == "combat.next"), default=-1)
    return position.stack[below + 1 :]


def _before_battles(state: State) -> tuple[Frame, ...]:
    """What the combat phase has yet to do before it fights its first battle."""
    stack, steps = state.position.stack, state.rules.sequences["combat"]
    if state.phase != "combat" or any(frame.step == "combat" for frame in stack):
        return tuple(Frame(step) for step in reversed(steps[: steps.index("combat.next")]))
    return _battle_in_hand(state.position) if any(frame.step == "combat.begin" for frame in stack) else ()


def _matchup(state: State, battle: Battle, troops: Iterable[Group], waits_for: Iterable[str]) -> Matchup:
    trial = state.trial()
    trial.position.battle = battle
    if battle.kind == "sea" and not battle.attackers_at_start:
        clear_the_decks(trial)
    fight = engagement(trial)
    attackers: Stack = (*fight.attackers, *troops)
    defenders = tuple(fight.defenders)
    if battle.kind not in ("land", "sea", "raid"):
        attackers, defenders = (), tuple(enemies_in(state, battle.space)) if battle.kind == STRIKE else ()
    guns = tuple(group for group in fight.guns if group not in defenders and not battle.round)
    return Matchup(
        battle.kind,
        battle.space,
        attackers,
        defenders,
        guns if battle.kind == "land" else (),
        sea_battles=tuple(waits_for),
    )
