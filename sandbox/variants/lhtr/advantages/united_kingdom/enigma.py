"""Enigma Decoded: one British move between Germany's combat move and its battles."""

from collections.abc import Callable, Collection

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import Group, size
from sandbox.rules.accounts import log_route
from sandbox.rules.capture import goes_with_the_land
from sandbox.rules.combat.schedule import declared
from sandbox.rules.movement.routes import passage_ban
from sandbox.rules.relations import allied, enemies_in, is_friendly
from sandbox.rules.selection import pick_units
from sandbox.rules.turns import turn_opened
from sandbox.rules.wording import force_text

UK, GERMANY = "United Kingdom", "Germany"
WAIT = "wait"

mechanic = Mechanic("lhtr.enigma_decoded")
ENIGMA = mechanic.cite("advantage.enigma_decoded")
LIMITS = mechanic.cite("advantage.enigma_limits")

mechanic.insert("combat", "enigma", before="combat.begin")


def _available(state: State) -> bool:
    return state.power == GERMANY and not state.marked("enigma_decoded")


@mechanic.amend(turn_opened)
def note_axis_zones(base: Callable[..., None], state: State) -> None:
    base(state)
    if _available(state):
        zones = state.board.in_order(zone for zone in state.board.seas if enemies_in(state, zone, UK))
        state.mark_turn("axis_zones", zones)


def _is_open(state: State, space: str) -> bool:
    if space in state.board.seas:
        return space not in state.turn_marked("axis_zones", ())
    return allied(state, UK, state.position.opening[space]) and is_friendly(state, space, UK)


def _mobile(state: State, space: str) -> list[Group]:
    return [g for g in state.units(space) if g[0].power == UK and state.profile(g[0]).move]


def _fighting(state: State, groups: list[Group]) -> int:
    return size(group for group in groups if not goes_with_the_land(state, group[0]))


def _free_to_go(state: State, source: str, attacked: Collection[str]) -> list[Group]:
    groups = _mobile(state, source)
    if source not in attacked or (fighting := _fighting(state, groups)) > 1:
        return groups
    return [group for group in groups if fighting and goes_with_the_land(state, group[0])]


def _moves(state: State, attacked: Collection[str]) -> dict[str, tuple[str, str]]:
    board, found = state.board, {}
    for source in board.spaces:
        if not (groups := _free_to_go(state, source, attacked)):
            continue
        for target in (board.sea_neighbours if source in board.seas else board.land_neighbours)[source]:
            canal = state.rules.passages.get((source, target))
            shut = canal and passage_ban(state, groups[0][0], canal)
            if (source in attacked or target in attacked) and _is_open(state, target) and not shut:
                found[f"{source} to {target}"] = source, target
    return found


@mechanic.step("enigma")
def offer_move(state: State) -> None:
    if not _available(state):
        return
    attacked = {fixture.space for fixture in declared(state)}
    moves = _moves(state, attacked)
    prompt = "Use Enigma Decoded to move units before Germany's battles? It works once a game."
    if (way := choose(state, UK, "enigma_decoded", prompt, [WAIT, *moves], key=ENIGMA)) == WAIT:
        return
    source, target = moves[way]
    prompt = f"Which units go from {source} to {target}? Picking none saves Enigma Decoded for later."
    free = _free_to_go(state, source, attacked)
    going = pick_units(state, UK, "enigma_units", prompt, free, key=ENIGMA, space=source, default=0)
    if not going:
        return
    if source in attacked and _fighting(state, going) == _fighting(state, _mobile(state, source)):
        raise state.refuse(LIMITS, f"{source} is under attack, so a fighting unit of {UK} must stay there.")
    state.mark("enigma_decoded")
    for unit, count in going:
        state.remove(source, unit, count)
        state.add(target, unit, count)
    text = f"Warned by Enigma, {UK} moves {force_text(state, going)} from {source} to {target}."
    log_route(state, going, [source, target], text, ENIGMA, "noncombat", UK)
