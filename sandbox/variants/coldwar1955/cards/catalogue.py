"""Reading and checking cards.yaml."""

from functools import lru_cache
from typing import Annotated, Any

from msgspec import Meta, Struct

from sandbox.engine.ruleset import Ruleset
from sandbox.model.errors import BadInput
from sandbox.rules.reading import one_of, shaped, within
from sandbox.rules.wording import listed
from sandbox.variants.coldwar1955.cards.effects import EFFECTS, read_duration
from sandbox.variants.coldwar1955.cards.grammar import PLAYER, Card, Clause, Reader, Vocabulary, Word
from sandbox.variants.coldwar1955.cards.requirements import REQUIREMENTS

NO_CARD = "no card"


class _Entry(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=80)]
    effects: Annotated[list[Any], Meta(min_length=1)]
    requires: list[Any] = []
    year: Annotated[int, Meta(ge=0, le=9999)] | None = None


@lru_cache(maxsize=16)
def catalogue(rules: Ruleset) -> dict[str, Card]:
    """Every card by name, in the order of the file. Empty in a game without cards."""
    if not rules.options["event_cards"]:
        return {}
    with within("cards.yaml"):
        entries = _entries(rules.settings.own.get("cards", []))
        reader: Reader = Reader(
            rules,
            list(entries),
            lambda value: _clauses(reader, REQUIREMENTS, "requirement", value),
            lambda value: _clauses(reader, EFFECTS, "effect", value),
        )
        return {name: _card(reader, entry) for name, entry in entries.items()}


def _entries(listing: Any) -> dict[str, _Entry]:
    entries: dict[str, _Entry] = {}
    for number, value in enumerate(shaped(listing, list[Any]), 1):
        with within(f"card {number}"):
            entry = shaped(value, _Entry)
            if entry.name in (*entries, NO_CARD, PLAYER):
                raise BadInput(f"the name {entry.name!r} is taken.")
        entries[entry.name] = entry
    return entries


def _card(reader: Reader, entry: _Entry) -> Card:
    with within(f"card {entry.name!r}"):
        requires, effects = reader.requirements(entry.requires), reader.effects(entry.effects)
    text = "; ".join(EFFECTS.phrases(reader.rules, effects))
    if requires:
        text = f"playable if {listed(REQUIREMENTS.phrases(reader.rules, requires))}: {text}"
    return Card(entry.name, entry.year, requires, effects, f"{text[0].upper()}{text[1:].removesuffix('.')}.")


def _clauses(reader: Reader, vocabulary: Vocabulary, what: str, listing: Any) -> tuple[Clause, ...]:
    if not isinstance(listing, list | tuple):
        raise BadInput(f"expected a list of {what}s, not {listing!r}.")
    clauses = []
    for number, entry in enumerate(listing, 1):
        with within(f"{what} {number}"):
            clauses.append(_clause(reader, vocabulary, what, entry))
    return tuple(clauses)


def _clause(reader: Reader, vocabulary: Vocabulary, what: str, entry: Any) -> Clause:
    names = [key for key in entry if key != "lasts"] if isinstance(entry, dict) else []
    if len(names) != 1:
        raise BadInput(f"expected one word with its arguments, as in `word: [a, b]`, not {entry!r}.")
    name = one_of(names[0], vocabulary, what)
    word = vocabulary[name]
    with within(name):
        arguments = _arguments(reader, word, entry[name])
        if "lasts" in entry and not word.lasting:
            raise BadInput("it does not last, so it takes no `lasts`.")
        return name, arguments, read_duration(reader, entry.get("lasts", "permanent")) if word.lasting else ""


def _arguments(reader: Reader, word: Word, given: Any) -> tuple[Any, ...]:
    parameters = word.parameters
    values = given if len(parameters) > 1 and isinstance(given, list | tuple) else [given]
    if not sum(not each.optional for each in parameters) <= len(values) <= len(parameters):
        wanted = ", ".join(each.name + " (optional)" * each.optional for each in parameters)
        raise BadInput(f"it takes [{wanted}], not {given!r}.")
    read = [parameter.read(reader, value) for parameter, value in zip(parameters, values, strict=False)]
    arguments = (*read, *[""] * (len(parameters) - len(read)))
    if word.check:
        word.check(reader.rules, *arguments)
    return arguments
