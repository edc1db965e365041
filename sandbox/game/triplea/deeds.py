"""Replaying what a summary tells outside its moves and battles."""

from functools import singledispatch

from msgspec.structs import replace

from sandbox.engine.runner import carry_out
from sandbox.engine.state import State
from sandbox.formats.triplea import turns as told
from sandbox.game.triplea.following import Follower
from sandbox.game.triplea.report import Remark
from sandbox.model.edits import SetOwner, SetWar
from sandbox.model.errors import IllegalEdit, IllegalOrder
from sandbox.model.orders import Buy, DeclareWar, Place, Repair, Upgrade, army_from
from sandbox.model.position import Purchase
from sandbox.model.units import DONE, Group, Unit
from sandbox.rules.accounts import credit, log_arrival
from sandbox.rules.capture import capture
from sandbox.rules.edits import most_damage, set_down
from sandbox.rules.industry import MAJOR, resize
from sandbox.rules.relations import allied, at_war, economy_of, is_hostile
from sandbox.rules.wording import army_text, counted, listed


def _pay(state: State, economy: str, cost: int, reason: str, what: str, **data: object) -> None:
    """As much of it as the treasury holds."""
    paid = min(cost, state.position.treasury[economy])
    credit(state, economy, -paid, reason, f"{economy} pays {counted(paid, 'IPC')} for {what}.", "", **data)


@singledispatch
def play(deed: told.Deed, follower: Follower) -> None:
    """Deeds with no handler only answer questions, and need nothing if none was asked."""


@play.register
def _ruled(deed: told.Ruled, follower: Follower) -> None:
    follower.give(deed.ruling)


@play.register
def _bought(deed: told.Bought, follower: Follower) -> None:
    def decree(state: State) -> None:
        power = state.rules.power_of[deed.economy]
        if power != state.power:
            raise IllegalEdit("Only the mover buys.")
        new = [
            Purchase(deed.economy, k, state.profile(Unit(power, k)).cost, n) for k, n in deed.units.items()
        ]
        units = [[power, kind, count] for kind, count in deed.units.items()]
        cost = sum(each.price * each.count for each in new)
        _pay(state, deed.economy, cost, "purchase", army_text(state.rules, deed.units), units=units)
        state.position.purchases += tuple(new)

    follower.give_or_force(deed.line, Buy(army_from(deed.units), deed.economy), decree)


@play.register
def _paid(deed: told.Paid, follower: Follower) -> None:
    state = follower.state
    if deed.amount < 0:
        credit(
            state, deed.economy, -deed.amount, "bid", f"{deed.economy} banks {-deed.amount} of its bid.", ""
        )
    else:
        if deed.amount > (cash := state.position.treasury[deed.economy]):
            follower.flag(state, Remark.on(deed.line, f"{deed.economy} has only {counted(cash, 'IPC')}."))
        _pay(state, deed.economy, deed.amount, "research", "research")
    follower.commit(state)


@play.register
def _repaired(deed: told.Repaired, follower: Follower) -> None:
    state = follower.state
    damage = {
        space: unit.damage
        for space in ([deed.space] if deed.space else state.board.territories)
        for unit, _ in state.own_units(space)
        if unit.kind == deed.kind and unit.damage >= max(deed.amount, 1)
        if deed.space or economy_of(state, deed.power, space) == deed.economy
    }
    exact = [space for space in damage if damage[space] == deed.amount] or list(damage)
    name = state.rules.unit_types[deed.kind].name
    if len(exact) != 1:
        doubt = f"It could be in {listed(exact, 'or')}, and the first is taken" if exact else "There is none"
        follower.flag(state, Remark.on(deed.line, f"That needs a {name} with {deed.amount} damage. {doubt}."))
        if not exact:
            _pay(state, deed.economy, deed.amount, "repair", "repairs")
        follower.commit(state)

    def decree(state: State) -> None:
        _pay(state, deed.economy, deed.amount, "repair", "repairs")
        _set_damage(state, exact[0], deed.power, [(deed.kind, damage[exact[0]] - deed.amount)])

    if exact:
        follower.give_or_force(deed.line, Repair(exact[0], deed.kind, deed.amount), decree)


@play.register
def _upgraded(deed: told.Upgraded, follower: Follower) -> None:
    def decree(state: State) -> None:
        if Upgrade not in state.rules.orders or state.position.owner.get(deed.space) != deed.power:
            raise IllegalEdit("There is nothing to upgrade.")
        cost = state.rules.settings.thresholds["upgrade_cost"]
        _pay(state, economy_of(state, deed.power, deed.space), cost, "purchase", "an upgrade")
        resize(state, deed.space, MAJOR, "")

    follower.give_or_force(deed.line, Upgrade(deed.space), decree)


@play.register
def _placed(deed: told.Placed, follower: Follower) -> None:
    def decree(state: State) -> None:
        units = army_text(state.rules, deed.units)
        if deed.space in state.board.impassable:  # TripleA's way to take units out of play
            state.log("note", f"{units} cannot be in {deed.space}, and stay off the board.")
        else:
            groups = [(Unit(deed.power, kind, flags=DONE), count) for kind, count in deed.units.items()]
            for unit, count in sorted(groups, key=lambda group: state.rules.domain[group[0].kind] != "sea"):
                set_down(state, deed.space, unit, count)
            text = f"{deed.power} places {units} in {deed.space}, against the rules."
            log_arrival(state, deed.space, groups, text, "")
        owed, waiting = deed.units.copy(), []
        for purchase in state.position.purchases:
            used = min(purchase.count, owed[purchase.kind])
            owed[purchase.kind] -= used
            waiting.append(replace(purchase, count=purchase.count - used))
        state.position.purchases = tuple(purchase for purchase in waiting if purchase.count)

    follower.give_or_force(deed.line, Place(army_from(deed.units), deed.space), decree)


@play.register
def _went_to_war(deed: told.WentToWar, follower: Follower) -> None:
    state = follower.state
    if at_war(state, deed.one, deed.other):
        return
    edit = SetWar(deed.one, deed.other, True)
    if state.power in (deed.one, deed.other):
        target = deed.other if state.power == deed.one else deed.one
        follower.give_or_force(deed.line, DeclareWar((target,)), lambda state: carry_out(state, edit))
    else:
        reason = IllegalOrder(f"Nothing in these rules puts {deed.one} and {deed.other} at war now.")
        follower.force(deed.line, reason, lambda state: carry_out(state, edit))


@play.register
def _took(deed: told.Took, follower: Follower) -> None:
    state = follower.state
    holder = state.position.owner[deed.space]
    if holder in state.rules.powers and allied(state, deed.power, holder):
        return

    def decree(state: State) -> None:
        if is_hostile(state, deed.space) and holder in state.rules.powers:
            capture(state, deed.space)
        else:
            carry_out(state, SetOwner(deed.space, deed.power))

    follower.force(deed.line, IllegalOrder(f"By these rules, {holder} would keep {deed.space}."), decree)


@play.register
def _counted(deed: told.Counted, follower: Follower) -> None:
    state = follower.state
    if change := deed.cash - (ours := state.position.treasury[deed.economy]):
        reason = f"This game would leave {deed.economy} with {counted(ours, 'IPC')}, not {deed.cash}."
        follower.flag(state, Remark.on(deed.line, reason))
        credit(
            state, deed.economy, change, "edit", f"{deed.economy}: {change:+} IPCs, as in the summary.", ""
        )
        follower.commit(state)


@play.register
def _damaged(deed: told.Damaged, follower: Follower) -> None:
    state, kinds = follower.state, {kind for kind, _ in deed.amounts}
    spaces = [
        space
        for space in ([deed.space] if deed.space else state.board.spaces)
        if kinds <= {unit.kind for unit, _ in state.units(space) if unit.power == deed.owner}
    ]
    if len(spaces) == 1:
        _set_damage(state, spaces[0], deed.owner, deed.amounts)
    else:
        reason = "It is not clear which units these are, so their damage is left as it was."
        follower.flag(state, Remark.on(deed.line, reason))
    follower.commit(state)


def _set_damage(state: State, space: str, power: str, amounts: list[tuple[str, int]]) -> None:
    """Each amount goes to another unit, for choice to one whose damage it changes."""
    units = [unit for unit, count in state.units(space) if unit.power == power for _ in range(count)]
    changed: list[Group] = []
    for kind, amount in amounts:
        if alike := sorted((unit for unit in units if unit.kind == kind), key=lambda u: u.damage == amount):
            units.remove(alike[0])
            changed.append((alike[0], min(amount, most_damage(state, alike[0], space))))
    for unit, amount in changed:
        state.swap(space, unit, replace(unit, damage=amount))
    state.log("edit", f"Edit: the damage of {counted(len(changed), 'unit')} in {space} is set.", space=space)
