"""Economic conquest: paying for a chance that a neutral joins, and an enemy paying to halve it."""

from collections.abc import Callable
from typing import Any

from sandbox.engine.asking import choose, further_limits
from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Court
from sandbox.model.position import Frame
from sandbox.rules.accounts import credit
from sandbox.rules.purchase import charge, note_advance, settle_advances
from sandbox.rules.relations import at_war, free_economies, value_of
from sandbox.rules.wording import counted, force_text
from sandbox.variants.classic_house.neutrals.joining import has_native_ship, is_neutral, join
from sandbox.variants.classic_house.surrender import still_playing

mechanic = Mechanic("classic_house.courting")
REACH = mechanic.cite("neutral.economic_reach")
ATTEMPT = mechanic.cite("neutral.economic_attempt")
SUCCESS = mechanic.cite("neutral.economic_success")
INTERFERENCE = mechanic.cite("neutral.interference")
LIMITS = mechanic.cite("ruling.courting_limits")

mechanic.insert("turn", "courting.rolls", "neutrals.launch", before="turn.end")


def _reaches(state: State, power: str, neutral: str, *, by_sea: bool = True) -> bool:
    board = state.board
    overseas = (land for zone in board.sea_neighbours[neutral] for land in board.land_neighbours[zone])
    near = (*board.land_neighbours[neutral], *(overseas if by_sea else ()))
    return any(state.position.owner[land] == power for land in near)


def courted(state: State) -> dict[str, str]:
    """This turn's attempts, each with the power that interferes, if one does."""
    return dict(state.turn_marked("courted", ()))


def _ban(state: State, space: str) -> Refusal | None:
    if not is_neutral(state, space):
        return Refusal(REACH, f"{space} is not a neutral.")
    if not _reaches(state, state.power, space):
        return Refusal(
            REACH, f"{state.power} holds nothing that borders {space} or shares a sea zone with it."
        )
    if space in courted(state):
        return Refusal(LIMITS, f"{state.power} is courting {space} already.")
    return None


def _spoilers(state: State, space: str) -> list[str]:
    by_sea = not state.option("interfere_by_land_only")
    return [
        power
        for power in still_playing(state)
        if at_war(state, state.power, power)
        and _reaches(state, power, space, by_sea=by_sea)
        and any(
            state.position.treasury[e] >= value_of(state, space) for e in free_economies(state, power)[:1]
        )
    ]


@mechanic.order(Court, "purchase")
def court(state: State, order: Court) -> None:
    space = order.territory
    state.enforce(_ban(state, space))
    if order.payments != 1:
        raise state.refuse(LIMITS, f"A power pays for {space} once a turn, not {order.payments} times.")
    economy, cost = free_economies(state)[0], value_of(state, space)
    charge(state, economy, cost, "courting", f"the favour of {space}", ATTEMPT, space=space)
    note_advance(state, economy, cost, "courting")
    state.extend_turn_mark("courted", (space, ""))
    state.push(*(Frame("courting.interfere", (power, space)) for power in _spoilers(state, space)))


@mechanic.step("courting.interfere")
def interfere(state: State, power: str, space: str) -> None:
    if courted(state)[space]:
        return
    cost = counted(value_of(state, space), "IPC")
    prompt = f"{state.power} is courting {space}. Pay {cost} to halve its chance?"
    options = ["stand by", "interfere"]
    if choose(state, power, "interference", prompt, options, key=INTERFERENCE, space=space) == "interfere":
        economy, text = free_economies(state, power)[0], f"{power} pays {cost} to interfere in {space}."
        credit(state, economy, -value_of(state, space), "interference", text, INTERFERENCE, space=space)
        note_advance(state, economy, value_of(state, space), "courting")
        state.extend_turn_mark("courted", (space, power))


@mechanic.step("courting.rolls")
def queue_rolls(state: State) -> None:
    settle_advances(state, "courting")
    state.push(*(Frame("courting.roll", attempt) for attempt in courted(state).items()))


@mechanic.step("courting.roll")
def roll_for(state: State, space: str, spoiler: str) -> None:
    if not is_neutral(state, space):
        state.log("courting", f"{space} is no longer neutral, so courting it is void.", LIMITS, space=space)
        return
    needed = state.rules.settings.thresholds["courting_roll_opposed" if spoiler else "courting_roll"]
    aim = f"to win over {space}, which needs {needed}{' or less' * (needed > 1)}"
    faces = roll(state, 1, "courting", f"Roll 1 die {aim}.", space=space)
    log_dice(state, f"{state.power} rolls {faces[0]} {aim}.", ATTEMPT, "courting", aim, faces, space=space)
    if faces[0] <= needed:
        join(state, space, state.power, f"{space} joins {state.power}.", SUCCESS)
    else:
        state.log("courting", f"{space} stays neutral.", ATTEMPT, space=space)


@mechanic.amend(further_limits)
def on_offer(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase != "purchase":
        return base(state)
    offers = [
        {
            "territory": space,
            "price": value_of(state, space),
            "force": force_text(state, state.units(space)) + ", 1 transport" * has_native_ship(state, space),
            "may_interfere": _spoilers(state, space),
        }
        for space in state.board.territories
        if is_neutral(state, space) and not _ban(state, space)
    ]
    return base(state) | {"may_court": offers}
