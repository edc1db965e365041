"""The guns themselves, and their volley."""

from collections.abc import Callable, Sequence

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.units import Unit
from sandbox.rules.accounts import damage, destroy
from sandbox.rules.combat.fire import roll_volley
from sandbox.rules.combat.fire_plan import Shot, Volley
from sandbox.rules.combat.forces import DEFENDER
from sandbox.rules.movement.decks import deck_room
from sandbox.rules.movement.passing_fire import Party
from sandbox.rules.movement.routes import start_ban
from sandbox.rules.purchase import sale_ban
from sandbox.rules.relations import at_war
from sandbox.rules.wording import force_text
from sandbox.variants.anniversary2.neutrals.invasion import commander_of
from sandbox.variants.anniversary2.special_ships.diversion import divert

mechanic = Mechanic("anniversary2.anti_ship_guns")
FIXED = mechanic.cite("asgun.fixed")
DAMAGE = mechanic.cite("asgun.damage_carries")


def is_gun(state: State, kind: str) -> bool:
    return "anti_ship" in state.rules.unit_types[kind].traits


def gun_against(state: State, territory: str, power: str) -> Unit | None:
    """The gun there, if it fires at this power's ships."""
    guns = (unit for unit, _ in state.units(territory) if is_gun(state, unit.kind))
    return next((gun for gun in guns if at_war(state, power, gun.power)), None)


def hits_on(state: State, gun: Unit) -> int:
    profile = state.profile(gun) if state.option("radar_aids_guns") else state.rules.unit_types[gun.kind]
    return profile.traits["anti_ship"]


@mechanic.amend(sale_ban)
def not_for_sale(base: Callable[..., Refusal | None], state: State, kind: str) -> Refusal | None:
    return Refusal(FIXED, "Anti-ship guns cannot be bought.") if is_gun(state, kind) else base(state, kind)


@mechanic.amend(start_ban)
def never_moves(base: Callable[..., Refusal | None], state: State, unit: Unit, space: str) -> Refusal | None:
    if is_gun(state, unit.kind):
        return Refusal(FIXED, "anti-ship guns cannot be moved or carried.")
    return base(state, unit, space)


def shoot(state: State, territory: str, ships: Sequence[Party], name: str, key: str) -> list[Party]:
    """Roll a die at each ship, the dearest first, and return those hit."""
    if not ships or not (gun := gun_against(state, territory, ships[0].unit.power)):
        return []
    ships = sorted(ships, key=lambda party: -state.profile(party.unit).cost)
    shots = [
        Shot(party.unit.kind, party.number, hits_on(state, gun), frozenset({party.unit.kind, str(index)}))
        for index, party in enumerate(ships)
    ]
    of_a_power = gun.power in state.rules.powers
    verb = f"{'fires' if of_a_power else 'fire'} the anti-ship gun in {territory}"
    salvo = Volley(name, DEFENDER, tuple(shots), key, anti_air=True, verb=verb)
    hits = roll_volley(state, salvo, gun.power if of_a_power else commander_of(state, gun.power), territory)
    hit = (party._replace(number=hits.get(shot.victims, 0)) for party, shot in zip(ships, shots, strict=True))
    return [party for party in hit if party.number]


def take_hit(state: State, party: Party, territory: str, key: str) -> None:
    """Each of these ships is damaged, or sinks with its cargo."""
    zone, ship, count = party
    if ship.damage + 1 < state.profile(ship).hits:
        text = f"The gun in {territory} damages {force_text(state, [(ship, count)])}."
        damage(state, zone, [(ship, count)], 1, text, DAMAGE)
    else:
        destroy(state, zone, [(ship, count)], f"to the gun in {territory}", key)
    if state.commands(ship) and (places := deck_room(state, ship) * count):
        divert(state, zone, places)
