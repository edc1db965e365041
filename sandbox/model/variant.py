"""Everything about a variant that is data: what its folder holds, and what a save carries along."""

from typing import Any, Literal

from msgspec import Struct

from sandbox.model.board import Space

Domain = Literal["land", "air", "sea", "facility"]


class _Data(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class UnitType(_Data, frozen=True):
    id: str
    name: str
    plural: str
    domain: Domain
    cost: int
    attack: int = 0
    defense: int = 0
    move: int = 0
    hits: int = 1
    traits: dict[str, int] = {}
    """Abilities by name; a plain ability counts 1. docs/file-formats.md lists them."""
    aliases: tuple[str, ...] = ()
    prices: dict[str, int] = {}
    """By power, in place of `cost`. If there are any, only these powers can have the unit."""
    limits: dict[str, int] = {}
    """By power: the most that it may have."""
    needs: tuple[str, ...] = ()
    """The technologies that its buyer must hold."""
    parent: str = ""
    """The standard unit that this one counts as. Each number or trait that they share changes with it."""


class UnitChange(_Data, frozen=True):
    """What a technology or an override sets on a unit type. A trait set to 0 is taken away."""

    cost: int | None = None
    attack: int | None = None
    defense: int | None = None
    move: int | None = None
    hits: int | None = None
    traits: dict[str, int] = {}
    add: dict[str, int] = {}
    """Bonuses to numbers or traits, applied after everything that is set, and only to a value it has."""


class Technology(_Data, frozen=True):
    name: str
    summary: str
    roll: int = 0
    chart: int = 1
    area: str = ""
    """The field that it belongs to, where research is aimed at a field and not at one technology."""
    changes: dict[str, UnitChange] = {}
    aliases: tuple[str, ...] = ()


class Economy(_Data, frozen=True):
    """One treasury. A power's first economy covers every territory that no other's `tag` claims."""

    name: str
    cash: int
    capital: str = ""
    tag: str = ""
    aliases: tuple[str, ...] = ()


class Power(_Data, frozen=True):
    """A power that takes turns or, with no economy, an owner that only holds land and armies."""

    name: str
    code: str
    color: str
    side: str = ""
    economies: tuple[Economy, ...] = ()
    played_by: str = ""
    """The power in whose turn it acts, if it has no turn of its own."""
    aliases: tuple[str, ...] = ()


class Passage(_Data, frozen=True):
    """A canal or strait: a sea border that those who hold `gates` control."""

    name: str
    zones: tuple[str, str]
    gates: tuple[str, ...]
    rule: str
    open_to: tuple[str, ...] = ()


class Redrawing(_Data, frozen=True):
    """What an option changes on the board."""

    merge: dict[str, str] = {}
    """Sea zones that vanish, each with the zone that takes it in."""
    close: tuple[tuple[str, str], ...] = ()
    """Borders that are no more."""
    reconstructed: str = ""
    """What is still our own invention afterwards."""


class MenuItem(_Data, frozen=True):
    title: str
    rule: str
    """The id of the rule that explains it."""


class Option(_Data, frozen=True):
    default: bool | int | str | dict[str, int] | tuple[str, ...]
    summary: str
    choices: tuple[str, ...] = ()
    menu: dict[str, dict[str, MenuItem]] = {}
    """For an option that takes any number of names: those on offer, by heading."""
    group: str = ""
    """The heading that it is listed under."""


class Rule(_Data, frozen=True):
    summary: str
    topic: str = ""
    source: str = ""


class Placement(_Data, frozen=True, array_like=True):
    space: str
    power: str
    unit: str
    count: int


class Settings(_Data, frozen=True):
    title: str
    summary: str
    rules: str
    """The variant whose code plays this data."""
    powers: tuple[Power, ...]
    wars: tuple[tuple[tuple[str, ...], tuple[str, ...]], ...]
    passages: tuple[Passage, ...] = ()
    technologies: dict[str, Technology] = {}
    options: dict[str, Option] = {}
    redrawings: dict[str, Redrawing] = {}
    """By the switch that brings each about."""
    thresholds: dict[str, int] = {}
    parts: dict[str, tuple[str, ...]] = {}
    """The territories split off from one. An objective that names it needs them too."""
    include: tuple[str, ...] = ()
    """Further YAML files of the folder, without their ending, each read into `own` under its name."""
    reconstructed: str = ""
    """What in this variant is our own invention."""
    house_rules: tuple[str, ...] = ()
    """The names of the rules in Python that it needs."""
    own: dict[str, Any] = {}
    """Data for mechanics that only some variants have, each of which reads its own part."""


class RuleIndex(_Data, frozen=True):
    rules: dict[str, Rule]
    keys: dict[str, str]
    """The neutral keys that shared rules cite, and the rule each stands for."""


class VariantData(_Data, frozen=True):
    name: str
    settings: Settings
    spaces: tuple[Space, ...]
    links: tuple[tuple[str, str], ...]
    units: tuple[UnitType, ...]
    setup: tuple[Placement, ...]
    index: RuleIndex
    map: str = ""
    """The drawing, as the JSON text of map.json."""
    overrides: dict[str, Any] = {}
    """What the player changed. It is in the other fields already, and kept to be written in a scenario."""
