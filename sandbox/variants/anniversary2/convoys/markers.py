"""Where the convoys are, when they stop sailing, and shifting them."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from sandbox.engine.asking import further_limits
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import Refusal, State
from sandbox.model.errors import BadInput, IllegalEdit
from sandbox.model.units import Unit
from sandbox.rules.accounts import log_route
from sandbox.rules.capture import control_changed
from sandbox.rules.edits import check_between_battles
from sandbox.rules.movement.routes import passage_ban
from sandbox.rules.reading import one_of, shaped, within
from sandbox.rules.relations import value_of
from sandbox.rules.wording import listed
from sandbox.variants.anniversary2.convoys.orders import SetConvoy, SetSailing, ShiftConvoy
from sandbox.variants.anniversary2.names import is_island

mechanic = Mechanic("anniversary2.convoys")
MARKERS = mechanic.cite("convoy.markers")
LOW_PRODUCTION = mechanic.cite("convoy.inactive_income")
NO_COAST = mechanic.cite("convoy.inactive_coast")
REACTIVATE = mechanic.cite("convoy.reactivate")
INACTIVE = mechanic.cite("ruling.convoy_inactive")
SHIFT = mechanic.cite("convoy.shift")
SHIFT_LIMITS = mechanic.cite("ruling.convoy_shift")

_AWAY, _IDLE, _SHIFTED = "convoys away from home", "idle convoys", "convoys shifted"

mechanic.insert("game", "convoys.review", before="game.begin")
# A blast lowers production without any change of control.
mechanic.append("before.raids", "convoys.review")
mechanic.append("combat.displaced", "convoys.review")


class Convoy(NamedTuple):
    power: str
    home: str
    zone: str
    active: bool

    @property
    def title(self) -> str:
        return f"the convoy of {self.power} in {self.zone}"


@lru_cache(maxsize=16)
def _owners(rules: Ruleset) -> dict[str, str]:
    """The owner of each convoy, by its home zone."""
    owners: dict[str, str] = {}
    with within("convoys.yaml"):
        for power, homes in shaped(rules.settings.own.get("convoys") or {}, dict[str, list[str]]).items():
            with within(one_of(power, rules.powers, "power")):
                for home in homes:
                    if one_of(home, rules.board.seas, "sea zone") in owners:
                        raise BadInput(f"{home} is the home of another convoy already.")
                    owners[home] = power
    return owners


def convoys(state: State) -> list[Convoy]:
    """None in a game without them."""
    if not state.rules.has_step("convoys.review"):
        return []
    away, idle = dict(state.marked(_AWAY, ())), state.marked(_IDLE, ())
    owners = _owners(state.rules).items()
    return [Convoy(power, home, away.get(home, home), power not in idle) for home, power in owners]


def lane(state: State, home: str) -> tuple[str, ...]:
    """The zones where the convoy with this home may be."""
    return (home, *state.board.sea_neighbours[home])


def _put(state: State, home: str, zone: str) -> None:
    away = dict(state.marked(_AWAY, ())) | {home: zone}
    state.mark(_AWAY, tuple(sorted(each for each in away.items() if each[0] != each[1])))


@mechanic.step("convoys.review")
def review(state: State) -> None:
    idle = state.marked(_IDLE, ())
    for power in dict.fromkeys(_owners(state.rules).values()):
        held = [space for space, owner in state.position.owner.items() if owner == power]
        production = sum(value_of(state, space) for space in held)
        at_first = sum(space.value for space in state.board.spaces.values() if space.owner == power)
        coast = any(state.board.sea_neighbours[space] and not is_island(state, space) for space in held)
        if power in idle and coast and production >= at_first:
            _set_active(state, power, True)
            state.log("convoy", f"The convoys of {power} sail again.", REACTIVATE, power=power)
        elif power not in idle and 2 * production <= at_first:
            _lay_up(state, power, f"its production is down to {production} from {at_first}", LOW_PRODUCTION)
        elif power not in idle and not coast:
            _lay_up(state, power, "it has no coast but islands", NO_COAST)


def _set_active(state: State, power: str, active: bool) -> None:
    others = tuple(other for other in state.marked(_IDLE, ()) if other != power)
    state.mark(_IDLE, others if active else (*others, power))
    for convoy in convoys(state):
        if not convoy.active:
            _put(state, convoy.home, convoy.home)


def _lay_up(state: State, power: str, why: str, key: str) -> None:
    _set_active(state, power, False)
    state.log("convoy", f"The convoys of {power} stop sailing, as {why}.", key, power=power)


@mechanic.amend(control_changed)
def on_every_change(base: Callable[..., None], state: State, territory: str, previous: str, key: str) -> None:
    base(state, territory, previous, key)
    review(state)


def _shift_ban(state: State, convoy: Convoy, target: str) -> Refusal | None:
    title = f"The convoy in {convoy.zone}"
    if not convoy.active:
        return Refusal(INACTIVE, f"{title} is inactive.")
    if convoy.home in state.turn_marked(_SHIFTED, ()):
        return Refusal(SHIFT_LIMITS, f"{title} has been shifted already this turn.")
    if target not in state.board.sea_neighbours[convoy.zone]:
        return Refusal(SHIFT, f"{target} is not a sea zone next to {convoy.zone}.")
    if target not in lane(state, convoy.home):
        return Refusal(SHIFT, f"{title} must stay in or next to its home, {convoy.home}.")
    passage = state.rules.passages.get((convoy.zone, target))
    if passage and (shut := passage_ban(state, Unit(convoy.power, state.rules.having("hold")[0]), passage)):
        return Refusal(SHIFT_LIMITS, f"{title} cannot be shifted: {shut.reason}")
    return None


def singled_out(state: State, among: Sequence[Convoy], zone: str, home: str, whose: str) -> Convoy:
    """The convoy that an order means. `whose` reads as in "no enemy convoy"."""
    there = [convoy for convoy in among if convoy.zone == zone and home in ("", convoy.home)]
    if not there:
        wanted = f" from {home}" if home else ""
        others = listed(list(dict.fromkeys(convoy.zone for convoy in among))) or "no zone"
        raise state.refuse(MARKERS, f"{zone} has no {whose} convoy{wanted}. There are some in {others}.")
    if len(there) > 1:
        homes = listed([f"{convoy.home} ({convoy.power})" for convoy in there], "or")
        raise state.refuse(SHIFT_LIMITS, f"{zone} has {len(there)} convoys. Pick one with home=: {homes}.")
    return there[0]


def _own(state: State) -> list[Convoy]:
    return [convoy for convoy in convoys(state) if convoy.power == state.power]


@mechanic.order(ShiftConvoy, "noncombat_move")
def shift_convoy(state: State, order: ShiftConvoy) -> None:
    convoy = singled_out(state, _own(state), order.source, order.home, "own")
    state.enforce(_shift_ban(state, convoy, order.target))
    _put(state, convoy.home, order.target)
    state.extend_turn_mark(_SHIFTED, convoy.home)
    text = f"{state.power} shifts its convoy from {order.source} to {order.target}."
    log_route(state, [], [order.source, order.target], text, SHIFT, "convoy shift")


@mechanic.amend(further_limits)
def shifts_on_offer(base: Callable[..., dict[str, Any]], state: State) -> dict[str, Any]:
    if state.phase != "noncombat_move":
        return base(state)
    shifts = [
        {"home": convoy.home, "zone": convoy.zone, "options": options}
        for convoy in _own(state)
        if (options := [zone for zone in lane(state, convoy.home) if not _shift_ban(state, convoy, zone)])
    ]
    return {**base(state), "convoy_shifts": shifts}


@mechanic.order(SetConvoy)
def set_convoy(state: State, order: SetConvoy) -> None:
    check_between_battles(state)
    by_home = {convoy.home: convoy for convoy in convoys(state)}
    if not (convoy := by_home.get(order.home)):
        raise IllegalEdit(f"{order.home} is no convoy's home. The homes are {listed(list(by_home))}.")
    if order.zone not in (allowed := lane(state, convoy.home) if convoy.active else (convoy.home,)):
        kind = "" if convoy.active else "inactive "
        raise IllegalEdit(f"The {kind}convoy from {convoy.home} can be only in {listed(allowed, 'or')}.")
    _put(state, convoy.home, order.zone)
    text = f"Edit: the convoy of {convoy.power} from {convoy.home} is in {order.zone}."
    state.log("edit", text, space=order.zone)


@mechanic.order(SetSailing)
def set_sailing(state: State, order: SetSailing) -> None:
    check_between_battles(state)
    power, wanted = order.power, "active" if order.active else "inactive"
    if power not in _owners(state.rules).values():
        raise IllegalEdit(f"{power} has no convoys.")
    _set_active(state, power, order.active)
    trial = state.trial()
    review(trial)
    if trial.events:
        raise IllegalEdit(f"The convoys of {power} cannot be {wanted} with the territories that it holds.")
    state.log("edit", f"Edit: the convoys of {power} are {wanted}.")
