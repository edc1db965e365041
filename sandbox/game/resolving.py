"""Getting to a battle and assuming its result."""

from sandbox.game.draft import Draft, before_dice
from sandbox.model.errors import IllegalOrder
from sandbox.model.orders import Answer, Army, Assume, Selection
from sandbox.model.units import Stack
from sandbox.rules.combat.assume import muster
from sandbox.rules.combat.schedule import advance_together, outstanding

SAMPLES = 400


def assume_result(
    draft: Draft, space: str, attackers: Army, defenders: Army, percentile: float | None
) -> None:
    _reach_battle(draft, space)
    note = ""
    if percentile is not None:
        attackers, defenders, note = _at_percentile(draft, space, percentile)
    draft.give(Assume(space, attackers, defenders, note), before_dice())


def _reach_battle(draft: Draft, space: str) -> None:
    while True:
        position, question = draft.position, draft.position.pending
        battle = position.battle
        if battle and battle.space == space and battle.kind in ("land", "sea") and battle.attackers_at_start:
            return
        in_hand = battle is not None and battle.space == space
        waiting = [fixture.label for fixture in outstanding(draft.state) if fixture.kind in ("land", "sea")]
        if space not in waiting and not (in_hand and question is None):
            if kinds := [fixture.kind for fixture in outstanding(draft.state) if fixture.space == space]:
                raise IllegalOrder(f"The {kinds[0]} in {space} cannot be assumed. Use load_dice().")
            others = f" There are battles in: {', '.join(waiting)}." if waiting else ""
            raise IllegalOrder(f"No battle is waiting in {space}.{others}")
        if position.phase == "combat" and advance_together(draft.state):
            muster(draft.state, space)  # Only to be refused now, if it must wait.
            return
        if battle and (battle.defenders_at_start or battle.kind == "raid"):
            raise IllegalOrder(
                f"The {'raid on' if battle.kind == 'raid' else 'battle in'} {battle.space} comes first."
            )
        if question and question.kind == "battle":
            if space not in question.limits["options"]:
                raise IllegalOrder(f"{space} must wait for one of: {', '.join(question.limits['options'])}.")
            order = Answer(space)
        elif question and question.form != "orders":
            raise IllegalOrder(f"{question.power} must answer() first: {question.prompt}")
        else:
            order = Answer()
        draft.give(order, lambda moment: any(event.kind == "battle" for event in moment.events))


def _at_percentile(draft: Draft, space: str, percentile: float) -> tuple[Army, Army, str]:
    """The survivors of the ending that stands there by swing, if nobody leaves the battle."""
    from sandbox.odds.on_board import Method, odds_in
    from sandbox.odds.policy import Policy

    odds = odds_in(draft.rules, draft.position, space, policy=Policy(submerge=False), method=Method(SAMPLES))
    ending = odds.ending_at(percentile)
    among = "the exact odds" if odds.exact else f"{SAMPLES} sampled battles"
    return _army(ending.attackers), _army(ending.defenders), f", at percentile {percentile:g} of {among}"


def _army(units: Stack) -> Army:
    return tuple(
        Selection(unit.kind, count, (unit.power, "damaged") if unit.damage else (unit.power,))
        for unit, count in units
    )
