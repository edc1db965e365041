"""Rockets from upgraded AA guns. They are aimed with the raids, and fall after them."""

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.orders import Rocket
from sandbox.model.position import Frame
from sandbox.rules import raids
from sandbox.rules.wording import counted
from sandbox.variants.classic_house.bombing.runs import roll_damage
from sandbox.variants.classic_house.bombing.sorties import aim_at, check_outbound, launch_sites
from sandbox.variants.classic_house.installations import installations_in, working_upgrade

mechanic = Mechanic("classic_house.rockets")
ROCKETS = mechanic.cite("tech.rockets")
TARGETS = mechanic.cite("ruling.rocket_details")


@mechanic.order(Rocket, "bombing")
def aim(state: State, order: Rocket) -> None:
    check_outbound(state, order)
    source, target = order.source, order.target
    launcher = working_upgrade(state, source, "rocket") if source in launch_sites(state) else None
    if not launcher:
        needs = "an AA gun with a rocket launcher, and the technology"
        raise state.refuse(ROCKETS, f"{state.power} cannot fire a rocket from {source}. That takes {needs}.")
    if any(site == source for site, _, _ in raids.rockets(state)):
        raise state.refuse(ROCKETS, f"The gun in {source} has aimed its rocket for this turn.")
    reach = state.profile(launcher).traits["rocket"]
    if not raids.within_range(state, source, target, reach, lambda space: True):
        raise state.refuse(ROCKETS, f"{target} is more than {counted(reach, 'space')} from {source}.")
    raids.aim_rocket(state, launcher, source, target, aim_at(state, target, order.facility, TARGETS), ROCKETS)


@mechanic.step("bombing.rockets")
def launch_all(state: State) -> None:
    state.push(*(Frame("bombing.rocket", rocket) for rocket in raids.rockets(state)))


@mechanic.step("bombing.rocket")
def strike(state: State, source: str, target: str, kind: str) -> None:
    if any(unit.kind == kind for unit in installations_in(state, target)):
        roll_damage(state, target, kind, 1, f"the rocket from {source}", ROCKETS, halved=True)
    else:
        text = f"The rocket from {source} finds no {state.rules.unit_types[kind].name} left in {target}."
        state.log("warning", text, TARGETS, space=target)
