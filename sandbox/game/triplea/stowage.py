"""A summary never says which transport carries what, so cargo is restowed to suit what happens next."""

from collections import Counter
from collections.abc import Sequence

from sandbox.engine.state import State
from sandbox.formats.triplea.turns import Units
from sandbox.model.units import BOARDED, Unit
from sandbox.rules.movement.transports import fits, is_light


def transports_of(state: State, zone: str, power: str) -> list[Unit]:
    """One entry for each ship."""
    return [
        ship
        for ship, count in state.units(zone)
        if ship.power == power and "hold" in state.profile(ship).traits
        for _ in range(count)
    ]


def _cargo(ship: Unit) -> Units:
    return Counter(unit.kind for unit in ship.cargo)


def _as_stowed(ships: Sequence[Unit], count: int, wanted: Units) -> list[Unit] | None:
    """So many of these ships that carry exactly this between them, the earlier ones for choice."""
    found: dict[tuple[int, frozenset[tuple[str, int]]], list[Unit]] = {(0, frozenset(wanted.items())): []}
    for ship in ships[:60]:
        for (number, rest), chosen in list(found.items()):
            if number < count and _cargo(ship) <= (left := Counter(dict(rest))):
                found.setdefault((number + 1, frozenset((left - _cargo(ship)).items())), [*chosen, ship])
        if (done := found.get((count, frozenset()))) is not None:
            return done
        if len(found) > 2_000:
            break
    return None


def _spread(state: State, ships: Sequence[Unit], units: Sequence[Unit]) -> list[Unit] | None:
    """The ships with these units shared out evenly, on top of what they carry."""
    loaded = list(ships)
    for unit in sorted(units, key=lambda each: is_light(state, each)):
        roomy = [index for index, ship in enumerate(loaded) if fits(state, ship, (*ship.cargo, unit))]
        if not roomy:
            return None
        index = min(roomy, key=lambda each: (bool(loaded[each].target), len(loaded[each].cargo)))
        loaded[index] = loaded[index].carrying((*loaded[index].cargo, unit))
    return loaded


def stow(state: State, zone: str, ships: Sequence[Unit], count: int, wanted: Units) -> list[Unit] | None:
    """The first `count` of these ships, or better ones, carrying exactly what is wanted.

    Gives None, with nothing changed, if the cargo cannot be shared out so.
    """
    if count and (chosen := _as_stowed(ships, count, wanted)) is not None:
        return chosen
    missing, taken, others = Counter(wanted), list[Unit](), list[Unit]()
    loose = (unit for ship in ships for unit in ship.cargo if not unit.mission)
    for unit in sorted(loose, key=lambda each: not each.flags & BOARDED):
        (taken if missing[unit.kind] > 0 else others).append(unit)
        missing[unit.kind] -= 1
    emptied = [ship.carrying(unit for unit in ship.cargo if unit.mission) for ship in ships]
    chosen, rest = _spread(state, emptied[:count], taken), _spread(state, emptied[count:], others)
    if +missing or len(ships) < count or chosen is None or rest is None:
        return None
    for old, new in zip(ships, (*chosen, *rest), strict=True):
        state.swap(zone, old, new)
    return chosen
