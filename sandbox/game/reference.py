"""What there is: variants, rules, scenarios and bots."""

from functools import cache
from pathlib import Path

import polars as pl
from rapidfuzz import fuzz

from sandbox.catalog import variant_data
from sandbox.formats.board import built_in, read_settings
from sandbox.formats.names import Names, words
from sandbox.formats.scenario import read_scenarios
from sandbox.game.game import Game
from sandbox.model.errors import BadInput
from sandbox.model.variant import Rule, VariantData
from sandbox.resources import SCENARIOS

_FILLER = frozenset(
    words("a against an and are at be by can do does for from how i if in is it")
    + words("may my of on or the to what when with")
)
_LONGEST_SEARCH = 500
_KINDS = Names("kind of scenario", {kind: [f"{kind}s"] for kind in ("lesson", "exercise", "position")})


def _text_frame(rows: list[tuple[str, ...]], *columns: str) -> pl.DataFrame:
    return pl.DataFrame(rows, schema=dict.fromkeys(columns, pl.String), orient="row")


def list_variants() -> pl.DataFrame:
    """The variants that `new_game` takes by name."""
    found = {name: read_settings(folder) for name, folder in built_in().items()}
    return _text_frame(
        [(name, s.title, s.summary) for name, s in found.items()], "variant", "title", "summary"
    )


def list_scenarios(variant: str | None = None, kind: str | None = None) -> pl.DataFrame:
    """The scenarios that `load` takes by name. `Lesson` and `Exercise` open those of their kind."""
    listed = _text_frame(_scenario_rows(), "name", "variant", "kind", "title", "question")
    if variant is not None:
        listed = listed.filter(variant=Names("variant", dict.fromkeys(built_in(), ())).find(variant))
    return listed if kind is None else listed.filter(kind=_KINDS.find(kind))


@cache
def _scenario_rows() -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = []
    for path in sorted(SCENARIOS.rglob("*.yaml")):
        first = read_scenarios(path)[0]
        name = path.relative_to(SCENARIOS).with_suffix("").as_posix()
        rows.append((name, first.variant, first.kind, first.title, first.question))
    return rows


def list_bots() -> list[str]:
    """The bots that `play` takes by name."""
    from sandbox.bots.roster import BOTS

    return list(BOTS)


def find_rules(text: str = "", variant: str | Path | Game = "lhtr") -> pl.DataFrame:
    """Search the rule index by words or by id, best match first. With no text, list it all.

    A game in place of the variant adds its house rules.
    """
    if not isinstance(text, str) or len(text) > _LONGEST_SEARCH:
        raise BadInput(f"Search the rules with a few words, such as 'blitz', not {str(text)[:40]!r}.")
    data = variant._rules.data if isinstance(variant, Game) else variant_data(variant)
    rules = data.index.rules
    found = _ranked(data, text.strip().casefold()) if text.strip() else list(rules)
    rows: list[tuple[str, ...]] = [
        (key, rules[key].topic, rules[key].summary, rules[key].source) for key in found
    ]
    return _text_frame(rows, "rule", "topic", "summary", "source")


def _ranked(data: VariantData, text: str) -> list[str]:
    rules = data.index.rules
    if "." in text.strip(".") and " " not in text:
        by_id = [key for key in rules if f".{text}" in f".{key}"]
        if by_id:
            return sorted(by_id, key=lambda key: not f".{key}".endswith(f".{text}"))
    typed = [word for word in words(text) if word not in _FILLER] or words(text)
    weighted = {key: _weighted_words(key, rule) for key, rule in rules.items()}
    vocabulary = {word for weights in weighted.values() for word in weights}
    readings = [_readings(data, word, vocabulary) for word in typed]
    scores = {
        key: [max((weights.get(w, 0) * fit for w, fit in each.items()), default=0) for each in readings]
        for key, weights in weighted.items()
    }
    matched = {key: sum(map(bool, score)) for key, score in scores.items()}
    # A long question seldom has all its words in the rule that answers it.
    most = max(matched.values(), default=0)
    enough = max(1, most - (most > 2))
    return sorted((key for key in rules if matched[key] >= enough), key=lambda key: -sum(scores[key]))


def _weighted_words(key: str, rule: Rule) -> dict[str, int]:
    return (
        dict.fromkeys(words(rule.topic), 1)
        | dict.fromkeys(words(rule.summary), 2)
        | dict.fromkeys(words(key.partition(".")[2]), 4)
    )


def _readings(data: VariantData, typed: str, vocabulary: set[str]) -> dict[str, float]:
    """The index's words that a typed word may stand for, and how well: longer forms, units, then slips."""
    stems = {typed, typed.removesuffix("s"), typed.removesuffix("ing"), typed.removesuffix("ed")}
    stems |= {words(unit.name)[-1] for unit in data.units if stems.intersection(unit.aliases)}
    found = {word: 0.8 for word in vocabulary for stem in stems if len(stem) > 2 and word.startswith(stem)}
    found |= dict.fromkeys(stems & vocabulary, 1.0)
    return found or {word: 0.5 for word in vocabulary if len(typed) > 3 and fuzz.ratio(typed, word) >= 80}
