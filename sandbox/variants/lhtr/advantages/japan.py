"""The national advantages of Japan."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Battle, Frame
from sandbox.model.units import COMMITTED, Unit
from sandbox.model.variant import UnitType
from sandbox.rules.combat.battle import on_battle_board
from sandbox.rules.combat.fire_plan import Engagement, Shot, Volley, arranged, strength, victims, volley
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current, force
from sandbox.rules.combat.schedule import declared
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.movement.transports import fits
from sandbox.rules.wording import notes_on
from sandbox.variants.lhtr.advantages import kamikaze

JAPAN = "Japan"


def _is_japanese(unit: Unit, kind: str) -> bool:
    return unit.power == JAPAN and unit.kind == kind


tokyo_express = Mechanic("lhtr.tokyo_express")


@tokyo_express.refit(JAPAN)
def room_for_one(unit: UnitType) -> UnitType:
    return replace(unit, traits=unit.traits | {"hold": 1}) if unit.id == "destroyer" else unit


@tokyo_express.amend(fits)
def own_infantry_only(base: Callable[..., bool], state: State, ship: Unit, cargo: Sequence[Unit]) -> bool:
    if _is_japanese(ship, "destroyer") and not all(_is_japanese(unit, "infantry") for unit in cargo):
        return False
    return base(state, ship, cargo)


@tokyo_express.amend(notes_on)
def named_express(base: Callable[..., tuple[str, ...]], state: State, unit: Unit) -> tuple[str, ...]:
    """So that an order can choose a destroyer over a transport, with aboard="express"."""
    return (*base(state, unit), "express") if _is_japanese(unit, "destroyer") else base(state, unit)


night_fighting = Mechanic("lhtr.naval_night_fighting")
NIGHT_FIGHTING = night_fighting.cite("advantage.naval_night_fighting")


@night_fighting.amend(volley)
def fire_twice(base: Callable[..., Volley], state: State, fight: Engagement, name: str) -> Volley:
    salvo = base(state, fight, name)
    if fight.battle.kind != "sea" or fight.battle.round != 1 or name not in (ATTACKER, DEFENDER):
        return salvo
    again = [
        Shot(ship.kind, count, strength(state, fight.battle, name, ship), victims(state, fight, name, ship))
        for ship, count in fight.side(name)
        if _is_japanese(ship, "battleship")
    ]
    if not again:
        return salvo
    return salvo._replace(shots=arranged(state, (*salvo.shots, *again)), key=NIGHT_FIGHTING, counts_dice=True)


powerful_battleships = Mechanic("lhtr.most_powerful_battleships")


@powerful_battleships.refit(JAPAN)
def heavier_guns(unit: UnitType) -> UnitType:
    if unit.id != "battleship":
        return unit
    return replace(unit, attack=5, defense=5, traits=unit.traits | {"bombard": 5})


dug_in_defenders = Mechanic("lhtr.dug_in_defenders")


@dug_in_defenders.amend(strength)
def hold_the_island(base: Callable[..., int], state: State, battle: Battle, side: str, unit: Unit) -> int:
    board, space, usual = state.board, battle.space, base(state, battle, side, unit)
    on_island = not board.land_neighbours[space] and len(board.sea_neighbours[space]) == 1
    return max(usual, 3) if side == DEFENDER and on_island and _is_japanese(unit, "infantry") else usual


banzai = Mechanic("lhtr.banzai")
BANZAI = banzai.cite("advantage.banzai")
banzai.insert("combat_move", "banzai", after="combat_move.orders")


def _is_infantry_attack(state: State, space: str) -> bool:
    battle = Battle(space, "land")
    landing = [group for troops in assaults(state).get(space, {}).values() for group in troops]
    attackers = (*force(state, ATTACKER, battle), *landing)
    return bool(force(state, DEFENDER, battle)) and all(_is_japanese(u, "infantry") for u, _ in attackers)


@banzai.step("banzai")
def find_infantry_attacks(state: State) -> None:
    if state.power == JAPAN:
        spaces = [
            f.space for f in declared(state) if f.kind == "land" and _is_infantry_attack(state, f.space)
        ]
        state.push(*(Frame("banzai.declare", (space,)) for space in spaces))


@banzai.step("banzai.declare")
def declare(state: State, space: str) -> None:
    prompt = f"Make a banzai attack on {space}? The infantry hit on 2 in the first round, and cannot retreat."
    options = ["ordinary attack", "banzai"]
    if choose(state, JAPAN, "banzai", prompt, options, key=BANZAI, space=space) == "banzai":
        state.extend_turn_mark("banzai", space)
        state.log("advantage", f"Japan declares a banzai attack on {space}.", BANZAI, space=space)


def _is_banzai(state: State, battle: Battle) -> bool:
    return battle.kind == "land" and battle.space in state.turn_marked("banzai", ())


@banzai.amend(strength)
def charge(base: Callable[..., int], state: State, battle: Battle, side: str, unit: Unit) -> int:
    usual = base(state, battle, side, unit)
    charging = side == ATTACKER and battle.round == 1 and _is_banzai(state, battle)
    return max(usual, 2) if charging else usual


@banzai.amend(on_battle_board)
def no_way_back(base: Callable[..., Unit], state: State, unit: Unit) -> Unit:
    return base(state, unit).flagged(COMMITTED) if _is_banzai(state, current(state)) else base(state, unit)


ADVANTAGES: dict[str, Mechanic] = {
    "tokyo_express": tokyo_express,
    "kamikaze": kamikaze.mechanic,
    "naval_night_fighting": night_fighting,
    "most_powerful_battleships": powerful_battleships,
    "dug_in_defenders": dug_in_defenders,
    "banzai": banzai,
}
