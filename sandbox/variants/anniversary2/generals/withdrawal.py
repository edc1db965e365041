"""Strategic withdrawal: a defending general pulls its power's units out, and is then recalled for good."""

from collections.abc import Callable
from typing import Final

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.position import Frame
from sandbox.model.units import Group, Unit, with_cargo
from sandbox.rules.accounts import log_route
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current, force
from sandbox.rules.combat.retreat import falling_back, pressed_on
from sandbox.rules.combat.schedule import outstanding
from sandbox.rules.combat.vouching import solved_as
from sandbox.rules.movement import decks
from sandbox.rules.movement.combat_move import assault_zones
from sandbox.rules.movement.routes import entry_ban, start_ban
from sandbox.rules.relations import is_friendly, is_hostile
from sandbox.rules.wording import force_text
from sandbox.variants.anniversary2.generals.staff import (
    RECALLED,
    Post,
    capital_of,
    is_general,
    posts,
    relieve,
)

mechanic = Mechanic("anniversary2.withdrawal")
WITHDRAW = mechanic.cite("general.withdraw")
RECALL = mechanic.cite("general.recall")

STAND: Final = "stand"
WITHDRAW_TO: Final = "withdraw to "

mechanic.insert("noncombat_move", "generals.recall", before="move.ready")


@RuleFunction
def pursue(state: State, power: str) -> None:
    """This power's defenders are about to leave. Steps pushed here run while they are still there."""


def _generals(state: State, side: str) -> list[Unit]:
    return [unit for unit, _ in with_cargo(force(state, side)) if is_general(state, unit)]


def _leaving(state: State, power: str) -> list[Group]:
    return [group for group in force(state, DEFENDER) if group[0].power == power]


def _refuges(state: State, power: str) -> list[str]:
    space, board = current(state).space, state.board
    contested = {fixture.space for fixture in outstanding(state)} | assault_zones(state)
    if space not in board.seas:
        open_to_it = [land for land in board.land_neighbours[space] if is_friendly(state, land, power)]
    else:
        ships = [unit for unit, _ in _leaving(state, power) if state.rules.domain[unit.kind] == "sea"]
        with state.acting(power):
            open_to_it = [
                zone
                for zone in board.sea_neighbours[space]
                if not is_hostile(state, zone) and not any(entry_ban(state, s, space, zone) for s in ships)
            ]
    return [refuge for refuge in open_to_it if refuge not in contested]


@mechanic.amend(pressed_on)
@solved_as("idle")
def generals_may_withdraw(base: Callable[..., None], state: State) -> None:
    """Odds are for a defender that stands, which is the default."""
    base(state)
    too_late = current(state).round > 1 and state.option("withdraw_first_round_only")
    if not (too_late or _generals(state, ATTACKER)):
        powers = dict.fromkeys(u.power for u in _generals(state, DEFENDER) if RECALLED not in u.badges)
        state.push(*(Frame("withdrawal.offer", (power,)) for power in powers))


@mechanic.step("withdrawal.offer")
def offer(state: State, power: str) -> None:
    battle, leaving = current(state), _leaving(state, power)
    if not leaving:
        return
    prompt = (
        f"{battle.space}, after round {battle.round}: withdraw {force_text(state, leaving)} from "
        f"{force_text(state, force(state, ATTACKER))}? The general would be recalled to its capital for good."
    )
    ways = [STAND, *(WITHDRAW_TO + refuge for refuge in _refuges(state, power))]
    way = choose(state, power, "withdraw", prompt, ways, key=WITHDRAW, space=battle.space)
    if way != STAND:
        state.push(Frame("withdrawal.go", (power, way.removeprefix(WITHDRAW_TO))))
        pursue(state, power)


@mechanic.step("withdrawal.go")
def go(state: State, power: str, refuge: str) -> None:
    space = current(state).space
    # Of several generals in a capital, the one with least to lose gives the order.
    able = [
        post for post in posts(state, power) if post.space == space and RECALLED not in post.general.badges
    ]
    for post in able[:1]:
        relieve(state, post, post.general.badged(RECALLED))
    if leaving := _leaving(state, power):
        for unit, count in leaving:
            state.remove(space, unit, count)
            state.add(refuge, falling_back(state, unit, (space, refuge)), count)
        decks.recover(state, refuge)
        text = f"{power} withdraws {force_text(state, leaving)} from {space} to {refuge}."
        log_route(state, leaving, [space, refuge], text, WITHDRAW, "retreat", power)


def _homeward(state: State) -> Post | None:
    for post in posts(state):
        if RECALLED in post.general.badges:
            power = post.general.power
            capital = capital_of(state, power)
            if capital not in ("", post.space) and is_friendly(state, capital, power):
                return post
    return None


@mechanic.step("generals.recall")
def recall(state: State) -> None:
    while post := _homeward(state):
        general = post.general.rested()
        capital = capital_of(state, general.power)
        relieve(state, post)
        state.add(capital, general)
        text = f"{general.power} recalls its general from {post.space} to {capital} for good."
        log_route(state, [(general, 1)], [post.space, capital], text, RECALL, "recall", general.power)


@mechanic.amend(start_ban)
def recalled_for_good(
    base: Callable[..., Refusal | None], state: State, unit: Unit, space: str
) -> Refusal | None:
    if RECALLED in unit.badges:
        return Refusal(RECALL, "it was recalled after a withdrawal, and never takes the field again.")
    return base(state, unit, space)
