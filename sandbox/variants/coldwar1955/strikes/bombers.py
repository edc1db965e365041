"""Bombers' nuclear weapons, which fall in step 8 of a battle."""

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import DROPPING
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, current, force
from sandbox.variants.coldwar1955.core.land import nuclear_attack_made
from sandbox.variants.coldwar1955.strikes.detonation import detonations
from sandbox.variants.coldwar1955.strikes.ledger import (
    call_off,
    cancel,
    numbered,
    strike_off,
    strikes,
    weapon_of,
)
from sandbox.variants.coldwar1955.strikes.victims import BLAST_PROOF, is_blast_proof

mechanic = Mechanic("coldwar1955.nuclear_bombers")
UNDROPPED = mechanic.cite("ruling.bomber_weapons")

mechanic.insert("combat", "nuclear.return", after="combat.next")


@mechanic.step("nuclear.drop")
def drop(state: State, onto: str) -> None:
    space, steps = current(state).space, []
    for unit, count in (*force(state, ATTACKER), *force(state, DEFENDER)):
        if not (unit.strike and unit.flags & DROPPING):
            continue
        strike = numbered(state, unit.strike)
        if bool(strike.facility) != (onto == "facilities"):
            continue
        weapon = weapon_of(state, strike)
        state.swap(space, unit, replace(unit, strike=0), count)
        if is_blast_proof(state, strike.power, space, weapon, strike.facility):
            cancel(state, strike, count, "only blast proof tanks are there", BLAST_PROOF)
            continue
        strike_off(state, strike.number, count)
        for _ in range(count):
            nuclear_attack_made(state, strike.power, space, weapon)
        steps += detonations(strike.number, count)
    if steps:
        state.push(*steps, "strike.effects")


@mechanic.step("nuclear.return")
def return_undropped(state: State) -> None:
    for strike in strikes(state):
        call_off(state, strike, "the bombers did not drop", UNDROPPED)
