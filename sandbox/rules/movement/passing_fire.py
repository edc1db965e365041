"""Fire at units as they pass, apart from any battle.

A unit keeps in `flak` the territories that have yet to fire at it. They fire straight after a noncombat
move; for combat moves a variant runs the step "passing_fire" before the battles.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import Unit
from sandbox.rules.movement.routes import Route, attacking
from sandbox.rules.movement.travel import Leg, arrived, travel
from sandbox.rules.wording import force_text, listed

mechanic = Mechanic("passing_fire")


class Party(NamedTuple):
    """Alike units, and where their move has taken them."""

    space: str
    unit: Unit
    number: int


@RuleFunction
def gauntlet(state: State, unit: Unit, route: Route) -> tuple[str, ...]:
    """The territories that act against a unit on this route, in the order met."""
    return ()


@RuleFunction
def steps_against(state: State, territory: str, domain: str) -> list[Frame]:
    """What a territory does about the ships or the aircraft that pass it."""
    return []


def passings(state: State) -> int:
    """How often units have been stopped for fire this turn. It tells one roll of the dice from the next."""
    return int(state.turn_marked("passings", 0))


def exposed(state: State, unit: Unit, route: Route) -> Unit:
    """The unit, with the fire that this route draws still to come."""
    met = gauntlet(state, unit, route)
    return replace(unit, flak=(*unit.flak, *met)) if met else unit


def _awaited(state: State) -> list[Party]:
    stacks = state.position.units.items()
    return [Party(space, unit, count) for space, stack in stacks for unit, count in stack if unit.flak]


def passing(state: State, territory: str, domain: str) -> list[Party]:
    """The units that this territory is next to fire at."""
    return [
        party
        for party in _awaited(state)
        if party.unit.flak[0] == territory and state.rules.domain[party.unit.kind] == domain
    ]


def let_pass(state: State, party: Party) -> Unit:
    """Put the next territory behind these units, and return one as it now is."""
    ahead = party.unit.flak[1:]
    cargo = (replace(each, flak=ahead) if len(each.flak) > len(ahead) else each for each in party.unit.cargo)
    clear = replace(party.unit.carrying(cargo), flak=ahead)
    state.swap(party.space, party.unit, clear, party.number)
    return clear


@mechanic.amend(arrived)
def note_fire_to_come(base: Callable[..., Unit], state: State, unit: Unit, route: Route) -> Unit:
    moved = base(state, unit, route)
    met = gauntlet(state, unit, route)
    return replace(moved, flak=(*moved.flak, *met)) if met else moved


@mechanic.amend(travel)
def fire_or_warn(
    base: Callable[..., list[Unit]], state: State, legs: Sequence[Leg], mission: str = "", target: str = ""
) -> list[Unit]:
    met = {leg: territories for leg in legs if (territories := gauntlet(state, leg.unit, leg.route))}
    moved = base(state, legs, mission, target)
    if met and not attacking(state):
        state.push("passing_fire")
    for way in dict.fromkeys(met.values()) if attacking(state) else ():
        units = force_text(state, [(leg.unit, leg.number) for leg in met if met[leg] == way])
        text = f"Before the battles, {units} must get past {listed(list(dict.fromkeys(way)))}."
        state.log("gauntlet", text, space=way[0])
    return moved


@mechanic.step("passing_fire")
def next_to_fire(state: State) -> None:
    """One territory at a time. It waits for all the units that will pass it."""
    if not (units := [party.unit for party in _awaited(state)]):
        return
    further_on = {territory for unit in units for territory in unit.flak[1:]}
    unit = min(units, key=lambda each: each.flak[0] in further_on)
    territory, domain = unit.flak[0], state.rules.domain[unit.kind]
    state.mark_turn("passings", passings(state) + 1)
    steps = steps_against(state, territory, domain)
    state.push(*steps, Frame("passing_fire.pass", (territory, domain)), "passing_fire")


@mechanic.step("passing_fire.pass")
def go_on(state: State, territory: str, domain: str) -> None:
    for party in passing(state, territory, domain):
        let_pass(state, party)
