"""The two Vietnams, which fight on their sponsors' orders and turn on a sponsor that keeps their prize."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from sandbox.engine.asking import choose, further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Move
from sandbox.model.position import Frame
from sandbox.model.units import ACTED, DONE, Unit, size
from sandbox.rules.capture import capture, convert
from sandbox.rules.movement.routes import entry_ban
from sandbox.rules.politics import set_war
from sandbox.rules.relations import allied, enemies_in
from sandbox.rules.selection import pick_units, select
from sandbox.rules.wording import force_text, listed, rows
from sandbox.variants.coldwar1955.core.diplomacy import align, attack_ban, exists
from sandbox.variants.coldwar1955.core.names import CHINA, NATO, NORTH_VIETNAM, OPPOSITE, SOUTH_VIETNAM
from sandbox.variants.coldwar1955.statecraft.minors import PROXIES, area_of, cede, open_to, sponsor
from sandbox.variants.coldwar1955.statecraft.orders import Command

mechanic = Mechanic("coldwar1955.vietnam")
COMMAND = {
    NORTH_VIETNAM: mechanic.cite("vietnam.north_command"),
    SOUTH_VIETNAM: mechanic.cite("vietnam.south_command"),
}
AREA = {NORTH_VIETNAM: mechanic.cite("vietnam.north_area"), SOUTH_VIETNAM: COMMAND[SOUTH_VIETNAM]}
HANDOVER = {CHINA: mechanic.cite("vietnam.china_handover"), NATO: mechanic.cite("vietnam.nato_handover")}
DEFECTS = {CHINA: mechanic.cite("vietnam.north_defects"), NATO: mechanic.cite("vietnam.south_defects")}

UNITS_PER_TURN = 6
CLAIMS = {
    CHINA: (NORTH_VIETNAM, ("Thailand", "Cambodia", SOUTH_VIETNAM)),
    NATO: (SOUTH_VIETNAM, (NORTH_VIETNAM,)),
}
"""For each sponsor, its proxy and the territories that the proxy expects to be given."""


@mechanic.amend(attack_ban)
def the_north_needs_no_war(
    base: Callable[..., Refusal | None], state: State, power: str, target: str
) -> Refusal | None:
    return None if power == NORTH_VIETNAM and not allied(state, power, target) else base(state, power, target)


@mechanic.amend(entry_ban)
def proxies_stay_in_their_area(
    base: Callable[..., Refusal | None], state: State, unit: Unit, here: str, there: str
) -> Refusal | None:
    if unit.power in PROXIES and there not in area_of(state, unit.power):
        return Refusal(
            AREA[unit.power], f"units of {unit.power} may enter only {listed(area_of(state, unit.power))}."
        )
    return base(state, unit, here, there)


@contextmanager
def _commanding(state: State, proxy: str) -> Iterator[None]:
    """Act as the proxy, treating as its enemy everyone it may attack."""
    wars = state.position.wars
    for owner in state.rules.owners:
        if owner not in wars[proxy] and not attack_ban(state, proxy, owner):
            set_war(state, proxy, owner)
    with state.acting(proxy):
        yield
    state.position.wars = wars


def _in_play(state: State, proxy: str) -> int:
    """Its units that have been given orders this turn and are still on the board."""
    groups = (group for space in area_of(state, proxy) for group in state.units(space))
    return size(g for g in groups if g[0].power == proxy and (g[0].came_from or g[0].flags & ACTED))


def _orders_left(state: State, proxy: str) -> int:
    return int(UNITS_PER_TURN - state.turn_marked(f"ordered units of {proxy}", 0))


@mechanic.order(Command, "combat_move", "noncombat_move")
def command(state: State, order: Command) -> None:
    proxy = order.minor
    if sponsor(state, proxy) != state.power:
        raise state.refuse(
            COMMAND.get(proxy, COMMAND[NORTH_VIETNAM]), f"{state.power} does not command {proxy}."
        )
    before, left = _in_play(state, proxy), _orders_left(state, proxy)
    with _commanding(state, proxy):
        if order.source == order.target:
            _attack_in_place(state, order)
        else:
            state.rules.orders[Move][state.phase](state, Move(order.units, order.source, order.target))
    if (fresh := _in_play(state, proxy) - before) > left:
        raise state.refuse(
            COMMAND[proxy], f"Only {left} more units of {proxy} can be given orders this turn."
        )
    state.mark_turn(f"ordered units of {proxy}", UNITS_PER_TURN - left + fresh)
    if proxy not in state.turn_marked("proxies", ()):
        state.extend_turn_mark("proxies", proxy)


def _attack_in_place(state: State, order: Command) -> None:
    space, key = order.source, COMMAND[order.minor]
    if state.phase != "combat_move" or not (
        enemies_in(state, space) or state.position.owner.get(space) in state.position.wars[order.minor]
    ):
        raise state.refuse(key, f"There is nothing for {order.minor} to attack in {space} just now.")
    busy = Refusal(key, "it has its orders already.")
    taken = select(
        state,
        order.units,
        state.own_units(space),
        space,
        lambda u: busy if u.flags & (ACTED | DONE) else None,
    )
    groups = [(unit, count) for unit, count, _ in taken]
    for unit, count in groups:
        state.swap(space, unit, unit.flagged(ACTED), count)
    state.log(
        "command",
        f"{order.minor} will attack in {space} with {force_text(state, groups)}.",
        key,
        space=space,
        units=rows(groups),
    )


@mechanic.amend(further_limits)
def proxies_to_command(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase not in ("combat_move", "noncombat_move"):
        return base(state)
    own = [proxy for proxy in PROXIES if sponsor(state, proxy) == state.power]
    offers = [
        {"minor": p, "orders_left": _orders_left(state, p), "area": list(area_of(state, p))} for p in own
    ]
    return {**base(state), "proxies": offers}


@mechanic.amend(capture)
def the_proxy_expects_its_due(base: Callable[..., None], state: State, space: str) -> None:
    base(state, space)
    proxy, claimed = CLAIMS.get(state.power, ("", ()))
    kept = state.position.owner[space] == state.power
    if kept and space in claimed and sponsor(state, proxy) == state.power and exists(state, proxy):
        state.push(Frame("vietnam.handover", (state.power, proxy, space)))


@mechanic.step("vietnam.handover")
def hand_over_or_keep(state: State, power: str, proxy: str, space: str) -> None:
    if sponsor(state, proxy) != power:
        return
    prompt = f"Give {space} to {proxy}? If {power} keeps it, {proxy} changes sides."
    if (
        choose(state, power, "handover", prompt, ["hand over", "keep"], key=HANDOVER[power], space=space)
        == "keep"
    ):
        align(state, proxy, OPPOSITE[state.side(power)], DEFECTS[power], by=power)
        return
    troops = [
        g for g in state.units(space) if g[0].power == power and state.rules.domain[g[0].kind] == "land"
    ]
    troops.sort(key=lambda group: state.profile(group[0]).cost)
    prompt = f"Which unit in {space} joins {proxy}?"
    joining = pick_units(
        state,
        power,
        "handover_unit",
        prompt,
        troops,
        key=HANDOVER[power],
        space=space,
        default=1,
        least=min(1, len(troops)),
        most=1,
    )
    cede(state, space, proxy, HANDOVER[power])
    open_to(state, proxy, space)
    for unit, count in joining:
        convert(state, space, unit, replace(Unit(proxy, unit.kind), flags=DONE), count, HANDOVER[power])
