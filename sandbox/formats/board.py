"""Reading a variant's folder, ours or a user's."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import replace

from sandbox.engine.ruleset import changed
from sandbox.formats.files import blaming, read_text, read_yaml, typed
from sandbox.formats.names import Names
from sandbox.formats.options import check_spelling, within_limits
from sandbox.formats.rows import read_rows
from sandbox.model.board import MAX_SPACES, Space
from sandbox.model.errors import FileError
from sandbox.model.variant import (
    Domain,
    Option,
    Placement,
    Power,
    Rule,
    RuleIndex,
    Settings,
    UnitType,
    VariantData,
)
from sandbox.resources import DATA

_SPACE_COLUMNS = ("value", "owner", "original_owner", "victory_city", "tags", "aliases")
_UNIT_COLUMNS = ("attack", "defense", "move", "hits", "traits", "aliases", "parent")
_AVAILABILITY_COLUMNS = ("prices", "limits", "needs")


class _Topic(Struct, forbid_unknown_fields=True):
    rules: dict[str, Rule] = {}
    keys: dict[str, str] = {}


class _IndexFile(_Topic):
    parent: str = ""
    replaces: list[str] = []


def built_in() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(DATA.glob("*/settings.yaml"))}


def read_settings(folder: Path) -> Settings:
    settings = typed(read_yaml(folder / "settings.yaml"), Settings, str(folder / "settings.yaml"))
    common = typed(read_yaml(DATA / "options.yaml"), dict[str, Option], "options.yaml")
    for name in settings.include:
        if not re.fullmatch(r"[a-z_]+", name):
            raise FileError(f"{folder / 'settings.yaml'}, include: {name!r} is not a plain file name.")
    included = {
        name: read_yaml(_own_or_inherited(folder, settings, f"{name}.yaml")) for name in settings.include
    }
    powers = (*settings.powers, *_minors(folder / "minors.csv", settings))
    return replace(settings, options=common | settings.options, own=settings.own | included, powers=powers)


def _minors(path: Path, settings: Settings) -> Iterator[Power]:
    """Owners that take no turns, where there are too many to list in the settings."""
    sides = {power.side for power in settings.powers} | {""}
    for where, row in read_rows(path, ("minor",), ("code", "side", "aliases")) if path.exists() else ():
        side = _known(row.get("side", ""), sorted(sides), "side", where)
        yield Power(
            row["minor"], row.get("code", row["minor"]), "neutral", side, aliases=tuple(_aliases(row))
        )


def read_folder(folder: Path) -> VariantData:
    settings = read_settings(folder)
    if settings.rules not in built_in():
        raise FileError(f"{folder / 'settings.yaml'}: `rules` must be one of {', '.join(built_in())}.")
    owners = [power.name for power in settings.powers]
    spaces = _unique(_spaces(folder / "spaces.csv", owners))
    units = _unique(_units(_own_or_inherited(folder, settings, "units.csv"), settings))
    links = _links(folder / "links.csv", spaces)
    data = VariantData(
        name=folder.resolve().name,
        settings=settings,
        spaces=tuple(spaces.values()),
        links=tuple({frozenset(link): link for link in links}.values()),
        units=tuple(units.values()),
        setup=tuple(_setup(folder / "setup.csv", spaces, owners, units)),
        index=_index(_own_or_inherited(folder, settings, "rules.yaml")),
        map=read_text(folder / "map.json") if (folder / "map.json").exists() else "",
    )
    check_references(data, str(folder / "settings.yaml"))
    return data


def _own_or_inherited(folder: Path, settings: Settings, name: str) -> Path:
    """A folder may leave out the files that it shares with the variant whose rules it uses."""
    path = folder / name
    if not path.exists():
        path = built_in()[settings.rules] / name
    if not path.exists() and (parent := _read_index(path.with_name("rules.yaml")).parent):
        path = built_in()[parent] / name
    return path


def _known(name: str, known: Collection[str], what: str, where: str) -> str:
    if name not in known:
        near = Names(what, dict.fromkeys(known, ())).suggestions(name)
        raise FileError(
            f"{where}: there is no {what} {name!r}." + (f" Did you mean {near[0]}?" if near else "")
        )
    return name


def _one_of(text: str, choices: tuple[str, ...], what: str, where: str) -> str:
    if text.casefold() not in choices:
        raise FileError(f"{where}: {what} must be {' or '.join(choices)}, not {text!r}.")
    return text.casefold()


def _number(text: str, what: str, where: str) -> int:
    # A spreadsheet may write 3 as 3.0 or 3,00. With three zeros it could as well be thousands.
    if not (whole := re.fullmatch(r"([0-9]{1,4})(?:[.,]00?)?", text)):
        raise FileError(f"{where}: {what} must be a whole number from 0 to 9999, not {text!r}.")
    return int(whole[1])


def _unique(rows: Iterator[tuple[str, str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for where, name, value in rows:
        if name in found:
            raise FileError(f"{where}: {name} is listed twice.")
        if len(found) == MAX_SPACES:
            raise FileError(f"{where}: more than the limit of {MAX_SPACES:,} rows.")
        found[name] = value
    return found


def _aliases(row: dict[str, str]) -> list[str]:
    return [alias.strip() for alias in row.get("aliases", "").split(";") if alias.strip()]


def _spaces(path: Path, owners: list[str]) -> Iterator[tuple[str, str, Space]]:
    for where, row in read_rows(path, ("space", "kind"), _SPACE_COLUMNS):
        name, row["kind"] = row.pop("space"), _one_of(row["kind"], ("land", "sea"), "kind", where)
        row |= {"original_owner": row["owner"]} if "owner" in row and "original_owner" not in row else {}
        for column in ("owner", "original_owner"):
            if column in row:
                _known(row[column], owners, "power", where)
        parsed = {
            "value": _number(row.get("value", "0"), "value", where),
            "tags": row.get("tags", "").split(),
        }
        space = typed({**row, **parsed, "name": name, "aliases": _aliases(row)}, Space, where)
        if space.kind == "land" and not space.owner and "impassable" not in space.tags:
            raise FileError(f"{where}: {name} needs an owner, or the tag `impassable`.")
        if space.kind == "sea" and (space.owner or space.value or space.victory_city):
            raise FileError(f"{where}: {name} is a sea zone, which has no owner, value or victory city.")
        yield where, name, space


def _links(path: Path, spaces: dict[str, Space]) -> Iterator[tuple[str, str]]:
    for where, row in read_rows(path, ("a", "b")):
        if row["a"] == row["b"]:
            raise FileError(f"{where}: {row['a']} cannot border itself.")
        yield _known(row["a"], spaces, "space", where), _known(row["b"], spaces, "space", where)


def _setup(
    path: Path, spaces: dict[str, Space], owners: list[str], units: dict[str, UnitType]
) -> Iterator[Placement]:
    for where, row in read_rows(path, ("space", "power", "unit", "count")):
        space = spaces[_known(row["space"], spaces, "space", where)]
        power = _known(row["power"], owners, "power", where)
        unit = units[_known(row["unit"], units, "unit", where)]
        if "impassable" in space.tags or unit.domain == ("sea" if space.kind == "land" else "facility"):
            raise FileError(f"{where}: {unit.plural} cannot be in {space.name}.")
        if unit.domain == "facility" and power != space.owner:
            raise FileError(
                f"{where}: {unit.plural} belong to the territory's owner, which is {space.owner}."
            )
        if count := _number(row["count"], "count", where):
            yield Placement(space.name, power, unit.id, count)


def _by_power(text: str, what: str, settings: Settings, where: str) -> dict[str, int]:
    """From "GER=4 JPN=5". A number without a code is for every power that is not named."""
    names = {power.code: power.name for power in settings.powers if power.economies}
    found: dict[str, int] = {}
    for code, _, number in sorted(entry.rpartition("=") for entry in text.split()):
        powers = (
            [names[_known(code, names, "power with the code", f"{where}, {what}")]]
            if code
            else names.values()
        )
        found |= dict.fromkeys(powers, _number(number, what, where))
    return {power: found[power] for power in names.values() if power in found}


def _availability(row: dict[str, str], settings: Settings, where: str) -> dict[str, Any]:
    needs = [
        _known(each, settings.technologies, "technology", where) for each in row.get("needs", "").split()
    ]
    return {"needs": needs} | {c: _by_power(row.get(c, ""), c, settings, where) for c in ("prices", "limits")}


def _units(path: Path, settings: Settings) -> Iterator[tuple[str, str, UnitType]]:
    standard: dict[str, UnitType] = {}
    optional = (*_UNIT_COLUMNS, *_AVAILABILITY_COLUMNS)
    for where, row in read_rows(path, ("unit", "name", "plural", "domain", "cost"), optional):
        kind, row["domain"] = row.pop("unit"), _one_of(row["domain"], get_args(Domain), "domain", where)
        numbers: dict[str, int] = {
            c: _number(row[c], c, where) for c in ("cost", "attack", "defense", "move", "hits") if c in row
        }
        pairs = [trait.partition("=") for trait in row.get("traits", "").split()]
        traits = {name: _number(value or "1", name, where) for name, _, value in pairs}
        if "parent" in row:
            parent = standard[_known(row["parent"], standard, "standard unit above it called", where)]
            numbers = {c: getattr(parent, c) for c in ("attack", "defense", "move", "hits")} | numbers
            traits = {name: value for name, value in (parent.traits | traits).items() if value}
        fields: dict[str, Any] = {**row, **numbers, "id": kind, "traits": traits, "aliases": _aliases(row)}
        unit = typed(fields | _availability(row, settings, where), UnitType, where)
        with blaming(where):
            check_spelling(unit.id, unit.name, unit.plural)
            within_limits(unit)
        if not unit.parent:
            standard[kind] = unit
        yield where, kind, unit


def _read_index(path: Path) -> _IndexFile:
    """A long index may go on in a folder `rules` beside it, with a file for each topic."""
    index = typed(read_yaml(path), _IndexFile, str(path))
    for part in sorted(path.with_suffix("").glob("*.yaml")):
        topic = typed(read_yaml(part), _Topic, str(part))
        if twice := [*(topic.rules.keys() & index.rules.keys()), *(topic.keys.keys() & index.keys.keys())]:
            raise FileError(f"{part}: {min(twice)} is listed twice.")
        index = replace(index, rules=index.rules | topic.rules, keys=index.keys | topic.keys)
    return index


def _index(path: Path) -> RuleIndex:
    """A rule's id less its variant's name is a key for it. `keys` adds others, and a child overrides."""
    file = _read_index(path)
    parent = (
        _index(built_in()[_known(file.parent, built_in(), "variant", str(path))] / "rules.yaml")
        if file.parent
        else RuleIndex({}, {})
    )
    rules = {rule: entry for rule, entry in parent.rules.items() if rule not in file.replaces} | file.rules
    keys = {key: rule for key, rule in parent.keys.items() if rule in rules}
    keys |= {rule.partition(".")[2]: rule for rule in file.rules}
    keys |= {key: _known(rule, rules, "rule", f"{path}, key {key}") for key, rule in file.keys.items()}
    return RuleIndex(rules, keys)


def check_references(data: VariantData, where: str) -> None:
    """Everything that the data names must exist."""
    settings, spaces = data.settings, {space.name: space for space in data.spaces}
    land = [name for name, space in spaces.items() if space.kind == "land"]
    seas = [name for name, space in spaces.items() if space.kind == "sea"]
    if not any(power.economies for power in settings.powers):
        raise FileError(f"{where}: no power has an economy, so nobody would play.")
    economies = [economy for power in settings.powers for economy in power.economies]
    for names in ([power.name for power in settings.powers], [economy.name for economy in economies]):
        if repeated := [name for name, times in Counter(names).items() if times > 1]:
            raise FileError(f"{where}, powers: {repeated[0]} is listed twice.")
    movers = [power.name for power in settings.powers if power.economies and not power.played_by]
    for power in settings.powers:
        if power.played_by:
            _known(power.played_by, movers, "power with a turn called", f"{where}, {power.name}")
    for whole, parts in settings.parts.items():
        for name in (whole, *parts):
            _known(name, land, "territory", f"{where}, parts")
    for name, threshold in settings.thresholds.items():
        if threshold < 1:
            raise FileError(f"{where}, thresholds: {name} must be at least 1, not {threshold}.")
    for economy in economies:
        if economy.cash < 0:
            raise FileError(f"{where}: {economy.name} cannot start with {economy.cash} IPCs.")
        if economy.capital:
            _known(economy.capital, land, "territory", f"{where}, capital of {economy.name}")
    for name in (name for link in data.links for name in link):
        _known(name, spaces, "space", f"{where}, links")
    for key, rule in data.index.keys.items():
        _known(rule, data.index.rules, "rule", f"{where}, key {key}")
    for name in (name for war in settings.wars for camp in war for name in camp):
        _known(name, [power.name for power in settings.powers], "power", f"{where}, wars")
    for these, those in settings.wars:
        if both := [name for name in these if name in those]:
            raise FileError(f"{where}, wars: {both[0]} cannot be at war with itself.")
    for passage in settings.passages:
        for zone in passage.zones:
            _known(zone, seas, "sea zone", f"{where}, {passage.name}")
        for gate in passage.gates:
            _known(gate, land, "territory", f"{where}, {passage.name}")
    units = {unit.id: unit for unit in data.units}
    for unit in data.units:
        for needed in unit.needs:
            _known(needed, settings.technologies, "technology", f"{where}, {unit.id}")
    for technology in settings.technologies.values():
        for kind, change in technology.changes.items():
            unit = units[_known(kind, units, "unit", f"{where}, {technology.name}")]
            with blaming(f"{where}, {technology.name}"):
                within_limits(changed(unit, change))
