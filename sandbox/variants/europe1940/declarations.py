"""When the Soviet Union and the United States may go to war, and where the US fleet may be until then."""

from collections.abc import Callable

from sandbox.engine.asking import pick
from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import Refusal, State
from sandbox.model.units import Unit
from sandbox.rules import politics
from sandbox.rules.capture import capture
from sandbox.rules.movement.routes import Route, end_ban
from sandbox.rules.relations import at_war
from sandbox.variants.europe1940.names import AXIS, GERMANY, ITALY, LONDON, US, USSR

mechanic = Mechanic("europe1940.declarations")
USSR_WAITS = mechanic.cite("politics.ussr_turn4")
US_WAITS = mechanic.cite("politics.us_triggers")
US_THIRD_TURN = mechanic.cite("politics.us_turn3")
US_FLEET = mechanic.cite("politics.us_fleet_limit")
US_PATROL = mechanic.cite("politics.us_patrol")

PATROL_ZONE = "Sea Zone 102"
EUROPEAN_AXIS = (GERMANY, ITALY)

mechanic.insert("income", "us.may_declare", before="income.collect")


def provoke(state: State, power: str) -> None:
    """Give a power its right to declare war, for good."""
    state.mark(f"{power} is provoked")


def is_roused(state: State, power: str) -> bool:
    return bool(state.marked(f"{power} is provoked"))


def _alarms(state: State, power: str) -> tuple[str, ...]:
    """The territories whose fall to the Axis frees this power."""
    return (LONDON, *state.board.tagged("north_america")) if power == US else (LONDON,)


def _provoked(state: State, power: str) -> bool:
    fallen = any(
        state.rules.side.get(state.position.owner.get(space, "")) == AXIS for space in _alarms(state, power)
    )
    return fallen or is_roused(state, power)


def fights_in_europe(state: State, power: str) -> bool:
    return any(at_war(state, power, enemy) for enemy in EUROPEAN_AXIS)


@mechanic.amend(politics.declaration_ban)
def neutral_powers_wait(
    base: Callable[..., Refusal | None], state: State, power: str, target: str
) -> Refusal | None:
    if refusal := base(state, power, target):
        return refusal
    limits, now = state.rules.settings.thresholds, state.position.round
    if power == USSR and target in EUROPEAN_AXIS:
        if not (now >= limits["ussr_war_round"] or fights_in_europe(state, USSR) or _provoked(state, USSR)):
            reason = "unless Germany or Italy declares first or London falls"
            return Refusal(USSR_WAITS, f"{USSR} must wait until round {limits['ussr_war_round']}, {reason}.")
    elif power == US:
        due = now > limits["us_war_round"] or (
            now == limits["us_war_round"] and (state.power, state.phase) == (US, "income")
        )
        if not (due or politics.belligerent(state, US) or _provoked(state, US)):
            reason = (
                f"{US} must wait until its income phase in round {limits['us_war_round']}, unless provoked."
            )
            return Refusal(US_WAITS, reason)
    return None


@mechanic.amend(politics.is_provoked)
def by_attack_or_conquest(base: Callable[..., bool], state: State, power: str, target: str) -> bool:
    if power == US or (power == USSR and target in EUROPEAN_AXIS):
        return _provoked(state, power)
    return base(state, power, target)


@mechanic.amend(politics.war_declared)
def being_attacked_provokes(base: Callable[..., None], state: State, power: str, target: str) -> None:
    base(state, power, target)
    if target == US or power in EUROPEAN_AXIS:
        provoke(state, target)


@mechanic.amend(capture)
def conquests_provoke(base: Callable[..., None], state: State, space: str) -> None:
    base(state, space)
    for power in (US, USSR):
        if state.rules.side[state.power] == AXIS and space in _alarms(state, power):
            provoke(state, power)


@RuleFunction
def has_late_declaration(state: State) -> bool:
    """Whether the US may declare as this income phase opens."""
    return state.power == US and state.position.round == state.rules.settings.thresholds["us_war_round"]


@mechanic.step("us.may_declare")
def declare_before_collecting(state: State) -> None:
    if not has_late_declaration(state):
        return
    options = [
        {"label": target, "max": 1, "power": target} for target in politics.possible_targets(state, US)
    ]
    prompt = "Declare war now, in time for this turn's objectives? Pick the powers to declare on."
    for target in pick(
        state, US, "declare_war", prompt, options, key=US_THIRD_TURN, least=0, most=len(options), default={}
    ):
        politics.declare(state, target)


@mechanic.amend(end_ban)
def us_fleet_stays_home(
    base: Callable[..., Refusal | None], state: State, unit: Unit, route: Route
) -> Refusal | None:
    zone = route[-1]
    limited = unit.power == US and state.rules.domain[unit.kind] == "sea" and not fights_in_europe(state, US)
    if limited and "pacific" not in state.board.spaces[zone].tags:
        if zone == PATROL_ZONE and "hold" in state.profile(unit).traits:
            return Refusal(
                US_PATROL, f"only warships may stop in {zone} until the US fights Germany or Italy."
            )
        if zone != PATROL_ZONE and all(
            state.position.owner[land] != US for land in state.board.land_neighbours[zone]
        ):
            return Refusal(
                US_FLEET, f"{zone} borders no US territory, and the US is not fighting Germany or Italy."
            )
    return base(state, unit, route)
