"""A territory that the enemy surrounds loses units every turn, and produces nothing."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.errors import IllegalEdit
from sandbox.model.position import Frame, Purchase
from sandbox.model.units import Group, Unit, census, size
from sandbox.rules import mobilize
from sandbox.rules.accounts import credit, destroy
from sandbox.rules.capture import control_changed, goes_with_the_land
from sandbox.rules.combat.casualties import in_order_of_loss
from sandbox.rules.combat.forces import DEFENDER
from sandbox.rules.edits import check_between_battles
from sandbox.rules.factories import factories, schedule
from sandbox.rules.movement.fleets import is_surface_warship
from sandbox.rules.relations import allied, enemies_in, is_hostile
from sandbox.rules.selection import pick_units
from sandbox.rules.wording import army_text, counted, listed
from sandbox.variants.anniversary2.names import is_island
from sandbox.variants.anniversary2.neutrals.standing import stance
from sandbox.variants.anniversary2.orders import SetSiege

mechanic = Mechanic("anniversary2.sieges")
DICE = mechanic.cite("siege.dice")
RESET = mechanic.cite("siege.reset")
NO_PRODUCTION = mechanic.cite("siege.no_production")
REFUND = mechanic.cite("siege.refund")

mechanic.append("combat.sieges", "sieges.test")
mechanic.append("mobilize", "sieges.refund")

MECHANICS = (mechanic,)

_HITS_ON = 3


def _fights(state: State, unit: Unit) -> bool:
    profile = state.profile(unit)
    return bool(profile.attack or profile.defense) and not goes_with_the_land(state, unit)


def _manned(state: State, space: str, power: str) -> bool:
    """Whether an enemy power has units there that can hold a part of the ring."""
    holds = is_surface_warship if space in state.board.seas else _fights
    return any(u.power in state.rules.powers and holds(state, u) for u, _ in enemies_in(state, space, power))


def _closed(state: State, space: str, power: str) -> bool:
    if space in state.board.seas:
        return _manned(state, space, power)
    if space in state.board.impassable:
        return True
    if state.position.owner[space] not in state.rules.powers:
        return not state.option("neutrals") or stance(state, space, power) == "belligerent"
    return is_hostile(state, space, power) and (
        state.option("siege_by_control") or _manned(state, space, power)
    )


def is_besieged(state: State, territory: str) -> bool:
    power, around = state.position.owner.get(territory), state.board.neighbours[territory]
    return (
        bool(state.option("sieges"))
        and power is not None
        and power in state.rules.powers
        and not state.turn_marked("sieges imagined away")
        and not is_island(state, territory)
        and all(_closed(state, space, power) for space in around)
        and any(_manned(state, space, power) for space in around)
    )


def turns_besieged(state: State) -> dict[str, int]:
    """How many of its holder's turns in a row have found each territory besieged."""
    return dict(state.marked("sieges", ()))


def _count(state: State, territory: str, turns: int) -> None:
    state.mark(
        "sieges", tuple(each for each in (turns_besieged(state) | {territory: turns}).items() if each[1])
    )


@mechanic.amend(control_changed)
def a_new_holder_starts_afresh(
    base: Callable[..., None], state: State, territory: str, previous: str, key: str
) -> None:
    base(state, territory, previous, key)
    if territory in turns_besieged(state):
        _count(state, territory, 0)


@mechanic.step("sieges.test")
def test_the_rings(state: State) -> None:
    turns, frames = turns_besieged(state), []
    for territory in (space for space, owner in state.position.owner.items() if owner == state.power):
        if is_besieged(state, territory):
            _count(state, territory, turns.get(territory, 0) + 1)
            frames.append(Frame("sieges.roll", (territory,)))
        elif territory in turns:
            _count(state, territory, 0)
            state.log("siege", f"The siege of {territory} is broken.", RESET, space=territory)
    state.push(*frames)


def _starving(state: State, territory: str) -> list[Group]:
    """Advanced infantry, which is every special unit that counts as infantry, lives off the land."""
    return [
        (unit, count)
        for unit, count in state.units(territory)
        if allied(state, state.power, unit.power)
        and _fights(state, unit)
        and state.profile(unit).parent != "infantry"
    ]


@mechanic.step("sieges.roll")
def roll_for_losses(state: State, territory: str) -> None:
    turns = turns_besieged(state)[territory]
    state.log("siege", f"{territory} is besieged, for turn {turns} in a row.", DICE, space=territory)
    if not _starving(state, territory):
        return
    prompt = f"Roll {counted(turns, 'die', 'dice')} for the siege of {territory}."
    faces = roll(state, turns, "siege", prompt, space=territory)
    losses = sum(faces) if state.option("siege_dice") == "pips" else sum(face <= _HITS_ON for face in faces)
    text = (
        f"{state.power} rolls {' '.join(map(str, faces))} for the siege: {counted(losses, 'loss', 'losses')}."
    )
    log_dice(state, text, DICE, "siege", "siege", faces, space=territory)
    state.push(Frame("sieges.lose", (territory, losses)))


@mechanic.step("sieges.lose")
def take_losses(state: State, territory: str, losses: int) -> None:
    groups = in_order_of_loss(state, _starving(state, territory), state.power, DEFENDER)
    number = min(losses, size(groups))
    prompt = f"Lose {counted(number, 'unit')} to the siege of {territory}."
    lost = pick_units(
        state,
        state.power,
        "siege_losses",
        prompt,
        groups,
        key=DICE,
        space=territory,
        default=number,
        least=number,
        most=number,
    )
    destroy(state, territory, lost, f"to the siege of {territory}", DICE)


@mechanic.amend(factories)
def none_under_siege(base: Callable[..., dict[str, int]], state: State) -> dict[str, int]:
    return {site: room for site, room in base(state).items() if not is_besieged(state, site)}


@mechanic.amend(mobilize.no_builder)
def because_of_a_siege(base: Callable[..., Refusal], state: State, economy: str, space: str) -> Refusal:
    sites = state.board.land_neighbours[space] if space in state.board.seas else (space,)
    if besieged := [
        site for site in factories(_relieved(state)) if site in sites and is_besieged(state, site)
    ]:
        return Refusal(NO_PRODUCTION, f"{listed(besieged)} is besieged, and produces nothing.")
    return base(state, economy, space)


def _relieved(state: State) -> State:
    trial = state.trial()
    trial.mark_turn("sieges imagined away")
    return trial


def _blocked(state: State, purchases: Sequence[Purchase]) -> int:
    """How many of these units could have been placed but for a siege."""

    def unplaced(as_if: State) -> int:
        return schedule(as_if, [mobilize.demand_of(as_if, purchase) for purchase in purchases]).unserved

    return unplaced(state) - unplaced(_relieved(state))


@mechanic.step("sieges.refund")
def refund(state: State) -> None:
    stuck = [purchase for purchase in mobilize.needing_factories(state) if _blocked(state, [purchase])]
    if not stuck:
        return
    number, kinds = _blocked(state, stuck), {purchase.kind for purchase in stuck}
    groups = [(Unit(state.power, kind), n) for kind, n in mobilize.waiting(state).items() if kind in kinds]
    prompt = f"A siege leaves {counted(number, 'unit')} with nowhere to go. Which go back for a refund?"
    returned = pick_units(
        state,
        state.power,
        "siege_refund",
        prompt,
        groups,
        key=REFUND,
        space="",
        default=number,
        least=number,
        most=number,
    )
    left, kept = census(returned), []
    for purchase in state.position.purchases:
        if count := min(purchase.count, left[purchase.kind]):
            left[purchase.kind] -= count
            paid, units = count * purchase.price, army_text(state.rules, {purchase.kind: count})
            text = f"{state.power} returns {units} because of a siege, and gets {counted(paid, 'IPC')} back."
            credit(state, purchase.economy, paid, "refund", text, REFUND)
        kept.append(replace(purchase, count=purchase.count - count))
    state.position.purchases = tuple(purchase for purchase in kept if purchase.count)


@mechanic.order(SetSiege)
def set_siege(state: State, order: SetSiege) -> None:
    check_between_battles(state)
    space = order.space
    if state.position.owner.get(space) not in state.rules.powers or is_island(state, space):
        raise IllegalEdit(f"{space} cannot be besieged: only a power's territory that is no island can.")
    _count(state, space, order.turns)
    state.log("edit", f"Edit: {space} has been besieged for {counted(order.turns, 'turn')}.", space=space)


def siege_notes(state: State, space: str) -> list[str]:
    """For the map's hover card. Empty for a space that is not surrounded, and in a game without sieges."""
    if not state.rules.has_step("sieges.test") or not is_besieged(state, space):
        return []
    dice = counted(turns_besieged(state).get(space, 0) + 1, "die", "dice")
    return [f"Besieged: produces nothing, and next rolls {dice} for losses"]
