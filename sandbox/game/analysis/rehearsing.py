"""Playing ahead on a line: the rest of this turn, and another power's attack."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from sandbox.game.draft import Draft, before_dice
from sandbox.game.resolving import assume_result
from sandbox.model.errors import IllegalOrder
from sandbox.model.events import Event
from sandbox.model.orders import LoadDice, Selection
from sandbox.model.position import Battle, Position
from sandbox.model.units import Group
from sandbox.rules.combat.forces import ATTACKER, force
from sandbox.rules.combat.schedule import Fixture, advance_together, outstanding
from sandbox.tactics.foresight import awaits_orders

if TYPE_CHECKING:
    from sandbox.tactics.threats import Attack

_MIDDLING = 50
_MISSES = (6,) * 40


def is_in_flux(position: Position) -> bool:
    """Whether units have moved or been bought in this turn."""
    on_board = (unit for stack in position.units.values() for unit, _ in stack)
    return bool(position.purchases or position.battle) or any(unit.flags or unit.mission for unit in on_board)


def _is_over(events: Iterable[Event]) -> bool:
    return any(e.kind == "turn_end" or (e.kind, e.phase) == ("phase", "income") for e in events)


def finish_turn(draft: Draft, results: Mapping[str, list[Group]] | None = None) -> None:
    """Take the defaults up to the income phase. Battles end with these survivors, or else as is middling."""
    turn, assumed = draft.position.turn, set[str]()
    if not is_in_flux(draft.position):
        return
    while not draft.position.result and draft.position.turn == turn:
        if not _assumed(draft, results or {}, assumed) and _went_on_to_the_end(draft):
            return


def _assumed(draft: Draft, results: Mapping[str, list[Group]], assumed: set[str]) -> bool:
    """Whether the rules let the result of one more open battle be assumed. It is added to `assumed`."""
    state, battle = draft.state, draft.position.battle
    fixtures = [Fixture(battle.kind, battle.space)] if battle and battle.defenders_at_start else []
    fixtures += outstanding(state) if state.phase == "combat" and advance_together(state) else []
    for kind, space in fixtures:
        left = tuple(Selection(unit.kind, count, (unit.power,)) for unit, count in results.get(space, ()))
        if kind in ("land", "sea") and space not in assumed:
            with suppress(IllegalOrder):
                assume_result(draft, space, left, (), None if left else _MIDDLING)
                assumed.add(space)
                return True
    return False


def _went_on_to_the_end(draft: Draft) -> bool:
    """Take one default, stopping where a battle opens."""
    pause = before_dice()
    draft.give(None, lambda moment: pause(moment) or _is_over(moment.events))
    return _is_over(draft.at[0].events)


def _win(draft: Draft, attack: Attack) -> None:
    """Finish the turn with this attack won. If fire on the way there takes a toll, it is made to miss."""
    results = {zone: force(attack.state, ATTACKER, Battle(zone, "sea")) for zone in attack.odds.sea_battles}
    results[attack.space] = attack.left_standing
    before = draft.at
    finish_turn(draft, results)
    since = (event for node in draft.at[0].path()[before[0].depth + 1 :] for event in node.events)
    # An assumed loss cites no rule.
    if any(event.kind == "lost" and event.rule and event.power == attack.power for event in since):
        draft.at = before
        draft.give(LoadDice(_MISSES))
        finish_turn(draft, results)
        draft.give(LoadDice(()))


def set_up(draft: Draft, attack: Attack) -> None:
    """Give an attack's orders, after winning the battle that it follows, if any."""
    if first := attack.after:
        set_up(draft, first)
        _win(draft, first)
    elif attack.turn:
        finish_turn(draft)
    if attack.turn:
        draft.give(attack.turn)
        while not awaits_orders(draft.position, attack.power):
            draft.give()
    for order in attack.orders:
        draft.give(order)
