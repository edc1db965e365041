"""The steps of a battle and of a bombing raid, and the repair of ships."""

from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.rules import raids
from sandbox.rules.combat.forces import ATTACKER, current, force
from sandbox.rules.damage import add_damage
from sandbox.rules.factories import facility_in
from sandbox.rules.relations import is_hostile
from sandbox.rules.wording import force_text, rows

mechanic = Mechanic("anniversary2.combat")
REPAIR = mechanic.cite("ruling.repair")

mechanic.sequence("opening.land", "aim_bombardment", "fire:bombardment", "fire:air_defense", "remove_struck")
mechanic.sequence("round.land", "fire:attacker", "fire:defender", "remove_casualties", "retreat")
mechanic.sequence(
    "battle.raid", "battle.open", "fire:air_defense", "remove_struck", "raid.bomb", "battle.conclude"
)
mechanic.insert("turn", "ships.repair", before="turn.end")


@mechanic.amend(raids.target_ban)
def only_complexes(
    base: Callable[..., Refusal | None], state: State, space: str, facility: str
) -> Refusal | None:
    complex_kind = state.rules.having("factory")[0]
    if facility not in ("", complex_kind):
        return Refusal(raids.DECLARE, "Only an industrial complex can be raided.")
    return base(state, space, complex_kind)


def damage_complex(state: State, space: str, rolled: int) -> None:
    """Put damage on the enemy's complex there, if it still stands."""
    if (factory := facility_in(state, space, "factory")) and is_hostile(state, space):
        add_damage(state, space, factory, rolled)


@mechanic.step("raid.bomb")
def bomb(state: State) -> None:
    space = current(state).space
    aims = ("", *state.rules.having("factory"))
    raiders = force(state, ATTACKER)
    bombers = [(u, n) for u, n in raiders if "raid" in state.profile(u).traits and u.target in aims]
    if bombers and facility_in(state, space, "factory"):
        damage_complex(state, space, raids.roll_damage(state, space, bombers, "raid"))


@mechanic.step("ships.repair")
def repair_ships(state: State) -> None:
    for zone in state.board.in_order(state.board.seas):
        for ship, count in state.units(zone):
            if ship.damage:
                state.swap(zone, ship, replace(ship, damage=0), count)
                text = f"{ship.power} repairs {force_text(state, [(ship, count)])} in {zone}."
                state.log("repaired", text, REPAIR, power=ship.power, space=zone, units=rows([(ship, count)]))
