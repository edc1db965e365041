"""Getting to a battle and assuming its result."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from sandbox.engine.ruleset import Ruleset
from sandbox.engine.runner import apply
from sandbox.game.draft import Draft, before_dice
from sandbox.model.errors import IllegalOrder
from sandbox.model.orders import Answer, Army, Assume, Selection
from sandbox.model.position import Position
from sandbox.model.questions import Question
from sandbox.rules.combat.assume import muster
from sandbox.rules.combat.schedule import advance_together, outstanding, single_out

SAMPLES = 400


def assume_result(
    draft: Draft, space: str, attackers: Army, defenders: Army, percentile: float | None
) -> None:
    _reach_battle(draft, space)
    note = ""
    if percentile is not None:
        alone = draft.state
        single_out(alone, space)
        endings = [_play_out(draft.rules, alone.position, space, run) for run in range(SAMPLES)]
        ranked = sorted(endings, key=lambda ending: ending[0])
        end = ranked[min(SAMPLES - 1, int(percentile / 100 * SAMPLES))][1]
        attackers, defenders = (_survivors(end[side], end["damaged"]) for side in ("attackers", "defenders"))
        note = f", at percentile {percentile:g} of {SAMPLES} sampled battles"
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


def _play_out(rules: Ruleset, position: Position, space: str, run: int) -> tuple[int, dict[str, Any]]:
    """Fight on with fresh dice. Returns the attacker's gain in unit value, and the closing event's data."""
    position, swing = replace(position, seed=-1 - run, loaded_dice=()), 0
    while True:
        question = position.pending
        for position, events in apply(rules, position, Answer(_standing_fast(question))):  # noqa: B020
            for event in (each for each in events if each.space == space):
                if event.kind == "lost":
                    value = sum(
                        rules.list_price(power, kind) * count for power, kind, count in event.data["units"]
                    )
                    swing += -value if event.power == position.power else value
                if event.kind == "battle_end":
                    return swing, event.data


def _standing_fast(question: Question | None) -> Any:
    """The answer that keeps everybody in the battle; None for the default."""
    if question and question.kind in ("retreat", "defender_retreat"):
        return question.limits["options"][0]
    return {} if question and question.kind == "submerge" else None


def _survivors(rows: list[list[Any]], damaged: list[list[Any]]) -> Army:
    hurt = Counter({(power, kind): count for power, kind, count in damaged})
    army = [Selection(kind, count - hurt[power, kind], (power,)) for power, kind, count in rows]
    army += [Selection(kind, hurt[power, kind], (power, "damaged")) for power, kind, _ in rows]
    return tuple(selection for selection in army if selection.count)
