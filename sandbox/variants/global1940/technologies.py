"""Technologies that take more than a changed number: rockets, war bonds and improved mechanized infantry."""

from collections.abc import Callable

from sandbox.engine.asking import choose, pick
from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.orders import Rocket
from sandbox.model.position import Frame
from sandbox.rules import raids
from sandbox.rules.accounts import credit
from sandbox.rules.capture import attack_made
from sandbox.rules.combat.fire_plan import Pairing, engagement, pairings
from sandbox.rules.combat.forces import current
from sandbox.rules.combat.groups import having
from sandbox.rules.combat.vouching import solved_as
from sandbox.rules.damage import add_damage
from sandbox.rules.edits import most_damage
from sandbox.rules.relations import at_war, free_economies
from sandbox.rules.wording import counted
from sandbox.variants.europe1940.bases import operative_base
from sandbox.variants.europe1940.names import UNTOUCHED
from sandbox.variants.europe1940.peace import attack_ban, is_neutral

mechanic = Mechanic("global1940.technologies")
ROCKETS = mechanic.cite("tech.rockets")
ROCKET_ROUTE = mechanic.cite("tech.rockets_route")
WAR_BONDS = mechanic.cite("tech.war_bonds")
PAIRING = mechanic.cite("ruling.improved_mech_pairing")

BOMBERS, MECHANIZED = "tactical bombers", "mechanized infantry"
_RIDERS = Pairing("leads_blitz", "tank_supported")

mechanic.sequence("battle.rocket", "rockets.strike")
mechanic.insert("income", "war_bonds", after="objectives.pay")
mechanic.insert("battle.land", "tanks.pair", before="opening.land")


def _rocket_ban(state: State, source: str, target: str, reach: int) -> Refusal | None:
    def open_sky(space: str) -> bool:
        owner = state.position.opening.get(space)
        return owner is None or not (
            owner == ""
            or owner in UNTOUCHED
            or (
                owner != state.power
                and not at_war(state, state.power, owner)
                and is_neutral(state, owner, space)
            )
        )

    if any(used == source for used, _, _ in raids.rockets(state)):
        return Refusal(ROCKETS, f"The air base in {source} has fired its rocket this turn.")
    if not raids.within_range(state, source, target, reach, lambda _: True):
        return Refusal(ROCKETS, f"{target} is more than {reach} spaces from {source}.")
    if not raids.within_range(state, source, target, reach, open_sky):
        return Refusal(
            ROCKET_ROUTE, f"Every route of {reach} spaces from {source} to {target} crosses a neutral."
        )
    return attack_ban(state, state.power, target)


@mechanic.order(Rocket, "combat_move")
def aim_rocket(state: State, order: Rocket) -> None:
    source, target = order.source, order.target
    base = operative_base(state, source, "air_base", state.power)
    if not base or base.power != state.power or "rocket" not in state.profile(base).traits:
        raise state.refuse(ROCKETS, f"{state.power} has no working air base with rockets in {source}.")
    facilities = [unit for unit in raids.enemy_facilities(state, target) if order.facility in ("", unit.kind)]
    if not facilities:
        raise state.refuse(ROCKETS, f"{target} has no such enemy facility.")
    state.enforce(_rocket_ban(state, source, target, state.profile(base).traits["rocket"]))
    aim = max(
        facilities,
        key=lambda unit: (
            "factory" in state.profile(unit).traits,
            most_damage(state, unit, target) - unit.damage,
        ),
    )
    raids.aim_rocket(state, base, source, target, aim.kind, ROCKETS)


@mechanic.step("rockets.strike")
def strike(state: State) -> None:
    space = current(state).space
    attack_made(state, space)
    for source, target, kind in raids.rockets(state):
        if target == space:
            [face] = roll(
                state, 1, f"rocket from {source}", f"Roll 1 die for the rocket from {source}.", space=space
            )
            log_dice(
                state,
                f"The rocket from {source} does {face} damage.",
                ROCKETS,
                "rocket",
                "rocket",
                [face],
                space=space,
            )
            add_damage(
                state, space, next(u for u in raids.enemy_facilities(state, space) if u.kind == kind), face
            )
    state.position.battle = None


@mechanic.step("war_bonds")
def sell_bonds(state: State) -> None:
    if "war_bonds" in state.position.techs[state.power]:
        [face] = roll(state, 1, "war bonds", "Roll 1 die for war bonds.")
        log_dice(
            state, f"{state.power} rolls {face} for war bonds.", WAR_BONDS, "war_bonds", "war bonds", [face]
        )
        state.push(Frame("war_bonds.share", (face,)))


@mechanic.step("war_bonds.share")
def share_bonds(state: State, amount: int) -> None:
    economies = free_economies(state)
    options = [{"label": economy, "max": amount} for economy in economies]
    prompt = f"Divide {counted(amount, 'IPC')} of war bonds."
    shares = pick(
        state,
        state.power,
        "war_bonds",
        prompt,
        options,
        key=WAR_BONDS,
        least=amount,
        most=amount,
        default={economies[0]: amount},
    )
    for economy, share in shares.items():
        credit(
            state,
            economy,
            share,
            "war_bonds",
            f"{economy} gains {counted(share, 'IPC')} from war bonds.",
            WAR_BONDS,
        )


@mechanic.step("tanks.pair")
@solved_as("idle")
def choose_pairing(state: State) -> None:
    fight = engagement(state)
    if fight.defenders and all(
        having(state, fight.attackers, trait) for trait in ("leads_blitz", "tank_supported", "pairs")
    ):
        space = fight.battle.space
        prompt = f"When there are too few tanks in {space} to support both, which come first?"
        if (
            choose(state, state.power, "pairing", prompt, [BOMBERS, MECHANIZED], key=PAIRING, space=space)
            == MECHANIZED
        ):
            state.extend_turn_mark("tanks_with_infantry", space)


@mechanic.amend(pairings)
def tanks_lift_mechanized_infantry(
    base: Callable[..., tuple[Pairing, ...]], state: State, space: str
) -> tuple[Pairing, ...]:
    *others, bombers = base(state, space)
    if space in state.turn_marked("tanks_with_infantry", ()):
        return (*others, _RIDERS, bombers)
    # Fighters go first, which leaves the most tanks free.
    return (*others, bombers._replace(unless=_RIDERS.giver), bombers, _RIDERS)
