"""Sharing out the decks in several sea zones among aircraft of two sizes."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from sandbox.rules.matching import Matching
from sandbox.rules.movement.decks import WIDE


class Demand(NamedTuple):
    number: int
    zones: list[str]
    wide: bool


class Decks(NamedTuple):
    """The free places in a zone, and how many wide aircraft they could take instead."""

    places: int
    wide: int

    def with_deck(self, room: int, ships: int = 1) -> "Decks":
        return Decks(self.places + room * ships, self.wide + room // WIDE * ships)


class Berths:
    """A way to land as many as possible. `crowded` lists the zones where another deck might land more."""

    def __init__(self, demands: Sequence[Demand], room: Mapping[str, Decks]) -> None:
        wanted = {zone for each in demands if each.wide for zone in each.zones}
        zones = [zone for zone, decks in room.items() if decks.wide and zone in wanted]
        most = sum(each.number for each in demands if each.wide)
        accepted = [(each.number, [(zone, each.wide) for zone in each.zones]) for each in demands]
        tries = []
        for counts in product(*(range(min(most, room[zone].wide) + 1) for zone in zones)):
            if sum(counts) > most:
                continue
            kept = dict(zip(zones, counts, strict=True))
            places = {(zone, False): decks.places - WIDE * kept.get(zone, 0) for zone, decks in room.items()}
            tries.append(Matching(accepted, places | {(zone, True): n for zone, n in kept.items()}))
            if not tries[-1].unserved:
                break
        best = min(tries, key=lambda matching: matching.unserved)
        self.unserved = best.unserved
        self.shares = [{zone: count for (zone, _), count in share.items()} for share in best.shares]
        self.crowded = {zone for matching in tries for zone, _ in matching.crowded}
