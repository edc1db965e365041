"""TripleA's names for spaces, players, units and technologies, to and from one variant's."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

from msgspec import Struct

from sandbox.engine.ruleset import Ruleset
from sandbox.formats.files import read_yaml, typed
from sandbox.formats.names import Names
from sandbox.resources import DATA
from sandbox.rules.wording import listed

UPGRADE = "factory_upgrade"
"""Bought and placed like a unit in TripleA, where we have an order for it."""
_PLURALS = {"infantry": "infantry", "armour": "armour", "artillery": "artilleries", "factory": "factories"}


class Counterpart(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    options: dict[str, Any] = {}


class Stock(Struct, frozen=True, forbid_unknown_fields=True):
    threshold: str
    mark: str


class Glossary(Struct, frozen=True, forbid_unknown_fields=True):
    players: dict[str, list[str]]
    leanings: dict[str, str]
    units: dict[str, list[str]]
    technologies: dict[str, list[str]]
    switches: dict[str, str]
    stocks: dict[str, Stock]
    boards: dict[str, Counterpart]


@cache
def glossary() -> Glossary:
    path = DATA / "triplea.yaml"
    return typed(read_yaml(path), Glossary, str(path))


def space_name(space: str) -> str:
    return re.sub(r"^Sea Zone (\d+)$", r"\1 Sea Zone", space)


def _plural(name: str) -> str:
    return _PLURALS.get(name, f"{name}s")


def _spellings(table: Mapping[str, list[str]], ours: Iterable[str]) -> dict[str, list[str]]:
    """For each of our names, TripleA's, the usual one first, and then our own."""
    spellings: dict[str, list[str]] = {name: [] for name in ours}
    for theirs, candidates in table.items():
        if meant := next((each for each in candidates if each in spellings), None):
            spellings[meant].append(theirs)
    return {name: [*theirs, re.sub(r"\W+", "_", name)] for name, theirs in spellings.items()}


class Dialect:
    """Names must be whole: a program wrote them, so a near miss is another thing, not a shorthand."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules, known = rules, glossary()
        second_treasuries = [e.name for owner in rules.owners.values() for e in owner.economies[1:]]
        self._players = _spellings(known.players, [*rules.owners, *second_treasuries])
        self._units = _spellings(known.units, rules.unit_types)
        self._technologies = _spellings(known.technologies, rules.settings.technologies)
        self.shared_kinds: Collection[str] = {kind for kind, names in self._units.items() if len(names) > 1}
        """The kinds of unit that TripleA has too."""
        self._space_names = Names(
            "space", {s.name: (space_name(s.name), *s.aliases) for s in rules.data.spaces}
        )
        self._player_names = Names("player", self._players)
        self._unit_names = Names("unit", {k: [*n, *map(_plural, n)] for k, n in self._units.items()})
        self._technology_names = Names(
            "technology",
            {k: [*names, rules.settings.technologies[k].name] for k, names in self._technologies.items()},
        )
        self.space_or_none, self.kind_or_none = self._space_names.get, self._unit_names.get
        self.technology_or_none = self._technology_names.get

    def power_or_none(self, player: str) -> str | None:
        return self._player_names.get(player) and self.power(player)

    def space(self, name: str) -> str:
        return self._space_names.exactly(name)

    def power(self, player: str) -> str:
        found = self._player_names.exactly(player)
        return found if found in self._rules.owners else self._rules.power_of[found]

    def economy(self, player: str) -> str:
        """Empty for a player that has no money."""
        found = self._player_names.exactly(player)
        if found not in self._rules.owners:
            return found
        return next((economy.name for economy in self._rules.owners[found].economies), "")

    def kind(self, name: str) -> str:
        return self._unit_names.exactly(name)

    def technology(self, name: str) -> str:
        return self._technology_names.exactly(name)

    def player_name(self, power_or_economy: str) -> str:
        names = self._players.get(power_or_economy) or self._players[self._rules.power_of[power_or_economy]]
        return names[0]

    def unit_name(self, kind: str, count: int = 1) -> str:
        return self._units[kind][0] if count == 1 else _plural(self._units[kind][0])

    def technology_name(self, technology: str) -> str:
        return self._technologies[technology][0]

    def army_text(self, counts: Mapping[str, int], owner: str = "") -> str:
        whose = f" owned by the {self.player_name(owner)}" if owner else ""
        named = sorted((self.unit_name(kind, count), count) for kind, count in counts.items() if count)
        return listed([f"{count} {name}{whose}" for name, count in named]) or "no units"


@lru_cache(maxsize=16)
def dialect_of(rules: Ruleset) -> Dialect:
    return Dialect(rules)
