"""Where a TripleA game file has other rules than the variant, whose own rules are the ones played."""

from collections.abc import Callable, Iterator
from functools import cache

from sandbox.engine.ruleset import Ruleset
from sandbox.formats.triplea.dialect import UPGRADE, dialect_of, glossary
from sandbox.formats.triplea.game_file import GameFile
from sandbox.game.triplea.transfer import abridged

_NUMBERS = {"attack": "attack", "defense": "defense", "movement": "move"}
_NOT_EXPORTED = (
    "TripleA leaves out of an export: damage to ships and facilities, technologies gained in play, "
    "which ship carries what, who declared each war, and one-time events. Add what matters with the editor."
)


def rule_differences(file: GameFile, rules: Ruleset) -> Iterator[str]:
    dialect = dialect_of(rules)
    space, kind = cache(dialect.space_or_none), cache(dialect.kind_or_none)
    if file.round:
        yield _NOT_EXPORTED
    for heading, items in (
        ("Territory values that differ", list(_values(file, rules, space))),
        ("Units that differ", list(_units(file, rules, kind))),
        *_borders(file, rules, space),
        (
            "Bids left out",
            [f"{n} {v}" for n, v in file.properties.items() if n.endswith(" bid") and v != "0"],
        ),
        ("Switches with no option here", list(_switches(file, rules))),
    ):
        if items:
            yield f"{heading}: {abridged(items)}."
    yield (
        f"The rules are those of {rules.settings.title}. "
        "The file's triggers, objectives, victory conditions and other settings are not read."
    )


def _values(file: GameFile, rules: Ruleset, space: Callable[[str], str | None]) -> Iterator[str]:
    for name, options in file.attachments.get("territory", {}).items():
        if (ours := space(name)) and (theirs := options.get("production", "0")) != str(
            value := rules.board.spaces[ours].value
        ):
            yield f"{ours} ({value} here, {theirs} in the file)"


def _units(file: GameFile, rules: Ruleset, kind: Callable[[str], str | None]) -> Iterator[str]:
    for name, options in file.attachments.get("unit", {}).items():
        if not (ours := kind(name)) or name == UPGRADE:
            continue
        unit = rules.unit_types[ours]
        for theirs, number in _NUMBERS.items():
            if (given := options.get(theirs)) and given != str(getattr(unit, number)):
                yield f"{unit.name} ({theirs} {getattr(unit, number)} here, {given} in the file)"
        if (prices := file.prices.get(name)) and unit.cost not in prices:
            yield f"{unit.name} (cost {unit.cost} here, {max(prices)} in the file)"


def _borders(
    file: GameFile, rules: Ruleset, space: Callable[[str], str | None]
) -> Iterator[tuple[str, list[str]]]:
    theirs = {
        (min(a, b), max(a, b)) for one, other in file.borders if (a := space(one)) and (b := space(other))
    }
    named = {name for border in theirs for name in border} - rules.board.impassable
    ours = {(min(link), max(link)) for link in rules.board.links}
    for heading, borders in (
        ("Borders only in the file", theirs - ours),
        ("Borders only here", ours - theirs),
    ):
        yield heading, [f"{a} to {b}" for a, b in sorted(borders) if a in named and b in named]


def _switches(file: GameFile, rules: Ruleset) -> Iterator[str]:
    for name, value in file.properties.items():
        known = name in glossary().switches or name.startswith("Low Luck")
        if known and value.casefold() == "true" and glossary().switches.get(name) not in rules.options:
            yield name
