"""Settling a battle by assumption instead of dice."""

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.errors import IllegalOrder
from sandbox.model.orders import Army, Assume
from sandbox.model.units import CASUALTY, Group, Unit
from sandbox.rules.accounts import destroy
from sandbox.rules.combat.casualties import in_order_of_loss
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, amend_battle, commanders, current, force
from sandbox.rules.combat.retreat import ways_out, withdraw
from sandbox.rules.selection import matches, selection_text
from sandbox.rules.wording import force_text

mechanic = Mechanic("assume")


@RuleFunction
def muster(state: State, space: str) -> None:
    """Bring the battle there to hand with every unit that may survive it, where the rules can."""


@RuleFunction
def give_up(state: State) -> None:
    """The attacker retreats, as far as it can."""
    if ways := ways_out(state):
        withdraw(state, ways[0])


@mechanic.order(Assume)
def assume(state: State, order: Assume) -> None:
    muster(state, order.space)
    battle = state.position.battle
    if not battle or battle.space != order.space or battle.kind not in ("land", "sea"):
        raise IllegalOrder(f"No land or sea battle is being fought in {order.space}.")
    state.update(battle.space, lambda unit: unit.unflagged(CASUALTY))
    state.log("assumption", f"The result in {battle.space} is assumed{order.note}.", space=battle.space)
    for side, survivors in ((ATTACKER, order.attackers), (DEFENDER, order.defenders)):
        _leave_only(state, side, survivors)
    amend_battle(state, assumed=True)
    if force(state, ATTACKER) and force(state, DEFENDER):
        give_up(state)
    if battle.kind == "land" and force(state, ATTACKER) and force(state, DEFENDER):
        stuck = force_text(state, force(state, ATTACKER))
        raise IllegalOrder(f"{stuck} cannot retreat from {battle.space}, so one side must be destroyed.")
    state.drop_until("battle.conclude")


def _leave_only(state: State, side: str, survivors: Army) -> None:
    """Keep the units that the side would have lost last."""
    space, groups = current(state).space, force(state, side)
    order = in_order_of_loss(state, groups, commanders(state, side)[0], side)
    rank = {unit: index for index, (unit, _) in enumerate(order)}
    lost: dict[Unit, int] = dict(sorted(groups, key=lambda group: (group[0].damage, -rank[group[0]])))
    hurt: list[Group] = []
    for selection in sorted(survivors, key=lambda each: not each.notes):
        wanted, to_damage = selection.count, "damaged" in selection.notes
        notes = [note for note in selection.notes if note != "damaged"]
        for unit in sorted(lost, key=lambda each: to_damage and not each.damage):
            if unit.kind == selection.kind and matches(state, unit, notes):
                kept = min(wanted, lost[unit])
                lost[unit] -= kept
                wanted -= kept
                hurt += [(unit, kept)] if to_damage and unit.damage + 1 < state.profile(unit).hits else []
        if wanted:
            asked, there = selection_text(state, selection), force_text(state, groups)
            raise IllegalOrder(f"{asked} cannot survive in {space}: the {side} has {there}.")
    for unit, count in hurt:
        state.swap(space, unit, replace(unit, damage=unit.damage + 1), count)
    destroy(state, space, [group for group in lost.items() if group[1]], f"in {space}", "")
