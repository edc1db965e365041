"""The advantages that change the numbers of US units."""

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic
from sandbox.model.variant import UnitType
from sandbox.variants.lhtr.advantages.common import US

mechanized_infantry = Mechanic("lhtr.mechanized_infantry")
fast_carriers = Mechanic("lhtr.fast_carriers")
war_economy = Mechanic("lhtr.war_economy")


@mechanized_infantry.refit(US)
def infantry_ride(unit: UnitType) -> UnitType:
    return replace(unit, move=2, traits=unit.traits | {"blitz": 1}) if unit.id == "infantry" else unit


@fast_carriers.refit(US)
def carriers_move_three(unit: UnitType) -> UnitType:
    return replace(unit, move=3) if unit.id == "carrier" else unit


@war_economy.refit(US)
def ships_and_aircraft_cost_less(unit: UnitType) -> UnitType:
    return replace(unit, cost=max(1, unit.cost - 1)) if unit.domain in ("sea", "air") else unit
