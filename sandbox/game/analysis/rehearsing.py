"""Playing ahead on a line: the rest of this turn, and another power's attack."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sandbox.engine.runner import Moment
from sandbox.game.draft import Draft, before_dice
from sandbox.game.resolving import assume_result
from sandbox.model.errors import IllegalOrder
from sandbox.model.orders import Selection
from sandbox.model.position import Position
from sandbox.tactics.foresight import awaits_orders

if TYPE_CHECKING:
    from sandbox.tactics.threats import Attack

_MIDDLING = 50


def is_in_flux(position: Position) -> bool:
    """Whether units have moved or been bought in this turn."""
    on_board = (unit for stack in position.units.values() for unit, _ in stack)
    return bool(position.purchases or position.battle) or any(unit.flags or unit.mission for unit in on_board)


def _is_over(moment: Moment) -> bool:
    return any(e.kind == "turn_end" or (e.kind, e.phase) == ("phase", "income") for e in moment.events)


def finish_turn(draft: Draft, results: dict[str, dict[str, int]] | None = None) -> None:
    """Take the defaults up to the income phase. Battles end with these survivors, or else as is middling."""
    turn = draft.position.turn
    if not is_in_flux(draft.position):
        return
    while not draft.position.result and draft.position.turn == turn:
        battle, pause = draft.position.battle, before_dice()
        if battle and battle.kind in ("land", "sea") and battle.defenders_at_start:
            left = tuple(Selection(*each) for each in (results or {}).get(battle.space, {}).items())
            try:
                assume_result(draft, battle.space, left, (), None if left else _MIDDLING)
            except IllegalOrder:
                draft.give(None, lambda moment, pause=pause: pause(moment) or _is_over(moment))
        else:
            draft.give(None, lambda moment, pause=pause: pause(moment) or _is_over(moment))
        if _is_over(Moment(draft.position, draft.at[0].events)):
            return


def set_up(draft: Draft, attack: Attack) -> None:
    """Give an attack's orders, after winning the battle that it follows, if any."""
    if first := attack.after:
        set_up(draft, first)
        at_sea = zip(first.odds.sea_battles, first.battles[1:], strict=True)
        results = {zone: odds.attackers for zone, odds in at_sea}
        finish_turn(draft, results | {first.space: first.survivors})
    elif attack.turn:
        finish_turn(draft)
    if attack.turn:
        draft.give(attack.turn)
        while not awaits_orders(draft.position, attack.power):
            draft.give()
    for order in attack.orders:
        draft.give(order)
        # A ship that may be stopped on its way is let through, as the threat supposes.
        while (question := draft.position.pending) and question.form != "orders":
            draft.give()
