"""Units of a power at peace with the attacker, caught in an attacked space."""

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import ABSTAINING, DONE, Group
from sandbox.rules.accounts import destroy, log_route
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current, force
from sandbox.rules.combat.groups import by_power, in_domain, set_flags
from sandbox.rules.relations import allied, is_friendly
from sandbox.rules.wording import force_text, rows
from sandbox.variants.coldwar1955.battle.sides import is_foe

mechanic = Mechanic("coldwar1955.bystanders")
CHOICE = mechanic.cite("war.bystander_choice")
ABSTAINS = mechanic.cite("war.bystander_abstains")


@mechanic.step("bystanders")
def ask_bystanders(state: State) -> None:
    """By default they help a friend, and otherwise stand by."""
    battle, present = current(state), by_power(force(state, DEFENDER))
    foes = [power for power in present if any(is_foe(state, each, power) for each in battle.attacking)]
    attacked = [*foes, state.position.owner.get(battle.space, "")]
    for power, groups in present.items() if force(state, ATTACKER) else ():
        if power in foes:
            continue
        units = force_text(state, groups)
        prompt = f"{state.power} attacks {battle.space}. Does {power}, at peace with it, fight with {units}?"
        usual = "fight" if any(allied(state, power, each) for each in attacked) else "abstain"
        options = ["fight", "abstain"]
        answer = choose(
            state, power, "bystander", prompt, options, key=CHOICE, default=usual, space=battle.space
        )
        if answer == "abstain":
            set_flags(state, groups, ABSTAINING)
        text = f"{power} {'joins' if answer == 'fight' else 'stays out of'} the defence of {battle.space}."
        state.log("bystander", text, CHOICE, power=power, space=battle.space, units=rows(groups))


def _abstaining(state: State) -> dict[str, list[Group]]:
    return by_power(group for group in state.units(current(state).space) if group[0].flags & ABSTAINING)


@mechanic.step("evict_bystanders")
def evict_bystanders(state: State) -> None:
    battle = current(state)
    overrun = battle.defenders_at_start or in_domain(state, force(state, ATTACKER), "land")
    if battle.kind == "land" and overrun and not force(state, DEFENDER):
        state.push(*(Frame("evict_bystander", (power,)) for power in _abstaining(state)))


@mechanic.step("evict_bystander")
def evict_bystander(state: State, power: str) -> None:
    space, groups = current(state).space, _abstaining(state)[power]
    attacked = state.turn_marked("attacked spaces", ())
    refuges = [
        t for t in state.board.land_neighbours[space] if is_friendly(state, t, power) and t not in attacked
    ]
    if not refuges:
        destroy(state, space, groups, f"in {space}, with nowhere to withdraw to", ABSTAINS)
        return
    units = force_text(state, groups)
    prompt = f"The defenders of {space} are gone. Where does {power} withdraw {units}?"
    refuge = choose(state, power, "withdraw", prompt, refuges, key=ABSTAINS, space=space)
    for unit, count in groups:
        state.remove(space, unit, count)
        state.add(refuge, unit.unflagged(ABSTAINING).flagged(DONE), count)
    text = f"{power} withdraws {units} from {space} to {refuge}."
    route = [space, refuge]
    log_route(state, groups, route, text, ABSTAINS, "retreat", power)
