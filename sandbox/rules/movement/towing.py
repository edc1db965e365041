"""A unit with the trait `tows` takes light units along on a move of two spaces."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Army
from sandbox.model.units import Unit
from sandbox.rules.movement.orders import legs_for
from sandbox.rules.movement.routes import Route, may_blitz, route_ban
from sandbox.rules.movement.transports import is_light
from sandbox.rules.movement.travel import Leg
from sandbox.rules.selection import select
from sandbox.rules.wording import force_text

mechanic = Mechanic("towing")
TOWS = mechanic.cite("move.towing")


def _seats(state: State, kind: str) -> int:
    return state.profile(Unit(state.power, kind)).traits.get("tows", 0)


@mechanic.amend(may_blitz)
def when_towed(base: Callable[..., bool], state: State, unit: Unit) -> bool:
    return base(state, unit) or (unit.spent < 0 and is_light(state, unit))


@mechanic.amend(legs_for)
def with_riders(
    base: Callable[..., list[Leg]], state: State, army: Army, source: str, target: str, via: Sequence[str]
) -> list[Leg]:
    riders = tuple(each for each in army if is_light(state, Unit(state.power, each.kind)))
    if not riders or not any(_seats(state, each.kind) for each in army):
        return base(state, army, source, target, via)
    legs = base(state, tuple(each for each in army if each not in riders), source, target, via)
    towing = [
        leg for leg in legs if len(leg.route) > 2 and not leg.unit.came_from and _seats(state, leg.unit.kind)
    ]
    if not towing:
        return base(state, army, source, target, via)
    seats, wanted = (
        sum(_seats(state, leg.unit.kind) * leg.number for leg in towing),
        sum(r.count for r in riders),
    )
    if wanted > seats:
        leaders = force_text(state, ((leg.unit, leg.number) for leg in towing))
        raise state.refuse(TOWS, f"{leaders} can take only {seats} along to {target}, not {wanted}.")
    leader, route = towing[0].unit, towing[0].route

    def ride(unit: Unit) -> Route | Refusal:
        if unit.came_from or unit.power != leader.power:
            return Refusal(
                TOWS, f"only units of {leader.power} that began the turn there can be taken along."
            )
        return route_ban(state, replace(unit, spent=-1), route) or route

    return [*legs, *(Leg(*each) for each in select(state, riders, state.own_units(source), source, ride))]
