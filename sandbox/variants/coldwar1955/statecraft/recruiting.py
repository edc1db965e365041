"""Buying units for minor powers: making good their losses, and raising Vietnamese infantry."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from sandbox.engine.asking import further_limits, pick
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.position import Frame
from sandbox.model.units import DONE, Unit, size, with_cargo
from sandbox.rules.accounts import credit, log_arrival
from sandbox.rules.purchase import charge
from sandbox.rules.relations import allied, at_war
from sandbox.rules.wording import army_text, counted
from sandbox.variants.coldwar1955.core.diplomacy import is_major
from sandbox.variants.coldwar1955.core.land import operative
from sandbox.variants.coldwar1955.core.names import NORTH_VIETNAM, SOUTH_VIETNAM
from sandbox.variants.coldwar1955.statecraft.minors import sponsor
from sandbox.variants.coldwar1955.statecraft.orders import Recruit

mechanic = Mechanic("coldwar1955.recruiting")
REBUILD = mechanic.cite("minor.rebuild")
PLACEMENT = mechanic.cite("minor.rebuild_placement")
RAISING = {
    NORTH_VIETNAM: mechanic.cite("vietnam.north_build"),
    SOUTH_VIETNAM: mechanic.cite("vietnam.south_build"),
}

INFANTRY = "infantry"
RAISED_PER_TURN = 4

mechanic.insert("mobilize", "recruits", after="mobilize.finish")


def _recruits(state: State) -> tuple[tuple[str, str, int], ...]:
    return tuple(state.turn_marked("recruits", ()))


def _is_raised(state: State, minor: str, kind: str) -> bool:
    return kind == INFANTRY and sponsor(state, minor) == state.power


def _starting_armies(state: State) -> dict[str, Counter[str]]:
    armies: dict[str, Counter[str]] = {}
    for row in state.rules.data.setup:
        if state.rules.domain[row.unit] != "facility" and not is_major(state, row.power):
            armies.setdefault(row.power, Counter())[row.unit] += row.count
    return armies


def _room(state: State) -> dict[str, dict[str, int]]:
    """How many of each kind the mover could still buy, for each friendly minor."""
    strength = Counter[str]()
    for stack in state.position.units.values():
        for unit, count in with_cargo(stack):
            strength[unit.power] += count * (state.rules.domain[unit.kind] != "facility")
    raised = 0
    for minor, kind, count in _recruits(state):
        strength[minor] += count
        raised += count * _is_raised(state, minor, kind)
    return {
        minor: {
            kind: RAISED_PER_TURN - raised
            if _is_raised(state, minor, kind)
            else max(0, army.total() - strength[minor])
            for kind in army
        }
        for minor, army in _starting_armies(state).items()
        if allied(state, state.power, minor)
    }


def _sites(state: State, minor: str, kind: str) -> list[str]:
    held = [space for space, owner in state.position.owner.items() if owner == minor]
    if _is_raised(state, minor, kind):
        return [s for s in held if s == SOUTH_VIETNAM] if minor == SOUTH_VIETNAM else _fronts(state, minor)
    if kind == INFANTRY:
        return held
    works = [space for space in held if operative(state, space, "factory")]
    if state.rules.domain[kind] == "sea":
        return list(
            state.board.in_order({zone for space in works for zone in state.board.sea_neighbours[space]})
        )
    return works


def _fronts(state: State, minor: str) -> list[str]:
    """The territories where its units face others that are unfriendly or at war with it."""

    def opposes(unit: Unit) -> bool:
        unfriendly = state.side(unit.power) and not allied(state, minor, unit.power)
        return state.rules.domain[unit.kind] != "facility" and bool(
            unfriendly or at_war(state, minor, unit.power)
        )

    stacks = ((space, state.units(space)) for space in state.board.territories)
    return [
        s
        for s, stack in stacks
        if any(u.power == minor for u, _ in stack) and any(opposes(u) for u, _ in stack)
    ]


def _ban(state: State, minor: str, kind: str, count: int) -> Refusal | None:
    room, units = _room(state), army_text(state.rules, {kind: count})
    if minor not in room:
        return Refusal(
            REBUILD, f"{minor} is not a minor on the side of {state.power} that began with an army."
        )
    if kind not in room[minor]:
        return Refusal(REBUILD, f"{minor} began with no {state.rules.unit_types[kind].plural}.")
    raised = _is_raised(state, minor, kind)
    if count > room[minor][kind]:
        return Refusal(
            RAISING[minor] if raised else REBUILD, f"{minor} can take {room[minor][kind]} more, not {units}."
        )
    if not raised and not _sites(state, minor, kind):
        return Refusal(PLACEMENT, f"{minor} has nowhere to place {units}.")
    return None


@mechanic.order(Recruit, "purchase")
def recruit(state: State, order: Recruit) -> None:
    for selection in order.units:
        minor, kind, count = order.minor, selection.kind, selection.count
        state.enforce(_ban(state, minor, kind, count))
        what = f"{army_text(state.rules, {kind: count})} for {minor}"
        charge(state, state.power, state.rules.unit_types[kind].cost * count, "purchase", what, REBUILD)
        state.extend_turn_mark("recruits", (minor, kind, count))


@mechanic.step("recruits")
def queue_recruits(state: State) -> None:
    state.push(*(Frame("recruits.place", row) for row in _recruits(state)))


@mechanic.step("recruits.place")
def place_recruits(state: State, minor: str, kind: str, count: int) -> None:
    sites, units = _sites(state, minor, kind), army_text(state.rules, {kind: count})
    key = RAISING[minor] if _is_raised(state, minor, kind) else PLACEMENT
    if not sites:
        cost = state.rules.unit_types[kind].cost * count
        text = f"{minor} has nowhere to place {units}, so {state.power} gets {counted(cost, 'IPC')} back."
        credit(state, state.power, cost, "refund", text, key)
        return
    options = [{"label": site, "max": count} for site in sites]
    usual = {max(sites, key=lambda site: size(state.units(site))): count}
    prompt = f"Where does {minor} place {units}?"
    for site, share in pick(
        state, state.power, "recruits", prompt, options, key=key, least=count, most=count, default=usual
    ).items():
        group = (Unit(minor, kind, flags=DONE), share)
        state.add(site, *group)
        log_arrival(
            state, site, [group], f"{minor} places {army_text(state.rules, {kind: share})} in {site}.", key
        )


@mechanic.amend(further_limits)
def minors_to_arm(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase != "purchase":
        return base(state)
    offers = [
        {"minor": minor, "unit": kind, "max": most, "price": state.rules.unit_types[kind].cost}
        for minor, kinds in _room(state).items()
        for kind, most in kinds.items()
        if most and _sites(state, minor, kind)
    ]
    return {**base(state), "recruits": offers}
