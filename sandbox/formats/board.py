"""Reading a variant's folder, ours or a user's."""

import re
from collections import Counter
from collections.abc import Collection
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from sandbox.engine.ruleset import changed
from sandbox.formats.board_tables import BoardTables, Known
from sandbox.formats.files import blaming, read_text, read_yaml, typed
from sandbox.formats.options import within_limits
from sandbox.formats.problems import Problems
from sandbox.formats.sheets import OTHER_WORKBOOKS, SUFFIXES
from sandbox.formats.tidying import key_form, loosely_typed, nearest
from sandbox.model.errors import FileError
from sandbox.model.variant import Option, Rule, RuleIndex, Settings, VariantData
from sandbox.resources import DATA

_TABLES = ("spaces", "links", "setup", "units", "minors")


class _Topic(Struct, forbid_unknown_fields=True):
    rules: dict[str, Rule] = {}
    keys: dict[str, str] = {}


class _IndexFile(_Topic):
    parent: str = ""
    replaces: list[str] = []


def built_in() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(DATA.glob("*/settings.yaml"))}


def read_settings(folder: Path, tables: BoardTables | None = None) -> Settings:
    path = _file(folder, "settings.yaml")
    settings = loosely_typed(read_yaml(path), Settings, str(path))
    settings = replace(settings, rules=key_form(settings.rules))
    if settings.rules not in built_in():
        raise FileError(f"{path}: `rules` must be one of {', '.join(built_in())}.")
    common = typed(read_yaml(DATA / "options.yaml"), dict[str, Option], "options.yaml")
    for name in settings.include:
        if not re.fullmatch(r"[a-z_]+", name):
            raise FileError(f"{path}, include: {name!r} is not a plain file name.")
    included = {
        name: read_yaml(_own_or_inherited(folder, settings, f"{name}.yaml")) for name in settings.include
    }
    powers = [
        replace(power, economies=tuple(replace(e, tag=e.tag.casefold()) for e in power.economies))
        for power in settings.powers
    ]
    if (minors := _file(folder, "minors.csv")).exists():
        powers += (tables or BoardTables(Problems())).minors(minors, settings)
    return replace(
        settings, options=common | settings.options, own=settings.own | included, powers=(*powers,)
    )


def read_folder(folder: Path) -> VariantData:
    data = read_sound_part(folder, tables := BoardTables(Problems()))
    tables.problems.check()
    assert data is not None
    return data


def read_sound_part(folder: Path, tables: BoardTables) -> VariantData | None:
    """The board less its faulty rows, which are noted in `tables`. None without its settings or index."""
    problems, settings, index, drawing = tables.problems, None, None, ""
    with problems.noted():
        settings = read_settings(folder, tables)
    if settings is None and not _file(folder, "settings.yaml").exists():
        return None
    _check_file_names(folder, problems)
    owners = Known("power", dict.fromkeys(power.name for power in settings.powers) if settings else None)
    tables.read_spaces(_file(folder, "spaces.csv"), owners)
    links = tables.links(_file(folder, "links.csv"))
    if settings:
        tables.read_units(_own_or_inherited(folder, settings, "units.csv"), settings)
    setup = tuple(tables.setup(_file(folder, "setup.csv"), owners))
    with problems.noted():
        drawing = read_text(path) if (path := _file(folder, "map.json")).exists() else ""
    with problems.noted():
        index = _index(_own_or_inherited(folder, settings, "rules.yaml")) if settings else None
    if settings is None or index is None:
        return None
    spaces, units = tuple(tables.spaces.values()), tuple(tables.units.values())
    data = VariantData(folder.resolve().name, settings, spaces, links, units, setup, index, drawing)
    if tables.named.keys() >= {"space", "unit"}:
        faulty = {*tables.named["space"], *tables.named["unit"]} - {*tables.spaces, *tables.units}
        with problems.noted():
            check_references(data, str(folder / "settings.yaml"), faulty)
    return data


def _file(folder: Path, name: str) -> Path:
    """In any letter case, and a table may be a workbook."""
    stem, suffix = name.split(".")
    names = [f"{stem}{each}" for each in (SUFFIXES + OTHER_WORKBOOKS if suffix == "csv" else [f".{suffix}"])]
    try:
        found = {path.name.casefold(): path for path in sorted(folder.iterdir())}
    except (OSError, ValueError):
        found = {}
    return next((found[each] for each in names if each in found), folder / name)


def _check_file_names(folder: Path, problems: Problems) -> None:
    """A misspelt units.csv would otherwise be passed over for the variant's own."""
    absent = [name for name in _TABLES if not _file(folder, f"{name}.csv").exists()]
    for path in sorted(folder.iterdir()):
        if path.suffix.casefold() in SUFFIXES and (near := nearest(path.stem.casefold(), absent, 75)):
            problems.add(f"{path}: a board has no such file. Did you mean {near}{path.suffix}?")


def _own_or_inherited(folder: Path, settings: Settings, name: str) -> Path:
    """A folder may leave out the files that it shares with the variant whose rules it uses."""
    path = _file(folder, name)
    if not path.exists():
        path = built_in()[settings.rules] / name
    if not path.exists() and (parent := _read_index(path.with_name("rules.yaml")).parent):
        path = built_in()[parent] / name
    return path


def _known(name: str, known: Collection[str], what: str, where: str) -> str:
    if name not in known:
        with blaming(where):
            near = Known(what, known).find(name)
        raise FileError(f"{where}: there is no {what} {name!r}. Did you mean {near}?")
    return name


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


def check_references(data: VariantData, where: str, excused: Collection[str] = ()) -> None:
    """Everything that the data names must exist, or be `excused` as reported already."""
    problems = Problems()

    def require(name: str, known: Collection[str], what: str, place: str) -> None:
        if name not in known and name not in excused:
            with problems.noted():
                _known(name, known, what, place)

    settings, spaces = data.settings, {space.name: space for space in data.spaces}
    land = [name for name, space in spaces.items() if space.kind == "land"]
    seas = [name for name, space in spaces.items() if space.kind == "sea"]
    if not any(power.economies for power in settings.powers):
        problems.add(f"{where}: no power has an economy, so nobody would play.")
    economies = [economy for power in settings.powers for economy in power.economies]
    for names in ([power.name for power in settings.powers], [economy.name for economy in economies]):
        if repeated := [name for name, times in Counter(names).items() if times > 1]:
            problems.add(f"{where}, powers: {repeated[0]} is listed twice.")
    movers = [power.name for power in settings.powers if power.economies and not power.played_by]
    for power in settings.powers:
        if power.played_by:
            require(power.played_by, movers, "power with a turn called", f"{where}, {power.name}")
    for whole, parts in settings.parts.items():
        for name in (whole, *parts):
            require(name, land, "territory", f"{where}, parts")
    for name, threshold in settings.thresholds.items():
        if threshold < 1:
            problems.add(f"{where}, thresholds: {name} must be at least 1, not {threshold}.")
    for economy in economies:
        if economy.cash < 0:
            problems.add(f"{where}: {economy.name} cannot start with {economy.cash} IPCs.")
        if economy.capital:
            require(economy.capital, land, "territory", f"{where}, capital of {economy.name}")
    for name in (name for link in data.links for name in link):
        require(name, spaces, "space", f"{where}, links")
    for key, rule in data.index.keys.items():
        require(rule, data.index.rules, "rule", f"{where}, key {key}")
    for name in (name for war in settings.wars for camp in war for name in camp):
        require(name, [power.name for power in settings.powers], "power", f"{where}, wars")
    for these, those in settings.wars:
        if both := [name for name in these if name in those]:
            problems.add(f"{where}, wars: {both[0]} cannot be at war with itself.")
    for passage in settings.passages:
        for zone in passage.zones:
            require(zone, seas, "sea zone", f"{where}, {passage.name}")
        for gate in passage.gates:
            require(gate, land, "territory", f"{where}, {passage.name}")
    units = {unit.id: unit for unit in data.units}
    for unit in data.units:
        for needed in unit.needs:
            require(needed, settings.technologies, "technology", f"{where}, {unit.id}")
    for technology in settings.technologies.values():
        for kind, change in technology.changes.items():
            require(kind, units, "unit", f"{where}, {technology.name}")
            with problems.noted(f"{where}, {technology.name}"):
                if kind in units:
                    within_limits(changed(units[kind], change))
    problems.check()
